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
  using stage = detail::own_rules::listing_stage<counted, 20>;
  auto latest = std::make_unique<stage>();
  int stages = 0;
  for (; !latest->graph.is_over(); ++stages) latest = std::make_unique<stage>(latest.get());
  CHECK(stages > 5);
  for (const auto& calls : {counted::moves_calls, counted::ending_calls}) {
    CHECK(calls.size() == 3 * 3 * 2);
    for (const auto& [now, count] : calls) CHECK(count == 1);
  }
}
