#pragma once

#include <concepts>
#include <type_traits>

#include <dongtan/rules.hpp>

// Who chooses the AI's moves in a game of a user's own rules.

namespace dongtan::detail::mistake {
template <class Player>
struct player_must_be_a_constant_that_maps_a_grid_to_a_move;
template <int Move, class Where>
struct player_chooses_an_illegal_move;
}  // namespace dongtan::detail::mistake

namespace dongtan::detail::emitter {

template <class Rules>
struct perfect_player {
  constexpr int operator()(typename Rules::grid now) const { return solved<Rules>.best_move(now); }
};

template <class Player, class Rules>
concept player_of = requires(const typename Rules::grid now) {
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
    const int chosen = static_cast<int>(Player{}(now));
    if (std::is_same_v<Player, perfect_player<Rules>> || solved<Rules>.moves(now).contains(chosen))
      return chosen;
    if (is_legal) *this = {false, chosen, game::grid_key::of(now)};
    return solved<Rules>.best_move(now);
  }
};

/// Returns `Part`, unless the rules or the player have a mistake. `Choices::of` is a constant with a
/// `referee`.
template <class Rules, class Player, template <class, class> class Part>
constexpr auto checked_part() {
  using game = decltype(solved<Rules>);
  if constexpr (!player_of<Player, std::conditional_t<sizeof(game) != 0, Rules, game>>) {
    return mistake::player_must_be_a_constant_that_maps_a_grid_to_a_move<Player>{};
  } else if constexpr (constexpr auto& judged = Part<Rules, Player>::choices.referee; !judged.is_legal) {
    return mistake::player_chooses_an_illegal_move<judged.move, api::in<Rules, judged.position>>{};
  } else {
    return Part<Rules, Player>{};
  }
}

}  // namespace dongtan::detail::emitter
