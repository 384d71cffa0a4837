#pragma once

#include <cstddef>
#include <queue>
#include <utility>
#include <vector>

#include "code.hpp"

// The memory that the C compiler needs, in units of about 1.1 KB. It expands each jump into a switch over all
// lines, and hands that to GCC.

namespace dongtan::cli::portability {

inline constexpr long long c_budget = 300'000;

/// The fewest lines that run before a computed jump does, or 0 if none can.
inline long long lines_before_a_computed_jump(const program& code) {
  std::vector<bool> is_seen(static_cast<std::size_t>(code.line_count()));
  std::queue<std::pair<int, int>> pending;
  const auto reach = [&](int line, int distance) {
    if (line < 1 || line >= code.line_count() || is_seen[static_cast<std::size_t>(line)]) return;
    is_seen[static_cast<std::size_t>(line)] = true;
    pending.emplace(line, distance);
  };
  for (reach(1, 0); !pending.empty(); pending.pop()) {
    const auto [number, distance] = pending.front();
    const auto line = code.line(number);
    const bool jumps = !line.empty() && line.back().code == opcode::jump;
    if (jumps && !is_constant(code, line.back())) return distance;
    if (jumps) reach(constant_value(code, line.back()).value_or(0), distance + 1);
    if (!jumps || line.size() > 1) reach(number + 1, distance + 1);
  }
  return 0;
}

inline long long c_cost_of(const program& code) {
  long long switches = 0;
  for (const operation& each : code.operations) {
    if (each.code == opcode::jump) switches += is_constant(code, each) ? 1 : 5;
  }
  // To GCC, each line on the only way to a computed jump starts a loop, inside all the earlier ones.
  const long long nested_loops = lines_before_a_computed_jump(code);
  return switches * code.line_count() + nested_loops * nested_loops / 80;
}

}  // namespace dongtan::cli::portability
