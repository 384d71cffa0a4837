// The examples' tables. This file is compiled at the default limits.

#include <sstream>

#include <dongtan/table.hpp>

#include "../../src/games/connect_four.hpp"
#include "../../src/games/dots_and_boxes.hpp"
#include "../../src/games/gonu.hpp"
#include "../../src/games/hexapawn.hpp"
#include "../../src/games/kalah.hpp"
#include "../../src/games/nim.hpp"
#include "../../src/games/notakto.hpp"
#include "../../src/games/tapatan.hpp"
#include "../../src/games/tic_tac_toe.hpp"
#include "../../src/games/toads_and_frogs.hpp"
#include "../../src/games/wild_tic_tac_toe.hpp"
#include "agreement.hpp"

using namespace dongtan;

static_assert(solved<notakto>.position_count() == 450);
static_assert(expect_solved<notakto, "___/___/___", win_in(6)>);
static_assert(expect_solved<notakto, "___/___/___", 5>);
static_assert(solved<hexapawn>.position_count() == 135);
static_assert(solved<hexapawn>.value(hexapawn::start) == loss_in(6));
static_assert(solved<wild_tic_tac_toe>.position_count() == 18'753);
static_assert(solved<wild_tic_tac_toe>.value(wild_tic_tac_toe::start).result == result::win);
// John Tromp's count, from the README of markus7800/Connect4-Strong-Solver.
static_assert(solved<connect_four<3, 4>>.position_count() == 6'000);

// These values are from value iteration in Python.
static_assert(testing::has_counts<tapatan>(2'997, 1'208, 1'185));
static_assert(solved<tapatan>.value(tapatan::start) == win_in(9));
static_assert(solved<tapatan>.value(tapatan::start, 1) == draw);
static_assert(solved<tapatan>.value(tapatan::start, 2) == loss_in(8));
static_assert(solved<tapatan>.best_line(tapatan::start).size() == 9);
static_assert(expect_solved<tapatan, "___/___/___", result::win>);
static_assert(expect_solved<tapatan, "___/___/___", move_list{5}>);
static_assert(testing::has_counts<gonu>(8, 45, 4) && solved<gonu>.value(gonu::start) == draw);
static_assert(testing::has_counts<dots_and_boxes>(3'123, 1'567, 869));
static_assert(solved<dots_and_boxes>.value({}, 1) == win_in(12) &&
              solved<dots_and_boxes>.value({}, 4) == draw);
static_assert(testing::has_counts<kalah>(1'452, 537, 976));
static_assert(solved<kalah>.value(kalah::start, 1) == loss_in(6) &&
              solved<kalah>.value(kalah::start, 2) == win_in(8) &&
              solved<kalah>.value(kalah::start, 3) == draw);

// A literal says whose turn it is only where it must.
static_assert(solved<tic_tac_toe>.best_move("X__/___/___") == 5);
static_assert(solved<tic_tac_toe>.play("X__/___/___", 5) == tic_tac_toe::grid{"X__/_O_/___"});
static_assert(expect_solved<tic_tac_toe, "X__/_O_/__X", move_list{2, 4, 6, 8}>);
static_assert(solved<nim>.play("I____/I____/_____ O to move", 11).to_move() == 'X');
static_assert(solved<tic_tac_toe>.contains("X__/___/___") && !solved<tic_tac_toe>.contains("XX_/___/___"));
static_assert(!solved<tic_tac_toe>.contains("X__/___/___ X to move"));
static_assert(solved<nim>.contains("I____/II___/III__") &&
              solved<nim>.value("I____/II___/III__").result == result::loss);
static_assert(solved<nim>.best_line("I____/_____/II___") == move_list{31, 11, 31});
static_assert(solved<nim>.best_move(solved<nim>.play("I____/II___/III__", 11)) == 31);
static_assert(!solved<tapatan>.contains("XOX/OXO/___") && solved<tapatan>.contains("XOX/OXO/___ O to move"));
static_assert(std::ranges::forward_range<decltype(solved<nim>.best_line(nim::start))>);
static_assert(solved<nim>.index_of(nim::start) == 0 && *solved<nim>.positions().begin() == nim::start);
static_assert(std::ranges::forward_range<decltype(solved<nim>.positions())>);

TEST_CASE("each example agrees with the reference on every position") {
  testing::check_every_position<tic_tac_toe>("tic_tac_toe");
  testing::check_every_position<notakto>("notakto");
  testing::check_every_position<wild_tic_tac_toe>("wild_tic_tac_toe");
  testing::check_every_position<hexapawn>("hexapawn");
  testing::check_every_position<nim>("nim");
  testing::check_every_position<connect_four<3, 4>>("connect_four_3x4");
  testing::check_every_position<tapatan>("tapatan");
  testing::check_every_position<gonu>("gonu");
  testing::check_every_position<toads_and_frogs>("toads_and_frogs");
  testing::check_every_position<dots_and_boxes>("dots_and_boxes");
  testing::check_every_position<kalah>("kalah");
}

TEST_CASE("a result and a best line print") {
  std::ostringstream out;
  out << result::win << ' ' << result::draw << ' ' << result::loss << ' '
      << solved<nim>.best_line("I____/I____/_____");
  CHECK(out.str() == "win draw loss {11, 21}");
}

// Charles Bouton's theorem.
TEST_CASE("a position of Nim is lost just if the heaps cancel under XOR") {
  REQUIRE(solved<nim>.positions().size() > 200);
  for (const nim::grid now : solved<nim>.positions()) {
    int heaps[3]{};
    for (int cell = 0; cell < 15; ++cell) heaps[cell / 5] += now[cell] == 'I' ? 1 : 0;
    CHECK((solved<nim>.value(now).result == result::loss) == ((heaps[0] ^ heaps[1] ^ heaps[2]) == 0));
  }
}

TEST_CASE("tic-tac-toe as plain rules has the values of the named game") {
  CHECK(solved<tic_tac_toe>.position_count() == position_count<>);
  for (const position<> named : table<>.positions()) {
    const tic_tac_toe::grid now = tic_tac_toe::grid::parse(named.text()).position;
    move_list optimal;
    for (const int cell : table<>.optimal_moves(named)) optimal.push_back(cell + 1);
    REQUIRE(solved<tic_tac_toe>.value(now) == table<>.value(named));
    REQUIRE(solved<tic_tac_toe>.optimal_moves(now) == optimal);
  }
}
