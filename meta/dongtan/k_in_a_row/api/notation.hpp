#pragma once

#include <string_view>

#include <dongtan/game/reading.hpp>
#include <dongtan/k_in_a_row/rules.hpp>

namespace dongtan::detail::k_in_a_row::api {

using game::alphabet, game::position_fault, game::read_cells, game::reading, game::write_cells;

inline constexpr char mark_signs[] = "_XO";
inline constexpr alphabet marks{mark_signs};

struct noted_position {
  position_fault fault;
  board position = rules::start;
};

/// Whether play can lead to `now`: whether one of the stones can have been a legal last move, in a position
/// that can itself arise.
constexpr bool can_arise(const rules& game, const board& now) {
  const mark last_mover = now.mover == x_mark ? o_mark : x_mark;
  for (cell_mask left = now.theirs; left != 0; left &= left - 1) {
    const int last = support::lowest_bit(left);
    const board before{now.theirs ^ 1U << last, now.mine, last_mover,
                       now.number - last_mover * game.weight[last]};
    if ((game.legal_cells(before) >> last & 1) != 0 && game.ending_of(before) == ending::not_yet &&
        can_arise(game, before))
      return true;
  }
  return now.number == rules::start.number;
}

constexpr noted_position parse_position(const rules& game, std::string_view text) {
  const reading read = read_cells(marks, game.width, game.height, text);
  if (read.fault != position_fault::none) return {read.fault};
  cell_mask stones[3]{};
  int number = 0;
  for (int cell = 0; cell < game.cell_count; ++cell) {
    const auto held = static_cast<int>(read.cells >> marks.cell_bits * cell & 3);
    stones[held] |= 1U << cell;
    number += held * game.weight[cell];
  }

  const int lead = support::count_bits(stones[x_mark]) - support::count_bits(stones[o_mark]);
  if (lead != 0 && lead != 1) return {position_fault::wrong_counts};
  const board position = lead == 0 ? board{stones[x_mark], stones[o_mark], x_mark, number}
                                   : board{stones[o_mark], stones[x_mark], o_mark, number};
  if (!can_arise(game, position)) return {position_fault::played_past_the_end};
  return {position_fault::none, position};
}

constexpr auto notation_of(const rules& game, const board& position) {
  return write_cells<2 * max_cells>(game.width, game.cell_count, [&game = game, position](int cell) {
    return mark_signs[game.mark_on(position, cell)];
  });
}

}  // namespace dongtan::detail::k_in_a_row::api
