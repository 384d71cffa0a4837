#pragma once

#include <iosfwd>

#include <dongtan/k_in_a_row/api/position.hpp>

// These are templates, so that only a program that prints needs <ostream>.
namespace dongtan {

template <class Traits, detail::support::fixed_string Game>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, position<Game> shown) {
  return out << shown.text();
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, mark shown) {
  return out << static_cast<char>(shown);
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, cells shown) {
  return out << detail::support::list_text<64>(shown);
}

}  // namespace dongtan
