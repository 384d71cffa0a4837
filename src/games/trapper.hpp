#pragma once

#include "tic_tac_toe.hpp"

/// For each position, the optimal move that wins most often against an opponent who moves at random.
class traps {
 public:
  constexpr traps() {
    for (const tic_tac_toe::grid now : game.positions()) best_chance(now);
  }

  constexpr int move_in(tic_tac_toe::grid now) const { return moves_[game.index_of(now)]; }

 private:
  static constexpr const auto& game = dongtan::solved<tic_tac_toe>;
  /// Chances are counted in parts of 9!, which every average divides exactly.
  static constexpr int certain = 9 * 8 * 7 * 6 * 5 * 4 * 3 * 2;

  /// The chance of winning, with the trapper to move.
  constexpr int best_chance(tic_tac_toe::grid now) {
    const int at = game.index_of(now);
    if (moves_[at] != 0) return chances_[at];
    for (const int move : game.optimal_moves(now)) {
      const int chance = average_chance(game.play(now, move));
      if (moves_[at] != 0 && chance <= chances_[at]) continue;
      moves_[at] = move;
      chances_[at] = chance;
    }
    return chances_[at];
  }

  /// The same, with the opponent to move.
  constexpr int average_chance(tic_tac_toe::grid now) {
    const dongtan::move_list replies = game.moves(now);
    if (replies.empty()) return game.value(now) == dongtan::loss_in(0) ? certain : 0;
    int total = 0;
    for (const int reply : replies) total += best_chance(game.play(now, reply));
    return total / replies.size();
  }

  int moves_[game.position_count()]{};
  int chances_[game.position_count()]{};
};

/// A template, so that only a file that plays this way works it out. That needs the limits lifted.
template <class Traps = traps>
inline constexpr Traps laid_traps;

/// A player that never loses, and sets traps.
inline constexpr auto trapper = []<class Traps = traps>(tic_tac_toe::grid now) {
  return laid_traps<Traps>.move_in(now);
};
