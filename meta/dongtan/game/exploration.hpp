#pragma once

#include <dongtan/game/grid_layout.hpp>
#include <dongtan/game/playable.hpp>
#include <dongtan/support/key_index.hpp>

namespace dongtan::detail::game {

/// The stated limits of a game of a user's own rules.
namespace most {
enum : int { positions = 200'000, move = 9'999, moves_in_a_position = 255, moves_in_a_game = 1'000 };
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
  /// Each position that is entered may add another for each of its moves.
  static constexpr int numbers = most::positions + most::move + 1;

  support::key_index<numbers - 1> positions;
  int move_count = 0;
  game::mistake mistake;
  /// How much more may be done before `next` stops. A move counts as 1.
  int budget = 0;

  constexpr exploration() { enter(positions.number_of(Rules::start.key_ & grid_key::position)); }

  /// The next position that is ready to be solved, or 0 to stop. The start is position 1, and comes last.
  constexpr int next() {
    if (state_[top_.position] == handed_out) top_ = path_[--depth_];
    for (;;) {
      while (top_.next_move != top_.moves_end && state_[leads_to_[top_.next_move]] == handed_out)
        ++top_.next_move;
      if (top_.next_move == top_.moves_end) break;
      if (budget <= 0 || positions.count > most::positions) return 0;
      enter(leads_to_[top_.next_move]);
    }
    state_[top_.position] = handed_out;
    return top_.position;
  }

  // Minimax remembers all earlier positions, so it asks these only about the one that was just handed out.

  constexpr ending ending_of(int /*position*/) const { return top_.ending; }

  constexpr void moves(int /*position*/, auto offer) const {
    for (int at = top_.first_move; at != top_.moves_end; ++at) offer(typed_[at], leads_to_[at]);
  }

 private:
  using grid = typename Rules::grid;

  /// Asks the rules about a position, and makes it the end of the path.
  constexpr void enter(int position) {
    if (state_[position] == on_path) return refuse(mistake::repetition, position);
    if (depth_ > most::moves_in_a_game) return refuse(mistake::game_too_long, position);
    state_[position] = on_path;
    path_[depth_++] = top_;
    top_ = {position, top_.moves_end, top_.moves_end, top_.moves_end, ending::not_yet};

    const grid now{grid_key{}, positions.keys[position]};
    if (const auto over = Rules::ending(now)) {
      // A `result` counts loss, draw and win from 0, and an `ending` from -1.
      top_.ending = static_cast<ending>(static_cast<int>(*over) - 1);
      budget -= position_cost;
      return;
    }
    const auto offer = [this, other_side = ~now.key_ & grid_key::o_moves](int move, const grid& next) {
      if (move < 1 || move > most::move) return refuse(mistake::move_out_of_range, top_.position, move);
      if (offered_in_[move] == top_.position) return refuse(mistake::move_offered_twice, top_.position, move);
      offered_in_[move] = top_.position;
      typed_[top_.moves_end] = move;
      leads_to_[top_.moves_end++] = positions.number_of((next.key_ & grid_key::cells) | other_side);
    };
    Rules::moves(now, offer);

    const int offered = top_.moves_end - top_.first_move;
    move_count += offered;
    budget -= position_cost + offered;
    if (offered > most::moves_in_a_position) refuse(mistake::too_many_moves, position);
  }

  constexpr void refuse(decltype(mistake::kind) kind, int position, int move = 0) {
    if (mistake.kind == mistake::none) mistake = {kind, positions.keys[position], move};
    budget = 0;
  }

  /// What a position takes from the budget, for `Rules::ending` and the loop in `Rules::moves`.
  enum : int { position_cost = 16 };

  struct visit {
    int position;
    int first_move;
    /// The moves before this one lead to positions that were handed out.
    int next_move;
    int moves_end;
    game::ending ending;
  };

  /// The path from the start: its last position, and those before it.
  visit top_{};
  visit path_[most::moves_in_a_game + 1]{};
  int depth_ = 0;

  /// The moves of the positions on the path: what a player types, and the position that it leads to.
  static constexpr int move_room = most::moves_in_a_game * most::moves_in_a_position + most::move;
  int typed_[move_room]{};
  int leads_to_[move_room]{};

  /// By position.
  enum state : unsigned char { not_entered, on_path, handed_out } state_[numbers]{};
  /// By move: the last position that offered it.
  int offered_in_[most::move + 1]{};
};

}  // namespace dongtan::detail::game
