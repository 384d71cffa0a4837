#pragma once

#include <dongtan/rules.hpp>

/// A bite takes a square and all those below it and to its right. Whoever eats the top left one loses.
struct chomp {
  using grid = dongtan::grid<5, 3, "_#">;
  static constexpr grid start{"#####/#####/#####"};

  static constexpr void moves(grid now, auto offer) {
    for (int square = 0; square < 15; ++square) {
      if (now[square] != '#') continue;
      grid next = now;
      for (int cell = square; cell < 15; ++cell)
        if (cell % 5 >= square % 5) next = next.with(cell, '_');
      offer(square + 1, next);
    }
  }

  static constexpr std::optional<dongtan::result> ending(grid now) {
    if (now[0] == '_') return dongtan::result::win;
    return {};
  }
};
