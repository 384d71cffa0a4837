#pragma once

#include <compare>

#include <dongtan/support/compiler.hpp>

namespace dongtan::detail::game {

/// A set of cells, as a bitboard: bit i is cell i, counted row by row from 0.
using cell_mask = unsigned;

/// What a cell holds. The numbers are those of a case table.
enum mark : unsigned char { no_mark, x_mark, o_mark };

/// A position as the side to move sees it.
struct board {
  cell_mask mine = 0;
  cell_mask theirs = 0;
  mark mover = x_mark;

  /// The mover's stone goes on `cell`, and the sides change places.
  constexpr board after(int cell) const {
    return {theirs, mine | 1U << cell, mover == x_mark ? o_mark : x_mark};
  }

  constexpr mark at(int cell) const {
    if (((mine | theirs) >> cell & 1) == 0) return no_mark;
    return ((mine >> cell & 1) != 0) == (mover == x_mark) ? x_mark : o_mark;
  }

  constexpr auto operator<=>(const board&) const = default;
};

/// X moves first, so it is X's turn when both sides have as many stones.
constexpr board board_of(cell_mask x, cell_mask o) {
  return support::count_bits(x | o) % 2 == 0 ? board{x, o, x_mark} : board{o, x, o_mark};
}

}  // namespace dongtan::detail::game
