// Too much work for one evaluation: it tries every roll of three dice.
// scripts/limits: quick

#include "dice.hpp"

constexpr int whole = count_sums(1, sides);

static_assert(whole == sides * (sides - 1) / 2);
