#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "c_budget.hpp"
#include "code.hpp"
#include "flow.hpp"
#include "text.hpp"

namespace dongtan::cli::portability {

/// Finds the hazards that can be seen without the program's input. `code` is what `text` parses to, and the
/// lines reported are those that an editor shows.
void check_portability(std::string_view text, const program& code, reporter auto report) {
  const layout laid_out = check_text(text, code.line_count(), report);
  const auto report_program_line = [&](const hazard& found, int line) {
    report(found, laid_out.file_lines[static_cast<std::size_t>(line)]);
  };
  const int ending = find_ending(code);
  check_code(code, ending, report_program_line);
  if (c_cost_of(code) >= c_budget) report_program_line(hazards::c_budget, code.line_count());
  const int furthest_target = check_flow(code, ending, report_program_line).furthest_target;
  for (const int line : laid_out.uncounted_lines) {
    if (line < furthest_target) report_program_line(hazards::blank_line, line);
  }
}

/// A line that may print a character outside ASCII, such as Hangul, if the program has one.
inline std::optional<int> find_line_beyond_ascii(const program& code) {
  const auto ignore = [](const hazard& /*found*/, int /*line*/) {};
  const possible_runs runs = check_flow(code, find_ending(code), ignore);
  if (runs.line_beyond_ascii || runs.are_all_known) return runs.line_beyond_ascii;
  for (int line = 1; line < code.line_count(); ++line) {
    for (const operation& each : code.line(line)) {
      if (each.code == opcode::print_character && !is_constant_within(code, each, 0, last_ascii)) return line;
    }
  }
  return {};
}

}  // namespace dongtan::cli::portability
