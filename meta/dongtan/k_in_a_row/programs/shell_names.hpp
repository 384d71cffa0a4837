#pragma once

#include <dongtan/game/dialogue.hpp>
#include <dongtan/k_in_a_row/rules.hpp>

// What the game shell and its AIs share.

namespace dongtan::detail::k_in_a_row::programs {

using namespace game::dialogue;

/// The board: 0 for an empty cell, else a mark, 1 or 2. The AI chooses the order and what the marks mean.
inline constexpr auto cell = "cell"_var;
/// The answer to "who starts?": 0 the player, 1 the AI.
inline constexpr auto starter = "starter"_var;
/// `undecided`, the winner's mark, or `drawn`.
inline constexpr auto verdict = "verdict"_var;
inline constexpr int undecided = 0;
inline constexpr int drawn = 3;

/// Writes a mark into `cell[i]`, and goes on to `moved`.
inline constexpr auto place = "place"_label;
/// Reached after every move. At both, `scratch` is 0 if the player moved and `ai_moved` if the AI did.
inline constexpr auto moved = "moved"_label;
inline constexpr int ai_moved = -1;

/// Who wins when `mark` completes a line.
constexpr int winner_by_line(const spec& game, int mark) { return game.misere ? 3 - mark : mark; }

/// Added to a cell, each gives ±1 if the cell holds that index, and 0, ±2 or ±3 otherwise.
inline constexpr int factor_offsets[] = {1, 0, -3};

/// A product is the only way to combine variables. This one is `result`, 1 or -1, just when each of the cells
/// `tested` holds `wanted(cell)`.
constexpr auto all_hold(cell_mask tested, auto wanted, auto variable_of, int result) {
  int sign = 1;
  for (cell_mask rest = tested; rest != 0; rest &= rest - 1) {
    if (wanted(support::lowest_bit(rest)) == 2) sign = -sign;
  }
  const auto product =
      product_over(tested, [=](int at) { return variable_of(at) + factor_offsets[wanted(at)]; });
  return block(only_if(sign == result, assign(scratch, product)),
               only_if(sign != result, assign(scratch, product * -1)));
}

}  // namespace dongtan::detail::k_in_a_row::programs
