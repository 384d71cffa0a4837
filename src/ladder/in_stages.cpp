// The same rules and the same work, within the default limits. The limit on work applies to each constant
// separately, so each stage is a constant: a copy of the stage before, with more positions expanded.
// dongtan explores a user's own game this way: see own_rules/stages.hpp.

#include "wild_game.hpp"

template <int Number>
constexpr exploration stage = expand(stage<Number - 1>, 1500);

template <>
constexpr exploration stage<0>{};

/// `if constexpr` asks for one more stage only while there is work left.
template <int Number = 0>
constexpr const exploration& last_stage() {
  if constexpr (stage<Number>.is_finished()) {
    return stage<Number>;
  } else {
    return last_stage<Number + 1>();
  }
}

static_assert(last_stage().found == 18'753);
