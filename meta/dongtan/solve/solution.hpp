#pragma once

#include <concepts>

#include <dongtan/game/live_cursor.hpp>
#include <dongtan/solve/enumeration.hpp>
#include <dongtan/solve/planes.hpp>

namespace dongtan::detail::solve {

/// A solved game. `score` takes any legal position, and `best_move` one that has a move to make.
template <class T>
concept solution = requires(const T& table, game::board position) {
  { table.score(position) } -> std::same_as<int>;
  { table.best_move(position) } -> std::same_as<int>;
};

/// Every move that is as good as the best one.
constexpr game::cell_mask optimal_cells(const game::rules& rules, const solution auto& table,
                                        game::board position) {
  const int best = table.score(position);
  const game::mark next_mover = position.mover == game::x_mark ? game::o_mark : game::x_mark;
  game::cell_mask optimal = 0;
  // This is `board::after` written out, since a loop over every position pays for each call.
  for (game::cell_mask left = rules.legal_cells(position); left != 0; left &= left - 1) {
    const game::cell_mask cell = left & (0 - left);
    optimal |=
        score_of_move(table.score({position.theirs, position.mine | cell, next_mover})) == best ? cell : 0;
  }
  return optimal;
}

/// Stands on each position of `enumeration_of` in turn, as a `game::live_cursor` does on a larger board.
template <game::spec Game>
struct listed_cursor {
  int at = 0;

  static constexpr listed_cursor first() { return {0}; }
  static constexpr listed_cursor end() { return {small_table_of<Game>.live_count}; }
  constexpr game::board position() const {
    return small_table_of<Game>.game.board_at(enumeration_of<Game>.numbers[at]);
  }
  constexpr void advance() { ++at; }
  constexpr bool operator==(const listed_cursor&) const = default;
};

inline namespace DONGTAN_WORDS {

/// With 128-bit words a round of 4×4 has half a million words, 81 times as many as one of 4×3, which alone
/// takes seconds.
constexpr bool this_compiler_solves(const game::spec& spec) {
  return support::has_wide_integers || spec.cells() <= 12;
}

/// The one place that chooses a solver. `table` is the quickest to get, and `packed` gives the same answers
/// from a constant that is small enough for run time.
template <game::spec Game>
struct solver {
  static constexpr const auto& table() { return small_table_of<Game>; }
  static constexpr const auto& packed() { return small_table_of<Game>; }
  using cursor = listed_cursor<Game>;
};

template <game::spec Game>
  requires(Game.cells() > game::small_game::most_cells)
struct solver<Game> {
  static constexpr const auto& table() { return retrograde_of<Game>; }
  static constexpr const auto& packed() { return planes_of<Game>; }
  using cursor = game::live_cursor<Game>;
};

template <game::spec Game>
inline constexpr const auto& solution_of = solver<Game>::table();

template <game::spec Game>
inline constexpr const auto& packed_solution_of = solver<Game>::packed();

}  // namespace DONGTAN_WORDS

}  // namespace dongtan::detail::solve
