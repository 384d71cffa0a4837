#pragma once

#include <dongtan/game/numbering.hpp>
#include <dongtan/game/rules.hpp>

namespace dongtan::detail::game {

/// The rules of a small board, as the `playable` game that minimax needs. It turns a position's number into a
/// board, and asks the rules.
class small_game {
 public:
  /// The most that one evaluation can solve at the compilers' default limits, with room to spare.
  static constexpr int most_cells = 9;
  static constexpr int numbers = power_of_three(most_cells);
  using integer = signed char;

  game::numbering numbering;

  constexpr explicit small_game(const rules& chosen) : numbering{chosen.cell_count}, rules_{chosen} {
    for (int cell = chosen.cell_count - 1; cell >= 0; --cell) {
      const int weight = numbering.weight[cell];
      if (weight < split) add_digit(last_digits_, weight, cell);
      if (weight >= split) add_digit(first_digits_, weight / split, cell);
    }
    for (unsigned char cell = 0; cell < chosen.cell_count; ++cell) {
      for (cell_mask bit = 1U << cell, rest = 0; rest < bit; ++rest)
        favourite_[bit | rest] =
            rest == 0 || chosen.rank[cell] < chosen.rank[favourite_[rest]] ? cell : favourite_[rest];
    }
  }

  constexpr ending ending_of(int position) const { return rules_.ending_of(board_at(position)); }

  /// A move is its cell, counted from 1. The preferred cells are offered first, and so win ties.
  constexpr void moves(int position, auto offer) const {
    const board now = board_at(position);
    for (cell_mask left = rules_.legal_cells(now), cell = 0; left != 0; left ^= 1U << cell) {
      cell = favourite_[left];
      offer(static_cast<int>(cell) + 1, position + now.mover * numbering.weight[cell]);
    }
  }

  /// Two look-ups, where a loop over the digits would cost the compiler five times as much.
  constexpr board board_at(int position) const {
    const stones& first = first_digits_[position / split];
    const stones& last = last_digits_[position % split];
    return (first.count + last.count) % 2 == 0 ? board{first.x | last.x, first.o | last.o, x_mark}
                                               : board{first.o | last.o, first.x | last.x, o_mark};
  }

 private:
  struct stones {
    cell_mask x;
    cell_mask o;
    int count;
  };

  /// Extends a table of the numbers below `weight` by the digit of `cell`.
  static constexpr void add_digit(stones* table, int weight, int cell) {
    for (int rest = 0; rest < weight; ++rest) {
      const auto [x, o, count] = table[rest];
      table[x_mark * weight + rest] = {x | 1U << cell, o, count + 1};
      table[o_mark * weight + rest] = {x, o | 1U << cell, count + 1};
    }
  }

  const rules& rules_;
  /// What the last five digits of a number say, and what the digits before them say.
  static constexpr int split = power_of_three(5);
  stones last_digits_[split]{};
  stones first_digits_[numbers / split]{};
  /// For each set of cells, the one that comes first in `geometry::preferred`.
  unsigned char favourite_[1 << most_cells]{};
};

}  // namespace dongtan::detail::game
