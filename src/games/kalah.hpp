#pragma once

#include <string>

#include <dongtan/rules.hpp>

/// Kalah with three pits of two seeds. Each row is one side's pits and then its store, in the order of
/// sowing.
struct kalah {
  using grid = dongtan::grid<4, 2, "0123456789ABC">;
  static constexpr grid start{"2220/2220"};
  static constexpr std::string_view about =
      "Sow one of your pits anticlockwise: Bottom has the lower row and the right store. More seeds wins.\n"
      "End in your store to move again, or in an empty pit of yours to take that seed and those opposite.\n"
      "Your pits are 1, 2 and 3, towards your store. A, B and C are 10, 11 and 12 seeds.";
  static constexpr std::string_view side_names[] = {"Bottom", "Top"};

  static constexpr int store_of(char side) { return side == 'X' ? 3 : 7; }
  static constexpr int in_pits(grid now, int store) {
    return now.number_on(store - 3) + now.number_on(store - 2) + now.number_on(store - 1);
  }
  static constexpr int seeds_of(grid now, char side) {
    return in_pits(now, store_of(side)) + now.number_on(store_of(side));
  }

  static constexpr void moves(grid now, auto offer) {
    const int store = store_of(now.to_move());
    for (int pit = 1; pit <= 3; ++pit) {
      int at = store - 4 + pit;
      if (now[at] == '0') continue;
      grid next = now.with(at, '0');
      for (int seeds = now.number_on(at); seeds > 0; --seeds) {
        at = (at + 1) % 8 == store_of(now.opponent()) ? store - 3 : (at + 1) % 8;
        next = next.with_number(at, next.number_on(at) + 1);
      }
      if (at >= store - 3 && at < store && next[at] == '1')
        next = next.with_number(store, next.number_on(store) + 1 + next.number_on(6 - at))
                   .with(at, '0')
                   .with(6 - at, '0');
      offer(pit, next, at == store ? now.to_move() : now.opponent());
    }
  }

  static constexpr std::optional<dongtan::result> ending(grid now) {
    if (in_pits(now, 3) > 0 && in_pits(now, 7) > 0) return {};
    const int seeds = seeds_of(now, now.to_move());
    if (seeds == 6) return dongtan::result::draw;
    return seeds > 6 ? dongtan::result::win : dongtan::result::loss;
  }

  static std::string show(grid now) {
    std::string picture =
        "  6 5 4\n"
        "7       3\n"
        "  0 1 2";
    for (char& sign : picture)
      if (sign >= '0') sign = now[sign - '0'];
    return picture;
  }

  static std::string explain_ending(grid now) {
    return "One row is empty. Counting pits and store, Bottom has " + std::to_string(seeds_of(now, 'X')) +
           " and Top has " + std::to_string(seeds_of(now, 'O')) + ".";
  }
};
