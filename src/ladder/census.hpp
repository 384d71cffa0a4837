#pragma once

#include <dongtan/k_in_a_row/rules.hpp>

#include "chosen_game.hpp"

// What the three searching rungs share: the rules, and a walk that hands them each position once.

using dongtan::detail::k_in_a_row::cell_mask;

/// The stones of the side to move, and those of the other side.
struct board {
  cell_mask mine;
  cell_mask theirs;

  /// The mover takes the lowest of the cells `free`, and the sides change places.
  constexpr board after_lowest_of(cell_mask free) const { return {theirs, mine | (free & -free)}; }
};

inline constexpr const auto& rules = dongtan::detail::k_in_a_row::rules_of<chosen_game>;
inline constexpr cell_mask all_cells = rules.all_cells;

/// A score is for the side to move. A loss is below 0, and the less bad the later it comes.
inline constexpr int unbeatable = rules.cell_count + 1;
constexpr int score_of_loss(const board& position) {
  return dongtan::detail::support::count_bits(position.mine | position.theirs) - unbeatable;
}

/// Whether a set of stones holds a line.
inline constexpr struct line_table {
  bool in[all_cells + 1]{};
  constexpr line_table() {
    for (cell_mask stones = 0; stones <= all_cells; ++stones) in[stones] = rules.has_line(stones);
  }
} line;

/// Counts the positions, and those that `score` finds drawn.
class census {
 public:
  constexpr explicit census(auto score) { visit({0, 0}, score); }

  int positions = 0;
  int draws = 0;

 private:
  constexpr void visit(board position, auto& score) {
    seen_[position.mine][position.theirs] = true;
    ++positions;
    if (score(position) == 0) ++draws;
    if (line.in[position.theirs]) return;
    for (cell_mask free = all_cells ^ position.mine ^ position.theirs; free != 0; free &= free - 1) {
      const board next = position.after_lowest_of(free);
      if (!seen_[next.mine][next.theirs]) visit(next, score);
    }
  }

  bool seen_[all_cells + 1][all_cells + 1]{};
};
