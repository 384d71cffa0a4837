#pragma once

#include "tic_tac_toe.hpp"

/// A player that can be beaten. It looks two moves ahead: it takes a win, and it blocks a line, but it does
/// not see a fork coming.
inline constexpr auto careless = [](tic_tac_toe::grid now) {
  constexpr const auto& game = dongtan::solved<tic_tac_toe>;
  if (game.value(now) == dongtan::win_in(1)) return game.best_move(now);
  for (const int move : game.moves(now)) {
    if (game.value(game.play(now, move)) != dongtan::win_in(1)) return move;
  }
  return game.best_move(now);
};
