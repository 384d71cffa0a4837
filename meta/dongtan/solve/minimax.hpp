#pragma once

#include <dongtan/game/playable.hpp>
#include <dongtan/solve/score.hpp>

// The path to case.umm, 2 of 4: minimax. Next comes solve/enumeration.hpp.

namespace dongtan::detail::solve {

/// What stands in place of a best move before a position is met, and if the game is over there.
enum : int { unmet = 0, no_move = -1 };

/// Minimax in its negamax form, with a transposition table: each position is solved once, however many ways
/// lead to it. The finished table is the AI.
template <game::playable Game>
struct minimax {
  using integer = typename Game::integer;

  Game game;
  // By position. The compiler reads plain arrays five times as fast as a std::array.
  integer scores[Game::numbers]{};
  integer best_moves[Game::numbers]{};
  int live_count = 0;
  int finished_count = 0;

  /// Solves a position and all that can follow it, and returns its score.
  constexpr int solve(int position) {
    if (best_moves[position] != unmet) return scores[position];

    int best = -won<integer>;  // A side with no move has lost, and any move is better than that.
    int best_move = no_move;
    if (const game::ending end = game.ending_of(position); end != game::ending::not_yet) {
      best = static_cast<int>(end) * won<integer>;
    } else {
      game.moves(position, [&](int move, int next) {
        const int score = score_of_move(solve(next));
        if (score <= best) return;  // A tie goes to the move that was offered first.
        best = score;
        best_move = move;
      });
    }

    ++(best_move == no_move ? finished_count : live_count);
    best_moves[position] = static_cast<integer>(best_move);
    return scores[position] = static_cast<integer>(best);
  }
};

}  // namespace dongtan::detail::solve
