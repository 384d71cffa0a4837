#pragma once

#include <dongtan/rules.hpp>

/// A stone may not be placed beside one of the other side's, nor the first in the centre.
struct snort {
  using grid = dongtan::grid<3, 3, ".CD">;
  static constexpr grid start{".../.../..."};
  static constexpr std::string_view side_names[] = {"Cats", "Dogs"};

  static constexpr void moves(grid now, auto offer) {
    const bool is_cat = now.to_move() == 'X';
    const auto is_foe = [&](int row, int column) {
      return row >= 0 && row < 3 && column >= 0 && column < 3 &&
             now[3 * row + column] == (is_cat ? 'D' : 'C');
    };
    for (int cell = 0; cell < 9; ++cell) {
      const int row = cell / 3;
      const int column = cell % 3;
      if (now[cell] != '.' || (cell == 4 && now == start)) continue;
      if (is_foe(row - 1, column) || is_foe(row + 1, column)) continue;
      if (is_foe(row, column - 1) || is_foe(row, column + 1)) continue;
      offer(cell + 1, now.with(cell, is_cat ? 'C' : 'D'));
    }
  }
};
