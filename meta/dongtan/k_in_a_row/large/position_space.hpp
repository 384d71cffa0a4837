#pragma once

#include <dongtan/k_in_a_row/large/position_set.hpp>
#include <dongtan/k_in_a_row/rules.hpp>

namespace dongtan::detail::k_in_a_row::large::inline DONGTAN_WORDS {

/// The rules of a game, applied to a whole word of positions at once. Playing digit i adds 3^i to a
/// position's number for X and twice that for O: a shift for a low cell, another word for a high one.
///
/// Digits count from the last cell, so here the board is upside down. Its lines are the same either way.
template <int Cells>
class position_space {
 public:
  using set = position_set<Cells>;
  using word = typename set::word;

  constexpr explicit position_space(const spec& shape) {
    describe_low_cells();
    describe_high_cells();
    for_each_line(shape, [this](cell_mask line) { describe_line(line); });
  }

  constexpr word x_to_move(int at) const { return low_lead_[level - high_[at].lead]; }
  constexpr word o_to_move(int at) const { return low_lead_[level - high_[at].lead + 1]; }

  /// The positions of word `at` in which the sides have taken turns and nobody has a line.
  constexpr word without_line(int at) const {
    return (x_to_move(at) | o_to_move(at)) & ~(x_line_[high_[at].x] | o_line_[high_[at].o]);
  }

  constexpr word full(int at) const { return high_[at].free == 0 ? low_full_ : 0; }

  /// The positions of word `at` that have a move into `children`.
  constexpr word parents(const set& children, int at) const {
    word by_x = parents_by_high_cells(children, at, x_mark);
    word by_o = parents_by_high_cells(children, at, o_mark);
    if (const word own = children.words[at]; own != 0) {
      for (int cell = 0, step = 1; cell < low_cells; ++cell, step *= 3) {
        by_x |= own >> step & low_empty_[cell];
        by_o |= own >> 2 * step & low_empty_[cell];
      }
    }
    return (by_x & x_to_move(at)) | (by_o & o_to_move(at));
  }

  /// The fillings of word `at` that `mark` on a high cell turns into one of `children`.
  constexpr word parents_by_high_cells(const set& children, int at, int mark) const {
    word found = 0;
    for (cell_mask free = high_[at].free; free != 0; free &= free - 1) {
      found |= children.words[at + mark * step_[free & (0 - free)]];
    }
    return found;
  }

  /// The positions of word `at` that one move leads to from `parents`.
  constexpr word children(const set& parents, int at) const {
    word by_x = 0;
    word by_o = 0;
    for (int cell = 0, step = 1; cell < low_cells; ++cell, step *= 3) {
      by_x |= (parents.words[at] & low_empty_[cell]) << step;
      by_o |= (parents.words[at] & low_empty_[cell]) << 2 * step;
    }
    for (cell_mask x = high_[at].x; x != 0; x &= x - 1) by_x |= parents.words[at - step_[x & (0 - x)]];
    for (cell_mask o = high_[at].o; o != 0; o &= o - 1) by_o |= parents.words[at - 2 * step_[o & (0 - o)]];
    return (by_x & o_to_move(at)) | (by_o & x_to_move(at));
  }

 private:
  static constexpr int low_cells = set::low_cells;
  static constexpr cell_mask all_high = (1U << set::high_cells) - 1;
  /// Where a lead of 0 lies in `low_lead_`.
  static constexpr int level = Cells + 1;

  /// Each further cell triples the word: once with that cell empty, once with X, once with O.
  constexpr void describe_low_cells() {
    low_lead_[level] = 1;
    for (int cell = 0, step = 1; cell < low_cells; ++cell, step *= 3) {
      for (int earlier = 0; earlier < cell; ++earlier) {
        low_empty_[earlier] |= low_empty_[earlier] << step | low_empty_[earlier] << 2 * step;
      }
      low_empty_[cell] = (word{1} << step) - 1;
      low_full_ = low_full_ << step | low_full_ << 2 * step;
      word one_less = 0;
      for (int lead = 0; lead < 2 * level; ++lead) {
        const word before = low_lead_[lead];
        low_lead_[lead] |= one_less << step | low_lead_[lead + 1] << 2 * step;
        one_less = before;
      }
    }
  }

  constexpr void describe_high_cells() {
    for (int cell = 0; cell < set::high_cells; ++cell) step_[1 << cell] = power_of_three(cell);
    for (int at = 0; at < set::word_count; ++at) {
      const cell_mask x = at == 0 ? 0 : high_[at / 3].x << 1 | (at % 3 == 1 ? 1 : 0);
      const cell_mask o = at == 0 ? 0 : high_[at / 3].o << 1 | (at % 3 == 2 ? 1 : 0);
      high_[at] = {x, o, all_high ^ x ^ o, support::count_bits(x) - support::count_bits(o)};
    }
  }

  constexpr void describe_line(cell_mask line) {
    word x = ~word{0};
    word o = ~word{0};
    for (int cell = 0, step = 1; cell < low_cells; ++cell, step *= 3) {
      if ((line >> cell & 1) == 0) continue;
      x &= low_empty_[cell] << step;
      o &= low_empty_[cell] << 2 * step;
    }
    const cell_mask high = line >> low_cells;
    for (cell_mask superset = high; superset <= all_high; superset = (superset + 1) | high) {
      x_line_[superset] |= x;
      o_line_[superset] |= o;
    }
  }

  /// What a word's number says about the high cells; `lead` is X's stones less O's.
  struct high_part {
    cell_mask x;
    cell_mask o;
    cell_mask free;
    int lead;
  };

  high_part high_[unsigned{set::word_count}]{};
  /// By a high cell's bit, how many words on X playing it leads.
  int step_[all_high + 1]{};
  word low_empty_[unsigned{low_cells}]{};
  word low_full_ = 1;
  word low_lead_[unsigned{2 * level + 1}]{};
  /// For each set of high cells that a side owns, the low fillings that give it a line.
  word x_line_[all_high + 1]{};
  word o_line_[all_high + 1]{};
};

}  // namespace dongtan::detail::k_in_a_row::large::inline DONGTAN_WORDS
