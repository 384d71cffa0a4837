#pragma once

#include <cstddef>

#include <dongtan/support/fixed_string.hpp>
#include <dongtan/support/parts.hpp>
#include <dongtan/support/piece.hpp>
#include <dongtan/support/short_text.hpp>

// Reads an artifact inside the compiler, through the same pieces that its writer gets.

namespace dongtan::detail::checks {

constexpr int size_of(const auto& file) {
  int size = 0;
  const auto add = [&](support::piece each) { size += each.size; };
  support::for_each_piece(file, add);
  return size;
}

/// A megabyte cannot be looked at byte by byte. This counts the pieces that end a line, and keeps the text of
/// just the lines that `is_wanted` picks, counting from 1.
struct sample {
  int lines = 0;
  int bytes = 0;
  support::short_text<1024> text;

  constexpr sample(const auto& file, auto is_wanted) {
    auto read = [&, wanted = is_wanted(1)](support::piece each) mutable {
      bytes += each.size;
      if (wanted) text += {each.bytes, static_cast<std::size_t>(each.size)};
      if (each.bytes[each.size - 1] == '\n') wanted = is_wanted(++lines + 1);
    };
    support::for_each_piece(file, read);
  }
};

/// A small artifact as one text, which the parser can read.
template <const auto& Artifact>
constexpr auto joined() {
  support::fixed_string<size_of(Artifact)> text;
  auto append = [end = text.bytes](support::piece each) mutable {
    for (int at = 0; at < each.size; ++at) *end++ = each.bytes[at];
  };
  support::for_each_piece(Artifact, append);
  return text;
}

}  // namespace dongtan::detail::checks
