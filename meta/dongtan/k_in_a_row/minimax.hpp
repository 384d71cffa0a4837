#pragma once

#include <dongtan/k_in_a_row/rules.hpp>

// The path to case.umm, 2 of 4: minimax. Next comes enumeration.hpp.

namespace dongtan::detail::k_in_a_row {

/// A score says how a game ends for the side to move. A draw scores 0, and a win `won` less the stones on the
/// final board. A loss scores the opposite. So the best is the fastest win, or else the slowest loss.
inline constexpr int won = max_cells + 1;

constexpr int final_score(const board& now, ending end) {
  if (end == ending::draw) return 0;
  return end == ending::win ? won - now.stones() : now.stones() - won;
}

struct solved_board {
  board position;
  int score;
  /// The move to make, unless the game is over.
  int best_cell;
};

/// Minimax in its negamax form, with a transposition table: each position is solved once, however many games
/// lead to it.
struct minimax {
  /// As many as the compilers' default limits allow, with room to spare.
  static constexpr int most_cells = 9;
  static constexpr int numbers = power_of_three(most_cells);
  enum status : char { never_met, live, finished };

  const rules& game;
  // By a board's number. The compiler reads plain arrays five times as fast as a std::array.
  status statuses[numbers]{};
  solved_board table[numbers]{};
  int live_count = 0;
  int finished_count = 0;

  constexpr explicit minimax(const rules& chosen) : game{chosen} { solve(rules::start); }

  /// Solves a position and all that can follow it, and returns its score.
  constexpr int solve(const board& now) {
    if (statuses[now.number] != never_met) return table[now.number].score;
    if (const ending end = game.ending_of(now); end == ending::not_yet) {
      table[now.number] = try_every_move(now);
      statuses[now.number] = live;
      ++live_count;
    } else {
      table[now.number] = {now, final_score(now, end), 0};
      statuses[now.number] = finished;
      ++finished_count;
    }
    return table[now.number].score;
  }

  /// What is good for the other side is bad for this one, so a move scores the opposite of what it leaves.
  constexpr solved_board try_every_move(const board& now) {
    int best_score = -won;
    int best_cell = 0;
    // `untried &= untried - 1` clears the lowest bit.
    for (cell_mask untried = game.legal_cells(now); untried != 0; untried &= untried - 1) {
      const int cell = support::lowest_bit(untried);
      const int score = -solve(game.play(now, cell));
      if (score > best_score || (score == best_score && game.rank[cell] < game.rank[best_cell])) {
        best_score = score;
        best_cell = cell;
      }
    }
    return {now, best_score, best_cell};
  }
};

/// This `constexpr` is what makes the compiler play every game.
template <spec Game>
  requires(Game.cells() <= minimax::most_cells)
inline constexpr minimax minimax_of{rules_of<Game>};

}  // namespace dongtan::detail::k_in_a_row
