#pragma once

#include <cstddef>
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

}  // namespace dongtan::cli::portability
