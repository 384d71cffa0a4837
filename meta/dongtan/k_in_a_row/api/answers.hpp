#pragma once

#include <cstddef>
#include <initializer_list>

#include <dongtan/game/outcome.hpp>
#include <dongtan/k_in_a_row/rules.hpp>
#include <dongtan/support/refusal.hpp>

namespace dongtan::detail::k_in_a_row::api {
struct access;
[[noreturn]] inline void cell_is_not_between_0_and_15() { support::refuse("a cell is not between 0 and 15"); }
}  // namespace dongtan::detail::k_in_a_row::api

namespace dongtan {

/// A set of cells, such as `cells{0, 2, 6, 8}`. It is a range, from the lowest up.
class cells {
 public:
  class iterator {
   public:
    using value_type = int;
    using difference_type = std::ptrdiff_t;

    constexpr int operator*() const { return detail::support::lowest_bit(rest_); }
    constexpr iterator& operator++() {
      rest_ &= rest_ - 1;
      return *this;
    }
    constexpr iterator operator++(int) {
      const iterator before = *this;
      ++*this;
      return before;
    }
    constexpr bool operator==(const iterator&) const = default;

   private:
    friend cells;
    detail::k_in_a_row::cell_mask rest_ = 0;
  };

  constexpr cells() = default;
  constexpr cells(std::initializer_list<int> members) {
    for (const int cell : members) insert(cell);
  }

  constexpr void insert(int cell) {
    if (cell < 0 || cell >= detail::k_in_a_row::max_cells)
      detail::k_in_a_row::api::cell_is_not_between_0_and_15();
    first_.rest_ |= 1U << cell;
  }

  constexpr bool contains(int cell) const {
    return cell >= 0 && cell < detail::k_in_a_row::max_cells && (first_.rest_ >> cell & 1) != 0;
  }

  constexpr int size() const { return detail::support::count_bits(first_.rest_); }
  constexpr bool empty() const { return first_.rest_ == 0; }
  constexpr iterator begin() const { return first_; }
  // NOLINTNEXTLINE(readability-convert-member-functions-to-static): callers write `set.end()`.
  constexpr iterator end() const { return {}; }
  constexpr bool operator==(const cells&) const = default;

 private:
  friend detail::k_in_a_row::api::access;
  struct from_mask {};
  constexpr cells(from_mask /*tag*/, detail::k_in_a_row::cell_mask mask) { first_.rest_ = mask; }

  iterator first_;
};

}  // namespace dongtan

namespace dongtan::detail::k_in_a_row::api {

/// The library's way into the public types.
struct access {
  static constexpr cells cells_in(cell_mask mask) { return {cells::from_mask{}, mask}; }
  static constexpr board board_of(auto position) { return position.board_; }
  template <class Position>
  static constexpr Position position_at(board live) {
    return Position{live};
  }
};

}  // namespace dongtan::detail::k_in_a_row::api
