#pragma once

#include <dongtan/own_rules/retrograde.hpp>

namespace dongtan::detail::own_rules {

/// All that is known of a solved game, without the room that solving it took. Positions are numbers from 1,
/// which is the start.
template <int Count, int EdgeCount>
class solved_graph {
 public:
  static constexpr int count = Count;
  key_index<Count> positions;

  constexpr solved_graph(const auto& explored, const score_table<Count>& scores,
                         const pages<departure, EdgeCount>& departures)
      : positions{explored.positions.keys}, scores_{scores}, departures_{departures} {
    for (int position = 1, edges = 0; position <= Count; ++position) {
      const int moves = explored.move_counts[position];
      last_edge_[position] = moves > 0 ? edges += moves : edges;
      if (moves == stuck) is_stuck_[position] = true;
    }
  }

  /// The edges that leave a position are those from `first_edge` to `last_edge`, in the order of the rules.
  constexpr int first_edge(int position) const { return last_edge_[position - 1] + 1; }
  constexpr int last_edge(int position) const { return last_edge_[position]; }
  constexpr int move_of(int edge) const {
    return static_cast<int>(departures_.at[edge / page_size].word[edge % page_size] >> position_bits);
  }
  constexpr int target_of(int edge) const {
    return static_cast<int>(departures_.at[edge / page_size].word[edge % page_size] & position_mask);
  }

  /// 0 if the rules do not offer the move.
  constexpr int edge_of(int position, long long move) const {
    for (int edge = last_edge_[position - 1] + 1; edge <= last_edge_[position]; ++edge)
      if (move_of(edge) == move) return edge;
    return 0;
  }

  constexpr char mover(int position) const { return positions.keys[position] < o_moves ? 'X' : 'O'; }
  constexpr bool is_finished(int position) const { return last_edge_[position - 1] == last_edge_[position]; }
  /// Whether it is finished only because the side to move has no move.
  constexpr bool is_stuck(int position) const { return is_stuck_[position]; }

  constexpr outcome value(int position) const { return seen_from(position, scores_.of[position]); }
  constexpr outcome value(int position, int edge) const { return seen_from(position, score_of(edge)); }
  constexpr bool is_optimal(int position, int edge) const { return score_of(edge) == scores_.of[position]; }

  /// The first of the optimal edges of a position that is not finished.
  constexpr int best_edge(int position) const {
    int edge = last_edge_[position - 1] + 1;
    while (score_of(edge) != scores_.of[position]) ++edge;
    return edge;
  }

 private:
  constexpr int score_of(int edge) const { return one_move_earlier(scores_.of[target_of(edge)]); }

  constexpr outcome seen_from(int position, int score) const {
    if (score == 0) return draw;
    return {(score > 0) == (positions.keys[position] < o_moves) ? result::win : result::loss,
            (score > 0 ? score : -score) - 1};
  }

  score_table<Count> scores_;
  pages<departure, EdgeCount> departures_;
  int last_edge_[unsigned{Count + 1}]{};
  bool is_stuck_[unsigned{Count + 1}]{};
};

}  // namespace dongtan::detail::own_rules
