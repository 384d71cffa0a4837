#pragma once

#include <dongtan/k_in_a_row/rules.hpp>

namespace dongtan::detail::k_in_a_row::learn {

/// A position with the AI to move, and what it does there, as one integer: to the constant evaluator, copying
/// a struct is a call. Each field starts at the bit that `field` gives, and the first three are sets of
/// cells.
using decision = unsigned long long;

namespace field {
enum : int { mine = 0, theirs = 16, move = 32, completes_line = 48, present = 49 };
}  // namespace field

/// A position as the AI sees it, whether it plays X or O: a decision serves both sides.
struct stones {
  cell_mask mine;
  cell_mask theirs;
};

constexpr stones position_of(decision made) {
  return {static_cast<cell_mask>(made >> field::mine & 0xFFFF),
          static_cast<cell_mask>(made >> field::theirs & 0xFFFF)};
}

constexpr int move_of(decision made) {
  return support::lowest_bit(static_cast<unsigned>(made >> field::move));
}
constexpr bool completes_line(decision made) { return (made >> field::completes_line & 1) != 0; }

}  // namespace dongtan::detail::k_in_a_row::learn
