#pragma once

#include <dongtan/rules.hpp>

/// Move 3 knocks down the third pin, and 34 its neighbour too. Whoever takes the last pin wins.
struct kayles {
  using grid = dongtan::grid<9, 1, ".I">;
  static constexpr grid start{"IIIIIIIII"};

  static constexpr void moves(grid now, auto offer) {
    for (int pin = 1; pin <= 9; ++pin) {
      if (now[pin - 1] != 'I') continue;
      const grid next = now.with(pin - 1, '.');
      offer(pin, next);
      if (pin < 9 && now[pin] == 'I') offer(10 * pin + pin + 1, next.with(pin, '.'));
    }
  }
};
