#pragma once

#include <utility>

#include <dongtan/k_in_a_row/large/rounds.hpp>
#include <dongtan/k_in_a_row/minimax.hpp>

namespace dongtan::detail::k_in_a_row::large::inline DONGTAN_WORDS {

/// The score of a position that round `moves_left` decided.
constexpr int score_of_round(const spec& game, const board& position, int moves_left) {
  const int size = won - position.stones() - moves_left;
  return finds_wins(game, moves_left) ? size : -size;
}

/// The first free cell, in the order that breaks ties, for which `is_best` holds of the next position's
/// number.
constexpr int first_move_to(const geometry& shape, const board& position, auto is_best) {
  const cell_mask taken = position.mine | position.theirs;
  const int* cell = shape.preferred;
  while ((taken >> *cell & 1) != 0 || !is_best(position.number + position.mover * shape.weight[*cell]))
    ++cell;
  return *cell;
}

/// Answers for one position at a time from the rounds.
template <int Cells>
struct retrograde {
  const rules& game;
  const position_space<Cells>& space;
  /// Also the round of a drawn position, since none decides it.
  int round_count;
  const findings<Cells>* rounds[unsigned{Cells + 1}];

  constexpr int score(const board& position) const {
    const int round = deciding_round(position.number);
    return round == round_count ? 0 : score_of_round(game, position, round);
  }

  /// The best moves of a drawn position are drawn, and those of any other were decided one round earlier.
  constexpr int best_move(const board& position) const {
    const position_set<Cells>* best = &rounds[round_count - 1]->undecided;
    if (!best->contains(position.number)) {
      const findings<Cells>* const* earlier = rounds;
      while (earlier[1]->undecided.contains(position.number)) ++earlier;
      best = &(*earlier)->decided;
    }
    return first_move_to(game, position, [best](int next) { return best->contains(next); });
  }

  constexpr int live_position_count() const {
    int count = 0;
    for (const auto& each : live().words) count += support::count_ones(each);
    return count;
  }

  /// Every position but the empty board is a move away from a live one.
  constexpr int position_count() const {
    const position_set<Cells> parents = live();
    int count = 1;
    for (int at = 0; at < parents.word_count; ++at) count += support::count_ones(space.children(parents, at));
    return count;
  }

 private:
  constexpr int deciding_round(int number) const {
    if (rounds[round_count - 1]->undecided.contains(number)) return round_count;
    int round = 0;
    while (rounds[round]->undecided.contains(number)) ++round;
    return round;
  }

  constexpr position_set<Cells> live() const {
    position_set<Cells> live = rounds[0]->undecided;
    for (int at = 0; at < live.word_count; ++at) live.words[at] &= ~space.full(at);
    return live;
  }
};

template <spec Game, int... MovesLeft>
constexpr retrograde<Game.cells()> collect_rounds(std::integer_sequence<int, MovesLeft...> /*rounds*/) {
  return {rules_of<Game>, space_of<Game>, sizeof...(MovesLeft), {&round_of<Game, MovesLeft>...}};
}

template <spec Game>
inline constexpr auto retrograde_of =
    collect_rounds<Game>(std::make_integer_sequence<int, round_count<Game>()>{});

}  // namespace dongtan::detail::k_in_a_row::large::inline DONGTAN_WORDS
