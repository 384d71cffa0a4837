#pragma once

#include <string>

#include <dongtan/umm/assembly/assembler.hpp>
#include <dongtan/umm/syntax/parser.hpp>

namespace testing {

struct string_sink {
  std::string text;

  void put(const char* word, int times) {
    while (times-- > 0) text += word;
  }
};

/// The text of a parsed program.
std::string text_of(const auto& code) {
  string_sink sink;
  dongtan::detail::syntax::spell_program(sink, code);
  return sink.text;
}

/// What `assemble` would make of `body`, which need not be a constant.
std::string assembled(const auto& body) {
  string_sink sink;
  dongtan::detail::assembly::assemble_into(sink, [&] { return body; });
  return sink.text;
}

}  // namespace testing
