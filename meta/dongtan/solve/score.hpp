#pragma once

#include <dongtan/game/outcome.hpp>

// A score says how a position ends for the side to move: above 0 a win, 0 a draw, below 0 a loss. It comes
// one nearer to 0 for each move still to be played, so the highest is the fastest win or the slowest loss.

namespace dongtan::detail::solve {

/// The score of a game that is already won: the highest that `Integer` holds. Named games use one byte.
template <class Integer = signed char>
inline constexpr int won = static_cast<int>((1U << (8 * sizeof(Integer) - 1)) - 1);

/// What a move is worth to the side that makes it, given the score that it leaves to the other side.
constexpr int score_of_move(int reply) { return -reply + int{reply > 0} - int{reply < 0}; }

/// `Integer` is the type in which the solver keeps its scores.
template <class Integer = signed char>
constexpr outcome outcome_of(int score) {
  return score == 0
             ? draw
             : outcome{score > 0 ? result::win : result::loss, won<Integer> - (score > 0 ? score : -score)};
}

}  // namespace dongtan::detail::solve
