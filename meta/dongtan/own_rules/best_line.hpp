#pragma once

#include <cstddef>
#include <iosfwd>

#include <dongtan/game/outcome.hpp>
#include <dongtan/own_rules/move_list.hpp>

namespace dongtan::detail::own_rules {

/// The moves of best play from a position, to the end of the game or to the first position that comes again.
/// It is a range that reads `Graph`, since a line can be far longer than a `move_list`.
template <const auto& Graph>
class best_line {
 public:
  class iterator {
   public:
    using value_type = int;
    using difference_type = std::ptrdiff_t;

    constexpr iterator() = default;
    constexpr iterator(int position, int moves_left) : position_{position}, moves_left_{moves_left} {}

    constexpr int operator*() const { return Graph.move_of(Graph.best_edge(position_)); }
    constexpr iterator& operator++() { return *this = {after(position_), moves_left_ - 1}; }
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

  constexpr explicit best_line(int first) : first_{first}, size_{length_from(first)} {}

  constexpr int size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr iterator begin() const { return {first_, size_}; }
  constexpr iterator end() const { return {}; }

  constexpr bool operator==(const best_line& other) const { return has_moves(other); }
  constexpr bool operator==(const move_list& other) const { return has_moves(other); }

  /// A template, so that only a program that prints needs <ostream>.
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                                      best_line shown) {
    out << '{';
    for (int printed = 0; const int move : shown) out << (printed++ > 0 ? ", " : "") << move;
    return out << '}';
  }

 private:
  static constexpr int after(int position) { return Graph.target_of(Graph.best_edge(position)); }

  /// A drawn line may run into a cycle. Brent's algorithm measures that with no list of the positions so far.
  static constexpr int length_from(int first) {
    if (const outcome end = Graph.value(first); end != draw) return end.moves;
    int cycle = 0;
    for (int ahead = first, marked = 0, walked = 0; ahead != marked;
         ahead = after(ahead), ++walked, ++cycle) {
      if (Graph.is_finished(ahead)) return walked;
      if (2 * cycle < walked) continue;
      marked = ahead;
      cycle = 0;
    }
    // Two walkers that are one cycle apart meet where it starts.
    int ahead = first;
    int length = 0;
    for (; length < cycle; ++length) ahead = after(ahead);
    for (int behind = first; behind != ahead; behind = after(behind), ahead = after(ahead)) ++length;
    return length;
  }

  constexpr bool has_moves(const auto& other) const {
    if (size_ != other.size()) return false;
    for (iterator own = begin(); const int move : other)
      if (*own++ != move) return false;
    return true;
  }

  int first_;
  int size_;
};

}  // namespace dongtan::detail::own_rules
