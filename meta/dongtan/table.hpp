#pragma once

/// The compiler's table, with positions as values. All of it works in a constant expression and at run time:
///
///     constexpr dongtan::position<> trap{"XO_/_X_/__O"};
///     static_assert(dongtan::table<>.value(trap) == dongtan::win_in(3));
///
/// Cells are numbered row by row from 0, where the games number them from 1. A broken precondition is a
/// compile error, or at run time a message on standard error and `std::abort`.

#include <dongtan/support/standard.hpp>
#if DONGTAN_HAS_CXX20

#include <dongtan/api/live_positions.hpp>
#include <dongtan/api/position.hpp>
#include <dongtan/api/printing.hpp>
#include <dongtan/dongtan.hpp>
#include <dongtan/emit/case_line.hpp>
#include <dongtan/game/expectation.hpp>

namespace dongtan {

namespace detail::api::inline DONGTAN_WORDS {

template <support::fixed_string Game>
class table {
  static constexpr game::spec spec = checked_game<Game>();

 public:
  /// The position must not be finished.
  constexpr int best_move(position<Game> asked) const {
    if (asked.finished()) finished_position_has_no_move();
    return solve::packed_solution_of<spec>.best_move(asked.board_);
  }

  /// For a finished position `loss_in(0)`, `draw` or, in misère play, `win_in(0)`.
  constexpr outcome value(position<Game> asked) const {
    return solve::outcome_of(solve::packed_solution_of<spec>.score(asked.board_));
  }

  /// None for a finished position.
  constexpr cells optimal_moves(position<Game> asked) const {
    return access::cells_in(
        asked.ending_ != game::ending::not_yet
            ? 0
            : solve::optimal_cells(game::rules_of<spec>, solve::packed_solution_of<spec>, asked.board_));
  }

  /// Those that have a move to make, in the order of a case table.
  constexpr const live_positions<Game>& positions() const { return live_positions_of<Game>; }
};

}  // namespace detail::api::inline DONGTAN_WORDS

inline namespace DONGTAN_WORDS {
template <umm::fixed_string Game = "3x3k3">
inline constexpr detail::api::table<Game> table;
}  // namespace DONGTAN_WORDS

/// The line of a case table, with its newline, that plays `cell` in `from`. The move must be legal.
template <umm::fixed_string Game>
constexpr auto case_line(position<Game> from, int cell) {
  static_cast<void>(from.play(cell));
  return detail::emitter::case_line(position<Game>::width * position<Game>::height,
                                    detail::api::access::board_of(from), cell);
}

/// For `static_assert`: that `Expected` is the position's `best_move` (a cell), `value` (an `outcome`) or
/// `optimal_moves` (`cells`). If it is not, the compile error gives the true answer.
template <umm::fixed_string Position, detail::game::answer<cells, 64> Expected,
          umm::fixed_string Game = "3x3k3">
inline constexpr bool expect = detail::game::expect<detail::api::asked<Position, Game>, Expected>();

}  // namespace dongtan

#endif
