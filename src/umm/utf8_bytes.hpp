#pragma once

#include <map>
#include <set>
#include <span>
#include <vector>

#include <dongtan/umm/execution/output.hpp>
#include <dongtan/umm/syntax/spelling.hpp>

#include "simple_values.hpp"
#include "wide_characters.hpp"

// UmmLang's C compiler prints only the lowest byte of a character. So before a program is flattened, each
// print of a character past ASCII becomes a detour through lines that are added at the end. No line moves.
//
//     7: print char v1 + 4      becomes      7: goto 51
//                                           50: exit 0            Where the footer was.
//                                           51: print char -20    The UTF-8 bytes of 엄, each less 256.
//                                           52: print char -105
//                                           53: print char -124
//                                           54: goto 8
//
// Where it is not certain which character a line prints, its detour goes on to one table of all such
// characters, which compares them with the value as the program runs.

namespace dongtan::cli {

class utf8_byte_rewriter {
 public:
  utf8_byte_rewriter(const detail::syntax::program& code, const wide_characters& wide) : code_{code} {
    add_line(opcode::exit, constant(0));
    const int table = add_table(wide);
    for (const auto& [line, printed] : wide.by_line) {
      detours_[line] = pad_to_a_short_number();
      if (printed.is_certain) {
        for (const int byte : bytes_of(*printed.code_points.begin()))
          add_line(opcode::print_character, constant(byte));
        add_jump_back(line + 1);
      } else {
        add_line(opcode::assign, code.terms_of(code.line(line).back()), character_);
        set_way_back(line + 1);
        add_line(opcode::jump, constant(table));
      }
    }
  }

  detail::syntax::program rewritten() const {
    detail::syntax::program whole;
    for (int line = 1; line < code_.line_count(); ++line) {
      for (const operation& each : code_.line(line)) {
        if (each.code == opcode::print_character && detours_.contains(line)) {
          add_to(whole, opcode::jump, constant(detours_.at(line)));
        } else if (each.code == opcode::jump &&
                   portability::constant_value(code_, each) > code_.line_count()) {
          add_to(whole, opcode::jump, constant(0));  // It must still fail.
        } else {
          add_to(whole, each.code, code_.terms_of(each), each.variable);
        }
      }
      whole.end_line();
    }
    for (int line = 1; line <= added_.line_count(); ++line) {
      for (const operation& each : added_.line(line))
        add_to(whole, each.code, added_.terms_of(each), each.variable);
      whole.end_line();
    }
    whole.end_line();  // The footer.
    return whole;
  }

 private:
  using opcode = detail::syntax::opcode;
  using operation = detail::syntax::operation;
  using term = detail::syntax::term;

  /// From -128 to -1.
  static std::vector<int> bytes_of(int code_point) {
    const auto utf8 = detail::execution::printed::character(code_point);
    std::vector<int> bytes;
    for (const char byte : utf8.view()) bytes.push_back(static_cast<unsigned char>(byte) - 256);
    return bytes;
  }

  /// Numbers are unary, so the table takes off only the step from each character to the next. Returns its
  /// first line.
  int add_table(const wide_characters& wide) {
    std::set<int> uncertain;
    for (const auto& [line, printed] : wide.by_line) {
      if (!printed.is_certain) uncertain.insert(printed.code_points.begin(), printed.code_points.end());
    }
    if (uncertain.empty()) return 0;

    const int first_line = pad_to_a_short_number();
    add_line(opcode::assign, plus(character_, 0), difference_);
    for (int previous = 0; const int code_point : uncertain) {
      add_line(opcode::assign, plus(difference_, previous - code_point), difference_);
      previous = code_point;
      for (const int byte : bytes_of(code_point)) {
        add_to(added_, opcode::guard, plus(difference_, 0));
        add_line(opcode::print_character, constant(byte));
      }
      add_to(added_, opcode::guard, plus(difference_, 0));
      add_line(opcode::jump, plus(way_back_, 0));
    }
    add_line(opcode::print_character, plus(character_, 0));
    add_line(opcode::jump, plus(way_back_, 0));
    return first_line;
  }

  /// A prime takes a dot for each unit, so to jump to just any line would make a large game ten times as
  /// large.
  static bool is_short(int number) { return detail::syntax::spelled_size(number) <= 256; }

  /// Returns the number that the next added line will have. The first takes the footer's place.
  int pad_to_a_short_number() {
    while (!is_short(code_.line_count() + added_.line_count())) added_.end_line();
    return code_.line_count() + added_.line_count();
  }

  void set_way_back(int line) {
    int nearby = line;
    while (!is_short(nearby)) --nearby;
    add_line(opcode::assign, constant(nearby), way_back_);
    if (nearby != line) add_line(opcode::assign, plus(way_back_, line - nearby), way_back_);
  }

  void add_jump_back(int line) {
    if (is_short(line)) return add_line(opcode::jump, constant(line));
    set_way_back(line);
    add_line(opcode::jump, plus(way_back_, 0));
  }

  static void add_to(detail::syntax::program& built, opcode action, std::span<const term> value,
                     int variable = 0) {
    for (const term& each : value) built.add_term(each);
    built.add_operation(action, variable);
  }

  void add_line(opcode action, std::span<const term> value, int variable = 0) {
    add_to(added_, action, value, variable);
    added_.end_line();
  }

  const detail::syntax::program& code_;
  int character_ = code_.variable_count + 1;
  int difference_ = code_.variable_count + 2;
  int way_back_ = code_.variable_count + 3;
  detail::syntax::program added_;
  /// By line: the added line that prints in its place.
  std::map<int, int> detours_;
};

}  // namespace dongtan::cli
