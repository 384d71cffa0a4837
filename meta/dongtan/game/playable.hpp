#pragma once

#include <concepts>

namespace dongtan::detail::game {

/// Whether a game is over, and if so how it has ended for the side whose turn it would be.
enum class ending : signed char { loss = -1, draw = 0, win = 1, not_yet = 2 };

/// All that minimax knows of a game. Two sides take turns, and no position can come twice. A position is a
/// number from 0 and below `Game::numbers`, and what it stands for is the game's own secret.
template <class Game>
concept playable = requires(const Game& game, int position, void (&offer)(int move, int next_position)) {
  { Game::numbers } -> std::convertible_to<int>;
  { game.ending_of(position) } -> std::same_as<ending>;
  // Offers each move, as a positive number, with the position that it leads to.
  game.moves(position, offer);
  // A type that holds any move, and the length of any game.
  requires std::signed_integral<typename Game::integer>;
};

}  // namespace dongtan::detail::game
