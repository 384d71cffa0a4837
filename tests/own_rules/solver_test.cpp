// What the examples do not show of the solver. This file is compiled at the default limits.

#include <memory>

#include "agreement.hpp"
#include "tangles.hpp"

using namespace dongtan;

namespace {

/// Whoever takes a cell moves again, and whoever holds both wins.
struct greedy {
  using grid = dongtan::grid<2, 1>;
  static constexpr grid start{};
  static constexpr void moves(grid now, auto offer) {
    for (int cell = 0; cell < 2; ++cell)
      if (now[cell] == '_') offer(cell + 1, now.with_to_move(now.to_move()).with(cell, now.to_move()));
  }
  static constexpr std::optional<result> ending(grid now) {
    return now.count(now.to_move()) == 2 ? std::optional{result::win} : std::nullopt;
  }
};
static_assert(solved<greedy>.value({}) == win_in(2) && solved<greedy>.best_line({}) == move_list{1, 2});
static_assert(solved<greedy>.play({}, 1).to_move() == 'X');

/// All in literals. X passes, O moves twice, and the last position is won for X.
struct scripted {
  using grid = dongtan::grid<1, 1, "abcd">;
  static constexpr grid start{"a"};
  static constexpr void moves(grid now, auto offer) {
    if (now == grid{"a"}) offer(1, "b");
    if (now == grid{"b"}) offer(2, "c O to move");
    if (now == grid{"c O to move"}) offer(3ULL, now.with(0, 'd'));
  }
  static constexpr std::optional<result> ending(grid now) {
    return now == grid{"d"} ? std::optional{result::win} : std::nullopt;
  }
};
static_assert(solved<scripted>.value(scripted::start) == win_in(3) && solved<scripted>.position_count() == 4);

struct passing {
  using grid = dongtan::grid<1, 1>;
  static constexpr grid start{};
  static constexpr void moves(grid now, auto offer) { offer(7, now); }
};
static_assert(solved<passing>.value({}) == draw && solved<passing>.best_line({}) == move_list{7, 7});

/// Either side can be to move on B, and only X can end the game from A.
struct detour {
  using grid = dongtan::grid<1, 1, "ABE">;
  static constexpr grid start{"A"};
  static constexpr void moves(grid now, auto offer) {
    if (now[0] == 'B') offer(1, "A");
    if (now[0] != 'A') return;
    offer(1, "B");
    offer(2, now.with(0, 'B').with_to_move(now.to_move()));
    if (now.to_move() == 'X') offer(3, "E");
  }
};
static_assert(solved<detour>.contains("A") && !solved<detour>.contains(solved<detour>.play("B", 1)));
static_assert(solved<detour>.play("B", 1).literal() == "A");
static_assert(solved<detour>.play("B O to move", 1).literal() == "A X to move");

/// Every move leads to the last of another game's `positions`, in which X is to move.
struct shortcut : greedy {
  static constexpr void moves(grid now, auto offer) {
    if (now == start) offer(1, solved<greedy>.positions().end()[-1]);
  }
};
static_assert(solved<shortcut>.play({}, 1).literal() == "_X X to move");

/// O starts. The start's cells come again with X to move, who then has no move.
struct puzzle {
  using grid = dongtan::grid<1, 1>;
  static constexpr grid start{"_ O to move"};
  static constexpr void moves(grid now, auto offer) {
    if (now.to_move() == 'O') offer(1, now);
  }
};
static_assert(solved<puzzle>.value(puzzle::start) == win_in(1) &&
              solved<puzzle>.index_of(puzzle::start) == 0);
static_assert(solved<puzzle>.value("_ X to move") == loss_in(0) && !solved<puzzle>.contains("_"));

/// Both sides have the one move 1 until the last cell, where their moves have other numbers.
struct parting {
  using grid = dongtan::grid<1, 1, "01234">;
  static constexpr grid start{};
  static constexpr void moves(grid now, auto offer) {
    if (now[0] == '0') offer(2, "1 X to move");
    if (now[0] != '4') offer(now == grid{"3 O to move"} ? 2 : 1, now.with_number(0, now.number_on(0) + 1));
  }
};
static_assert(solved<parting>.value("1") == win_in(3) && !solved<parting>.contains("1"));

/// Counts the calls of its rules, which run at run time here.
struct counted {
  using grid = dongtan::grid<2, 1, "012">;
  static constexpr grid start{};
  static inline std::map<grid, int> moves_calls;
  static inline std::map<grid, int> ending_calls;

