// Each position is visited only once, but plain rules loop over cells and lines. Listing the whole game in
// one evaluation is several times Clang's default limit on work, and about all of GCC's.

#include "wild_game.hpp"

constexpr exploration whole_game = expand({}, board_count);

static_assert(whole_game.found == 18'753);
