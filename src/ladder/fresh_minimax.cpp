// The textbook way: search the whole game tree below each position. Too much work, unless GCC caches it.
// scripts/limits: seconds=400 megabytes=4096

#include "census.hpp"

/// By reference, because GCC remembers calls that take only values, and would memoise this by itself.
constexpr int minimax(const board& position) {
  const auto [mine, theirs] = position;
  if (line.in[theirs]) return score_of_loss(position);
  if ((mine | theirs) == all_cells) return 0;
  int best = -unbeatable;
  for (cell_mask free = all_cells ^ mine ^ theirs; free != 0; free &= free - 1) {
    const int score = -minimax(position.after_lowest_of(free));
    if (score > best) best = score;
  }
  return best;
}

constexpr census solved{minimax};

static_assert(solved.positions == POSITIONS);
static_assert(chosen_game != dongtan::detail::k_in_a_row::tic_tac_toe || solved.draws == 1068);
