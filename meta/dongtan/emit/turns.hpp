#pragma once

#include <dongtan/emit/player.hpp>

namespace dongtan::detail::emitter {

/// All that happens between one input and the next: the AI replies to the human's move, and a board is shown.
template <class Grid>
struct turn {
  /// 0 if the human's move has ended the game, or if the human is yet to make the first.
  int reply;
  Grid shown;
  /// A bit for each cell in which `shown` can differ from the board that was shown before it.
  unsigned long long changed;
  /// How many moves of the human lead here.
  int ways_in;
};

/// Every turn that can come up against `Player`, whichever side starts.
template <class Rules, class Player>
class turns {
  using grid = typename Rules::grid;
  static constexpr const auto& game = solved<Rules>;

 public:
  /// The two with which a game can open.
  enum { human_starts, ai_starts };

  int count = 0;
  turn<grid> all[unsigned{game.position_count() + 1}]{};
  emitter::referee<Rules, Player> referee;

  constexpr turns() {
    const grid start = Rules::start.with_to_move('X');
    all[count++] = {0, start, 0, 1};
    arrive(start, start);
    for (int at = 0; at < count; ++at) {
      const grid shown = all[at].shown;
      for (const int move : game.moves(shown)) arrive(shown, game.play(shown, move));
    }
  }

  /// The turn that follows when the human has moved to `reached`.
  constexpr int after(grid reached) const { return turn_at_[game.index_of(reached)]; }

 private:
  constexpr void arrive(grid shown_before, grid reached) {
    int& known = turn_at_[game.index_of(reached)];
    if (known == 0) {
      const int reply = game.moves(reached).empty() ? 0 : referee.choice_in(reached);
      all[known = count++] = {reply, reply == 0 ? reached : game.play(reached, reply), 0, 0};
    }
    turn<grid>& next = all[known];
    ++next.ways_in;
    for (int cell = 0; cell < grid::width * grid::height; ++cell)
      if (next.shown[cell] != shown_before[cell]) next.changed |= 1ULL << cell;
  }

  /// By the index of a position with the AI to move; 0 if no game comes to it.
  int turn_at_[unsigned{game.position_count()}]{};
};

}  // namespace dongtan::detail::emitter
