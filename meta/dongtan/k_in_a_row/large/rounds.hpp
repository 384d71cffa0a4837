#pragma once

#include <dongtan/k_in_a_row/large/position_space.hpp>

// Bit-parallel retrograde analysis. Round d finds every position that ends, with best play, d moves later.
// Rounds find wins and losses in turn, and what no round decides is a draw.

namespace dongtan::detail::k_in_a_row::large::inline DONGTAN_WORDS {

constexpr bool finds_wins(const spec& game, int moves_left) { return (moves_left % 2 == 1) != game.misere; }

/// What is known after a round.
template <int Cells>
struct findings {
  int moves_left = 0;
  bool decided_any = false;
  position_set<Cells> undecided;
  /// Those that this round decided.
  position_set<Cells> decided;

  /// Round 0 decides the positions that have a line.
  constexpr explicit findings(const position_space<Cells>& space) : decided_any{true} {
    for (int at = 0; at < undecided.word_count; ++at) {
      undecided.words[at] = space.without_line(at);
      decided.words[at] = (space.x_to_move(at) | space.o_to_move(at)) ^ undecided.words[at];
    }
  }

  /// A position is won if it has a move into one that the last round found lost. It is lost if it has moves,
  /// and none of them leads to an undecided one.
  constexpr findings(const spec& game, const position_space<Cells>& space, const findings& last)
      : moves_left{last.moves_left + 1}, undecided{last.undecided} {
    const bool wins = finds_wins(game, moves_left);
    for (int at = 0; at < undecided.word_count; ++at) {
      if (undecided.words[at] == 0) continue;
      const auto found = undecided.words[at] & (wins ? space.parents(last.decided, at)
                                                     : ~(space.parents(last.undecided, at) | space.full(at)));
      if (found == 0) continue;
      undecided.words[at] ^= found;
      decided.words[at] = found;
      decided_any = true;
    }
  }
};

template <spec Game>
inline constexpr position_space<Game.cells()> space_of{Game};

/// Each round is a constant of its own, and so has the compiler's whole budget to itself.
template <spec Game, int MovesLeft>
inline constexpr findings<Game.cells()> round_of{Game, space_of<Game>, round_of<Game, MovesLeft - 1>};

template <spec Game>
inline constexpr findings<Game.cells()> round_of<Game, 0>{space_of<Game>};

/// A round that decides nothing leaves nothing for the next one.
template <spec Game, int MovesLeft = 0>
constexpr int round_count() {
  if constexpr (round_of<Game, MovesLeft>.decided_any) {
    return round_count<Game, MovesLeft + 1>();
  } else {
    return MovesLeft;
  }
}

}  // namespace dongtan::detail::k_in_a_row::large::inline DONGTAN_WORDS
