#pragma once

#include <dongtan/rules.hpp>

/// Each row is a heap of sticks. It needs no `ending`: with no stick left there is no move, and a side with
/// no move has lost.
struct nim {
  using grid = dongtan::grid<5, 3, "_I">;
  static constexpr grid start{"III__/IIII_/IIIII"};
  static constexpr std::string_view about =
      "Take any number of sticks from one row. Whoever takes the last one wins.\n"
      "Move 23 takes 3 sticks from row 2.";
  static constexpr std::string_view side_names[] = {"First player", "Second player"};

  static constexpr void moves(grid now, auto offer) {
    for (int row = 0; row < grid::height; ++row) {
      grid left = now;
      int taken = 0;
      for (int cell = (row + 1) * grid::width - 1; cell >= row * grid::width; --cell) {
        if (now[cell] != 'I') continue;
        left = left.with(cell, '_');
        offer(10 * (row + 1) + ++taken, left);
      }
    }
  }

  static std::string_view explain_ending(grid /*now*/) { return "The last move took the last stick."; }
};
