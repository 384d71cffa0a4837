#pragma once

#include <initializer_list>

#include <dongtan/own_rules/limits.hpp>
#include <dongtan/own_rules/program/blocks.hpp>
#include <dongtan/support/short_text.hpp>
#include <dongtan/umm/assembly/say.hpp>

// To compare the player's answer with 6152 takes 6,152 commas, and every block would have to. So shared lines
// turn the answer into a small code, once, and the blocks compare that. The game's moves are laid out in a
// table in rising order, and a move's code is its row and column, counted from the middle.

namespace dongtan::detail::own_rules::program {

class move_codes {
 public:
  /// The answer that asks for a hint. It is never a move.
  int hint = 0;
  /// Every move that the player can come to have, and the hint, in rising order.
  buffer<int> answers;
  support::short_text<32> prompt;

  template <const auto& Graph>
  explicit move_codes(const blocks<Graph>& played) {
    buffer<bool> is_move{most::move + 2, false};
    for (int edge = 1; edge <= Graph.last_edge(Graph.count); ++edge) is_move[Graph.move_of(edge)] = true;
    for (const int each : {most::move + 1, 9999, 999, 99})
      if (!is_move[each]) hint = each;
    (prompt += "\nMove? 0 quits, ").put_number(hint) += " hints\n";

    buffer<bool> is_answer{most::move + 2, false};
    is_answer[hint] = true;
    played.for_each_player_edge([&](int /*position*/, int edge) { is_answer[Graph.move_of(edge)] = true; });
    for (int answer = 1; answer < is_answer.size(); ++answer) {
      if (!is_answer[answer]) continue;
      answers.push(answer);
      if (answer != hint) rank_[answer] = move_count_++;
    }
    choose_width(played);
  }

  /// Most games have so few moves that one row is shortest, and then the column is the whole code.
  bool has_rows() const { return move_count_ > width_; }
  bool starts_row(int move) const { return has_rows() && move != hint && rank_[move] % width_ == 0; }
  int row_of(int move) const { return rank_[move] / width_ - (move_count_ - 1) / width_ / 2; }

  /// Never 0, which is the column of a bad answer.
  int column_of(int move) const {
    const int column = rank_[move] % width_ - (has_rows() ? width_ : move_count_) / 2;
    return column < 0 ? column : column + 1;
  }

  /// Whether a block must test the row before it can test the column of `edge`.
  bool needs_row(const auto& graph, int position, int edge) const {
    return has_rows() && (edge == graph.first_edge(position) ||
                          row_of(graph.move_of(edge)) != row_of(graph.move_of(edge - 1)));
  }

 private:
  /// Narrow rows take fewer commas for a column, but more lines that test a row.
  template <const auto& Graph>
  void choose_width(const blocks<Graph>& played) {
    constexpr int row_test_bytes = 38;
    long long least = 1LL << 62;
    int best = width_;
    for (; width_ < 2 * move_count_; width_ *= 2) {
      long long bytes = 0;
      played.for_each_player_edge([&](int position, int edge) {
        const int move = Graph.move_of(edge);
        bytes += assembly::distance(0, column_of(move));
        if (needs_row(Graph, position, edge)) bytes += row_test_bytes + assembly::distance(0, row_of(move));
      });
      if (bytes >= least) continue;
      least = bytes;
      best = width_;
    }
    width_ = best;
  }

  /// By move: its place in the table.
  buffer<int> rank_{most::move + 2, 0};
  int move_count_ = 0;
  int width_ = 8;
};

}  // namespace dongtan::detail::own_rules::program
