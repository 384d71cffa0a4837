#pragma once

#include <dongtan/rules.hpp>

/// Cars drive ahead or sideways, and off the far edge. Move 36 goes from cell 3 to cell 6, and 30 leaves.
struct dodgem {
  using grid = dongtan::grid<3, 3, "_>^">;
  static constexpr grid start{">__/>__/_^^"};

  static constexpr char car_of(char side) { return side == 'X' ? '>' : '^'; }

  static constexpr void moves(grid now, auto offer) {
    const char car = car_of(now.to_move());
    for (int from = 0; from < 9; ++from) {
      if (now[from] != car) continue;
      const grid left = now.with(from, '_');
      if (car == '>' ? from % 3 == 2 : from < 3) offer(10 * (from + 1), left);
      for (int to = 0; to < 9; ++to) {
        const int right = to % 3 - from % 3;
        const int down = to / 3 - from / 3;
        const bool is_back = car == '>' ? right < 0 : down > 0;
        if (right * right + down * down == 1 && !is_back && now[to] == '_')
          offer(10 * (from + 1) + to + 1, left.with(to, car));
      }
    }
  }

  /// The first side with no car left wins, and so does a side that is blocked.
  static constexpr std::optional<dongtan::result> ending(grid now) {
    if (now.count(car_of(now.opponent())) == 0) return dongtan::result::loss;
    bool can_move = false;
    moves(now, [&](int, grid) { can_move = true; });
    if (!can_move) return dongtan::result::win;
    return {};
  }
};
