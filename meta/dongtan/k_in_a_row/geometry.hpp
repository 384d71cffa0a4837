#pragma once

// What the rules stand on: the cells and the lines of a board of any size.

namespace dongtan::detail::k_in_a_row {

/// Picks out an m,n,k game: the first to own `k` cells in a row wins, or in the misère game loses.
struct spec {
  int width;
  int height;
  int k;
  bool misere = false;

  constexpr int cells() const { return width * height; }
  constexpr bool operator==(const spec&) const = default;
};

inline constexpr spec tic_tac_toe{3, 3, 3};

/// The largest board of a game that has a name is 4×4.
inline constexpr int max_cells = 16;

/// A set of cells, as a bitboard: bit i is cell i, counted row by row from 0.
using cell_mask = unsigned;

constexpr int power_of_three(int exponent) { return exponent == 0 ? 1 : 3 * power_of_three(exponent - 1); }

/// Visits each line of `k` cells, as a `cell_mask`.
constexpr void for_each_line(const spec& shape, auto visit) {
  // A step to the right and a step down: along a row, down a column, and down each diagonal.
  constexpr int directions[][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
  for (const auto& [right, down] : directions) {
    for (int first = 0; first < shape.cells(); ++first) {
      const int last_column = first % shape.width + right * (shape.k - 1);
      const int last_row = first / shape.width + down * (shape.k - 1);
      if (last_column < 0 || last_column >= shape.width || last_row >= shape.height) continue;
      cell_mask line = 0;
      for (int step = 0; step < shape.k; ++step) line |= 1U << (first + step * (down * shape.width + right));
      visit(line);
    }
    if (shape.k == 1) return;  // A line of one cell is the same line in every direction.
  }
}

/// What follows from the size of the board and from k.
class geometry : public spec {
 public:
  int cell_count = cells();
  cell_mask all_cells = (1U << cell_count) - 1;
  /// The place value of each cell's digit in a board's number. On 3×3: 6561, 2187, and so on down to 1.
  int weight[max_cells]{};

  int line_count = 0;
  cell_mask lines[4 * max_cells]{};

  /// The order that breaks ties between moves: cells on more lines come first, then lower cells. On 3×3 that
  /// is the centre, the corners and the edges.
  int preferred[max_cells]{};
  /// Each cell's place in `preferred`.
  int rank[max_cells]{};

  constexpr explicit geometry(spec chosen) : spec{chosen} {
    int lines_on[max_cells]{};
    for_each_line(chosen, [&](cell_mask line) {
      add(line);
      for (int cell = 0; cell < cell_count; ++cell) lines_on[cell] += (line >> cell & 1) != 0 ? 1 : 0;
    });
    for (int cell = 0; cell < cell_count; ++cell) {
      weight[cell] = power_of_three(cell_count - 1 - cell);
      for (int rival = 0; rival < cell_count; ++rival) {
        if (lines_on[rival] > lines_on[cell] || (lines_on[rival] == lines_on[cell] && rival < cell))
          ++rank[cell];
      }
      preferred[rank[cell]] = cell;
    }
  }

  /// Whether `stones` cover one of the `lines`. It takes two look-ups, where a loop would cost the compiler
  /// a step or two for each line.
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

}  // namespace dongtan::detail::k_in_a_row
