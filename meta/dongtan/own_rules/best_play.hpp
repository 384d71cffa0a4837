#pragma once

#include <utility>

// Where best play goes from every position. A line may run through the whole game, so to walk it for each
// question would pass the compiler's limits. This is worked out once, and only if a question needs it.

namespace dongtan::detail::own_rules {

/// The best edges of a few positions, or 0 for a finished one. All their moves fit one constant's steps.
struct best_edges {
  enum : int { positions = 256 };
  int of[positions]{};

  constexpr best_edges(const auto& graph, int first) {
    for (int position = first; position < first + positions && position <= graph.count; ++position)
      if (position > 0 && !graph.is_finished(position)) of[position - first] = graph.best_edge(position);
  }
};

template <const auto& Graph, int Part>
inline constexpr best_edges best_edges_of{Graph, Part* best_edges::positions};

template <int Count>
class best_play {
 public:
  /// By position: the best move, the position after it, and the number of moves in the best line.
  int move[unsigned{Count + 1}]{};
  int next[unsigned{Count + 1}]{};
  int length[unsigned{Count + 1}]{};

  template <const auto& Graph, int... Part>
  static constexpr best_play in(std::integer_sequence<int, Part...> /*parts*/) {
    const int* const edges[] = {best_edges_of<Graph, Part>.of...};
    best_play all;
    for (int position = 1; position <= Count; ++position) {
      const int edge = edges[position / best_edges::positions][position % best_edges::positions];
      all.move[position] = edge == 0 ? 0 : Graph.move_of(edge);
      all.next[position] = edge == 0 ? 0 : Graph.target_of(edge);
      all.length[position] = 0;  // GCC is slow to fill an array out of order.
    }
    all.measure_lines();
    return all;
  }

 private:
  /// Walks on until the game ends or the line is known, and then fills in the path backwards. While a
  /// position is on the path, its length is minus its depth.
  constexpr void measure_lines() {
    int path[unsigned{Count}]{};
    for (int first = 1, depth = 0; first <= Count; ++first) {
      int at = first;
      for (; next[at] != 0 && length[at] == 0; at = next[at]) {
        path[depth++] = at;
        length[at] = -depth;
      }
      if (const int entry = -length[at] - 1; entry >= 0) {
        // The path has come round to itself. Each line on that cycle goes round it once.
        const int cycle = depth - entry;
        while (depth > entry) length[path[--depth]] = cycle;
      }
      while (depth > 0) {
        at = path[--depth];
        length[at] = length[next[at]] + 1;
      }
    }
  }
};

template <const auto& Graph>
inline constexpr auto best_play_of = best_play<Graph.count>::template in<Graph>(
    std::make_integer_sequence<int, Graph.count / best_edges::positions + 1>{});

}  // namespace dongtan::detail::own_rules
