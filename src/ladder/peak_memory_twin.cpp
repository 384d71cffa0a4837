// The same stages, each asked for in a declaration of its own. GCC collects once the definition of a function
// has ended, so an empty one follows each.
// scripts/limits: quick no-budget

#include "sowing.hpp"

static_assert(stage<1>.seeds[0] == 1);
void collect_after_1() {}
static_assert(stage<2>.seeds[0] == 2);
void collect_after_2() {}
static_assert(stage<3>.seeds[0] == 3);
void collect_after_3() {}
static_assert(stage<4>.seeds[0] == 4);
void collect_after_4() {}
static_assert(stage<5>.seeds[0] == 5);
void collect_after_5() {}
static_assert(stage<6>.seeds[0] == 6);
void collect_after_6() {}
static_assert(stage<7>.seeds[0] == 7);
void collect_after_7() {}
static_assert(stage<8>.seeds[0] == 8);
