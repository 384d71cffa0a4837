#pragma once

#include <dongtan/emit/case_pieces.hpp>
#include <dongtan/emit/parts.hpp>
#include <dongtan/solve/enumeration.hpp>

// The path to case.umm, 4 of 4: the case table. src/artifact/main.cpp copies it to a file.

namespace dongtan::detail::emitter {

/// One line of the table: if the cells hold these marks, put the mover's mark on `best_cell`.
struct case_entry {
  /// The marks of three cells each, as a number in base 3.
  int top_row;
  int middle_row;
  int bottom_row;

  int best_cell;
  game::mark mover;
};

/// A line for each live position. For tic-tac-toe, this is case.umm.
///
/// UmmLang runs the lines from top to bottom, and the positions' numbers fall from line to line. A move
/// raises the number, so the line of the new position has already gone by, and only one line makes a move.
template <unsigned Count>
struct case_table {
  case_entry lines[Count]{};

  constexpr case_table(const solve::enumeration<Count>& live, const solve::small_table& table) {
    for (int line = 0; const int number : live.numbers) {
      lines[line++] = {.top_row = number / (27 * 27),
                       .middle_row = number / 27 % 27,
                       .bottom_row = number % 27,
                       .best_cell = table.best_moves[number] - 1,  // Moves count from 1, and cells from 0.
                       .mover = table.game.board_at(number).mover};
    }
  }
};

template <game::spec Game>
inline constexpr case_table case_table_of{solve::enumeration_of<Game>, solve::small_table_of<Game>};

/// The text of the table: in each line a 동탄 for each cell, and then the move.
template <game::spec Game>
constexpr void for_each_piece(case_lines<Game> /*part*/, auto& visit) {
  constexpr const case_pieces& pieces = case_pieces_of<Game.cells()>;
  for (const case_entry& line : case_table_of<Game>.lines) {
    visit(pieces.top_rows[line.top_row]);
    visit(pieces.middle_rows[line.middle_row]);
    visit(pieces.bottom_rows[line.bottom_row]);
    visit(pieces.moves[line.best_cell][line.mover]);
  }
}

}  // namespace dongtan::detail::emitter
