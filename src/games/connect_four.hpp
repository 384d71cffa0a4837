#pragma once

#include <dongtan/rules.hpp>

/// Past 20,000 positions the compiler's limits must be lifted: 3 wide and 4 high has 6,000, and 4×4 161,029.
template <int Width, int Height>
struct connect_four {
  using grid = dongtan::grid<Width, Height>;
  static constexpr grid start{};
  static constexpr std::string_view about = "Drop a stone into a column, counted from 1. Four in a row wins.";

  static constexpr void moves(grid now, auto offer) {
    for (int column = 0; column < Width; ++column) {
      if (now[column] != '_') continue;  // The column is full.
      int cell = column;
      while (cell + Width < Width * Height && now[cell + Width] == '_') cell += Width;
      offer(column + 1, now.with(cell, now.to_move()));
    }
  }

  static constexpr std::optional<dongtan::result> ending(grid now) {
    if (now.has_line(now.opponent(), 4)) return dongtan::result::loss;
    if (!now.has_line('_', 1)) return dongtan::result::draw;  // No cell is empty.
    return {};
  }

  static std::string_view explain_ending(grid now) {
    return now.has_line(now.opponent(), 4) ? "The last move made four in a row." : "The board is full.";
  }
};
