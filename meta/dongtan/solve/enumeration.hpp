#pragma once

#include <dongtan/solve/small_table.hpp>

// The path to case.umm, 3 of 4: the enumeration. Next comes emit/case_table.hpp.

namespace dongtan::detail::solve {

/// The live positions of a small board: those that can arise in play, and in which the game is not over.
/// Tic-tac-toe has 4,520 of them among the 3^9 ways to fill its board.
///
/// Each is kept as its number, which is its marks as digits in base 3, with 1 for X and 2 for O. The list
/// goes down from the highest number to the empty board.
template <unsigned Count>
struct enumeration {
  unsigned short numbers[Count]{};

  constexpr explicit enumeration(const small_table& table) {
    int kept = 0;
    for (int number = game::small_game::numbers - 1; number >= 0; --number) {
      // Minimax has played every game from the start, so a board that it never met cannot arise.
      if (table.best_moves[number] != unmet && table.best_moves[number] != no_move)
        numbers[kept++] = static_cast<unsigned short>(number);
    }
  }
};

/// The size of an array must be a constant, so one constant does the counting and the next holds the list.
template <game::spec Game>
inline constexpr enumeration<small_table_of<Game>.live_count> enumeration_of{small_table_of<Game>};

}  // namespace dongtan::detail::solve
