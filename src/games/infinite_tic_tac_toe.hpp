#pragma once

#include <string>

#include <dongtan/rules.hpp>

/// Below the board lie two more rows: the last three moves of X and of O, oldest first. It has 128,170
/// positions, so the compiler's limits must be lifted.
struct infinite_tic_tac_toe {
  using grid = dongtan::grid<3, 5, "_123456789XO">;
  static constexpr grid start{};
  static constexpr std::string_view about =
      "Three in a row wins. When you place a fourth mark, your oldest one, shown in lower case, vanishes.\n"
      "The cells are numbered from 1 to 9.";

  static constexpr void moves(grid now, auto offer) {
    const char mine = now.to_move();
    const int oldest = mine == 'X' ? 9 : 12;
    grid aged = now.with(oldest, now[oldest + 1]).with(oldest + 1, now[oldest + 2]);
    if (now[oldest] != '_') aged = aged.with(now[oldest] - '1', '_');
    for (int cell = 0; cell < 9; ++cell)
      if (now[cell] == '_') offer(cell + 1, aged.with(cell, mine).with_number(oldest + 2, cell + 1));
  }

  static constexpr std::optional<dongtan::result> ending(grid now) {
    if (now.has_line(now.opponent(), 3)) return dongtan::result::loss;
    return {};
  }

  static std::string show(grid now) {
    std::string picture;
    for (int cell = 0; cell < 9; ++cell) {
      char sign = now[cell];
      if (now.number_on(9) == cell + 1) sign = 'x';
      if (now.number_on(12) == cell + 1) sign = 'o';
      picture += {sign, cell % 3 == 2 ? '\n' : ' '};
    }
    return picture;
  }

  static std::string_view explain_ending(grid /*now*/) { return "The last move made three in a row."; }
};
