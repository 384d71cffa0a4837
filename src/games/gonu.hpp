#pragma once

#include <string>

#include <dongtan/rules.hpp>

/// 우물고누, the Korean game of the well. Five points are joined by lines, and the well cuts the right side.
struct gonu {
  using grid = dongtan::grid<6, 1, "_XO*">;
  enum { top_left, top_right, centre, bottom_left, bottom_right, first_move };
  static constexpr grid start{"XX_OO*"};
  static constexpr std::string_view about =
      "Slide a stone along a line to the free point. Whoever cannot move loses.\n"
      "A move is the stone's point: 1 and 2 at the top, 3 in the centre, 4 and 5 at the bottom. X may not "
      "open with 2.";

  static constexpr int lines[][2] = {
      {top_left, top_right}, {top_left, bottom_left}, {bottom_left, bottom_right}, {centre, top_left},
      {centre, top_right},   {centre, bottom_left},   {centre, bottom_right}};

  static constexpr void moves(grid now, auto offer) {
    const char mine = now.to_move();
    for (int from = top_left; from <= bottom_right; ++from) {
      if (now[from] != mine || (from == top_right && now[first_move] == '*'))
        continue;  // That would win at once.
      for (const auto& [one, other] : lines) {
        const int to = one == from ? other : one;
        if ((one == from || other == from) && now[to] == '_')
          offer(from + 1, now.with(from, '_').with(to, mine).with(first_move, '_'));
      }
    }
  }

  static std::string show(grid now) {
    std::string picture =
        "0 - - - 1\n"
        "| \\   /\n"
        "|   2\n"
        "| /   \\\n"
        "3 - - - 4";
    for (char& sign : picture)
      if (sign >= '0' && sign <= '4') sign = now[sign - '0'];
    return picture;
  }

  static std::string_view explain_ending(grid /*now*/) {
    return "Neither of the loser's stones is next to the free point.";
  }
};
