#pragma once

#include <cstddef>
#include <initializer_list>

#include <dongtan/game/board.hpp>
#include <dongtan/game/outcome.hpp>
#include <dongtan/game/spec.hpp>
#include <dongtan/support/fixed_string.hpp>
#include <dongtan/support/refusal.hpp>

namespace dongtan::detail::api {
struct access;
[[noreturn]] inline void cell_is_not_between_0_and_15() { support::refuse("a cell is not between 0 and 15"); }
}  // namespace dongtan::detail::api

namespace dongtan {

template <detail::support::fixed_string Game>
class position;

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
    detail::game::cell_mask rest_ = 0;
  };

  constexpr cells() = default;
  constexpr cells(std::initializer_list<int> members) {
    for (const int cell : members) insert(cell);
  }

  constexpr void insert(int cell) {
    if (cell < 0 || cell >= detail::game::max_cells) detail::api::cell_is_not_between_0_and_15();
    first_.rest_ |= 1U << cell;
  }

  constexpr bool contains(int cell) const {
    return cell >= 0 && cell < detail::game::max_cells && (first_.rest_ >> cell & 1) != 0;
  }

  constexpr int size() const { return detail::support::count_bits(first_.rest_); }
  constexpr bool empty() const { return first_.rest_ == 0; }
  constexpr iterator begin() const { return first_; }
  // NOLINTNEXTLINE(readability-convert-member-functions-to-static): callers write `set.end()`.
  constexpr iterator end() const { return {}; }
  constexpr bool operator==(const cells&) const = default;

 private:
  friend detail::api::access;
  template <detail::support::fixed_string Game>
  friend class position;
  struct from_mask {};
  constexpr cells(from_mask /*tag*/, detail::game::cell_mask mask) { first_.rest_ = mask; }

  iterator first_;
};

}  // namespace dongtan

namespace dongtan::detail::api {

/// The library's way into the public types.
struct access {
  static constexpr cells cells_in(game::cell_mask mask) { return {cells::from_mask{}, mask}; }
  static constexpr game::board board_of(auto position) { return position.board_; }
  template <class Position>
  static constexpr Position position_at(game::board live) {
    return Position{live};
  }
};

}  // namespace dongtan::detail::api
