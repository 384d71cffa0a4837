#pragma once

#include <dongtan/game/case_words.hpp>
#include <dongtan/k_in_a_row/enumeration.hpp>
#include <dongtan/support/piece.hpp>

// The path to case.umm, 4 of 4: the text. src/artifact/main.cpp copies it to a file.

namespace dongtan::detail::k_in_a_row {

using game::spell_test;

/// Adds the mark to the empty cell, and ends the line. 엄 stands for the last 어 of its variable.
/// For O on cell 2 it is 어어엄어어어.., or "v3 = v3 + 2".
constexpr void spell_move(auto& sink, int cell, int mark) {
  sink.put(syntax::keyword::variable, cell);
  sink.put(syntax::keyword::assign, 1);
  sink.put(syntax::keyword::variable, cell + 1);
  sink.put(".", mark);
  sink.put("\n", 1);
}

/// A megabyte is far more than a compiler will write a byte at a time. But all the lines are made of the same
/// few pieces, so it spells each piece once.
struct case_pieces {
  const rules& game;
  // By cell and by mark. The longest, a move on 4×4, has 99 bytes.
  support::phrase<99> tests[max_cells][3];
  support::phrase<99> moves[max_cells][3];

  constexpr explicit case_pieces(const rules& chosen) : game{chosen} {
    for (int cell = 0; cell < game.cell_count; ++cell) {
      for (int mark = no_mark; mark <= o_mark; ++mark) spell_test(tests[cell][mark], cell, mark);
      for (int mark = x_mark; mark <= o_mark; ++mark) spell_move(moves[cell][mark], cell, mark);
    }
  }

  /// One line: if each cell holds what it does in `now`, then play `move`.
  constexpr void visit_line(const board& now, int move, auto& visit) const {
    for (int cell = 0; cell < game.cell_count; ++cell) visit(tests[cell][game.mark_on(now, cell)].text());
    visit(moves[move][now.mover].text());
  }
};

template <spec Game>
inline constexpr case_pieces case_pieces_of{rules_of<Game>};

/// A part of a file: a line for each live position. For tic-tac-toe, it is all of case.umm.
template <spec Game>
struct case_table {};

/// UmmLang runs the lines from top to bottom, and the positions' numbers fall from line to line. A move
/// raises the number, so the line of the new position has already gone by, and only one line makes a move.
template <spec Game>
constexpr void for_each_piece(case_table<Game> /*part*/, auto& visit) {
  for (const solved_board& each : enumeration_of<Game>.positions)
    case_pieces_of<Game>.visit_line(each.position, each.best_cell, visit);
}

}  // namespace dongtan::detail::k_in_a_row
