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

#include <dongtan/dongtan.hpp>
#include <dongtan/game/expectation.hpp>
#include <dongtan/k_in_a_row/api/printing.hpp>
#include <dongtan/k_in_a_row/api/table.hpp>
#include <dongtan/k_in_a_row/case_table.hpp>

namespace dongtan {

inline namespace DONGTAN_WORDS {
template <umm::fixed_string Game = "3x3k3">
inline constexpr detail::k_in_a_row::api::table<Game> table;
}  // namespace DONGTAN_WORDS

/// The line of a case table, with its newline, that plays `cell` in `from`. The move must be legal.
template <umm::fixed_string Game>
constexpr auto case_line(position<Game> from, int cell) {
  using namespace detail::k_in_a_row;
  static_cast<void>(from.play(cell));
  detail::support::short_text<700> line;  // The longest is on 4×4.
  const auto append = [&line](detail::support::piece each) {
    line += {each.bytes, static_cast<std::size_t>(each.size)};
  };
  case_pieces_of<api::checked_game<Game>()>.visit_line(api::access::board_of(from), cell, append);
  return line;
}

/// For `static_assert`: that `Expected` is the position's `best_move` (a cell), `value` (an `outcome`) or
/// `optimal_moves` (`cells`). If it is not, the compile error gives the true answer.
template <umm::fixed_string Position, detail::game::answer<cells, 64> Expected,
          umm::fixed_string Game = "3x3k3">
inline constexpr bool expect =
    detail::game::expect<detail::k_in_a_row::api::asked<Position, Game>, Expected>();

}  // namespace dongtan

#endif
