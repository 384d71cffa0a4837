#pragma once

#include <dongtan/k_in_a_row/learn/learner.hpp>

namespace dongtan::detail::k_in_a_row::learn::inline DONGTAN_WORDS {

/// The clauses for the positions that match `when`: those from `first` on complete a line, and those from
/// `first_other` up to `end` do not.
struct chapter {
  pattern when;
  int first;
  int first_other;
  int end;
};

/// Learning takes time for clauses × positions, and a move takes two steps for each clause that it tries.
/// Both stay in bounds if no chapter has more positions than this. On 4×4 a long chapter pays, as each clause
/// decides many positions; in misère play a clause decides only a few.
constexpr int chapter_capacity(const spec& game) { return game.cells() <= 12 || game.misere ? 2048 : 40960; }

/// How many seeds compete for each clause. More give a shorter list, and a small game can afford them.
constexpr int seeds_for(int positions) { return positions <= 400 ? 12 : 3; }

/// A strategy of `Size` decisions as chapters of clauses. Most games need one chapter.
template <int Size, int ChapterCapacity>
class book {
 public:
  constexpr book(const rules& game, const prices& costs, const auto& strategy)
      : player_can_complete_line{strategy.opponent_can_complete_line} {
    add_chapters(game, costs, {}, strategy.decisions, strategy.size, seeds_for(strategy.size));
  }

  bool player_can_complete_line;
  int clause_count = 0;
  clause clauses[unsigned{Size}]{};
  int chapter_count = 0;
  chapter chapters[unsigned{Size}]{};

 private:
  /// Too many positions are split by what the next preferred cell holds.
  constexpr void add_chapters(const rules& game, const prices& costs, pattern when, const decision* examples,
                              int count, int seeds) {
    if (count <= ChapterCapacity) return add_chapter(game, costs, when, examples, count, seeds);
    const int cell = game.preferred[support::count_bits(when.tested)];
    buffer<decision> parts[3];
    for (const decision* each = examples; each != examples + count; ++each) {
      parts[(*each >> (field::mine + cell) & 1) * ai + (*each >> (field::theirs + cell) & 1) * player].push(
          *each);
    }
    when.tested |= 1U << cell;
    for (const buffer<decision>& part : parts) {
      if (part.size() == 0) continue;
      when.example = position_of(part[0]);
      add_chapters(game, costs, when, part.begin(), part.size(), seeds);
    }
  }

  constexpr void add_chapter(const rules& game, const prices& costs, pattern when, const decision* examples,
                             int count, int seeds) {
    const learner<(Size < ChapterCapacity ? Size : ChapterCapacity)> taught{game, costs, examples, count};
    const int first = clause_count;
    for (const clause& each : taught.completing_clauses(seeds)) clauses[clause_count++] = each;
    const int first_other = clause_count;
    for (const clause& each : taught.other_clauses(seeds)) clauses[clause_count++] = each;
    chapters[chapter_count++] = {when, first, first_other, clause_count};
  }
};

}  // namespace dongtan::detail::k_in_a_row::learn::inline DONGTAN_WORDS
