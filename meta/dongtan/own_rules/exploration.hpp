#pragma once

#include <dongtan/game/outcome.hpp>
#include <dongtan/own_rules/edges.hpp>
#include <dongtan/own_rules/grid.hpp>
#include <dongtan/own_rules/key_index.hpp>
#include <dongtan/own_rules/limits.hpp>

// Solving a user's game, 1 of 2: exploring its graph. Next comes retrograde.hpp.

namespace dongtan::detail::own_rules {

/// What is wrong with a move that the rules offer, and where.
struct bad_move {
  enum { none, out_of_range, offered_twice, one_too_many, seems_an_extra_turn } kind = none;
  key position = 0;
  long long move = 0;
};

/// What stands in place of the number of moves in a position that has none. The last three are `-1 - result`.
enum finish : short { stuck = 0, lost = -1, drawn = -2, won = -3 };

/// Finds a game's positions breadth first, and keeps each move as an edge. This is the only code that calls
/// the rules. Positions are numbered from 1 as they are found, so their index is also the queue.
template <class Rules>
class exploration {
  using grid = typename Rules::grid;
  /// The last position that is visited may add another for each of its moves.
  static constexpr int room = most::positions + most::moves_in_a_position;

 public:
  key_index<room> positions;
  /// The positions up to this one have been asked about.
  int visited = 0;
  int edge_count = 0;
  bad_move mistake;

  /// By position: how many moves it has, or its `finish`.
  short move_counts[room + 1]{};
  /// By position: the head of a linked list of the edges that enter it.
  arrival last_edge_into[room + 1]{};

  constexpr exploration() { positions.number_of(access::key_of(Rules::start)); }

  /// Goes on until `budget` is spent. A move costs 1. New edges go to `out`, whose pages start at
  /// `first_page`.
  constexpr void explore(int budget, auto& out) {
    int offered_in[most::move + 1]{};
    key other_side = 0;
    key said_to_be_the_mover = 0;
    arrival source = 0;
    int last_edge = 0;
    // `offer(move, next)` passes the turn, and `offer(move, next, side)` gives it to `side`.
    // Clang 22's bytecode interpreter cannot capture a reference parameter implicitly.
    const auto offer = [&, &out = out](long long move, grid next, auto... side) {
      if (move < 1 || move > most::move) return refuse(bad_move::out_of_range, move);
      if (offered_in[move] == visited) return refuse(bad_move::offered_twice, move);
      if (edge_count == last_edge) return refuse(bad_move::one_too_many, move);
      offered_in[move] = visited;

      int target = 0;
      if constexpr (sizeof...(side) == 0) {
        if (next.turn_ == said_to_be_the_mover) return refuse(bad_move::seems_an_extra_turn, move);
        target = positions.number_of(next.cells_ | other_side);
      } else {
        target = positions.number_of(next.cells_ | turn_of_side(side...));
      }
      const int edge = ++edge_count;
      const int page = edge / page_size - out.first_page;
      out.departures.at[page].word[edge % page_size] = static_cast<departure>(move << position_bits | target);
      out.arrivals.at[page].word[edge % page_size] = last_edge_into[target] << source_bits | source;
      last_edge_into[target] = static_cast<arrival>(edge);
    };

    while (budget > 0 && visited < positions.count && positions.count <= most::positions &&
           mistake.kind == bad_move::none) {
      const key position = positions.keys[++visited];
      const grid now{position & ~o_moves, position & o_moves};
      budget -= position_cost;
      if constexpr (requires { Rules::ending(now); }) {
        if (const auto over = Rules::ending(now)) {
          move_counts[visited] = static_cast<short>(lost - static_cast<int>(*over));
          continue;
        }
      }
      other_side = ~position & o_moves;
      said_to_be_the_mover = (position & o_moves) | turn_said;
      source = static_cast<arrival>(visited) << 1 | position >> 63;
      const int edges_before = edge_count;
      last_edge = edges_before + most::moves_in_a_position;
      Rules::moves(now, offer);
      budget -= move_counts[visited] = static_cast<short>(edge_count - edges_before);
    }
  }

  constexpr bool is_large() const {
    return positions.count > most::positions_by_default || edge_count > most::moves_by_default;
  }
  constexpr bool is_too_large() const {
    return positions.count > most::positions || edge_count > most::moves;
  }

  constexpr bool is_over() const {
    return visited == positions.count || mistake.kind != bad_move::none || is_too_large();
  }

 private:
  constexpr void refuse(decltype(bad_move::kind) kind, long long move) {
    if (mistake.kind == bad_move::none) mistake = {kind, positions.keys[visited], move};
  }

  /// What a position takes from the budget, for `Rules::ending` and the loop in `Rules::moves`.
  enum : int { position_cost = 16 };
};

}  // namespace dongtan::detail::own_rules
