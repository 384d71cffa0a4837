#pragma once

#include <string_view>

#include <dongtan/support/utf8.hpp>

// Checks on the text that a user's rules give the program to print.

namespace dongtan::detail::own_rules {

constexpr bool is_utf8(std::string_view text) {
  for (const char *at = text.data(), *const end = at + text.size(); at != end;)
    if (support::take_code_point(at, end) == support::invalid_utf8) return false;
  return true;
}

constexpr bool is_one_line(std::string_view text) {
  return text.find_first_of("\r\n") == std::string_view::npos;
}

}  // namespace dongtan::detail::own_rules
