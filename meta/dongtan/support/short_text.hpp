#pragma once

#include <cstddef>
#include <iosfwd>
#include <string_view>

namespace dongtan::detail::support {

/// Text of up to `Capacity` bytes that owns them, with no allocation.
template <std::size_t Capacity>
class short_text {
 public:
  constexpr short_text& operator+=(char byte) {
    bytes_[size_++] = byte;
    return *this;
  }

  constexpr short_text& operator+=(std::string_view text) {
    for (const char byte : text) bytes_[size_++] = byte;
    return *this;
  }

  constexpr short_text& put_number(int number) {
    if (number < 0) *this += '-';
    put_digits(number < 0 ? 0U - static_cast<unsigned>(number) : static_cast<unsigned>(number));
    return *this;
  }

  constexpr const char* data() const { return bytes_; }
  constexpr std::size_t size() const { return size_; }
  constexpr operator std::string_view() const { return {bytes_, size_}; }
  constexpr bool operator==(std::string_view other) const { return std::string_view{bytes_, size_} == other; }
  constexpr bool operator==(const short_text&) const = default;

  /// A template, so that only a program that prints needs <ostream>.
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                                      const short_text& text) {
    return out << text.data();
  }

 private:
  constexpr void put_digits(unsigned number) {
    if (number >= 10) put_digits(number / 10);
    *this += static_cast<char>('0' + number % 10);
  }

  char bytes_[Capacity + 1]{};
  std::size_t size_ = 0;
};

/// Such as "{3, 6}".
template <std::size_t Capacity>
constexpr short_text<Capacity> list_text(const auto& numbers) {
  short_text<Capacity> text;
  text += '{';
  for (const int number : numbers) (text += text.size() > 1 ? ", " : "").put_number(number);
  return text += '}';
}

}  // namespace dongtan::detail::support
