# The games that `scripts/build NAME` knows: each one's name, and its further arguments to dongtan_add_game.

macro(_dongtan_example name)
  list(APPEND examples ${name})
  set(arguments_of_${name} ${ARGN})
endmacro()

set(examples "")
_dongtan_example(tic_tac_toe HEADER tic_tac_toe.hpp)
_dongtan_example(tic_tac_toe_careless HEADER careless.hpp RULES tic_tac_toe PLAYER careless)
_dongtan_example(tic_tac_toe_trapper HEADER trapper.hpp RULES tic_tac_toe PLAYER trapper)
_dongtan_example(notakto HEADER notakto.hpp)
_dongtan_example(wild_tic_tac_toe HEADER wild_tic_tac_toe.hpp)
_dongtan_example(hexapawn HEADER hexapawn.hpp)
_dongtan_example(nim HEADER nim.hpp)
_dongtan_example(connect_four_3x4 HEADER connect_four.hpp RULES connect_four<3,4>)
_dongtan_example(connect_four HEADER connect_four.hpp RULES connect_four<4,4>)
