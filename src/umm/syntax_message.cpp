#include "syntax_message.hpp"

#include <dongtan/support/utf8.hpp>

#include "characters.hpp"
#include "syntax_advice.hpp"

namespace dongtan::cli {
namespace {

using umm::syntax_error;

std::string_view expectation(syntax_error error) {
  switch (error) {
    case syntax_error::expected_header: return "expected the first line, 어떻게";
    case syntax_error::expected_footer: return "expected the last line, 이 사람이름이냐ㅋㅋ";
    case syntax_error::text_after_footer: return "expected nothing after 이 사람이름이냐ㅋㅋ";
    case syntax_error::expected_statement: return "expected a statement";
    case syntax_error::expected_value: return "expected a line number after 준";
    case syntax_error::expected_assignment: return "expected 엄 after the variable";
    case syntax_error::expected_question_mark: return "expected ? after the condition";
    case syntax_error::expected_exclamation_mark: return "expected ! after 화이팅";
    case syntax_error::expected_print_ending: return "expected ! or ㅋ to end 식";
    default: return "expected the end of the line";
  }
}

/// Whether `line` tests the nine cells in turn and then marks one, as every line of case.umm does.
bool is_case_line(std::string_view line) {
  constexpr std::size_t cells = 9;
  const umm::parse_result parsed = umm::parse("어떻게\n" + std::string{line} + "\n이 사람이름이냐ㅋㅋ");
  if (!parsed || parsed.program.line_count() != 3) return false;
  const auto operations = parsed.program.line(2);
  if (operations.size() != cells + 1 || operations.back().code != detail::syntax::opcode::assign)
    return false;
  for (int cell = 0; const auto& each : operations) {
    const int wanted = each.code == detail::syntax::opcode::guard ? ++cell : each.variable;
    if (each.term_count != 1 || parsed.program.terms_of(each).front().variable != wanted) return false;
  }
  return true;
}

/// A cause that concerns the file as a whole, or nothing.
std::string_view file_fault(std::string_view text, const umm::parse_result& parsed) {
  if (parsed.error == syntax_error::too_large) return "the file is larger than the limit of 64 MiB";
  if (parsed.error != syntax_error::expected_header) return {};
  // 어떻 in UTF-16 and 어 in UTF-32, each in both byte orders.
  using namespace std::string_view_literals;
  for (const auto header : {"\xB4\xC5\xBB\xB5"sv, "\xC5\xB4\xB5\xBB"sv, "\xB4\xC5\0\0"sv, "\0\0\xC5\xB4"sv}) {
    if (text.find(header) != std::string_view::npos)
      return "the file is in UTF-16 or UTF-32: save it as UTF-8";
  }
  const std::string_view code = text.substr(parsed.offset);
  if (detail::syntax::line_reader{text}.next_with_code().code.empty())
    return "the file has no program in it: one starts with 어떻게";
  if (code.starts_with("\xBE\xEE\xB6\xBB\xB0\xD4")) return "the file is in CP949 (EUC-KR): save it as UTF-8";
  if (is_case_line(code.substr(0, code.find_first_of("\r\n")))) {
    return "this is a fragment, not a program: it has no 어떻게. case.umm is only the AI's table; "
           "run main.umm, the game that has it inside";
  }
  return {};
}

}  // namespace

std::string syntax_message(std::string_view text, const umm::parse_result& parsed) {
  if (const std::string_view fault = file_fault(text, parsed); !fault.empty())
    return ": " + std::string{fault};

  std::string_view before = text.substr(0, parsed.offset);
  before.remove_prefix(before.find_last_of("\r\n") + 1);
  if (before.starts_with("\uFEFF")) before.remove_prefix(sizeof "\uFEFF" - 1);
  const int column = 1 + detail::support::characters_in(before);

  std::string_view found = text.substr(parsed.offset);
  found = found.substr(0, found.find_first_of("\r\n~"));
  std::string shown = found.empty() ? "the end of the line" : excerpt(found);
  if (parsed.error == syntax_error::expected_footer) shown = "the end of the file";

  const std::string advice = syntax_advice(text, parsed);
  return ":" + std::to_string(parsed.line) + ":" + std::to_string(column) + ": " +
         std::string{expectation(parsed.error)} + ", found " + shown + (advice.empty() ? "" : "; " + advice);
}

}  // namespace dongtan::cli
