#pragma once

#include <dongtan/umm/syntax/spelling.hpp>

// The words of a case line. Cell i is variable i + 1, and holds its mark.

namespace dongtan::detail::game {

/// 동탄, on the cell less the mark: the line goes on only if the cell holds that mark.
constexpr void spell_test(syntax::text_sink auto& sink, int cell, int mark) {
  const syntax::term difference{cell + 1, -mark, 0};
  spell_operation(sink, {syntax::opcode::guard, 0, 0, 1}, &difference);
}

/// Adds the mark to the empty cell, and ends the line.
constexpr void spell_move(syntax::text_sink auto& sink, int cell, int mark) {
  const syntax::term sum{cell + 1, mark, 0};
  spell_operation(sink, {syntax::opcode::assign, cell + 1, 0, 1}, &sum);
  sink.put("\n", 1);
}

}  // namespace dongtan::detail::game
