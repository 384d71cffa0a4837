#pragma once

#include <dongtan/game/board.hpp>
#include <dongtan/game/spec.hpp>

namespace dongtan::detail::game {

/// A step to the right and a step down: along a row, down a column, and down each diagonal.
inline constexpr int directions[][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

/// Visits each line of `k` cells as its first cell, its direction, and what a step adds to a cell's number.
constexpr void for_each_line(const spec& shape, auto visit) {
  // A line of one cell is the same line in every direction.
  for (int direction = 0; direction < (shape.k == 1 ? 1 : 4); ++direction) {
    const int right = directions[direction][0];
    const int down = directions[direction][1];
    for (int first = 0; first < shape.cells(); ++first) {
      const int last_column = first % shape.width + right * (shape.k - 1);
      const int last_row = first / shape.width + down * (shape.k - 1);
      if (last_column >= 0 && last_column < shape.width && last_row < shape.height)
        visit(first, direction, down * shape.width + right);
    }
  }
}

constexpr cell_mask line_from(int first, int step, int k) {
  return k == 0 ? 0 : 1U << first | line_from(first + step, step, k - 1);
}

/// What follows from a board's size and its k: the lines, and the order that breaks ties between moves.
class geometry : public spec {
 public:
  int cell_count = cells();
  cell_mask all_cells = (1U << cell_count) - 1;

  int line_count = 0;
  cell_mask lines[4 * max_cells]{};
  /// For each cell the lines that pass through it, ended by an empty mask.
  cell_mask lines_through[max_cells][max_cells + 1]{};

  /// Cells on more lines come first, then lower cells. On 3×3: centre, corners, edges.
  int preferred[max_cells]{};
  /// Each cell's place in `preferred`.
  int rank[max_cells]{};

  constexpr explicit geometry(spec chosen) : spec{chosen} {
    int lines_on[max_cells]{};
    for_each_line(chosen, [&](int first, int /*direction*/, int step) {
      const cell_mask line = line_from(first, step, k);
      for (int i = 0, cell = first; i < k; ++i, cell += step) lines_through[cell][lines_on[cell]++] = line;
      add(line);
    });
    for (int cell = 0; cell < cell_count; ++cell) {
      for (int rival = 0; rival < cell_count; ++rival) {
        if (lines_on[rival] > lines_on[cell] || (lines_on[rival] == lines_on[cell] && rival < cell))
          ++rank[cell];
      }
      preferred[rank[cell]] = cell;
    }
  }

  /// Two look-ups and no loop, since the compiler charges for each turn of a loop.
  constexpr bool has_line(cell_mask stones) const {
    return (covered_[0][stones & 255] & covered_[1][stones >> 8]) != 0;
  }

 private:
  constexpr void add(cell_mask line) {
    for (int half = 0; half < 2; ++half) {
      const cell_mask needed = line >> 8 * half & 255;
      const cell_mask all = all_cells >> 8 * half & 255;
      for (cell_mask stones = needed; stones <= all; stones = (stones + 1) | needed)
        covered_[half][stones] |= 1ULL << line_count;
    }
    lines[line_count++] = line;
  }

  /// For the stones on cells 0 to 7, and on cells 8 to 15: a bit for each line that lacks no cell there.
  unsigned long long covered_[2][256]{};
};

}  // namespace dongtan::detail::game
