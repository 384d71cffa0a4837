#pragma once

#include <algorithm>
#include <cstddef>
#include <set>
#include <vector>

#include "portability/code.hpp"

namespace dongtan::cli {

/// For each line, whether all it does is assign a variable that the lines below overwrite before any read or
/// jump. A game's padding is of that kind.
inline std::vector<bool> find_dead_stores(const detail::syntax::program& code) {
  using detail::syntax::opcode;
  using detail::syntax::operation;
  const auto reads_input = [&](const operation& each) { return portability::reads_input(code, each); };

  std::vector<bool> is_dead(static_cast<std::size_t>(code.line_count()));
  std::set<int> overwritten;
  for (int number = code.line_count() - 1; number > 1; --number) {
    const auto line = code.line(number);
    if (line.empty()) continue;
    const operation& action = line.back();
    if (action.code == opcode::assign && overwritten.contains(action.variable) &&
        std::ranges::none_of(line, reads_input)) {
      is_dead[static_cast<std::size_t>(number)] = true;
      continue;
    }
    if (action.code == opcode::jump) overwritten.clear();
    if (action.code == opcode::assign && line.size() == 1) overwritten.insert(action.variable);
    for (const operation& each : line) {
      for (const detail::syntax::term& read : code.terms_of(each)) overwritten.erase(read.variable);
    }
  }
  return is_dead;
}

}  // namespace dongtan::cli
