#pragma once

#include <dongtan/rules.hpp>

/// A stone jumps over an enemy and takes it, and may jump on in that direction. Move 103 goes from 1 to 3.
struct konane {
  using grid = dongtan::grid<5, 3, "_BW">;
  static constexpr grid start{"BW_WB/WB_BW/BWBW_"};
  static constexpr std::string_view about = "상대의 돌을 뛰어넘어 잡으세요. 😀";
  static constexpr std::string_view side_names[] = {"흑", "백"};

  static constexpr int steps[] = {1, -1, 5, -5};

  static constexpr void moves(grid now, auto offer) {
    const char mine = now.to_move() == 'X' ? 'B' : 'W';
    const char enemy = mine == 'B' ? 'W' : 'B';
    for (int from = 0; from < 15; ++from) {
      if (now[from] != mine) continue;
      for (const int step : steps) {
        grid next = now.with(from, '_');
        for (int to = from + 2 * step; to >= 0 && to < 15; to += 2 * step) {
          const bool is_straight = to / 5 == from / 5 || to % 5 == from % 5;
          if (!is_straight || now[to - step] != enemy || now[to] != '_') break;
          next = next.with(to - step, '_');
          offer(100 * (from + 1) + to + 1, next.with(to, mine));
        }
      }
    }
  }
};
