#pragma once

#include <dongtan/own_rules/exploration.hpp>

// Solving a user's game, 2 of 2: retrograde analysis.

namespace dongtan::detail::own_rules {

/// A score is above 0 if X wins, below 0 if O does, and 0 for a draw. Its size is one more than the number of
/// moves to the end. It does not depend on whose turn it is, so an extra turn needs no special case.
constexpr int one_move_earlier(int score) { return score + int{score > 0} - int{score < 0}; }

template <int Count>
struct score_table {
  int of[unsigned{Count + 1}]{};
};

/// Works back from the finished positions, nearest first. A side wins a position by the first move that is
/// found to win, which is the fastest. It loses once all its moves are found to lose, and the last is the
/// slowest. From a position that is never settled neither side can force an end, so it stays a draw.
template <const auto& Explored, const auto& Arrivals>
class retrograde {
  static constexpr int count = Explored.graph.positions.count;

 public:
  score_table<count> scores;

  constexpr retrograde() {
    for (int position = 1; position <= count; ++position) {
      const short moves = open_moves_[position] = Explored.graph.move_counts[position];
      scores.of[position] = 0;  // GCC is slow to fill an array out of order.
      if (moves > 0 || moves == drawn) continue;
      scores.of[position] = (moves == won) == (Explored.graph.positions.keys[position] < o_moves) ? 1 : -1;
      settled_[settled_count_++] = position;
    }
  }

  /// Goes on for up to `budget` edges and positions. It can stop anywhere, since a position can have more
  /// edges into it than one constant has steps.
  constexpr retrograde(const retrograde& earlier, int budget) : retrograde{earlier} {
    for (; budget > 0; --budget) {
      if (edge_ == 0) {
        if (followed_ == settled_count_) return;
        edge_ = Explored.graph.last_edge_into[settled_[followed_]];
        score_ = one_move_earlier(scores.of[settled_[followed_++]]);
        continue;
      }
      const arrival edge = Arrivals.at[edge_ / page_size].word[edge_ % page_size];
      edge_ = edge >> source_bits;
      short& open = open_moves_[edge >> 1 & position_mask];
      if (open == 0) continue;
      if (const bool wins = ((edge & 1) != 0) == (score_ < 0); !wins && --open > 0) continue;
      open = 0;
      scores.of[settled_[settled_count_++] = edge >> 1 & position_mask] = score_;
    }
  }

  constexpr bool is_over() const { return edge_ == 0 && followed_ == settled_count_; }

 private:
  /// By position: the moves that are not yet known to lose, or 0 once it is settled.
  short open_moves_[unsigned{count + 1}]{};
  /// The queue of won and lost positions, whose edges are followed backwards.
  int settled_[unsigned{count}]{};
  int settled_count_ = 0;
  int followed_ = 0;
  /// The next edge to follow, and the score that it offers to where it comes from.
  arrival edge_ = 0;
  int score_ = 0;
};

}  // namespace dongtan::detail::own_rules
