// The same work as two constants. Each is an evaluation of its own, and gets the whole limit.
// scripts/limits: quick no-budget

#include "dice.hpp"

constexpr int low = count_sums(1, sides / 2);
constexpr int high = count_sums(sides / 2 + 1, sides);

static_assert(low + high == sides * (sides - 1) / 2);
