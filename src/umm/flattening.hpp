#pragma once

#include <optional>

#include "flattener.hpp"
#include "utf8_bytes.hpp"

namespace dongtan::cli {

/// The C compiler has room for 65,536 variables, and each of the two steps adds up to three.
inline constexpr int most_variables_to_flatten = 65'536 - 6;

/// Spells `code` for the C compiler, in two steps: the characters, and then the jumps. Returns the first line
/// that may still print a character past ASCII whole.
std::optional<int> spell_flattened(const detail::syntax::program& code,
                                   detail::syntax::text_sink auto& sink) {
  const wide_characters wide = find_wide_characters(code);
  if (wide.by_line.empty()) {
    flattener{code, code.line_count(), sink}.spell();
  } else {
    const detail::syntax::program with_bytes = utf8_byte_rewriter{code, wide}.rewritten();
    // To shut off the added lines costs each a condition, which is needless if no jump can stray there.
    flattener{with_bytes, (wide.are_paths_certain ? with_bytes : code).line_count(), sink}.spell();
  }
  return wide.first_unknown_line;
}

/// Whether `code` has the opening lines that the flattener writes. They are the same in every release, but
/// for the number of the variable `target`.
inline bool is_flattened(const detail::syntax::program& code) {
  using namespace detail::syntax;
  const auto is = [&](int number, opcode action, int variable, term value) {
    const auto line = code.line(number);
    return line.size() == 1 && line[0].code == action && line[0].variable == variable &&
           line[0].term_count == 1 && code.terms_of(line[0]).front() == value;
  };
  if (code.line_count() < 7 || !code.line(2).empty() || code.line(3).empty()) return false;
  const int target = code.line(3).front().variable;
  return is(3, opcode::assign, target, {0, 1, 0}) && is(4, opcode::assign, 1, {0, 0, 0}) &&
         is(5, opcode::jump, 0, {target, 6, 0}) && is(6, opcode::exit, 0, {0, 1, 0});
}

}  // namespace dongtan::cli
