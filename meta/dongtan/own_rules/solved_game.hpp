#pragma once

#include <cstddef>

#include <dongtan/own_rules/best_line.hpp>
#include <dongtan/own_rules/solved_graph.hpp>
#include <dongtan/support/refusal.hpp>

namespace dongtan::detail::own_rules {

// A constant expression cannot call these, so the compiler's error quotes the one that was needed.
[[noreturn]] inline void position_cannot_arise_in_this_game() {
  support::refuse("the position cannot arise in this game");
}
[[noreturn]] inline void finished_game_has_no_move() { support::refuse("a finished game has no move"); }
[[noreturn]] inline void illegal_move_the_rules_do_not_offer_it() {
  support::refuse("illegal move: the rules do not offer it");
}

/// How many positions have each result, and how many have a move to make.
struct census {
  int with_result[3]{};
  int live = 0;

  constexpr explicit census(const auto& graph) {
    for (int position = 1; position <= graph.count; ++position) {
      ++with_result[static_cast<int>(graph.value(position).result)];
      live += graph.is_finished(position) ? 0 : 1;
    }
  }
};

template <const auto& Graph>
inline constexpr census census_of{Graph};

template <const auto& Graph>
inline constexpr bool has_cells_with_either_turn = [] {
  for (const key each : Graph.positions.keys)
    if (each >= o_moves && Graph.positions.find(each ^ o_moves) != 0) return true;
  return false;
}();

/// The grids of a solved game that have a move to make.
template <class Grid, int Count>
class live_grids {
 public:
  constexpr explicit live_grids(const auto& graph) {
    for (int position = 1, kept = 0; kept < Count; ++position)
      if (!graph.is_finished(position))
        grids_[kept++] = access::grid_of<Grid>(graph.positions.keys[position]);
  }

  constexpr const Grid* begin() const { return grids_; }
  constexpr const Grid* end() const { return begin() + Count; }
  constexpr std::size_t size() const { return Count; }

 private:
  Grid grids_[unsigned{Count + 1}];
};

template <class Grid, const auto& Graph>
inline constexpr live_grids<Grid, census_of<Graph>.live> live_grids_of{Graph};

/// The type of `solved<Rules>`. It reads every answer from `Graph`, and never calls the rules.
template <class Rules, const auto& Graph>
class solved_game {
  using grid = typename Rules::grid;

 public:
  /// For a finished position `win_in(0)`, `loss_in(0)` or `draw`.
  constexpr outcome value(grid now) const { return answer(now, value_of); }

  /// What one of `moves(now)` is worth to the side that makes it, the move itself counted.
  constexpr outcome value(grid now, long long move) const {
    return answer(now, [move](int position) { return Graph.value(position, legal_edge(position, move)); });
  }

  /// The position must not be finished.
  constexpr int best_move(grid now) const {
    return answer(now, [](int position) {
      if (Graph.is_finished(position)) finished_game_has_no_move();
      return Graph.move_of(Graph.best_edge(position));
    });
  }

  /// The best move of each side in turn, to the end or to the first position that comes again.
  constexpr own_rules::best_line<Graph> best_line(grid now) const { return answer(now, line_from); }

  /// Every move that has the position's `value`, number of moves included.
  constexpr move_list optimal_moves(grid now) const { return answer(now, moves_in<true>); }

  /// None for a finished position.
  constexpr move_list moves(grid now) const { return answer(now, moves_in<false>); }

  /// The position after one of `moves(now)`. Its turn is open if that depends on a turn that `now` lacks.
  [[nodiscard]] constexpr grid play(grid now, long long move) const {
    const auto [first, second] = known(now);
    const key one = Graph.positions.keys[Graph.target_of(legal_edge(first, move))];
    const key other = second == 0 ? one : Graph.positions.keys[Graph.target_of(legal_edge(second, move))];
    if (one == other) return access::grid_of<grid>(one);
    if ((one ^ other) != o_moves) either_side_can_be_to_move_so_add_X_to_move_or_O_to_move();
    return access::with_open_turn<grid>(one);
  }

  /// Whether the position can arise, and every question about it has one answer.
  constexpr bool contains(grid now) const {
    const auto [first, second] = find(now);
    return second == 0 ? first != 0 : are_alike(first, second);
  }

  /// Those that have a move to make, from the start on.
  constexpr const auto& positions() const { return live_grids_of<grid, Graph>; }

  /// All that can arise, the finished ones too.
  constexpr int position_count() const { return Graph.positions.count; }

  /// How many of those have that result for the side to move.
  constexpr int count(result end) const { return census_of<Graph>.with_result[static_cast<int>(end)]; }

  /// The position's place among all of them, from 0 for the start: an index for tables of your own.
  constexpr int index_of(grid now) const {
    const auto [first, second] = known(now);
    if (second != 0 && !are_alike(first, second)) either_side_can_be_to_move_so_add_X_to_move_or_O_to_move();
    return first - 1;
  }

 private:
  /// The positions that a grid stands for: one with no turn may stand for two. 0 is none.
  struct candidates {
    int first;
    int second;
  };

  static constexpr candidates find(grid now) {
    const int as_it_stands = Graph.positions.find(access::key_of(now));
    const key known_turn = access::turn_of(now);
    // Number 1 is the start, which as a bare literal needs no word on whose turn it is.
    if ((known_turn & no_turn) == 0 || (known_turn == no_turn && as_it_stands == 1)) return {as_it_stands, 0};
    const int with_o = Graph.positions.find(access::key_of(now) | o_moves);
    return as_it_stands == 0 ? candidates{with_o, 0} : candidates{as_it_stands, with_o};
  }

  static constexpr candidates known(grid now) {
    const candidates found = find(now);
    if (found.first == 0) position_cannot_arise_in_this_game();
    return found;
  }

  /// What `question` says of each position that `now` stands for.
  static constexpr auto answer(grid now, auto question) {
    const auto [first, second] = known(now);
    if (second != 0 && question(first) != question(second))
      either_side_can_be_to_move_so_add_X_to_move_or_O_to_move();
    return question(first);
  }

  /// Whether all questions have the same answer in two positions that differ only by the turn.
  static constexpr bool are_alike(int one, int other) {
    if (moves_in<false>(one) != moves_in<false>(other)) return false;
    for (int edge = Graph.first_edge(one), twin = Graph.first_edge(other); edge <= Graph.last_edge(one);
         ++edge, ++twin) {
      const key difference =
          Graph.positions.keys[Graph.target_of(edge)] ^ Graph.positions.keys[Graph.target_of(twin)];
      if ((difference & ~o_moves) != 0 || Graph.value(one, edge) != Graph.value(other, twin)) return false;
    }
    // The condition spares most games the work of `best_play_of`.
    if constexpr (has_cells_with_either_turn<Graph>) {
      if (line_from(one) != line_from(other)) return false;
    }
    return value_of(one) == value_of(other);
  }

  static constexpr int legal_edge(int position, long long move) {
    const int edge = Graph.edge_of(position, move);
    if (edge == 0) illegal_move_the_rules_do_not_offer_it();
    return edge;
  }

  static constexpr outcome value_of(int position) { return Graph.value(position); }
  static constexpr auto line_from(int position) { return own_rules::best_line<Graph>{position}; }

  template <bool OnlyOptimal>
  static constexpr move_list moves_in(int position) {
    move_list found;
    for (int edge = Graph.first_edge(position), last = Graph.last_edge(position); edge <= last; ++edge)
      if (!OnlyOptimal || Graph.is_optimal(position, edge)) found.push_back(Graph.move_of(edge));
    return found;
  }
};

}  // namespace dongtan::detail::own_rules
