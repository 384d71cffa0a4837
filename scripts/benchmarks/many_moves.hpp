#pragma once

// Games with many moves from each position, whose files are large for their number of positions.

#include <dongtan/rules.hpp>

/// Nim on four heaps of those sizes, from which a move takes at most `MostTaken`.
template <int A, int B, int C, int D, int MostTaken = 49>
struct heaps {
  using grid = dongtan::grid<4, 1, "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMN">;
  static constexpr grid start =
      grid{}.with_number(0, A).with_number(1, B).with_number(2, C).with_number(3, D);

  static constexpr void moves(grid now, auto offer) {
    for (int heap = 0; heap < 4; ++heap) {
      for (int taken = 1, size = now.number_on(heap); taken <= size && taken <= MostTaken; ++taken)
        offer(100 * (heap + 1) + taken, now.with_number(heap, size - taken));
    }
  }
};

/// A move eats a square, and all below it and to its right. The first square is poisoned, and is no move.
struct chomp {
  using grid = dongtan::grid<7, 4, "#_">;
  static constexpr grid start{};

  static constexpr void moves(grid now, auto offer) {
    for (int bitten = 1; bitten < 28; ++bitten) {
      if (now[bitten] == '_') continue;
      grid left = now;
      for (int cell = bitten; cell < 28; ++cell)
        if (cell % 7 >= bitten % 7) left = left.with(cell, '_');
      offer(bitten + 1, left);
    }
  }
};
