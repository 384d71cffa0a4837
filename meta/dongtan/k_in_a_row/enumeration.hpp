#pragma once

#include <dongtan/k_in_a_row/minimax.hpp>

// The path to case.umm, 3 of 4: the enumeration. Next comes case_table.hpp.

namespace dongtan::detail::k_in_a_row {

/// The live positions: those that can arise in play, and in which the game is not over. Tic-tac-toe has 4,520
/// of them among the 3^9 ways to fill its board. The list goes down from the highest number to the empty
/// board.
template <unsigned Count>
struct enumeration {
  solved_board positions[Count]{};

  constexpr explicit enumeration(const minimax& solved) {
    int kept = 0;
    for (int number = minimax::numbers - 1; number >= 0; --number)
      if (solved.statuses[number] == minimax::live) positions[kept++] = solved.table[number];
  }
};

/// The size of an array must be a constant, so one constant does the counting and the next holds the list.
template <spec Game>
inline constexpr enumeration<minimax_of<Game>.live_count> enumeration_of{minimax_of<Game>};

}  // namespace dongtan::detail::k_in_a_row
