#pragma once

#include <dongtan/k_in_a_row/learn/clause.hpp>
#include <dongtan/support/buffer.hpp>
#include <dongtan/support/columns.hpp>

namespace dongtan::detail::k_in_a_row::learn::inline DONGTAN_WORDS {

using support::buffer;

/// Finds a short list of clauses that makes each of up to `Capacity` decisions.
///
/// It is greedy. It takes a few undecided positions as seeds, and widens each into a clause by dropping every
/// cell that it can without catching a position that wants another move. The clause that decides the most
/// positions for its price joins the list. Sets of positions are bit sets, so a test takes one `&`.
template <int Capacity>
class learner {
 public:
  constexpr learner(const rules& game, const prices& costs, const decision* examples, int count)
      : game_{game}, prices_{costs}, examples_{examples}, count_{count} {
    const support::columns<set> with_bit{examples, count};
    all_ = with_bit.of[field::present];
    completing_ = with_bit.of[field::completes_line];
    for (int cell = 0; cell < game.cell_count; ++cell) {
      held_[cell][ai] = with_bit.of[field::mine + cell];
      held_[cell][player] = with_bit.of[field::theirs + cell];
      held_[cell][nobody] = all_ - held_[cell][ai] - held_[cell][player];
      plays_[cell] = with_bit.of[field::move + cell];
      for (int line = 0, found = 0; line < game.line_count; ++line)
        if ((game.lines[line] >> cell & 1) != 0) lines_through_[cell][found++] = game.lines[line];
    }
  }

  /// Clauses for the moves that complete a line. They match no other position, and come first.
  constexpr buffer<clause> completing_clauses(int seeds) const { return cover(completing_, all_, seeds); }

  /// Clauses for the positions that those leave.
  constexpr buffer<clause> other_clauses(int seeds) const {
    return cover(all_ - completing_, all_ - completing_, seeds);
  }

 private:
  using set = support::bit_set<Capacity>;

  struct candidate {
    learn::clause clause;
    set matched;
  };

  /// Clauses that decide `wanted`, and match nothing else in `arriving`.
  constexpr buffer<clause> cover(const set& wanted, const set& arriving, int seeds) const {
    buffer<candidate> chosen;
    const set off_limits = arriving - wanted;
    int seed = 0;
    for (set undecided = wanted; undecided.any(); undecided = undecided - chosen.back().matched) {
      candidate best{};
      int best_count = 0;
      int best_price = 1;
      for (int tries = 0; tries < seeds; ++tries) {
        // Neighbours in the list come from one game and would widen alike, so take a long, prime stride.
        seed = undecided.next_member((seed + 7919) % count_);
        const int move = move_of(examples_[seed]);
        const candidate tried =
            widen(position_of(examples_[seed]), move, (undecided - plays_[move]) | off_limits);
        const int count = (tried.matched & undecided).size();
        const int price = prices_.of(tried.clause.when);
        if (count * best_price <= best_count * price) continue;
        best = tried;
        best_count = count;
        best_price = price;
      }
      chosen.push(best);
    }
    return without_redundant(chosen, wanted);
  }

  /// A clause that makes `move` in `seed`, matches nothing in `forbidden`, and needs each cell that it tests.
  constexpr candidate widen(stones seed, int move, const set& forbidden) const {
    // Add cells until nothing forbidden is left, then go back and keep only those that were needed.
    const cell_order order = by_relevance(seed, move);
    const set* agreeing[max_cells]{};
    set left[max_cells + 1]{forbidden};
    int added = 0;
    for (; left[added].any(); ++added) {
      agreeing[added] = &held_[order.cells[added]][holder_of(seed, order.cells[added])];
      left[added + 1] = left[added] & *agreeing[added];
    }
    candidate widened{{{seed, 0}, move}, all_};
    while (added-- > 0) {
      if (!left[added].meets(widened.matched)) continue;
      widened.clause.when.tested |= 1U << order.cells[added];
      widened.matched = widened.matched & *agreeing[added];
    }
    return widened;
  }

  struct cell_order {
    int cells[max_cells];
  };

  /// The cells most likely to explain a move: itself, then the lines through it that only one side has
  /// entered, the fullest first and the AI's before the player's, then the rest.
  constexpr cell_order by_relevance(stones seed, int move) const {
    cell_mask tiers[2 * max_cells + 1]{game_.all_cells};
    const int top = 2 * game_.k;
    tiers[top] = 1U << move;
    for (const cell_mask* line = lines_through_[move]; *line != 0; ++line) {
      if ((*line & seed.theirs) == 0) {
        tiers[2 * support::count_bits(*line & seed.mine) + 1] |= *line;
      } else if ((*line & seed.mine) == 0) {
        tiers[2 * support::count_bits(*line & seed.theirs)] |= *line;
      }
    }
    cell_order order{};
    cell_mask unplaced = game_.all_cells;
    for (int tier = top, placed = 0; unplaced != 0; unplaced &= ~tiers[tier--]) {
      cell_mask rest = tiers[tier] & unplaced;
      for (const int* cell = game_.preferred; rest != 0; ++cell) {
        if ((rest >> *cell & 1) != 0) rest ^= 1U << (order.cells[placed++] = *cell);
      }
    }
    return order;
  }

  /// Drops each clause whose positions the later clauses would get right anyway.
  constexpr buffer<clause> without_redundant(const buffer<candidate>& chosen, set undecided) const {
    buffer<set> decided_by;
    for (const candidate& each : chosen) {
      decided_by.push(each.matched & undecided);
      undecided = undecided - each.matched;
    }
    buffer<int> kept;
    set right_later;
    for (int at = chosen.size() - 1; at >= 0; --at) {
      if (!(decided_by[at] - right_later).any()) continue;
      const set& matched = chosen[at].matched;
      right_later = (right_later - matched) | (matched & plays_[chosen[at].clause.move]);
      kept.push(at);
    }
    buffer<clause> list;
    for (int at = kept.size() - 1; at >= 0; --at) list.push(chosen[kept[at]].clause);
    return list;
  }

  const rules& game_;
  const prices& prices_;
  const decision* examples_;
  int count_;
  set all_;
  set completing_;
  set held_[max_cells][3];
  set plays_[max_cells];
  /// Each cell's lines, ended by an empty mask.
  cell_mask lines_through_[max_cells][max_cells + 1]{};
};

}  // namespace dongtan::detail::k_in_a_row::learn::inline DONGTAN_WORDS
