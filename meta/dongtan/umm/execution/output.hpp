#pragma once

#include <string_view>

namespace dongtan::detail::execution {

/// The bytes that one print statement makes, built from the last to the first.
/// Digits come in that order, so printing numbers takes fewer steps than with a `short_text`.
class printed {
 public:
  static constexpr printed number(int value) {
    printed out;
    unsigned rest = value < 0 ? 0U - static_cast<unsigned>(value) : static_cast<unsigned>(value);
    for (; rest >= 10; rest /= 10) out.prepend('0' + rest % 10);
    out.prepend('0' + rest);
    if (value < 0) out.prepend('-');
    return out;
  }

  static constexpr bool is_character(int value) {
    return value >= -0x80 && value <= 0x10FFFF && (value < 0xD800 || value > 0xDFFF);
  }

  /// A code point in UTF-8. A value below 0 is one byte, as it is to the C compiler.
  static constexpr printed character(int value) {
    constexpr unsigned first_byte[] = {0x00, 0xC0, 0xE0, 0xF0};
    const int further_bytes = (value >= 0x80 ? 1 : 0) + (value >= 0x800 ? 1 : 0) + (value >= 0x10000 ? 1 : 0);
    printed out;
    auto rest = static_cast<unsigned>(value);
    for (int i = 0; i < further_bytes; ++i, rest >>= 6) out.prepend(0x80 | (rest & 0x3F));
    out.prepend(first_byte[further_bytes] | rest);
    return out;
  }

  constexpr std::string_view view() const { return {bytes_ + first_, sizeof(bytes_) - first_}; }

 private:
  constexpr void prepend(unsigned byte) { bytes_[--first_] = static_cast<char>(byte); }

  char bytes_[sizeof("-2147483648")]{};
  unsigned first_ = sizeof(bytes_);
};

}  // namespace dongtan::detail::execution
