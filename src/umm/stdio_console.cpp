#include "stdio_console.hpp"

#include <cctype>
#include <charconv>
#include <cstdio>
#include <utility>

#include "characters.hpp"
#include "interruption.hpp"
#include "system/system.hpp"

namespace dongtan::cli {
namespace {

/// Far longer than a number, and a bound on input that never ends.
constexpr std::size_t longest_word = 64;

bool parse_integer(std::string_view word, int& number) {
  if (word.size() > longest_word) return false;
  if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  return error == std::errc{} && end == word.data() + word.size();
}

void skip_line() {
  for (int byte = 0; byte != '\n' && byte != EOF;) byte = system::read_byte();
}

}  // namespace

stdio_console::stdio_console() : at_terminal_{system::is_terminal(stdin)} { interruption::watch(); }

umm::status stdio_console::read(int& number) {
  if (flush() != umm::status::running) return umm::status::output_failed;
  for (;;) {
    read_word();
    if (word_.empty()) return umm::status::input_ended;
    if (parse_integer(word_, number)) return umm::status::running;
    if (!at_terminal_) return umm::status::input_not_a_number;
    skip_line();
    std::fprintf(stderr, "umm: %s; try again\n", complaint().c_str());
    std::fflush(stderr);
  }
}

umm::status stdio_console::write(std::string_view text) {
  if (unwritten_size_ == 0) interruption::postpone();
  char* next = unwritten_ + unwritten_size_;
  unwritten_size_ += text.size();
  for (const char byte : text) *next++ = byte;
  // One statement prints less than this, so it always fits.
  constexpr std::size_t reserve = 16;
  return unwritten_size_ + reserve > sizeof unwritten_ ? flush() : umm::status::running;
}

umm::status stdio_console::flush() {
  const std::size_t size = std::exchange(unwritten_size_, 0);
  const bool written = std::fwrite(unwritten_, 1, size, stdout) == size && std::fflush(stdout) == 0;
  interruption::allow();
  return written ? umm::status::running : umm::status::output_failed;
}

std::string stdio_console::complaint() const {
  const std::string text = "input " + excerpt(word_) + " is not a 32-bit integer";
  const std::string advice = character_advice(word_);
  return advice.empty() ? text : text + " (" + advice + ")";
}

void stdio_console::read_word() {
  word_.clear();
  for (int byte = system::read_byte(); byte != EOF; byte = system::read_byte()) {
    if (std::isspace(byte) == 0 && word_.size() <= longest_word) {
      word_ += static_cast<char>(byte);
      if (word_ == "\uFEFF") word_.clear();
    } else if (!word_.empty()) {
      std::ungetc(byte, stdin);
      return;
    }
  }
}

}  // namespace dongtan::cli
