#pragma once

#include <dongtan/rules.hpp>

struct tic_tac_toe {
  using grid = dongtan::grid<3, 3>;
  static constexpr grid start{"___/___/___"};
  static constexpr std::string_view about = "Three in a row wins. The cells are numbered from 1 to 9.";

  static constexpr void moves(grid now, auto offer) {
    for (int cell = 0; cell < 9; ++cell)
      if (now[cell] == '_') offer(cell + 1, now.with(cell, now.to_move()));
  }

  static constexpr std::optional<dongtan::result> ending(grid now) {
    if (now.has_line(now.opponent(), 3)) return dongtan::result::loss;
    if (!now.has_line('_', 1)) return dongtan::result::draw;  // No cell is empty.
    return {};
  }

  static std::string_view explain_ending(grid now) {
    return now.has_line(now.opponent(), 3) ? "The last move made three in a row." : "The board is full.";
  }
};
