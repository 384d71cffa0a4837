// This meets no limit, but GCC collects its garbage only between declarations. One expression asks for all
// eight stages, so GCC holds the garbage of them all. Clang frees each value as it goes.
// scripts/limits: quick no-budget

#include "sowing.hpp"

static_assert(stage<8>.seeds[0] == 8);
