#pragma once

#include <dongtan/game/small_game.hpp>
#include <dongtan/solve/minimax.hpp>

namespace dongtan::detail::solve {

/// A board of up to 9 cells, solved by minimax from the start.
struct small_table : minimax<game::small_game> {
  constexpr explicit small_table(const game::rules& rules) : minimax{game::small_game{rules}} {
    solve(game.numbering.number_of(game::rules::start));
  }

  constexpr int score(game::board now) const { return scores[game.numbering.number_of(now)]; }
  /// The cell, counted from 0.
  constexpr int best_move(game::board now) const { return best_moves[game.numbering.number_of(now)] - 1; }
  constexpr int position_count() const { return live_count + finished_count; }
  constexpr int live_position_count() const { return live_count; }
};

template <game::spec Game>
inline constexpr small_table small_table_of{game::rules_of<Game>};

}  // namespace dongtan::detail::solve
