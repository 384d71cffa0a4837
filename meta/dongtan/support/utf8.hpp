#pragma once

#include <string_view>

namespace dongtan::detail::support {

inline constexpr int invalid_utf8 = -1;

/// Takes one code point from the front of `text`, which is not at `end`, or one byte if it is not UTF-8.
constexpr int take_code_point(const char*& text, const char* end) {
  const int first = static_cast<unsigned char>(*text++);
  if (first < 0x80) return first;
  const int further = first < 0xE0 ? 1 : 2 + int{first >= 0xF0};
  if (first < 0xC0 || first > 0xF7 || end - text < further) return invalid_utf8;
  int code = first & (0x3F >> further);
  for (int at = 0; at < further; code = code << 6 | (text[at++] & 0x3F))
    if ((text[at] & 0xC0) != 0x80) return invalid_utf8;
  constexpr int least[] = {0x80, 0x800, 0x10000};
  if (code < least[further - 1] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return invalid_utf8;
  text += further;
  return code;
}

/// A byte that is not UTF-8 counts as one.
constexpr int characters_in(std::string_view text) {
  int count = 0;
  for (const char *at = text.data(), *const end = at + text.size(); at != end; ++count)
    take_code_point(at, end);
  return count;
}

}  // namespace dongtan::detail::support
