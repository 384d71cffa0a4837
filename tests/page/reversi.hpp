#pragma once

#include <dongtan/rules.hpp>

/// A move is the cell of the new disc, which must flip some others. A side that cannot move passes with 99.
struct reversi {
  using grid = dongtan::grid<4, 3, "_BW">;
  static constexpr grid start{"_WB_/_BW_/____"};
  static constexpr std::string_view side_names[] = {"Black", "White"};

  static constexpr char disc_of(char side) { return side == 'X' ? 'B' : 'W'; }

  /// The same grid if the disc would flip nothing.
  static constexpr grid with_disc(grid now, int cell, char mine) {
    if (now[cell] != '_') return now;
    grid next = now;
    for (int direction = 0; direction < 9; ++direction) {
      const int right = direction % 3 - 1;
      const int down = direction / 3 - 1;
      const auto sign_at = [&](int distance) {
        const int column = cell % 4 + distance * right;
        const int row = cell / 4 + distance * down;
        return column >= 0 && column < 4 && row >= 0 && row < 3 ? now[4 * row + column] : '_';
      };
      int end = 1;
      while (sign_at(end) != '_' && sign_at(end) != mine) ++end;
      if (end == 1 || sign_at(end) != mine) continue;
      for (int distance = 0; distance < end; ++distance)
        next = next.with(cell + distance * (4 * down + right), mine);
    }
    return next;
  }

  static constexpr bool can_place(grid now, char side) {
    for (int cell = 0; cell < 12; ++cell)
      if (with_disc(now, cell, disc_of(side))[cell] != now[cell]) return true;
    return false;
  }

  static constexpr void moves(grid now, auto offer) {
    if (!can_place(now, now.to_move())) offer(99, now);
    for (int cell = 0; cell < 12; ++cell) {
      const grid next = with_disc(now, cell, disc_of(now.to_move()));
      if (next[cell] != now[cell]) offer(cell + 1, next);
    }
  }

  static constexpr std::optional<dongtan::result> ending(grid now) {
    if (can_place(now, 'X') || can_place(now, 'O')) return {};
    const int lead = now.count(disc_of(now.to_move())) - now.count(disc_of(now.opponent()));
    if (lead == 0) return dongtan::result::draw;
    return lead > 0 ? dongtan::result::win : dongtan::result::loss;
  }
};
