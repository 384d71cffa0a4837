// Twenty times the positions of 3×3. An integer holds one bit for each position, so one shift plays a move in
// many of them, and each round of the retrograde analysis is a constant, with its own limit on work.
// The shift is in k_in_a_row/large/position_space.hpp, and the rounds are in rounds.hpp beside it.

#include <dongtan/dongtan.hpp>

static_assert(dongtan::position_count<"4x3k3"> == 111'973);
