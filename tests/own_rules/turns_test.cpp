// Who moves next is said by the call of `offer`, and never by the grid in it.

#include <map>
#include <memory>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "support/catch.hpp"
#include "tangles.hpp"

namespace {

using grid = dongtan::grid<1, 1, "0123456789">;
/// A place and the side to move there.
using position = std::pair<int, char>;
/// From, the move, and to.
using edge = std::tuple<position, int, position>;

/// The ways to put a turn on a grid.
enum marking { none, carried, either, opponent, mover, marking_count };

grid marked(grid now, int place, int how) {
  const grid blanks[marking_count] = {grid{}, now, "0 either to move", grid{}.with_to_move(now.opponent()),
                                      grid{}.with_to_move(now.to_move())};
  return blanks[how].with_number(0, place);
}

/// One graph of tangles.hpp, explored at run time. Each grid that it offers has a turn drawn by lot.
struct marked_tangle {
  using grid = ::grid;
  static constexpr grid start{};
  static inline int graph = 0;
  static inline int round = 0;
  static inline bool seemed_an_extra_turn = false;

  static void moves(grid now, auto offer) {
    testing::for_each_arrow(
        10 * graph + now.number_on(0), now.to_move(), [&](int move, int place, char side) {
          const int lot = testing::drawn_from(2 * marking_count, 1000 * round + place, now.to_move(), move);
          const grid next = marked(now, place % 10, lot / 2);
          if (side == now.to_move() || lot % 2 == 0) return offer(move, next, side);
          seemed_an_extra_turn = seemed_an_extra_turn || lot / 2 == mover;
          offer(move, next);
        });
  }
};

std::set<edge> edges_by_the_rules(int graph) {
  std::set<edge> edges;
  std::set<position> met;
  for (std::vector<position> stack{{0, 'X'}}; !stack.empty();) {
    const position from = stack.back();
    stack.pop_back();
    if (!met.insert(from).second) continue;
    testing::for_each_arrow(10 * graph + from.first, from.second, [&](int move, int place, char side) {
      stack.emplace_back(place % 10, side);
      edges.emplace(from, move, stack.back());
    });
  }
  return edges;
}

std::set<edge> edges_in(const auto& stage) {
  using namespace dongtan::detail::own_rules;
  const auto position_of = [&](auto number) {
    const auto found = access::grid_of<::grid>(stage.graph.positions.keys[number]);
    return position{found.number_on(0), found.to_move()};
  };
  std::set<edge> edges;
  for (int from = 1, last_edge = 0; from <= stage.graph.positions.count; ++from) {
    for (int left = stage.graph.move_counts[from]; left > 0; --left) {
      const departure word = stage.departures.at[0].word[++last_edge];
      edges.emplace(position_of(from), word >> position_bits, position_of(word & position_mask));
    }
  }
  return edges;
}

}  // namespace

TEST_CASE("whatever turn is put on the offered grids, a game is the same or is refused") {
  using dongtan::detail::own_rules::bad_move;
  using stage = dongtan::detail::own_rules::exploration_stage<marked_tangle, 1000>;
  const auto unexplored = std::make_unique<stage>();
  std::map<bool, int> games_refused;
  for (int seed = 0; seed < 4 * testing::graph_count; ++seed) {
    INFO(seed);
    marked_tangle::round = seed / testing::graph_count;
    marked_tangle::graph = 1 + seed % testing::graph_count;
    marked_tangle::seemed_an_extra_turn = false;
    const auto explored = std::make_unique<stage>(unexplored.get());
    if (marked_tangle::seemed_an_extra_turn) {
      REQUIRE(explored->graph.mistake.kind == bad_move::seems_an_extra_turn);
    } else {
      REQUIRE(explored->is_whole());
      REQUIRE(edges_in(*explored) == edges_by_the_rules(marked_tangle::graph));
    }
    ++games_refused[marked_tangle::seemed_an_extra_turn];
  }
  CHECK(games_refused[true] > 50);
  CHECK(games_refused[false] > 50);
}
