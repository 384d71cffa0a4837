// Games past the default limit on positions. This file is compiled with the limits lifted.

#include "../../src/games/connect_four.hpp"
#include "../../src/games/infinite_tic_tac_toe.hpp"
#include "agreement.hpp"

// John Tromp's count, from the README of markus7800/Connect4-Strong-Solver.
static_assert(dongtan::solved<connect_four<4, 4>>.position_count() == 161'029);
static_assert(dongtan::solved<connect_four<4, 4>>.value({}) == dongtan::draw);

TEST_CASE("Connect Four on 4x4 agrees with the reference on every position") {
  testing::check_every_position<connect_four<4, 4>>("connect_four");
}

static_assert(testing::has_counts<infinite_tic_tac_toe>(78'613, 13'193, 36'364));
static_assert(dongtan::expect_solved<infinite_tic_tac_toe, "_______________", dongtan::win_in(13)>);
static_assert(dongtan::solved<infinite_tic_tac_toe>.optimal_moves({}) == dongtan::move_list{2, 4, 6, 8});

TEST_CASE("infinite tic-tac-toe agrees with the reference on every position") {
  testing::check_every_position<infinite_tic_tac_toe>("infinite_tic_tac_toe");
}
