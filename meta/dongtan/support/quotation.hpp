#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

#include <dongtan/support/compiler.hpp>
#include <dongtan/support/fixed_string.hpp>
#include <dongtan/support/short_text.hpp>
#include <dongtan/support/utf8.hpp>

// How a compile error shows text that was computed. From C++26 on, the message of a static_assert can be that
// text. Until then it is a literal, but an error names the template arguments in play, so they carry the
// text.

namespace dongtan::detail::support {

/// A text of up to `Size` bytes as parts that Clang shows as strings: in ASCII, with any other character as
/// <U+C5C4>, and cut after each line or before Clang would.
template <std::size_t Size>
struct quotation {
  short_text<Size * sizeof("<U+0000>")> whole;
  /// Part n lies between `cuts[n]` and `cuts[n + 1]`.
  std::size_t cuts[Size + 1]{};
  std::size_t part_count = 0;

  constexpr explicit quotation(std::string_view text) {
    constexpr std::size_t longest_part = 34;
    const char* rest = text.data();
    const char* const end = rest + text.size();
    for (bool starts_line = true; rest != end;) {
      const int code = take_code_point(rest, end);
      add(code);
      if (starts_line || whole.size() - cuts[part_count - 1] > longest_part) ++part_count;
      cuts[part_count] = whole.size();
      starts_line = code == '\n';
    }
  }

 private:
  constexpr void add(int code) {
    if (code == '\n' || (code >= ' ' && code <= '~')) {
      whole += static_cast<char>(code);
      return;
    }
    whole += "<U+";
    for (int shift = 20; shift >= 0; shift -= 4) {
      if (shift <= 12 || code >> shift != 0) whole += "0123456789ABCDEF"[code >> shift & 15];
    }
    whole += ">";
  }
};

template <template <auto...> class Label, const auto& Text>
struct quoter {
  static constexpr quotation<Text.size()> cut{Text};

#if !DONGTAN_SHOWS_STRING_ARGUMENTS
  // A single `char` is still shown as itself.
  template <std::size_t... At>
  static Label<cut.whole.data()[At]...> label(std::index_sequence<At...>);
  using type = decltype(label(std::make_index_sequence<cut.whole.size()>{}));
#else
  template <std::size_t Part>
  static constexpr auto part() {
    fixed_string<cut.cuts[Part + 1] - cut.cuts[Part]> text;
    for (std::size_t at = 0; at < text.view().size(); ++at)
      text.bytes[at] = cut.whole.data()[cut.cuts[Part] + at];
    return text;
  }
  template <std::size_t... Part>
  static Label<part<Part>()...> label(std::index_sequence<Part...>);
  using type = decltype(label(std::make_index_sequence<cut.part_count>{}));
#endif
};

/// The type `Label<"text"...>`, whose arguments spell out the constant `Text`.
template <template <auto...> class Label, const auto& Text>
using quoted = typename quoter<Label, Text>::type;

}  // namespace dongtan::detail::support
