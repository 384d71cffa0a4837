#pragma once

#include <cstddef>
#include <iosfwd>

#include <dongtan/own_rules/best_play.hpp>
#include <dongtan/own_rules/move_list.hpp>

namespace dongtan::detail::own_rules {

/// The moves of best play from a position, to the end of the game or to the first position that comes again.
/// It is a range that reads `best_play_of`, since a line can be far longer than a `move_list`.
template <const auto& Graph>
class best_line {
 public:
  class iterator {
   public:
    using value_type = int;
    using difference_type = std::ptrdiff_t;

    constexpr iterator() = default;
    constexpr iterator(int position, int moves_left) : position_{position}, moves_left_{moves_left} {}

    constexpr int operator*() const { return best_play_of<Graph>.move[position_]; }
    constexpr iterator& operator++() {
      return *this = {best_play_of<Graph>.next[position_], moves_left_ - 1};
    }
    constexpr iterator operator++(int) {
      const iterator before = *this;
      ++*this;
      return before;
    }
    constexpr bool operator==(const iterator& other) const { return moves_left_ == other.moves_left_; }

   private:
    int position_ = 0;
    int moves_left_ = 0;
  };

  constexpr explicit best_line(int first) : first_{first}, size_{best_play_of<Graph>.length[first]} {}

  constexpr int size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr iterator begin() const { return {first_, size_}; }
  constexpr iterator end() const { return {}; }

  /// Reads the arrays itself. With iterators, two lines of 20,000 moves would pass Clang's limit on steps.
  constexpr bool operator==(const best_line& other) const {
    constexpr const auto& best = best_play_of<Graph>;
    int left = size_;
    for (int own = first_, theirs = other.first_; left > 0 && best.move[own] == best.move[theirs];
         own = best.next[own], theirs = best.next[theirs])
      --left;
    return left == 0 && size_ == other.size_;
  }

  constexpr bool operator==(const move_list& other) const {
    if (size_ != other.size()) return false;
    for (iterator own = begin(); const int move : other)
      if (*own++ != move) return false;
    return true;
  }

  /// A template, so that only a program that prints needs <ostream>.
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                                      best_line shown) {
    out << '{';
    for (int printed = 0; const int move : shown) out << (printed++ > 0 ? ", " : "") << move;
    return out << '}';
  }

 private:
  int first_;
  int size_;
};

}  // namespace dongtan::detail::own_rules
