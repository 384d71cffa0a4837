#pragma once

#include <dongtan/k_in_a_row/api/live_positions.hpp>

namespace dongtan::detail::k_in_a_row::api::inline DONGTAN_WORDS {

template <support::fixed_string Game>
class table {
  static constexpr spec game = checked_game<Game>();

 public:
  /// The position must not be finished.
  constexpr int best_move(position<Game> asked) const {
    if (asked.finished()) finished_position_has_no_move();
    return packed_solution_of<game>.best_move(asked.board_);
  }

  /// For a finished position `loss_in(0)`, `draw` or, in misère play, `win_in(0)`.
  constexpr outcome value(position<Game> asked) const {
    return value_in(packed_solution_of<game>, asked.board_);
  }

  /// None for a finished position.
  constexpr cells optimal_moves(position<Game> asked) const {
    return access::cells_in(asked.ending_ != ending::not_yet
                                ? 0
                                : optimal_cells(rules_of<game>, packed_solution_of<game>, asked.board_));
  }

  /// Those that have a move to make, in the order of a case table.
  constexpr const live_positions<Game>& positions() const { return live_positions_of<Game>; }
};

}  // namespace dongtan::detail::k_in_a_row::api::inline DONGTAN_WORDS
