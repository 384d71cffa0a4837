#pragma once

#include <dongtan/game/grid_layout.hpp>
#include <dongtan/game/playable.hpp>
#include <dongtan/support/key_index.hpp>

namespace dongtan::detail::game {

/// The stated limits of a game of a user's own rules.
namespace most {
inline constexpr int positions = 200'000;
inline constexpr int move = 9'999;
inline constexpr int moves_in_a_position = 255;
inline constexpr int moves_in_a_game = 1'000;
}  // namespace most

/// What is wrong with a game's rules, and where.
struct mistake {
  enum { none, move_out_of_range, move_offered_twice, too_many_moves, repetition, game_too_long } kind = none;
  grid_key::bits position = 0;
  int move = 0;
};

/// Enumerates the graph of a user's rules, depth first: it numbers each position that it reaches, and lists
/// its moves. It has a stack of its own and no recursion, so it can stop anywhere, be copied, and go on.
///
/// It is the `playable` game that minimax solves. `next` hands out a position only after all that it leads
/// to, so only the positions on the current path need their moves kept, and minimax never has far to go.
template <class Rules>
class exploration {
 public:
  using integer = short;
  /// The last position within the limit may still add a position for each of its moves.
  static constexpr int numbers = most::positions + most::moves_in_a_position + 1;

  support::key_index<numbers - 1> positions;
  int move_count = 0;
  game::mistake mistake;

  constexpr exploration() { enter(positions.add(Rules::start.key_ & grid_key::position)); }

  /// The next position that is ready to be solved. The start, which is position 1, comes last. 0 is not a
  /// position: this call has only gone a step deeper, or found a mistake.
  constexpr int next() {
    if (depth_of_[path_[depth_].position] == handed_out) --depth_;
    visit& top = path_[depth_];
    while (top.next_move != top.moves_end && depth_of_[leads_to_[top.next_move]] == handed_out)
      ++top.next_move;
    if (top.next_move == top.moves_end) {
      depth_of_[top.position] = handed_out;
      return top.position;
    }
    const int reached = leads_to_[top.next_move];
    if (depth_of_[reached] != 0)
      mistake = {mistake::repetition, positions.keys[reached]};
    else if (depth_ > most::moves_in_a_game)
      mistake = {mistake::game_too_long, positions.keys[reached]};
    else
      enter(reached);
    return 0;
  }

  // Minimax remembers all earlier positions, so it asks these only about the one that was just handed out.

  constexpr ending ending_of(int /*position*/) const { return path_[depth_].ending; }

  constexpr void moves(int /*position*/, auto offer) const {
    for (int at = path_[depth_ - 1].moves_end, end = path_[depth_].moves_end; at != end; ++at)
      offer(typed_[at], leads_to_[at]);
  }

 private:
  using grid = typename Rules::grid;

  /// Asks the rules about a position, and puts it on the path.
  constexpr void enter(int position) {
    const grid_key::bits key = positions.keys[position];
    const grid now{grid_key{key}};
    const int first = path_[depth_].moves_end;
    int end = first;
    const auto over = Rules::ending(now);
    if (!over) {
      const auto offer = [&](int move, grid next) {
        if (move < 1 || move > most::move || offered_in_[move] == position ||
            end - first == most::moves_in_a_position)
          return refuse(move, position);
        offered_in_[move] = position;
        const grid_key::bits passed = (next.key_ & grid_key::cells) | (~key & grid_key::o_moves);
        const int known = positions.find(passed);
        typed_[end] = move;
        leads_to_[end++] = known != 0 ? known : positions.add(passed);
      };
      Rules::moves(now, offer);
    }
    move_count += end - first;
    depth_of_[position] = ++depth_;
    // A `result` counts loss, draw and win from 0, and an `ending` from -1.
    path_[depth_] = {position, first, end,
                     over ? static_cast<ending>(static_cast<int>(*over) - 1) : ending::not_yet};
  }

  constexpr void refuse(int move, int position) {
    if (mistake.kind != mistake::none) return;
    mistake = {mistake::too_many_moves, positions.keys[position], move};
    if (move < 1 || move > most::move)
      mistake.kind = mistake::move_out_of_range;
    else if (offered_in_[move] == position)
      mistake.kind = mistake::move_offered_twice;
  }

  /// A position on the path. Its moves begin where those of the one before it end.
  struct visit {
    int position;
    int next_move;
    int moves_end;
    game::ending ending;
  };

  /// The start is at depth 1.
  int depth_ = 0;
  visit path_[most::moves_in_a_game + 2]{};

  /// The moves of the positions on the path: what a player types, and the position that it leads to.
  static constexpr int move_room = (most::moves_in_a_game + 1) * most::moves_in_a_position;
  int typed_[move_room]{};
  int leads_to_[move_room]{};

  /// By position: 0 until it is entered, then its depth on the path, and at last `handed_out`.
  static constexpr int handed_out = -1;
  int depth_of_[numbers]{};
  /// By move: the last position that offered it.
  int offered_in_[most::move + 1]{};
};

}  // namespace dongtan::detail::game
