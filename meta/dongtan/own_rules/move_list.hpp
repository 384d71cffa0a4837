#pragma once

#include <initializer_list>
#include <iosfwd>

#include <dongtan/own_rules/limits.hpp>
#include <dongtan/support/refusal.hpp>
#include <dongtan/support/short_text.hpp>

namespace dongtan::detail::own_rules {

/// Enough for a list of any moves.
inline constexpr int move_list_bytes = most::moves_in_a_position * sizeof("9999,") + 2;

[[noreturn]] inline void a_move_list_holds_at_most_255_moves() {
  support::refuse("a move_list holds at most 255 moves");
}
[[noreturn]] inline void index_is_outside_the_move_list() {
  support::refuse("the index is outside the move_list");
}

}  // namespace dongtan::detail::own_rules

namespace dongtan {

/// Moves in the order in which the rules offer them, such as `move_list{1, 3}`. It is a range of `int`.
class move_list {
 public:
  constexpr move_list() = default;
  constexpr move_list(std::initializer_list<int> moves) {
    for (const int move : moves) push_back(move);
  }

  constexpr void push_back(int move) {
    if (size_ == detail::own_rules::most::moves_in_a_position)
      detail::own_rules::a_move_list_holds_at_most_255_moves();
    moves_[size_++] = move;
  }

  constexpr bool contains(long long move) const {
    for (int at = 0; at < size_; ++at)
      if (moves_[at] == move) return true;
    return false;
  }

  constexpr int operator[](int at) const {
    if (at < 0 || at >= size_) detail::own_rules::index_is_outside_the_move_list();
    return moves_[at];
  }

  constexpr int size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const int* begin() const { return moves_; }
  constexpr const int* end() const { return moves_ + size_; }

  constexpr bool operator==(const move_list& other) const {
    int same = 0;
    while (same < size_ && moves_[same] == other.moves_[same]) ++same;
    return same == size_ && size_ == other.size_;
  }

  /// A template, so that only a program that prints needs <ostream>.
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                                      const move_list& shown) {
    return out << detail::support::list_text<
               detail::own_rules::most::moves_in_a_position * sizeof("-2147483648,") + 2>(shown);
  }

 private:
  int size_ = 0;
  int moves_[detail::own_rules::most::moves_in_a_position]{};
};

}  // namespace dongtan
