#pragma once

#include <dongtan/k_in_a_row/geometry.hpp>
#include <dongtan/support/compiler.hpp>

// The path to case.umm, 1 of 4: the rules. Next comes minimax.hpp.

namespace dongtan::detail::k_in_a_row {

/// What a cell holds.
enum mark { no_mark, x_mark, o_mark };

/// A position, as the side to move sees it.
struct board {
  cell_mask mine;
  cell_mask theirs;
  mark mover;
  /// The marks of the cells, read as digits in base 3: XO_/___/___ is 120000000.
  int number;

  constexpr int stones() const { return support::count_bits(mine | theirs); }
};

/// How a game has ended, for the side whose turn it would be.
enum class ending { not_yet, loss, draw, win };

/// k in a row. Tic-tac-toe is the game on 3×3 with k = 3.
struct rules : geometry {
  using geometry::geometry;

  /// The board is empty, and X moves first.
  static constexpr board start{.mine = 0, .theirs = 0, .mover = x_mark, .number = 0};

  /// A move may take any free cell.
  constexpr cell_mask legal_cells(const board& now) const { return all_cells & ~(now.mine | now.theirs); }

  /// The mover's mark goes on the cell, and the sides change places.
  constexpr board play(const board& now, int cell) const {
    return {.mine = now.theirs,
            .theirs = now.mine | 1U << cell,
            .mover = now.mover == x_mark ? o_mark : x_mark,
            .number = now.number + now.mover * weight[cell]};
  }

  /// If the last move made a line, the side to move has lost, or in the misère game won. With no line and no
  /// move left, it is a draw.
  constexpr ending ending_of(const board& now) const {
    if (has_line(now.theirs)) return misere ? ending::win : ending::loss;
    return legal_cells(now) == 0 ? ending::draw : ending::not_yet;
  }

  /// The cell's digit in the board's number.
  constexpr mark mark_on(const board& now, int cell) const {
    return static_cast<mark>(now.number / weight[cell] % 3);
  }
};

/// Being `constexpr`, this is made by the compiler, once for each game that a file uses.
template <spec Game>
inline constexpr rules rules_of{Game};

}  // namespace dongtan::detail::k_in_a_row
