#pragma once

#include <string>

#include <dongtan/rules.hpp>

/// On 2×2 boxes. Cells 0 to 11 are the edges, in reading order, and cells 12 to 15 the owners of the boxes.
struct dots_and_boxes {
  using grid = dongtan::grid<16, 1, "_#XO">;
  static constexpr grid start{};
  static constexpr std::string_view about =
      "Draw an edge. If it completes a box, you take the box and move again. More boxes wins.\n"
      "The edges are numbered from 1 to 12, row by row.";

  static constexpr int edges_of[4][4] = {{0, 2, 3, 5}, {1, 3, 4, 6}, {5, 7, 8, 10}, {6, 8, 9, 11}};

  static constexpr void moves(grid now, auto offer) {
    const char me = now.to_move();
    for (int edge = 0; edge < 12; ++edge) {
      if (now[edge] != '_') continue;
      grid next = now.with(edge, '#');
      char next_side = now.opponent();
      for (int box = 12; const auto& [top, left, right, bottom] : edges_of) {
        const bool is_touched = edge == top || edge == left || edge == right || edge == bottom;
        if (is_touched && next[top] == '#' && next[left] == '#' && next[right] == '#' &&
            next[bottom] == '#') {
          next = next.with(box, me);
          next_side = me;  // An extra turn.
        }
        ++box;
      }
      offer(edge + 1, next, next_side);
    }
  }

  static constexpr std::optional<dongtan::result> ending(grid now) {
    if (now.has_line('_', 1)) return {};
    const int boxes = now.count(now.to_move());
    if (boxes == 2) return dongtan::result::draw;
    return boxes > 2 ? dongtan::result::win : dongtan::result::loss;
  }

  static std::string show(grid now) {
    std::string picture =
        "+ - + - +\n"
        "| ? | ? |\n"
        "+ - + - +\n"
        "| ? | ? |\n"
        "+ - + - +";
    for (int edge = 0, box = 12; char& sign : picture) {
      if ((sign == '-' || sign == '|') && now[edge++] == '_') sign = '.';
      if (sign == '?') sign = now[box++];
      if (sign == '_') sign = ' ';
    }
    return picture;
  }

  static std::string explain_ending(grid now) {
    return "X has " + std::to_string(now.count('X')) + " of the boxes and O has " +
           std::to_string(now.count('O')) + ".";
  }
};
