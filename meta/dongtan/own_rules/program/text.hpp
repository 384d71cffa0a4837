#pragma once

#include <string_view>

#include <dongtan/support/buffer.hpp>
#include <dongtan/support/piece.hpp>
#include <dongtan/umm/syntax/page_limit.hpp>

namespace dongtan::detail::own_rules::program {

/// A sink for spelling and for messages. A game's file must fit a page, so past that size it only counts.
class text {
 public:
  void put(std::string_view word, int times) {
    size_ += times * static_cast<long long>(word.size());
    if (is_too_long()) return;
    for (const char* const end = word.data() + word.size(); times > 0; --times)
      for (const char* byte = word.data(); byte != end; ++byte) bytes_.push(*byte);
  }

  text& operator<<(std::string_view words) {
    put(words, 1);
    return *this;
  }

  long long size() const { return size_; }
  bool is_too_long() const { return size_ > syntax::most_page_bytes; }
  support::piece whole() const { return {bytes_.begin(), bytes_.size()}; }

 private:
  support::buffer<char> bytes_;
  long long size_ = 0;
};

}  // namespace dongtan::detail::own_rules::program
