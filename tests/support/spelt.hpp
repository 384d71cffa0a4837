#pragma once

#include <string>

#include <dongtan/umm/assembly/assembler.hpp>
#include <dongtan/umm/syntax/parser.hpp>
#include <dongtan/umm/syntax/spelling.hpp>

namespace testing {

/// What the linker fills at run time, where the size need not be known beforehand.
struct linked_program {
  dongtan::detail::support::buffer<dongtan::detail::syntax::term> terms;
  dongtan::detail::support::buffer<dongtan::detail::syntax::operation> operations;
  dongtan::detail::support::buffer<int> line_ends;
  int lines = 0;

  int line_count() const { return lines; }
};

/// The text of a parsed or a linked program.
std::string text_of(const auto& code) {
  dongtan::detail::syntax::byte_counter counter;
  dongtan::detail::syntax::spell_program(counter, code);
  std::string text(counter.size, '\0');
  dongtan::detail::syntax::byte_writer writer{text.data()};
  dongtan::detail::syntax::spell_program(writer, code);
  return text;
}

/// What `assemble` would make of `body`, which need not be a constant.
std::string assembled(const auto& body) {
  const auto listed = dongtan::detail::assembly::list(body);
  const dongtan::detail::assembly::linker linking{listed};
  const int room = linking.room_needed();
  linked_program linked{{room, {}}, {room, {}}, {room, 0}};
  linking.link_into(linked);
  return text_of(linked);
}

}  // namespace testing
