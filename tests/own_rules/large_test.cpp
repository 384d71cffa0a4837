// A game past the default limit on positions. This file is compiled with the limits lifted.

#include "../../src/games/connect_four.hpp"
#include "agreement.hpp"

// John Tromp's count, from the README of markus7800/Connect4-Strong-Solver.
static_assert(dongtan::solved<connect_four<4, 4>>.position_count() == 161'029);
static_assert(dongtan::solved<connect_four<4, 4>>.value({}) == dongtan::draw);

TEST_CASE("Connect Four on 4x4 agrees with the reference on every position") {
  testing::check_every_position<connect_four<4, 4>>("connect_four");
}
