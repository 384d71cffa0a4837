#pragma once

#include <dongtan/game/board.hpp>
#include <dongtan/game/spec.hpp>

namespace dongtan::detail::game {

constexpr int power_of_three(int exponent) { return exponent == 0 ? 1 : 3 * power_of_three(exponent - 1); }

/// A board's number is its marks, read as digits in base 3 from cell 0 on: XO_/___/___ is 120000000.
class numbering {
 public:
  constexpr explicit numbering(int cells) {
    for (int cell = 0; cell < cells; ++cell) {
      weight[cell] = power_of_three(cells - 1 - cell);
      int* const sums = sums_[cell / 8];
      for (int bit = 1 << cell % 8, rest = 0; rest < bit; ++rest)
        sums[bit + rest] = weight[cell] + sums[rest];
    }
  }

  constexpr int number_of(board now) const {
    return now.mover * (sums_[0][now.mine & 255] + sums_[1][now.mine >> 8]) +
           (x_mark + o_mark - now.mover) * (sums_[0][now.theirs & 255] + sums_[1][now.theirs >> 8]);
  }

  /// A move adds `mark * weight[cell]` to the number.
  int weight[max_cells]{};

 private:
  /// The weight of each set of the cells 0 to 7, and of the cells 8 to 15.
  int sums_[2][256]{};
};

}  // namespace dongtan::detail::game
