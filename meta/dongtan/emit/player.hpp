#pragma once

#include <concepts>

#include <dongtan/rules.hpp>

// Who chooses the AI's moves in a game of a user's own rules.

namespace dongtan::detail::mistake {
template <class Player>
struct player_must_be_a_constant_that_maps_a_grid_to_a_move;
template <int Move, class Where>
struct player_chooses_an_illegal_move;
}  // namespace dongtan::detail::mistake

namespace dongtan::detail::emitter {

/// Stands for the best move of the solved game.
struct perfect_player;

template <class Player, class Rules>
concept player_of = std::same_as<Player, perfect_player> || requires(const typename Rules::grid now) {
  { Player{}(now) } -> std::convertible_to<int>;
};

/// Asks the player, and remembers its first illegal move.
template <class Rules, class Player>
struct referee {
  bool is_legal = true;
  int move = 0;
  game::grid_key::bits position = 0;

  /// A legal move in any case, so that the work can end and report the mistake.
  constexpr int choice_in(typename Rules::grid now) {
    if constexpr (!std::same_as<Player, perfect_player>) {
      const int chosen = static_cast<int>(Player{}(now));
      if (solved<Rules>.moves(now).contains(chosen)) return chosen;
      if (is_legal) *this = {false, chosen, game::grid_key::of(now)};
    }
    return solved<Rules>.best_move(now);
  }
};

/// Returns `Part`, unless the player has a mistake. The solved game is an argument so that rules with a
/// mistake never get here, and give only their own error.
template <template <class, class> class Part, class Player, class Rules, const auto& Table>
constexpr auto checked_part(api::solved_game<Rules, Table> /*game*/) {
  if constexpr (!player_of<Player, Rules>) {
    return mistake::player_must_be_a_constant_that_maps_a_grid_to_a_move<Player>{};
  } else if constexpr (constexpr auto& judged = Part<Rules, Player>::choices.referee; !judged.is_legal) {
    return mistake::player_chooses_an_illegal_move<judged.move, api::in<Rules, judged.position>>{};
  } else {
    return Part<Rules, Player>{};
  }
}

}  // namespace dongtan::detail::emitter
