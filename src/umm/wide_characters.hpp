#pragma once

#include <map>
#include <optional>
#include <set>

#include <dongtan/umm/execution/output.hpp>

#include "portability/flow.hpp"

// Which lines of a program print characters past ASCII, as far as that can be told without running it.

namespace dongtan::cli {

struct wide_characters {
  struct of_line {
    std::set<int> code_points;
    /// The line prints its one code point every time, and nothing else.
    bool is_certain = false;
  };
  std::map<int, of_line> by_line;
  /// The first line that may print one which is not listed for it.
  std::optional<int> first_unknown_line;
  /// Whether every path is known, and none leaves the program.
  bool are_paths_certain = false;
};

/// Adds the characters that the lines print if each is reached from the one above, which is how a text is
/// printed. That serves where some paths could not be followed.
inline void guess_characters(const detail::syntax::program& code, portability::possible_runs& runs) {
  using namespace portability;
  std::map<int, int> held{{0, 0}};
  const auto value_of = [&](const operation& owner) -> std::optional<int> {
    unsigned product = owner.term_count == 0 ? 0 : 1;
    for (const term& each : code.terms_of(owner)) {
      if (each.reads > 0 || !held.contains(each.variable)) return {};
      product *= static_cast<unsigned>(held[each.variable]) + static_cast<unsigned>(each.offset);
    }
    return static_cast<int>(product);
  };

  for (int line = 1; line < code.line_count(); ++line) {
    if (code.line(line).empty()) continue;
    const operation& action = code.line(line).back();
    const std::optional<int> value = value_of(action);
    if (action.code == opcode::print_character) {
      if (value) runs.characters[line].known.insert(*value);
      runs.characters[line].may_be_others = !is_constant(code, action);
    } else if (action.code == opcode::assign && value) {
      held[action.variable] = *value;
    } else if (action.code == opcode::assign) {
      held.erase(action.variable);
    }
  }
}

inline wide_characters find_wide_characters(const detail::syntax::program& code) {
  using namespace portability;
  const auto ignore = [](const hazard& /*found*/, int /*line*/) {};
  possible_runs runs = check_flow(code, find_ending(code), ignore);
  if (!runs.are_all_known) guess_characters(code, runs);

  wide_characters found;
  found.are_paths_certain = runs.are_all_known && !runs.may_go_astray;
  for (const auto& [line, printed] : runs.characters) {
    if (printed.may_be_others && !found.first_unknown_line) found.first_unknown_line = line;
    const bool has_one_value = printed.known.size() == 1 && !printed.may_be_others;
    for (const int value : printed.known) {
      if (value < 0x80 || !detail::execution::printed::is_character(value)) continue;
      found.by_line[line].code_points.insert(value);
      found.by_line[line].is_certain =
          has_one_value && (found.are_paths_certain || is_constant(code, code.line(line).back()));
    }
  }
  return found;
}

}  // namespace dongtan::cli
