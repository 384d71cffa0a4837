#pragma once

#include <dongtan/k_in_a_row/learn/decision.hpp>

namespace dongtan::detail::k_in_a_row::learn {

/// What a cell holds, as the AI sees it. The compact games store these numbers.
enum holder : unsigned char { nobody, ai, player };

constexpr holder holder_of(stones position, int cell) {
  if ((position.mine >> cell & 1) != 0) return ai;
  return (position.theirs >> cell & 1) != 0 ? player : nobody;
}

/// Matches the positions that agree with `example` on the cells `tested`.
struct pattern {
  stones example;
  cell_mask tested;
};

/// In a list of these, the first that matches makes the move.
struct clause {
  pattern when;
  int move;
};

/// What clauses cost in the language that will hold them, near enough to rank them.
struct prices {
  int of_clause;
  /// By cell and by `holder`.
  int of_test[max_cells][3];

  constexpr int of(const pattern& when) const {
    int total = of_clause;
    for (cell_mask rest = when.tested; rest != 0; rest &= rest - 1) {
      const int cell = support::lowest_bit(rest);
      total += of_test[cell][holder_of(when.example, cell)];
    }
    return total;
  }
};

}  // namespace dongtan::detail::k_in_a_row::learn
