#pragma once

#include <string>

#include <dongtan/rules.hpp>

/// Fox and Hounds on the dark squares of a 6×6 board. Move 3126 goes from square 31 to square 26.
struct fox {
  using grid = dongtan::grid<3, 6, "_FH">;
  static constexpr grid start{"_HH/___/___/___/___/F__"};
  static constexpr std::string_view about =
      "All step diagonally, and the hounds only down. The fox wins if it reaches the top row.";

  /// Squares count from 0 here, and each dark one is the cell of half its number.
  static constexpr bool is_dark(int square) { return (square / 6 + square % 6) % 2 == 1; }
  static constexpr int steps[] = {-7, -5, 5, 7};

  static constexpr void moves(grid now, auto offer) {
    const char mine = now.to_move() == 'X' ? 'F' : 'H';
    for (int from = 0; from < 36; ++from) {
      if (!is_dark(from) || now[from / 2] != mine) continue;
      for (const int step : steps) {
        const int to = from + step;
        // A step over the side of the board would end on a light square.
        if (to >= 0 && to < 36 && is_dark(to) && now[to / 2] == '_' && (mine == 'F' || step > 0))
          offer(100 * (from + 1) + to + 1, now.with(from / 2, '_').with(to / 2, mine));
      }
    }
  }

  static constexpr std::optional<dongtan::result> ending(grid now) {
    if (now[0] == 'F' || now[1] == 'F' || now[2] == 'F') return dongtan::result::loss;
    return {};
  }

  static std::string show(grid now) {
    std::string picture;
    for (int square = 0; square < 36; ++square)
      picture += {is_dark(square) ? now[square / 2] : '.', square % 6 == 5 ? '\n' : ' '};
    return picture;
  }
};
