#pragma once

#include <dongtan/game/case_words.hpp>
#include <dongtan/own_rules/program/player.hpp>
#include <dongtan/own_rules/program/text.hpp>
#include <dongtan/umm/syntax/spelling.hpp>

// The case table of a user's own rules: a line for each live position, which puts the AI's move in a
// variable. With n cells, variables 1 to n hold the place of each cell's sign among the signs, counted from
// 0. Variable n + 1 is 1 if X is to move and 2 if O is, and variable n + 2 gets the move.

namespace dongtan::detail::own_rules::program {

template <class GameWithAi>
void for_each_case_line(GameWithAi ai, auto& visit) {
  using grid = typename GameWithAi::rules::grid;
  constexpr int cells = grid::width * grid::height;
  for (int position = 1; position <= ai.graph.count; ++position) {
    if (ai.graph.is_finished(position)) continue;
    const auto now = access::grid_of<grid>(ai.graph.positions.keys[position]);
    text line;
    for (int cell = 0; cell < cells; ++cell) game::spell_test(line, cell, now.number_on(cell));
    game::spell_test(line, cells, now.to_move() == 'X' ? 1 : 2);
    line.put(syntax::keyword::variable, cells + 1);
    line.put(syntax::keyword::assign, 1);
    syntax::spell_term(line, {0, ai.graph.move_of(ai.edge_in(position)), 0});
    line.put("\n", 1);
    visit(line.whole());
  }
}

}  // namespace dongtan::detail::own_rules::program
