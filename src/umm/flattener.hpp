#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <tuple>
#include <vector>

#include <dongtan/umm/syntax/spelling.hpp>

#include "dead_stores.hpp"
#include "portability/code.hpp"
#include "simple_values.hpp"

// UmmLang's C compiler expands each jump into a switch over all lines. So a program is rewritten to have two:
//
//          target = 1
//     top: route = 0
//          goto target + 6
//          exit 1                        C comes here after a jump out of the program.
//          if route == 0: ...            The program's lines, 6 further down. A jump only sets `route`,
//          if route == 0: route = 40     so that all lines below it are skipped.
//          if route == 0: route = -1     A computed jump leaves its number, since its value might be 0.
//          if route == 0: exit 0         The program's footer.
//          target = route
//          if route + 1 == 0: target = v2 * 3
//          ...                           A target outside the program must not land on an added line.
//          goto top

namespace dongtan::cli {

template <detail::syntax::text_sink Sink>
class flattener {
 public:
  /// A computed jump past `last_target` fails, as one out of the program does. That shuts off the lines that
  /// an earlier step has added.
  flattener(const detail::syntax::program& code, int last_target, Sink& sink)
      : code_{code}, last_target_{last_target}, sink_{sink} {}

  void spell() {
    sink_.put(detail::syntax::keyword::header, 1);
    sink_.put("\n", 2);  // Go needs line 2 blank.
    assign(target_, constant(1));
    assign(route, constant(0));
    act(opcode::jump, plus(target_, lines_above));
    act(opcode::exit, constant(1));

    // GCC's time on the C compiler's output grows with lines × conditions, so a line gets none if it can.
    const std::vector<bool> is_dead = find_dead_stores(code_);
    for (int line = 1; line < code_.line_count(); ++line) {
      if (code_.line(line).empty() || is_dead[static_cast<std::size_t>(line)]) {
        assign(route, plus(route, 0));  // Go does not count every blank line.
      } else {
        when_reached(line).spell_line(code_.line(line));
      }
    }
    when_reached(code_.line_count()).act(opcode::exit, constant(0));

    assign(target_, plus(route, 0));
    for (const auto& [computed, number] : computed_jumps_) when(route, number).assign(target_, computed);
    if (last_target_ < code_.line_count()) {
      assign(was_computed_, constant(0));
      for (const auto& [computed, number] : computed_jumps_)
        when(route, number).assign(was_computed_, constant(1));
    }
    keep_stray_jumps_outside();
    act(opcode::jump, constant(top));
    sink_.put(detail::syntax::keyword::footer, 1);
    sink_.put("\n", 1);
  }

 private:
  using opcode = detail::syntax::opcode;
  using operation = detail::syntax::operation;
  using term = detail::syntax::term;
  using value = std::vector<term>;

  /// It stands on every line, so it gets the shortest name, and the program's variables move up by one.
  static constexpr int route = 1;
  static constexpr int top = 4;
  static constexpr int lines_above = 6;

  void spell_line(std::span<const operation> line) {
    for (const operation& each : line) {
      if (each.code == opcode::guard) {
        put(opcode::guard, condition_of(each));
      } else if (each.code == opcode::assign) {
        assign(each.variable + 1, value_of(each));
      } else if (each.code == opcode::jump) {
        assign(route, route_of(each));
      } else {
        act(each.code, value_of(each));
      }
    }
  }

  value value_of(const operation& owner) const {
    // Go needs 0 written out.
    if (owner.term_count == 0 && owner.code != opcode::print_character) return constant(0);
    value terms(code_.terms_of(owner).begin(), code_.terms_of(owner).end());
    for (term& each : terms) each.variable += each.variable == 0 ? 0 : 1;
    return terms;
  }

  /// GCC takes `v * 2 == 0` for `v == 0`, though the product can wrap round to 0. So an even constant factor
  /// is hidden from it, as a sum with `route`, which is 0 here.
  value condition_of(const operation& guard) const {
    value terms = value_of(guard);
    if (portability::is_constant(code_, guard)) return terms;
    for (term& each : terms) {
      if (each.is_constant() && each.offset % 2 == 0) each.variable = route;
    }
    return terms;
  }

  /// The line that `jump` names, or else a number below 0 that stands for its value.
  value route_of(const operation& jump) {
    if (portability::is_constant_within(code_, jump, 1, code_.line_count())) return value_of(jump);
    const int next_number = -1 - static_cast<int>(computed_jumps_.size());
    return constant(computed_jumps_.try_emplace(value_of(jump), next_number).first->second);
  }

  /// Sends to line 0, which is an error, each target that would land above or below the program's lines.
  void keep_stray_jumps_outside() {
    if (computed_jumps_.empty()) return;
    const value nowhere = constant(-lines_above);
    for (int line = 1; line <= lines_above; ++line)
      when(target_, line - lines_above).assign(target_, nowhere);
    // A run that has landed below the program comes to the third of these with `route` still 0. That leaves
    // the two lines after it: the jump to the top, and the footer.
    const int third = lines_ + 3;
    for (const int line : {third + 1, third + 2}) when(target_, line - lines_above).assign(target_, nowhere);
    when(route, 0).assign(target_, nowhere);
  }

  flattener& when_reached(int line) {
    when(route, 0);
    return line > last_target_ ? when(was_computed_, 0) : *this;
  }

  flattener& when(int variable, int equals) {
    put(opcode::guard, plus(variable, -equals));
    return *this;
  }

  void assign(int variable, const value& terms) { act(opcode::assign, terms, variable); }

  void act(opcode action, const value& terms, int variable = 0) {
    put(action, terms, variable);
    sink_.put("\n", 1);
    ++lines_;
  }

  void put(opcode action, const value& terms, int variable = 0) {
    spell_operation(sink_, operation{action, variable, 0, static_cast<int>(terms.size())}, terms.data());
  }

  struct by_terms {
    bool operator()(const value& one, const value& other) const {
      const auto fields = [](const term& each) { return std::tuple{each.variable, each.offset, each.reads}; };
      return std::ranges::lexicographical_compare(one, other, {}, fields, fields);
    }
  };

  const detail::syntax::program& code_;
  int last_target_;
  Sink& sink_;
  int target_ = code_.variable_count + 2;
  int was_computed_ = code_.variable_count + 3;
  /// Those that have been spelt, with the header and the blank line.
  int lines_ = 2;
  std::map<value, int, by_terms> computed_jumps_;
};

}  // namespace dongtan::cli
