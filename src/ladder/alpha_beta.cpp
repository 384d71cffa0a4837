// Still a fresh search for each position, but one that skips the moves that cannot matter. Much less work,
// yet several times Clang's default limit, and about all of GCC's.

#include "census.hpp"

constexpr int alpha_beta(const board& position, int alpha, int beta) {
  const auto [mine, theirs] = position;
  if (line.in[theirs]) return score_of_loss(position);
  if ((mine | theirs) == all_cells) return 0;
  for (cell_mask free = all_cells ^ mine ^ theirs; free != 0 && alpha < beta; free &= free - 1) {
    const int score = -alpha_beta(position.after_lowest_of(free), -beta, -alpha);
    if (score > alpha) alpha = score;
  }
  return alpha;
}

constexpr census solved{[](board position) { return alpha_beta(position, -unbeatable, unbeatable); }};

static_assert(solved.positions == POSITIONS);
static_assert(chosen_game != dongtan::detail::k_in_a_row::tic_tac_toe || solved.draws == 1068);