  static void moves(grid now, auto offer) {
    ++moves_calls[now];
    for (int cell = 0; cell < 2; ++cell)
      offer(cell + 1, now.with_number(cell, (now.number_on(cell) + 1) % 3));
  }
  static std::optional<result> ending(grid now) {
    ++ending_calls[now];
    return {};
  }
};

}  // namespace

TEST_CASE("random graphs agree with the reference on every position") {
  testing::check_every_position<tangles>("tangles");
  for (const result end : {result::win, result::draw, result::loss}) CHECK(solved<tangles>.count(end) > 100);
}

TEST_CASE("a variant of random graphs that is made through moves and play is the same game") {
  testing::check_every_position<scattered_tangles>("scattered_tangles");
}

TEST_CASE("every position reads back from its literal") {
  for (const tangles::grid now : solved<tangles>.positions())
    REQUIRE(solved<tangles>.index_of(tangles::grid::parse(now.literal()).position) ==
            solved<tangles>.index_of(now));
}

TEST_CASE("whatever contains accepts with no turn has the answers of each side that can be to move") {
  constexpr const auto& game = solved<tangles>;
  int with_both_sides = 0;
  int refused = 0;
  for (int place = 1; place < 1000; ++place) {
    const tangles::grid bare = tangles::grid::parse(std::to_string(1000 + place).substr(1)).position;
    const int sides = int{game.contains(bare.with_to_move('X'))} + int{game.contains(bare.with_to_move('O'))};
    if (sides < 2) REQUIRE(game.contains(bare) == (sides == 1));
    if (sides == 2) ++(game.contains(bare) ? with_both_sides : refused);
    for (const tangles::grid now : {bare.with_to_move('X'), bare.with_to_move('O')}) {
      if (!game.contains(bare) || !game.contains(now)) continue;
      REQUIRE(game.value(bare) == game.value(now));
      REQUIRE(game.optimal_moves(bare) == game.optimal_moves(now));
      REQUIRE(game.best_line(bare) == game.best_line(now));
      REQUIRE(game.index_of(bare) < game.position_count());
      for (const int move : game.moves(bare)) REQUIRE(game.play(bare, move) == game.play(now, move));
    }
  }
  CHECK(with_both_sides > 0);
  CHECK(refused > 0);
}

TEST_CASE("the rules are asked once about each position, wherever a stage ends") {
  using stage = detail::own_rules::exploration_stage<counted, 20>;
  auto latest = std::make_unique<stage>();
  int stages = 0;
  for (; !latest->graph.is_over(); ++stages) latest = std::make_unique<stage>(latest.get());
  CHECK(stages > 5);
  for (const auto& calls : {counted::moves_calls, counted::ending_calls}) {
    CHECK(calls.size() == 3 * 3 * 2);
    for (const auto& [now, count] : calls) CHECK(count == 1);
  }
}

TEST_CASE("a game may have as many moves as the manual says, and no more") {
  const auto graph = std::make_unique<detail::own_rules::exploration<counted>>();
  for (const int moves : {1'000'000, 1'000'001, 9'000'000, 9'000'001}) {
    graph->edge_count = moves;
    CHECK(graph->is_large() == (moves != 1'000'000));
    CHECK(graph->is_too_large() == (moves == 9'000'001));
  }
}
