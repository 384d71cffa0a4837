#pragma once

// Solves a game in a third of GCC's memory. Most of that is garbage, which GCC collects only at the end of a
// function that nothing is waiting for. `solved` asks for every stage in one expression, and so keeps the
// garbage of them all. Here each stage has a function of its own. None is `constexpr` or returns `auto`, so
// the compiler puts each one off until the one before it has ended.
//
// `_dongtan_collect_garbage`, in dongtan-artifacts.cmake, adds the flags that make the most of this.

#include <dongtan/rules.hpp>

namespace dongtan::detail::artifact {

template <class Rules, int Last, int N = 0>
void analyse_stage_by_stage(const auto& then) {
  if constexpr (own_rules::analysed<Rules, Last, N>.is_over()) {
    then(solved<Rules>);
  } else {
    analyse_stage_by_stage<Rules, Last, N + 1>(then);
  }
}

/// Ends in `then(solved<Rules>)`, which has only to gather the stages, or to name a mistake.
template <class Rules, int N, own_rules::progress Made>
void solve_stage_by_stage(own_rules::reached<Rules, N, Made> /*stage*/, const auto& then) {
  using namespace own_rules;
  if constexpr (!reached<Rules, N, Made>::is_last) {
    solve_stage_by_stage(
        reached<Rules, N + 1, if_out_of_steps_use_dongtan_lift_limits<Rules, N + 1>.made()>{}, then);
  } else if constexpr (explored<Rules, N>.is_whole()) {
    analyse_stage_by_stage<Rules, N>(then);
  } else {
    then(solved<Rules>);
  }
}

}  // namespace dongtan::detail::artifact
