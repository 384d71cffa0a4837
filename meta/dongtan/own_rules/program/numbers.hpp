#pragma once

#include <dongtan/umm/assembly/say.hpp>

// Numbers in UmmLang are unary. A product shortens most of them, but a prime is as long as it is large. These
// statements spend a further line or two to keep any number short.

namespace dongtan::detail::own_rules::program {

using namespace umm;

/// A further line must save more bytes than this, since it is also a further step.
inline constexpr int worth_a_line = 14;

/// Assigns a product that is near `number`, and then adds the rest.
inline auto assign_large(auto target, int number) {
  const int near = number > worth_a_line ? assembly::smooth_anchor(number) : number;
  const bool pays = syntax::spelled_size(near) + assembly::distance(near, number) + worth_a_line <
                    syntax::spelled_size(number);
  return block(assign(target, pays ? near : number), only_if(pays, assign(target, target + (number - near))));
}

/// The digits of a move in groups that are short to spell, such as 6, 15 and 1 for the prime 6151.
struct digit_groups {
  int count;
  int of[4];
  int cost;
};

inline digit_groups cheapest_groups(int number) {
  digit_groups best{1, {number}, syntax::spelled_size(number)};
  for (int unit = 10; unit <= number && best.cost > worth_a_line; unit *= 10) {
    const int last = number % unit;
    if (unit > 10 && last < unit / 10) continue;  // It would lose its leading zero.
    digit_groups split = cheapest_groups(number / unit);
    split.of[split.count++] = last;
    split.cost += worth_a_line + syntax::spelled_size(last);
    if (split.cost < best.cost) best = split;
  }
  return best;
}

inline auto print_move(int move) {
  const digit_groups groups = cheapest_groups(move);
  return repeat(groups.count, [=](int at) { return print_number(groups.of[at]); });
}

}  // namespace dongtan::detail::own_rules::program
