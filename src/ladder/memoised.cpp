// The search of fresh_minimax, but it remembers each score, so every position is solved once. This fits the
// default limits. The build solves 3×3 this way: see k_in_a_row/minimax.hpp.

#include "census.hpp"

class memoised_minimax {
 public:
  constexpr int operator()(const board& position) {
    auto& [is_known, score] = memory_[position.mine][position.theirs];
    if (!is_known) score = search(position);
    is_known = true;
    return score;
  }

 private:
  constexpr int search(const board& position) {
    const auto [mine, theirs] = position;
    if (line.in[theirs]) return score_of_loss(position);
    if ((mine | theirs) == all_cells) return 0;
    int best = -unbeatable;
    for (cell_mask free = all_cells ^ mine ^ theirs; free != 0; free &= free - 1) {
      const int score = -(*this)(position.after_lowest_of(free));
      if (score > best) best = score;
    }
    return best;
  }

  struct {
    bool is_known;
    int score;
  } memory_[all_cells + 1][all_cells + 1]{};
};

constexpr census solved{memoised_minimax{}};

static_assert(solved.positions == POSITIONS);
static_assert(chosen_game != dongtan::detail::k_in_a_row::tic_tac_toe || solved.draws == 1068);
