// scripts/limits: on-request lifted seconds=1800 megabytes=3072
//
// The summit: every position of 5×4 with four in a row, as won, drawn or lost. Rounds would keep a set of
// 400 MB each. Without the number of moves two sets are enough, and one sweep: a move raises a position's
// number, so going down from the last word, every position is met after all that it leads to.

#include <utility>

#include <dongtan/k_in_a_row/large/position_space.hpp>

// From tests/ladder/count_outcomes.cpp, which shares no code with this. The tests give other boards.
#ifndef BOARD
#define BOARD 5, 4, 4
#define WON_DRAWN_LOST 307'996'101, 226'853'457, 59'460'753
#endif

using namespace dongtan::detail;
using namespace k_in_a_row;

constexpr spec chosen{BOARD};
constexpr bool can_solve = support::has_wide_integers || chosen.cells() <= 12;
static_assert(can_solve, "dongtan: 5x4 needs Clang 16 or later, for its wide _BitInt");

constexpr spec shape = can_solve ? chosen : tic_tac_toe;
constexpr large::position_space<shape.cells()> space{shape};
using set = decltype(space)::set;
using word = set::word;

/// The fillings of a word, by the number of stones on its low cells.
constexpr struct low_stones {
  word are[set::low_cells + 1]{1};
  constexpr low_stones() {
    for (int step = 1; step < set::word_bits; step *= 3) {
      for (int count = set::low_cells; count > 0; --count)
        are[count] |= are[count - 1] << step | are[count - 1] << 2 * step;
    }
  }
} stones;

constexpr int high_stones(int at) { return at == 0 ? 0 : high_stones(at / 3) + (at % 3 == 0 ? 0 : 1); }

template <int Digit>
constexpr int weight = power_of_three(Digit);

/// Takes `mark` off each low cell. A shift that finds another mark there gives a filling with the wrong
/// number of X or of O, so if all of `layer` have the same numbers, one mask afterwards serves every cell.
template <int... Digit>
constexpr word taken_back(const word& layer, int mark, std::integer_sequence<int, Digit...> /*low*/) {
  return ((layer >> mark * weight<Digit>) | ...);
}

struct tally {
  int won = 0;
  int drawn = 0;
  int lost = 0;

  constexpr bool operator==(const tally&) const = default;
};

/// Decides the word `at` of both sets, which are for the side to move, and counts its live positions.
constexpr void decide(int at, set& lost, set& not_won, tally& total) {
  const word open = space.without_line(at);
  if (open == 0) {
    lost.words[at] = not_won.words[at] = ~open;
    return;
  }
  const word turn[] = {space.x_to_move(at), space.o_to_move(at)};
  const word full = space.full(at);
  // A move to a lost position wins, and a move to one that is not won holds. So far, moves on high cells.
  word wins = open & ((turn[0] & space.parents_by_high_cells(lost, at, 1)) |
                      (turn[1] & space.parents_by_high_cells(lost, at, 2)));
  word holds = open & (full | (turn[0] & space.parents_by_high_cells(not_won, at, 1)) |
                       (turn[1] & space.parents_by_high_cells(not_won, at, 2)));

  // Moves on low cells stay in the word, so it goes by layers, the fullest first. A layer's numbers are all
  // odd or all even, so both sets fit one word, a bit apart, and share the shifts.
  word fuller = 0;
  for (int count = set::low_cells, side = (high_stones(at) + count) % 2; count >= 0; --count, side ^= 1) {
    const word layer = stones.are[count] & turn[side];
    if (layer == 0) break;
    const word reached = taken_back(fuller, 1 + side, std::make_integer_sequence<int, set::low_cells>{});
    wins |= reached & layer & open;
    holds |= reached >> 1 & layer & open;
    fuller = (layer & ~holds) | (layer & ~wins) << 1;
  }
  lost.words[at] = ~holds;
  not_won.words[at] = ~wins;

  total.won += support::count_ones(wins);
  total.drawn += support::count_ones(holds & ~wins & ~full);
  total.lost += support::count_ones(open & ~holds);
}

constexpr tally sweep() {
  set lost;
  set not_won;
  tally total;
  for (int at = set::word_count - 1; at >= 0; --at) decide(at, lost, not_won, total);
  return total;
}

// A draw is also what a broken solver says of the empty board, so check all of them.
static_assert(!can_solve || sweep() == tally{WON_DRAWN_LOST});
