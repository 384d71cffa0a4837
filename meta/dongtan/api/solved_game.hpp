#pragma once

#include <cstddef>

#include <dongtan/api/move_list.hpp>
#include <dongtan/game/outcome.hpp>
#include <dongtan/solve/stages.hpp>
#include <dongtan/support/refusal.hpp>

namespace dongtan::detail::api {

// A constant expression cannot call these, so the compiler's error quotes the one that was needed.
[[noreturn]] inline void position_cannot_arise_in_this_game() {
  support::refuse("the position cannot arise in this game");
}
[[noreturn]] inline void either_side_can_be_to_move_so_add_X_to_move_or_O_to_move() {
  support::refuse(R"(either side can be to move in this position: add "X to move" or "O to move")");
}
[[noreturn]] inline void finished_game_has_no_move() { support::refuse("a finished game has no move"); }
[[noreturn]] inline void illegal_move_the_rules_do_not_offer_it() {
  support::refuse("illegal move: the rules do not offer it");
}

/// The grids of a solved game that have a move to make.
template <class Grid, int Count>
class live_grids {
 public:
  constexpr explicit live_grids(const auto& table) {
    for (int number = 1, kept = 0; kept < Count; ++number) {
      if (table.best_moves[number] != solve::no_move)
        grids_[kept++] = game::grid_key{table.positions.keys[number]}.template as<Grid>();
    }
  }

  constexpr const Grid* begin() const { return grids_; }
  constexpr const Grid* end() const { return begin() + Count; }
  constexpr std::size_t size() const { return Count; }

 private:
  Grid grids_[unsigned{Count + 1}];
};

template <class Grid, const auto& Table>
inline constexpr live_grids<Grid, Table.live_count> live_grids_of{Table};

/// The type of `solved<Rules>`. Values and best moves are read from `Table`, and the rules list the moves.
template <class Rules, const auto& Table>
class solved_game {
  using grid = typename Rules::grid;
  using key = game::grid_key;

 public:
  /// For a finished position `win_in(0)`, `loss_in(0)` or `draw`.
  constexpr outcome value(grid now) const { return solve::outcome_of<short>(Table.scores[number_of(now)]); }

  /// The position must not be finished.
  constexpr int best_move(grid now) const {
    const int move = Table.best_moves[number_of(now)];
    if (move == solve::no_move) finished_game_has_no_move();
    return move;
  }

  /// Every move that has the position's `value`, number of moves included.
  constexpr move_list optimal_moves(grid now) const {
    const int number = number_of(now);
    move_list optimal;
    for_each_move(number, [&](int move, key::bits next) {
      if (solve::score_of_move(Table.scores[Table.positions.find(next)]) == Table.scores[number])
        optimal.push_back(move);
    });
    return optimal;
  }

  /// None for a finished position.
  constexpr move_list moves(grid now) const {
    move_list legal;
    for_each_move(number_of(now), [&](int move, key::bits /*next*/) { legal.push_back(move); });
    return legal;
  }

  /// The position after one of `moves(now)`, with the other side to move.
  [[nodiscard]] constexpr grid play(grid now, int move) const {
    key after{key::turn_unsaid};
    for_each_move(number_of(now), [&](int offered, key::bits next) {
      if (offered == move) after.value = next;
    });
    if (after.value == key::turn_unsaid) illegal_move_the_rules_do_not_offer_it();
    return after.template as<grid>();
  }

  /// Whether the position can arise. The other functions take no other.
  constexpr bool contains(grid now) const { return find(now, false) != 0 || find(now, true) != 0; }

  /// Those that have a move to make, from the start on.
  constexpr const auto& positions() const { return live_grids_of<grid, Table>; }

  /// All that can arise, the finished ones too.
  constexpr int position_count() const { return Table.positions.count; }

  /// The position's place among all of them, from 0 for the start: an index for tables of your own.
  constexpr int index_of(grid now) const { return number_of(now) - 1; }

 private:
  /// The number of `now` as it stands or, if `other_side` is set and its turn is unsaid, with O to move.
  static constexpr int find(grid now, bool other_side) {
    const key::bits whole = key::of(now);
    if (other_side && (whole & key::turn_unsaid) == 0) return 0;
    return Table.positions.find((whole & key::position) | (other_side ? key::bits{key::o_moves} : 0));
  }

  static constexpr int number_of(grid now) {
    const int as_it_stands = find(now, false);
    const int other_side = find(now, true);
    if (as_it_stands + other_side == 0) position_cannot_arise_in_this_game();
    // Number 1 is the start, which needs no word on whose turn it is.
    if (as_it_stands > 1 && other_side != 0) either_side_can_be_to_move_so_add_X_to_move_or_O_to_move();
    return as_it_stands != 0 ? as_it_stands : other_side;
  }

  static constexpr void for_each_move(int number, auto visit) {
    if (Table.best_moves[number] == solve::no_move) return;
    const key now{Table.positions.keys[number]};
    const auto offer = [&](int move, grid next) {
      visit(move, (key::of(next) & key::cells) | (~now.value & key::o_moves));
    };
    Rules::moves(now.template as<grid>(), offer);
  }
};

}  // namespace dongtan::detail::api
