#pragma once

#include <string_view>

#include <dongtan/game/reading.hpp>
#include <dongtan/game/rules.hpp>

namespace dongtan::detail::game {

inline constexpr char mark_signs[] = "_XO";
inline constexpr alphabet marks{mark_signs};

struct noted_position {
  position_fault fault;
  board position = rules::start;
};

/// Whether play can lead to `now`: whether one of the stones can have been a legal last move, in a position
/// that can itself arise.
constexpr bool can_arise(const game::rules& rules, board now) {
  board before{0, now.mine, now.mover == x_mark ? o_mark : x_mark};
  for (cell_mask left = now.theirs; left != 0; left &= left - 1) {
    const cell_mask last = left & (0 - left);
    before.mine = now.theirs ^ last;
    if ((rules.legal_cells(before) & last) != 0 && rules.ending_of(before) == ending::not_yet &&
        can_arise(rules, before))
      return true;
  }
  return now == rules::start;
}

constexpr noted_position parse_position(const game::rules& rules, std::string_view text) {
  const reading read = read_cells(marks, rules.width, rules.height, text);
  if (read.fault != position_fault::none) return {read.fault};
  cell_mask stones[3]{};
  for (int cell = 0; cell < rules.cell_count; ++cell)
    stones[read.cells >> marks.cell_bits * cell & 3] |= 1U << cell;

  const int lead = support::count_bits(stones[x_mark]) - support::count_bits(stones[o_mark]);
  if (lead != 0 && lead != 1) return {position_fault::wrong_counts};
  const board position = board_of(stones[x_mark], stones[o_mark]);
  if (!can_arise(rules, position)) return {position_fault::played_past_the_end};
  return {position_fault::none, position};
}

constexpr char sign_of(mark held) { return mark_signs[held]; }

constexpr auto notation_of(const spec& shape, board position) {
  return write_cells<2 * max_cells>(shape.width, shape.cells(),
                                    [position](int cell) { return mark_signs[position.at(cell)]; });
}

}  // namespace dongtan::detail::game
