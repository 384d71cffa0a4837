// The solver of four_by_three on any board, for the chart of compile time against positions.

#include <dongtan/k_in_a_row/api/solution.hpp>

#include "../chosen_game.hpp"

using namespace dongtan::detail::k_in_a_row;

static_assert(api::this_compiler_solves(chosen_game), "dongtan: 4x4 needs Clang 16 or later");
static_assert(large::retrograde_of<chosen_game>.position_count() == POSITIONS);
