#pragma once

/// Questions about positions, answered by the compiler:
///
///     static_assert(dongtan::best_move<"XX_/OO_/___"> == 2);
///     static_assert(dongtan::value<"____/____/____", "4x3k3"> == dongtan::win_in(7));
///
/// Cells are numbered row by row from 0, where the games number them from 1. X moves first, so a position
/// says whose turn it is.

#include <dongtan/support/standard.hpp>
#if DONGTAN_HAS_CXX20

#include <dongtan/k_in_a_row/api/answers.hpp>
#include <dongtan/k_in_a_row/api/checked.hpp>

namespace dongtan {

namespace umm {
using detail::support::fixed_string;
}  // namespace umm

/// The fastest win, else a draw, else the slowest loss. Ties go to the cell on most lines, then the lowest.
template <umm::fixed_string Position, umm::fixed_string Game = "3x3k3">
inline constexpr int best_move = detail::k_in_a_row::api::asked<Position, Game>::best_move();

template <umm::fixed_string Position, umm::fixed_string Game = "3x3k3">
inline constexpr outcome value = detail::k_in_a_row::api::asked<Position, Game>::value();

/// Every move that has the position's `value`, number of moves included.
template <umm::fixed_string Position, umm::fixed_string Game = "3x3k3">
inline constexpr cells optimal_moves = detail::k_in_a_row::api::asked<Position, Game>::optimal_moves();

/// The positions that can arise in play, from the empty board to the finished ones.
template <umm::fixed_string Game = "3x3k3">
inline constexpr int position_count =
    detail::k_in_a_row::api::solution_of<detail::k_in_a_row::api::checked_game<Game>()>.position_count();

/// The positions that have a move to make.
template <umm::fixed_string Game = "3x3k3">
inline constexpr int live_position_count =
    detail::k_in_a_row::api::solution_of<detail::k_in_a_row::api::checked_game<Game>()>.live_position_count();

}  // namespace dongtan

#endif
