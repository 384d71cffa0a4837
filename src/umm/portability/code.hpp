#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include <dongtan/umm/syntax/program.hpp>

#include "hazards.hpp"

// The hazards that a statement shows by itself, whether or not it runs.

namespace dongtan::cli::portability {

using detail::syntax::opcode;
using detail::syntax::operation;
using detail::syntax::program;
using detail::syntax::term;

inline constexpr int highest_variable = 256;

constexpr bool is_constant(const program& code, const operation& owner) {
  return std::ranges::all_of(code.terms_of(owner), &term::is_constant);
}

constexpr bool reads_input(const program& code, const operation& owner) {
  return std::ranges::any_of(code.terms_of(owner), [](const term& each) { return each.reads > 0; });
}

/// An operation's value, if that is a constant and never leaves 32 bits.
constexpr std::optional<int> constant_value(const program& code, const operation& owner) {
  long long product = owner.term_count == 0 ? 0 : 1;
  for (const term& each : code.terms_of(owner)) {
    product *= each.offset;
    if (!each.is_constant() || !std::in_range<int>(product)) return {};
  }
  return static_cast<int>(product);
}

constexpr bool is_constant_within(const program& code, const operation& owner, int least, int most) {
  const std::optional<int> value = constant_value(code, owner);
  return value && *value >= least && *value <= most;
}

/// The first line of the portable ending, or the footer if there is none.
constexpr int find_ending(const program& code) {
  const int footer = code.line_count();
  if (footer < 5) return footer;
  const auto skip = code.line(footer - 3);
  const auto leave = code.line(footer - 2);
  const auto last = code.line(footer - 1);
  if (skip.size() != 2 || leave.size() != 1 || last.size() != 1 || skip[0].term_count != 1) return footer;

  const term tested = code.terms_of(skip[0]).front();
  const std::span<const operation> body{code.operations.begin(), skip.data()};
  const bool tests_unassigned = tested.variable != 0 && tested == term{tested.variable, 0, 0} &&
                                std::ranges::count(body, tested.variable, &operation::variable) == 0;
  const bool is_portable = tests_unassigned &&  //
                           skip[1].code == opcode::jump && constant_value(code, skip[1]) == footer - 1 &&
                           leave[0].code == opcode::exit && constant_value(code, leave[0]) == 1 &&
                           last[0].code == opcode::assign && !reads_input(code, last[0]);
  return is_portable ? footer - 3 : footer;
}

constexpr void check_operation(const program& code, const operation& owner, int line, reporter auto& report) {
  const auto terms = code.terms_of(owner);
  const auto is_high = [](const auto& each) { return each.variable > highest_variable; };
  if (is_high(owner) || std::ranges::any_of(terms, is_high)) report(hazards::high_variable, line);

  const bool may_be_empty = owner.code == opcode::assign || owner.code == opcode::print_character;
  if (terms.empty() && !may_be_empty) report(hazards::empty_value, line);

  const bool is_bare_read =
      code.line(line).size() == 1 && owner.variable == 1 && terms.size() == 1 && terms[0] == term{0, 0, 1};
  if (reads_input(code, owner) && !is_bare_read) report(hazards::input_form, line);
}

/// `ending` is what `find_ending` gives. Reports the lines of the program.
constexpr void check_code(const program& code, int ending, reporter auto& report) {
  const int footer = code.line_count();
  if (ending == footer) report(hazards::ending, footer);
  for (int line = 2; line < footer; ++line) {
    if (code.line(line).size() > 2) report(hazards::nested_guard, line);
    for (const operation& each : code.line(line)) {
      check_operation(code, each, line, report);
      if (each.code == opcode::exit && line < ending) report(hazards::ending, line);
    }
  }
}

}  // namespace dongtan::cli::portability
