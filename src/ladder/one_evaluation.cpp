// Each position is visited only once, but plain rules loop over cells and lines. Listing the whole game in
// one evaluation is over the default limit on work.

#include "wild_game.hpp"

constexpr exploration whole_game = expand({}, board_count);

static_assert(whole_game.found == 18'753);
