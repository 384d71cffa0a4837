#pragma once

#include <dongtan/umm/syntax/vocabulary.hpp>

namespace dongtan::detail::game {

/// The test of one cell in a case line. Cell i is variable i + 1, a comma subtracts 1, and 동탄…? goes on
/// only if its value is 0. So "cell 1 holds mark 1" is 동탄어어,?
constexpr void spell_test(auto& sink, int cell, int mark) {
  sink.put(syntax::keyword::guard, 1);
  sink.put(syntax::keyword::variable, cell + 1);
  sink.put(",", mark);
  sink.put("?", 1);
}

}  // namespace dongtan::detail::game
