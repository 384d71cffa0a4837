#pragma once

#include <dongtan/rules.hpp>

/// Three men's morris as it is played in the Philippines. Stones slide back and forth, so positions repeat.
struct tapatan {
  using grid = dongtan::grid<3, 3>;
  static constexpr grid start{"___/___/___"};
  static constexpr std::string_view about =
      "Place three stones, then slide one a step along a row, a column or a long diagonal. Three in a row "
      "wins.\n"
      "Move 5 places a stone on cell 5, and 54 slides one from 5 to 4.";

  /// For each cell, the cells that are one step away, as a player numbers them.
  static constexpr const char* neighbours[] = {"245", "135", "256", "157", "12346789",
                                               "359", "458", "579", "568"};

  static constexpr void moves(grid now, auto offer) {
    const char mine = now.to_move();
    const bool is_placing = now.count(mine) < 3;
    for (int from = 0; from < 9; ++from) {
      if (is_placing && now[from] == '_') offer(from + 1, now.with(from, mine));
      if (is_placing || now[from] != mine) continue;
      for (const char* digit = neighbours[from]; *digit != 0; ++digit) {
        const int to = *digit - '1';
        if (now[to] == '_') offer(10 * (from + 1) + to + 1, now.with(from, '_').with(to, mine));
      }
    }
  }

  static constexpr std::optional<dongtan::result> ending(grid now) {
    if (now.has_line(now.opponent(), 3)) return dongtan::result::loss;
    return {};
  }

  static std::string_view explain_ending(grid now) {
    return ending(now) ? "The last move made three in a row." : "One side's stones are all blocked.";
  }
};
