#pragma once

#include <initializer_list>

#include <dongtan/support/buffer.hpp>

namespace dongtan::detail::own_rules::program {

using support::buffer;

/// The positions that can come up against one AI, whichever side starts. Each gets a block of the program.
template <const auto& Graph>
class blocks {
 public:
  /// The answers to the first question.
  enum starter { player_starts, ai_starts };

  /// In the order in which they were met.
  buffer<int> positions;
  /// How many moves the player has in all of them.
  int player_moves = 0;

  /// `choose` gives the AI's edge in a position, and is asked only where the AI can be to move.
  constexpr explicit blocks(auto choose) {
    for (const starter first : {player_starts, ai_starts}) {
      buffer<int> queue;
      const auto reach = [&](int position) {
        if (is_met(position, first)) return;
        if (met_[position] == 0) positions.push(position);
        met_[position] |= 1 << first;
        queue.push(position);
      };
      reach(1);
      for (int at = 0; at < queue.size(); ++at) {
        const int position = queue[at];
        if (Graph.is_finished(position)) continue;
        if (first == gives_ai_the_move(position)) {
          reach(Graph.target_of(ai_edges_[position] = choose(position)));
          continue;
        }
        for (int edge = Graph.first_edge(position); edge <= Graph.last_edge(position); ++edge, ++player_moves)
          reach(Graph.target_of(edge));
      }
    }
  }

  static constexpr starter gives_ai_the_move(int position) {
    return Graph.mover(position) == Graph.mover(1) ? ai_starts : player_starts;
  }

  /// The AI's edge, or 0 if it is never to move there.
  constexpr int ai_edge(int position) const { return ai_edges_[position]; }

  constexpr bool is_players(int position) const {
    return !Graph.is_finished(position) && is_met(position, 1 - gives_ai_the_move(position));
  }

  /// Calls `visit(from, to)` for each move that can be made.
  constexpr void for_each_move(auto visit) const {
    for_each_player_edge([&](int position, int edge) { visit(position, Graph.target_of(edge)); });
    for (const int position : positions)
      if (ai_edge(position) != 0) visit(position, Graph.target_of(ai_edge(position)));
  }

  /// Calls `visit(position, edge)` for each move that the player can come to have.
  constexpr void for_each_player_edge(auto visit) const {
    for (const int position : positions) {
      if (!is_players(position)) continue;
      for (int edge = Graph.first_edge(position); edge <= Graph.last_edge(position); ++edge)
        visit(position, edge);
    }
  }

  /// By position: the length of the cycle of extra turns that the AI would go round from there, or 0.
  constexpr buffer<int> ai_cycles() const {
    buffer<int> lengths{Graph.count + 1, 0};
    // Each walk marks its positions, and has found a new cycle if it comes to a mark of its own.
    buffer<int> walked_from{Graph.count + 1, 0};
    for (const int first : positions) {
      int end = first;
      for (; end != 0 && walked_from[end] == 0; end = ai_moves_again(end)) walked_from[end] = first;
      if (end == 0 || walked_from[end] != first) continue;
      int length = 1;
      for (int at = ai_moves_again(end); at != end; at = ai_moves_again(at)) ++length;
      for (int at = end; lengths[at] == 0; at = ai_moves_again(at)) lengths[at] = length;
    }
    return lengths;
  }

 private:
  constexpr bool is_met(int position, int first) const { return (met_[position] >> first & 1) != 0; }

  /// The position after the AI's move, if that is an extra turn, and else 0.
  constexpr int ai_moves_again(int position) const {
    const int next = ai_edge(position) == 0 ? 0 : Graph.target_of(ai_edge(position));
    return next != 0 && Graph.mover(next) == Graph.mover(position) ? next : 0;
  }

  /// By position: a bit for each `starter` after which it can come up.
  buffer<int> met_{Graph.count + 1, 0};
  buffer<int> ai_edges_{Graph.count + 1, 0};
};

}  // namespace dongtan::detail::own_rules::program
