#pragma once

#include <cstddef>

#include <dongtan/k_in_a_row/api/position.hpp>

namespace dongtan::detail::k_in_a_row::api {

/// The positions of a game that have a move to make, as a sized forward range that holds nothing.
template <support::fixed_string Game>
struct live_positions {
  using cursor = typename solver<checked_game<Game>()>::cursor;

  struct iterator {
    using value_type = position<Game>;
    using difference_type = std::ptrdiff_t;

    cursor at;

    constexpr value_type operator*() const { return access::position_at<value_type>(at.position()); }
    constexpr iterator& operator++() {
      at.advance();
      return *this;
    }
    constexpr iterator operator++(int) {
      const iterator before = *this;
      at.advance();
      return before;
    }
    constexpr bool operator==(const iterator&) const = default;
  };

  constexpr iterator begin() const { return {cursor::first()}; }
  constexpr iterator end() const { return {cursor::end()}; }
  constexpr std::size_t size() const {
    constexpr int count = solution_of<checked_game<Game>()>.live_position_count();
    return count;
  }
};

template <support::fixed_string Game>
inline constexpr live_positions<Game> live_positions_of;

}  // namespace dongtan::detail::k_in_a_row::api
