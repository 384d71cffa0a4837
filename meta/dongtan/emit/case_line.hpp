#pragma once

#include <dongtan/game/board.hpp>
#include <dongtan/game/case_words.hpp>
#include <dongtan/support/short_text.hpp>

namespace dongtan::detail::emitter {

/// One line of a case table, on any board. The longest, on 4×4, has under 700 bytes.
constexpr support::short_text<700> case_line(int cells, game::board position, int move) {
  support::short_text<700> line;
  for (int cell = 0; cell < cells; ++cell) game::spell_test(line, cell, position.at(cell));
  game::spell_move(line, move, position.mover);
  return line;
}

}  // namespace dongtan::detail::emitter
