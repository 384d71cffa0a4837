// Games near the 20,000 positions that the default limits allow. CI compiles this on each supported compiler.

#include "../../src/games/wild_tic_tac_toe.hpp"

static_assert(dongtan::solved<wild_tic_tac_toe>.position_count() == 18'753);

/// Nim on four heaps of up to 9, with 18 moves from the average position.
struct many_moves {
  using grid = dongtan::grid<4, 1, "0123456789">;
  static constexpr grid start{"9999"};

  static constexpr void moves(grid now, auto offer) {
    for (int heap = 0; heap < 4; ++heap) {
      for (char left = '0'; left < now[heap]; ++left)
        offer(10 * (heap + 1) + now[heap] - left, now.with(heap, left));
    }
  }
};

// Each of the 10,000 grids arises with either side to move, but for the 16 in which no heap has lost more
// than one stick. There the number of moves that were made is known.
static_assert(dongtan::solved<many_moves>.position_count() == 2 * 10'000 - 16);
static_assert(dongtan::solved<many_moves>.value(many_moves::start).result == dongtan::result::loss);

/// A count down from `Length`, by any of `Ways` moves that all do the same.
template <int Length, int Ways>
struct chain {
  using grid = dongtan::grid<3, 1, "0123456789abcdefghijklmnopqrstuv">;
  static constexpr grid at(int left) {
    return grid{}.with_number(0, left / 1024).with_number(1, left / 32 % 32).with_number(2, left % 32);
  }
  static constexpr grid start = at(Length);

  static constexpr void moves(grid now, auto offer) {
    const int left = now.number_on(0) * 1024 + now.number_on(1) * 32 + now.number_on(2);
    if (left == 0) return;
    const grid next = at(left - 1);
    for (int move = 1; move <= Ways; ++move) offer(move, next);
  }
};

static_assert(dongtan::solved<chain<19'999, 1>>.value(chain<19'999, 1>::start) == dongtan::win_in(19'999));
static_assert(dongtan::solved<chain<999, 80>>.value(chain<999, 80>::start) == dongtan::win_in(999));

/// A counter that goes round 9,999 values, so each comes with either side to move: 19,998 drawn positions.
struct ring : chain<0, 1> {
  static constexpr void moves(grid now, auto offer) {
    offer(1, at((now.number_on(0) * 1024 + now.number_on(1) * 32 + now.number_on(2) + 1) % 9'999));
  }
};

static_assert(dongtan::solved<ring>.contains("001") && dongtan::solved<ring>.index_of("001") > 0);
static_assert(dongtan::solved<ring>.best_line("001").size() == 19'998);
static_assert(dongtan::solved<ring>.best_line("001") == dongtan::solved<ring>.best_line("002"));
static_assert(dongtan::solved<ring>.count(dongtan::result::draw) == dongtan::solved<ring>.positions().size());
static_assert([] {
  int moves = 0;
  for (const int move : dongtan::solved<ring>.best_line(ring::start)) moves += move;
  return moves;
}() == 19'998);
