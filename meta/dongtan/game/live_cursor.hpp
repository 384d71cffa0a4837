#pragma once

#include <dongtan/game/rules.hpp>

namespace dongtan::detail::game {

/// Stands on each live position of a board of more than 9 cells, from the highest number down to the empty
/// board. There are too many boards to go through, so it backtracks and skips what cannot become one.
template <spec Game>
class live_cursor {
 public:
  static constexpr live_cursor end() { return {}; }

  static constexpr live_cursor first() {
    live_cursor cursor;
    cursor.fill(0, o_mark, 0, 0, 0);
    return cursor;
  }

  constexpr board position() const { return board_of(x_, o_); }

  constexpr void advance() {
    // Lower the last mark that can go lower, and fill the cells after it anew.
    for (int cell = cells - 1; cell >= 0; --cell) {
      if (((x_ | o_) >> cell & 1) == 0) continue;
      const cell_mask x = x_ & ((1U << cell) - 1);
      const cell_mask o = o_ & ((1U << cell) - 1);
      const int lead = support::count_bits(x) - support::count_bits(o);
      if (fill(cell, (o_ >> cell & 1) != 0 ? x_mark : no_mark, x, o, lead)) return;
    }
    *this = {};
  }

  constexpr bool operator==(const live_cursor&) const = default;

 private:
  static constexpr int cells = Game.cells();
  static constexpr cell_mask all_cells = (1U << cells) - 1;

  /// Moves to the highest position that has `x` and `o` before `cell`, and at most `highest` on it. `lead` is
  /// X's stones less O's, which must end at 0 or 1.
  constexpr bool fill(int cell, mark highest, cell_mask x, cell_mask o, int lead) {
    if (lead + (cells - cell) < 0 || lead - (cells - cell) > 1) return false;
    if (cell == cells) return (x | o) != all_cells && stand_on(x, o);
    return (highest >= o_mark && !rules_of<Game>.has_line(o | 1U << cell) &&
            fill(cell + 1, o_mark, x, o | 1U << cell, lead - 1)) ||
           (highest >= x_mark && !rules_of<Game>.has_line(x | 1U << cell) &&
            fill(cell + 1, o_mark, x | 1U << cell, o, lead + 1)) ||
           fill(cell + 1, o_mark, x, o, lead);
  }

  constexpr bool stand_on(cell_mask x, cell_mask o) {
    x_ = x;
    o_ = o;
    return true;
  }

  cell_mask x_ = all_cells;
  cell_mask o_ = all_cells;
};

}  // namespace dongtan::detail::game
