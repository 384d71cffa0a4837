#pragma once

#include <string_view>

#include <dongtan/umm/expectation/outcome.hpp>

// An outcome as a sentence, which is the message of the compile error from C++26 on.

namespace dongtan::detail::expectation {

constexpr std::string_view describe(umm::status fault) {
  if (fault == umm::status::input_ended) return "runs out of input";
  return fault == umm::status::jump_out_of_program ? "jumps out of the program"
                                                   : "prints an invalid character";
}

constexpr auto sentence_for(const outcome& failed) {
  short_text<2 * most_excerpt_bytes + 200> sentence;
  const auto add_clause = [&](std::string_view words) {
    sentence += words;
    sentence += execution::printed::number(failed.number).view();
  };
  sentence += "dongtan: the program ";
  if (failed.verdict == verdict::does_not_parse) {
    add_clause("does not parse, on line ");
    return sentence;
  }
  sentence += "prints \"";
  for (const char& byte : std::string_view{failed.excerpt.data(), failed.excerpt.size()})
    sentence += byte == '\n' ? "\\n" : std::string_view{&byte, 1};
  sentence += "\"";
  if (failed.verdict == verdict::prints_something_else)
    add_clause(", which differs from the expected text on line ");
  if (failed.verdict == verdict::exits_with_error) add_clause(" and exits with status ");
  if (failed.verdict == verdict::does_not_end)
    add_clause(" and does not end within the compiler's limit; it passes line ");
  if (failed.verdict == verdict::faults) {
    sentence += " and ";
    sentence += describe(failed.fault);
    add_clause(" on line ");
  }
  return sentence;
}

}  // namespace dongtan::detail::expectation
