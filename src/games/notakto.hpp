#pragma once

#include <dongtan/rules.hpp>

struct notakto {
  using grid = dongtan::grid<3, 3>;
  static constexpr grid start{"___/___/___"};
  static constexpr std::string_view about = "Both play X. Three in a row loses.";
  static constexpr std::string_view side_names[] = {"First player", "Second player"};

  static constexpr void moves(grid now, auto offer) {
    for (int cell = 0; cell < 9; ++cell)
      if (now[cell] == '_') offer(cell + 1, now.with(cell, 'X'));
  }

  /// The other side has made the line, so the side to move has won.
  static constexpr std::optional<dongtan::result> ending(grid now) {
    if (now.has_line('X', 3)) return dongtan::result::win;
    return {};
  }

  static std::string_view explain_ending(grid /*now*/) { return "The last move made three in a row."; }
};
