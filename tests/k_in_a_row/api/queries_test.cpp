// The public questions on other games than 3×3. This file only has to compile.

#include <dongtan/dongtan.hpp>

namespace dongtan {

// One cell: the only move completes a line.
static_assert(value<"_", "1x1k1"> == win_in(1));
static_assert(value<"_", "1x1k1-misere"> == loss_in(1));

// Two in a row on three cells: the middle threatens both ends.
static_assert(value<"___", "3x1k2"> == win_in(3));
static_assert(optimal_moves<"_/_/_", "1x3k2"> == cells{1});

// Only the centre opening holds the misère game.
static_assert(value<"___/___/___", "3x3k3-misere"> == draw);
static_assert(optimal_moves<"___/___/___", "3x3k3-misere"> == cells{4});

// Ten cells take the other solver. Two free ends cannot both be blocked.
static_assert(optimal_moves<"_XX__/O___O", "5x2k3"> == cells{0, 3});
static_assert(value<"_XX__/O____", "5x2k3"> == loss_in(2));
static_assert(best_move<"XX___/O____", "5x2k3"> == 2);

#ifdef WITH_4X4
static_assert(value<"____/____/____/____", "4x4k3">.result == result::win);
static_assert(value<"____/____/____/____", "4x4k4"> == draw);
static_assert(optimal_moves<"XXX_/OO__/____/____", "4x4k4"> == cells{3});
#endif

static_assert(cells{1, 3}.contains(3) && !cells{1, 3}.contains(2) && !cells{1, 3}.contains(35));

}  // namespace dongtan
