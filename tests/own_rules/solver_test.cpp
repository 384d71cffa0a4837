// What the examples do not show of the solver. This file is compiled at the default limits.

#include <bit>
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
      if (now[cell] == '_') offer(cell + 1, now.with(cell, now.to_move()), now.to_move());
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
    if (now == grid{"b"}) offer(2, "c", 'O');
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
    offer(2, now.with(0, 'B'), now.to_move());
    if (now.to_move() == 'X') offer(3, "E");
  }
};
static_assert(solved<detour>.contains("A") && !solved<detour>.contains(solved<detour>.play("B", 1)));
static_assert(solved<detour>.play("B", 1).literal() == "A either to move");
static_assert(!solved<detour>.contains("A either to move") && solved<detour>.contains("E either to move"));
static_assert(solved<detour>.play("B O to move", 1).literal() == "A X to move");

/// Its move leads to one of another game's `positions`, in which X is to move. The grid's turn is not read.
template <char Side>
struct shortcut : greedy {
  static constexpr void moves(grid now, auto offer) {
    if (now == start) offer(1, solved<greedy>.positions().end()[-1], Side);
  }
};
static_assert(solved<shortcut<'X'>>.play({}, 1).literal() == "_X X to move");
static_assert(solved<shortcut<'O'>>.play({}, 1).literal() == "_X O to move");

/// Take one or two of four, which the first player wins in 3. Every grid is made from one that says O.
struct take {
  using grid = dongtan::grid<1, 1, "01234">;
  static constexpr grid start{"4 O to move"};
  static constexpr void moves(grid now, auto offer) {
    for (int taken = 1; taken <= 2 && taken <= now.number_on(0); ++taken)
      offer(taken, start.with_number(0, now.number_on(0) - taken), now.opponent());
  }
};
static_assert(solved<take>.value(take::start) == win_in(3));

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
    if (now[0] == '0') offer(2, "1", 'X');
    if (now[0] != '4') offer(now == grid{"3 O to move"} ? 2 : 1, now.with_number(0, now.number_on(0) + 1));
  }
};
static_assert(solved<parting>.value("1") == win_in(3) && !solved<parting>.contains("1"));
// A line does not equal a longer one that starts with it, from either side.
constexpr auto one_move = solved<parting>.best_line("3 X to move");
constexpr auto two_moves = solved<parting>.best_line("2 X to move");
static_assert(one_move == move_list{1} && two_moves == move_list{1, 2});
static_assert(one_move != two_moves && two_moves != one_move);

/// Either side can be to move on 0, and then has a forced line. After the first move, one line is the first
/// 1,024 terms of the Thue-Morse sequence and the other is their complement, so every polynomial hash in
/// 64 bits takes them for the same.
struct thue_morse {
  using grid = dongtan::grid<11, 1, "01">;
  static constexpr grid of(int number) {
    grid bits;
    for (int cell = 0; cell < grid::width; ++cell) bits = bits.with_number(cell, number >> cell & 1);
    return bits;
  }
  static constexpr grid start{"11111111111"};

  static constexpr void moves(grid now, auto offer) {
    int number = 0;
    for (int cell = 0; cell < grid::width; ++cell) number |= now.number_on(cell) << cell;
    if (now == start) {
      offer(1, of(0), 'X');
      offer(2, of(0), 'O');
    } else if (number == 0) {
      offer(3, of(1));
    } else if (number <= 1024) {
      const int term = std::popcount(static_cast<unsigned>(number - 1));
      offer(1 + (term + number + (now.to_move() == 'O' ? 1 : 0)) % 2, of(number + 1));
    }
  }
};
static_assert(solved<thue_morse>.best_line(thue_morse::of(0).with_to_move('X')).size() == 1025);
static_assert(!solved<thue_morse>.contains(thue_morse::of(0)));

struct relayed_tangles : tangles {
  static constexpr void moves(grid now, auto offer) {
    tangles::moves(now, [&](int move, grid next, auto... side) { offer(move, next, side...); });
  }
};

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

TEST_CASE("a variant that hands on what the rules offer is the same game") {
  testing::check_every_position<relayed_tangles>("tangles");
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
      for (const int move : game.moves(bare)) {
        const tangles::grid next = game.play(bare, move);
        REQUIRE(next == game.play(now, move));
        const tangles::grid read_back = tangles::grid::parse(next.literal()).position;
        REQUIRE(read_back.literal() == next.literal());
        REQUIRE(game.contains(read_back) == game.contains(next));
      }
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
