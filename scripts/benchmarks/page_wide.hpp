#pragma once

#include <dongtan/rules.hpp>

/// For timing the page's hint: every position that is not over has 200 moves, five to each of 40 cells.
struct page_wide {
  using grid = dongtan::grid<8, 5, "_X">;
  static constexpr grid start{};

  static constexpr void moves(grid /*now*/, auto offer) {
    for (int move = 0; move < 200; ++move) offer(move + 1, start.with(move / 5, 'X'));
  }

  static constexpr std::optional<dongtan::result> ending(grid now) {
    if (now[0] == 'X') return dongtan::result::win;
    return {};
  }
};
