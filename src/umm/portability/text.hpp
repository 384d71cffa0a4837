#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include <dongtan/umm/syntax/source.hpp>

#include "hazards.hpp"

// The hazards in how a file is laid out and spelt, of which a parsed program keeps no trace.

namespace dongtan::cli::portability {

namespace syntax = detail::syntax;

/// Takes a run of dots and commas, and tells whether its first and last signs differ.
constexpr bool take_signs(syntax::cursor& code) {
  const int first = code.at;
  while (code.take(".") || code.take(",")) {
  }
  return code.at != first && code.text[first] != code.text[code.at - 1];
}

constexpr void check_spelling(const syntax::source_line& line, reporter auto& report) {
  namespace keyword = syntax::keyword;
  bool term_has_begun = false;
  for (syntax::cursor code = line.code; !code.empty();) {
    const auto report_if = [&](bool is_there, const hazard& found) {
      if (is_there) report(found, line.file_line);
    };
    const bool in_term = std::exchange(term_has_begun, false);
    if (code.take_all(keyword::variable) > 0) {
      report_if(in_term, hazards::term_order);
      // Go counts the first sign after a variable twice, and the last not at all.
      report_if(take_signs(code), hazards::mixed_signs);
    } else if (code.take(".") || code.take(",") || code.take(keyword::read)) {
      term_has_begun = true;
    } else if (code.take("?")) {
      report_if(code.take(" "), hazards::space_after_guard);
    } else if (code.take(keyword::as_character)) {
      report_if(code.take(keyword::as_character), hazards::print_ending);
    } else if (code.take(keyword::exit)) {
      report_if(!code.take("!"), hazards::exit_value);
    } else {
      ++code.at;
    }
  }
}

constexpr void check_surroundings(const syntax::source_line& line, reporter auto& report) {
  if (line.ended_by == syntax::separator::carriage_return) report(hazards::carriage_return, line.file_line);
  if (line.ended_by == syntax::separator::tilde) report(hazards::tilde, line.file_line);
  if (line.is_comment || line.has_trailing_comment) report(hazards::comment, line.file_line);
  if (line.has_blanks) report(hazards::blanks, line.file_line);
}

/// Go takes the line break of a blank line, or of a bare `엄`, for a statement or its value. If a blank line
/// comes next, that one's break ends the statement, and so the line is not counted.
constexpr bool hides_a_blank_line(syntax::cursor code) {
  return code.empty() ||
         (code.take_last(syntax::keyword::assign) && !code.take_last(syntax::keyword::variable));
}

struct layout {
  /// The line that an editor shows for each line of the program, from index 1.
  std::vector<int> file_lines{0};
  /// The blank lines that Go does not count. They matter only to a jump that lands below them.
  std::vector<int> uncounted_lines;
};

/// Reports the lines that an editor shows.
layout check_text(std::string_view text, int footer, reporter auto& report) {
  syntax::line_reader lines{text};
  if (lines.has_byte_order_mark()) report(hazards::byte_order_mark, 1);
  layout found;
  bool blank_is_hidden = false;
  for (int number = 1; !lines.done();) {
    const syntax::source_line line = lines.next();
    const bool is_blank = line.code.empty() && !line.is_comment;
    check_surroundings(line, report);
    if (number == 1 && line.code.empty()) {
      report(hazards::header, line.file_line);
      continue;
    }
    if (number == 2 && !is_blank) report(hazards::line_two, line.file_line);
    if (number < footer) check_spelling(line, report);
    if (number == footer && (!line.code.is(syntax::keyword::footer) ||
                             line.ended_by == syntax::separator::none || !lines.done())) {
      report(hazards::footer, line.file_line);
    }
    const bool is_uncounted = is_blank && blank_is_hidden;
    if (is_uncounted) found.uncounted_lines.push_back(number);
    blank_is_hidden = number > 2 && !is_uncounted && !line.is_comment && hides_a_blank_line(line.code);
    found.file_lines.push_back(line.file_line);
    ++number;
  }
  return found;
}

}  // namespace dongtan::cli::portability
