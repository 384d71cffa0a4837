#pragma once

#include <dongtan/k_in_a_row/rules.hpp>

namespace dongtan::detail::k_in_a_row::large {

/// Stands on each live position of a board of more than 9 cells, from the highest number down to the empty
/// board. There are too many boards to go through, so it backtracks and skips what cannot become one.
template <spec Game>
class live_cursor {
 public:
  static constexpr live_cursor end() { return {}; }

  static constexpr live_cursor first() {
    live_cursor cursor;
    cursor.fill(0, o_mark, 0, 0, 0, 0);
    return cursor;
  }

  constexpr const board& position() const { return now_; }

  constexpr void advance() {
    const cell_mask all_x = now_.mover == x_mark ? now_.mine : now_.theirs;
    const cell_mask all_o = now_.mover == x_mark ? now_.theirs : now_.mine;
    // Lower the last mark that can go lower, and fill the cells after it anew.
    for (int cell = cells - 1, digits = now_.number; cell >= 0; --cell, digits /= 3) {
      if (digits % 3 == no_mark) continue;
      const cell_mask x = all_x & ((1U << cell) - 1);
      const cell_mask o = all_o & ((1U << cell) - 1);
      if (fill(cell, digits % 3 - 1, x, o, digits / 3, support::count_bits(x) - support::count_bits(o)))
        return;
    }
    *this = {};
  }

  constexpr bool operator==(const live_cursor& other) const { return now_.number == other.now_.number; }

 private:
  static constexpr int cells = Game.cells();
  static constexpr const auto& game = rules_of<Game>;

  /// Moves to the highest position that has `x` and `o` before `cell`, and at most `highest` on it. `digits`
  /// are those of the cells before it, and `lead` is X's stones less O's, which must end at 0 or 1.
  constexpr bool fill(int cell, int highest, cell_mask x, cell_mask o, int digits, int lead) {
    if (lead + (cells - cell) < 0 || lead - (cells - cell) > 1) return false;
    if (cell == cells) {
      now_ = lead == 0 ? board{x, o, x_mark, digits} : board{o, x, o_mark, digits};
      return (x | o) != game.all_cells;
    }
    return (highest >= o_mark && !game.has_line(o | 1U << cell) &&
            fill(cell + 1, o_mark, x, o | 1U << cell, 3 * digits + o_mark, lead - 1)) ||
           (highest >= x_mark && !game.has_line(x | 1U << cell) &&
            fill(cell + 1, o_mark, x | 1U << cell, o, 3 * digits + x_mark, lead + 1)) ||
           fill(cell + 1, o_mark, x, o, 3 * digits, lead);
  }

  board now_{.mine = 0, .theirs = 0, .mover = no_mark, .number = -1};
};

}  // namespace dongtan::detail::k_in_a_row::large
