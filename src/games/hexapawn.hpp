#pragma once

#include <dongtan/rules.hpp>

/// Martin Gardner's game of six chess pawns. X moves up the board, and O down.
struct hexapawn {
  using grid = dongtan::grid<3, 3>;
  static constexpr grid start{"OOO/___/XXX"};
  static constexpr std::string_view about =
      "Pawns step ahead or capture diagonally. Reach the far row, or leave no move, to win.\n"
      "X moves up the board, and O down. Move 74 goes from cell 7 to cell 4.";

  static constexpr void moves(grid now, auto offer) {
    const char mine = now.to_move();
    for (int from = 0; from < 9; ++from) {
      if (now[from] != mine) continue;
      const int ahead = mine == 'X' ? from - 3 : from + 3;
      for (int to = ahead - 1; to <= ahead + 1; ++to) {
        const bool stays_on_board = to >= 0 && to / 3 == ahead / 3;
        if (stays_on_board && now[to] == (to == ahead ? '_' : now.opponent()))
          offer(10 * (from + 1) + to + 1, now.with(from, '_').with(to, mine));
      }
    }
  }

  /// A side with no move has lost without a word from here.
  static constexpr std::optional<dongtan::result> ending(grid now) {
    for (int column = 0; column < 3; ++column)
      if (now[column] == 'X' || now[6 + column] == 'O') return dongtan::result::loss;
    return {};
  }

  static std::string_view explain_ending(grid now) {
    if (ending(now)) return "A pawn reached the far row.";
    return now.count(now.to_move()) == 0 ? "The last pawn of one side was captured."
                                         : "One side's pawns are all blocked.";
  }
};
