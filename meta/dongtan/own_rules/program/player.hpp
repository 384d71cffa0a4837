#pragma once

#include <concepts>

#include <dongtan/own_rules/checked_rules.hpp>
#include <dongtan/own_rules/program/blocks.hpp>

// Who chooses the AI's moves in a game of a user's own rules. A user's player is asked in the compiler.

namespace dongtan::detail::mistake {
template <class Player>
struct player_must_be_a_constant_that_maps_a_grid_to_a_move;
template <long long Move, class Where>
struct player_chooses_an_illegal_move;
}  // namespace dongtan::detail::mistake

namespace dongtan::detail::own_rules {

/// Stands for the best move of the solved game.
struct perfect_player;

}  // namespace dongtan::detail::own_rules

namespace dongtan::detail::own_rules::program {

/// A game needs only the positions that can come up in it, and a case table all.
enum class asked { where_it_moves, everywhere };

/// The edges that `Player` chooses, and its first illegal move.
template <class Rules, const auto& Graph, class Player, asked Where>
struct choices {
  int edges[unsigned{Graph.count + 1}]{};
  bool is_legal = true;
  long long illegal_move = 0;
  key illegal_in = 0;

  constexpr choices() {
    if constexpr (Where == asked::where_it_moves) {
      const blocks<Graph> walked{[this](int position) { return ask(position); }};
    } else {
      for (int position = 1; position <= Graph.count; ++position)
        if (!Graph.is_finished(position)) ask(position);
    }
  }

  /// A legal edge in any case, so that the work can end and report the mistake.
  constexpr int ask(int position) {
    const key now = Graph.positions.keys[position];
    const auto move = static_cast<long long>(Player{}(access::grid_of<typename Rules::grid>(now)));
    if (const int edge = Graph.edge_of(position, move); edge != 0) return edges[position] = edge;
    if (std::exchange(is_legal, false)) {
      illegal_move = move;
      illegal_in = now;
    }
    return Graph.first_edge(position);
  }
};

template <class Rules, const auto& Graph, class Player, asked Where>
inline constexpr choices<Rules, Graph, Player, Where> choices_of{};

/// A solved game and its AI: all that a file is spelt from.
template <class Rules, const auto& Graph, class Player, asked Where>
struct game_with_ai {
  using rules = Rules;
  static constexpr const auto& graph = Graph;

  static constexpr int edge_in(int position) {
    if constexpr (std::same_as<Player, perfect_player>) {
      return Graph.best_edge(position);
    } else {
      return choices_of<Rules, Graph, Player, Where>.edges[position];
    }
  }
};

template <class Player, class Rules>
concept player_of = requires(const typename Rules::grid now) {
  { Player{}(now) } -> std::convertible_to<long long>;
};

/// Returns the `game_with_ai`, unless the player has a mistake. The solved game is an argument so that rules
/// with a mistake never get here, and give only their own error.
template <class Player, asked Where, class Rules, const auto& Graph>
constexpr auto with_checked_ai(solved_game<Rules, Graph> /*game*/) {
  if constexpr (std::same_as<Player, perfect_player>) {
    return game_with_ai<Rules, Graph, Player, Where>{};
  } else if constexpr (!player_of<Player, Rules>) {
    return mistake::player_must_be_a_constant_that_maps_a_grid_to_a_move<Player>{};
  } else if constexpr (constexpr auto& chosen = choices_of<Rules, Graph, Player, Where>; !chosen.is_legal) {
    return mistake::player_chooses_an_illegal_move<chosen.illegal_move, in<Rules, chosen.illegal_in>>{};
  } else {
    return game_with_ai<Rules, Graph, Player, Where>{};
  }
}

}  // namespace dongtan::detail::own_rules::program
