#pragma once

#include <dongtan/game/outcome.hpp>
#include <dongtan/k_in_a_row/enumeration.hpp>
#include <dongtan/k_in_a_row/large/live_cursor.hpp>
#include <dongtan/k_in_a_row/large/planes.hpp>

// A solved game is a table. Its `score` takes any legal position, and its `best_move` one that is live.

namespace dongtan::detail::k_in_a_row::api {

constexpr outcome value_in(const auto& table, const board& position) {
  const int score = table.score(position);
  if (score == 0) return draw;
  return {score > 0 ? result::win : result::loss, won - (score > 0 ? score : -score) - position.stones()};
}

/// Every move that is as good as the best one.
constexpr cell_mask optimal_cells(const rules& game, const auto& table, const board& position) {
  const int best = table.score(position);
  cell_mask optimal = 0;
  for (cell_mask left = game.legal_cells(position); left != 0; left &= left - 1)
    optimal |= -table.score(game.play(position, support::lowest_bit(left))) == best ? left & (0 - left) : 0;
  return optimal;
}

/// What minimax has found, in two bytes for each number, so that a program can carry it.
class small_table {
 public:
  constexpr explicit small_table(const minimax& solved)
      : live_count_{solved.live_count}, finished_count_{solved.finished_count} {
    for (int number = 0, end = 3 * solved.game.weight[0]; number < end; ++number) {
      if (solved.statuses[number] == minimax::never_met) continue;
      scores_[number] = static_cast<signed char>(solved.table[number].score);
      best_cells_[number] = static_cast<unsigned char>(solved.table[number].best_cell);
    }
  }

  constexpr int score(const board& position) const { return scores_[position.number]; }
  constexpr int best_move(const board& position) const { return best_cells_[position.number]; }
  constexpr int position_count() const { return live_count_ + finished_count_; }
  constexpr int live_position_count() const { return live_count_; }

 private:
  int live_count_;
  int finished_count_;
  signed char scores_[minimax::numbers]{};
  unsigned char best_cells_[minimax::numbers]{};
};

template <spec Game>
inline constexpr small_table small_table_of{minimax_of<Game>};

/// Stands on each position of `enumeration_of` in turn, as a `large::live_cursor` does on a larger board.
template <spec Game>
struct listed_cursor {
  int at = 0;

  static constexpr listed_cursor first() { return {0}; }
  static constexpr listed_cursor end() { return {small_table_of<Game>.live_position_count()}; }
  constexpr const board& position() const { return enumeration_of<Game>.positions[at].position; }
  constexpr void advance() { ++at; }
  constexpr bool operator==(const listed_cursor&) const = default;
};

inline namespace DONGTAN_WORDS {

/// With 128-bit words a round of 4×4 has half a million words, 81 times as many as one of 4×3, which alone
/// takes seconds.
constexpr bool this_compiler_solves(const spec& game) {
  return support::has_wide_integers || game.cells() <= 12;
}

/// The one place that chooses a solver. `table` is the quickest to get, and `packed` gives the same answers
/// from a constant that is small enough for run time.
template <spec Game>
struct solver {
  static constexpr const auto& table() { return small_table_of<Game>; }
  static constexpr const auto& packed() { return small_table_of<Game>; }
  using cursor = listed_cursor<Game>;
};

template <spec Game>
  requires(Game.cells() > minimax::most_cells)
struct solver<Game> {
  static constexpr const auto& table() { return large::retrograde_of<Game>; }
  static constexpr const auto& packed() { return large::planes_of<Game>; }
  using cursor = large::live_cursor<Game>;
};

template <spec Game>
inline constexpr const auto& solution_of = solver<Game>::table();

template <spec Game>
inline constexpr const auto& packed_solution_of = solver<Game>::packed();

}  // namespace DONGTAN_WORDS

}  // namespace dongtan::detail::k_in_a_row::api
