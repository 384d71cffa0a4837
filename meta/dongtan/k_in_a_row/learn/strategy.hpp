#pragma once

#include <dongtan/k_in_a_row/learn/decision.hpp>

namespace dongtan::detail::k_in_a_row::learn {

/// The positions that an AI meets when it keeps to a solution's best moves, as X and as O.
template <int Cells>
class strategy {
  /// A third of all fillings, which is more than can be legal. Unused room costs a compiler nothing.
  static constexpr unsigned room = power_of_three(Cells - 1);

 public:
  constexpr strategy(const rules& game, const auto& table) {
    walk<decltype(table)>{*this, table, game}.from_the_start();
  }

  int size = 0;
  decision decisions[room]{};
  bool opponent_can_complete_line = false;

 private:
  template <class Table>
  struct walk {
    strategy& found;
    Table table;
    const rules& game;

    /// A hash table of the decisions by position, each chained to the one before it, counting from 1.
    static constexpr unsigned buckets = Cells <= 12 ? 4093 : 131071;
    int latest[buckets]{};
    int earlier[room + 1]{};

    constexpr void from_the_start() {
      answer(rules::start);
      try_every_move(rules::start);
    }

    /// The AI is to move.
    constexpr void answer(const board& now) {
      const int move = table.best_move(now);
      const board next = game.play(now, move);
      const ending end = game.ending_of(next);
      found.decisions[found.size++] = now.mine | now.theirs << field::theirs | 1ULL << (field::move + move) |
                                      decision{is_by_line(end)} << field::completes_line |
                                      1ULL << field::present;
      if (end == ending::not_yet) try_every_move(next);
    }

    /// The opponent is to move. Most moves lead to a position that was met already, so that is looked up
    /// first.
    constexpr void try_every_move(const board& now) {
      for (cell_mask left = game.legal_cells(now); left != 0; left &= left - 1) {
        const unsigned key = now.theirs | (now.mine | (left & (0 - left))) << field::theirs;
        int met = latest[key % buckets];
        while (met != 0 && static_cast<unsigned>(found.decisions[met - 1]) != key) met = earlier[met];
        if (met != 0) continue;
        const board next = game.play(now, support::lowest_bit(left));
        if (const ending end = game.ending_of(next); end == ending::not_yet) {
          earlier[found.size + 1] = latest[key % buckets];
          latest[key % buckets] = found.size + 1;
          answer(next);
        } else if (is_by_line(end)) {
          found.opponent_can_complete_line = true;
        }
      }
    }

    static constexpr bool is_by_line(ending end) { return end == ending::win || end == ending::loss; }
  };
};

}  // namespace dongtan::detail::k_in_a_row::learn
