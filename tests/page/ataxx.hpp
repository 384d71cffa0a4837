#pragma once

#include <algorithm>

#include <dongtan/rules.hpp>

/// Move 2 grows a stone on cell 2, beside one of the mover's. Move 16 jumps two cells, from 1 to 6. Either
/// turns over the other side's stones beside the new one. When a side cannot move, more stones win.
struct ataxx {
  using grid = dongtan::grid<3, 3, "_XO#">;
  static constexpr grid start{"X_O/_#_/O_X"};

  static constexpr int distance(int one, int other) {
    const int across = one % 3 - other % 3;
    const int down = one / 3 - other / 3;
    return std::max({across, -across, down, -down});
  }

  static constexpr void moves(grid now, auto offer) {
    const char mine = now.to_move();
    for (int to = 0; to < 9; ++to) {
      if (now[to] != '_') continue;
      grid next = now.with(to, mine);
      bool can_grow = false;
      for (int cell = 0; cell < 9; ++cell) {
        if (distance(cell, to) != 1) continue;
        can_grow = can_grow || now[cell] == mine;
        if (now[cell] == now.opponent()) next = next.with(cell, mine);
      }
      if (can_grow) offer(to + 1, next);
      for (int from = 0; from < 9; ++from)
        if (now[from] == mine && distance(from, to) == 2)
          offer(10 * (from + 1) + to + 1, next.with(from, '_'));
    }
  }

  static constexpr std::optional<dongtan::result> ending(grid now) {
    // Every cell is within a jump of every other.
    if (now.count('_') > 0 && now.count(now.to_move()) > 0) return {};
    const int lead = now.count(now.to_move()) - now.count(now.opponent());
    if (lead == 0) return dongtan::result::draw;
    return lead > 0 ? dongtan::result::win : dongtan::result::loss;
  }
};
