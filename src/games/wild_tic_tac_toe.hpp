#pragma once

#include <dongtan/rules.hpp>

struct wild_tic_tac_toe {
  using grid = dongtan::grid<3, 3>;
  static constexpr grid start{"___/___/___"};
  static constexpr std::string_view about =
      "Play X or O. Whoever makes three in a row of either wins.\n"
      "Move 51 puts an X on cell 5, and 52 an O.";
  static constexpr std::string_view side_names[] = {"First player", "Second player"};

  static constexpr void moves(grid now, auto offer) {
    for (int cell = 0; cell < 9; ++cell) {
      if (now[cell] != '_') continue;
      offer(10 * (cell + 1) + 1, now.with(cell, 'X'));
      offer(10 * (cell + 1) + 2, now.with(cell, 'O'));
    }
  }

  static constexpr std::optional<dongtan::result> ending(grid now) {
    if (now.has_line('X', 3) || now.has_line('O', 3)) return dongtan::result::loss;
    if (!now.has_line('_', 1)) return dongtan::result::draw;  // No cell is empty.
    return {};
  }

  static std::string_view explain_ending(grid now) {
    if (ending(now) == dongtan::result::draw) return "The board is full.";
    return now.opponent() == 'X' ? "The first player made three in a row."
                                 : "The second player made three in a row.";
  }
};
