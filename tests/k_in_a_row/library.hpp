#pragma once

#include <bit>
#include <functional>
#include <string>
#include <string_view>

#include <dongtan/k_in_a_row/api/name.hpp>
#include <dongtan/k_in_a_row/rules.hpp>

// The library's constexpr code, called at run time, where a test can afford hundreds of games.

namespace testing {

namespace k_in_a_row = dongtan::detail::k_in_a_row;

inline k_in_a_row::rules rules_named(const std::string& name) {
  return k_in_a_row::rules{k_in_a_row::api::parse_game_name(name).named};
}

/// From the oracle's `X`, `O` and `_`, with none of the library's code.
inline k_in_a_row::board to_board(std::string_view cells) {
  unsigned x = 0;
  unsigned o = 0;
  int number = 0;
  for (unsigned bit = 1; const char each : cells) {
    if (each != '_') (each == 'X' ? x : o) |= bit;
    number = 3 * number + static_cast<int>(std::string_view{"_XO"}.find(each));
    bit <<= 1;
  }
  if (std::popcount(x) == std::popcount(o)) return {x, o, k_in_a_row::x_mark, number};
  return {o, x, k_in_a_row::o_mark, number};
}

/// A solver's table, whatever its type, so that the tests are compiled once and not for each size of board.
struct solution {
  std::function<int(k_in_a_row::board)> score;
  std::function<int(k_in_a_row::board)> best_move;
  int position_count;
  int live_position_count;

  template <class Table>
  static solution of(const Table& table, const auto& counted) {
    return {[&](auto position) { return table.score(position); },
            [&](auto position) { return table.best_move(position); }, counted.position_count(),
            counted.live_position_count()};
  }
};

using table_user = std::function<void(const solution& rounds, const solution& packed)>;

/// Calls `use` with the two retrograde tables of a game of at most 12 cells.
void with_retrograde_table(const k_in_a_row::rules& rules, const table_user& use);

}  // namespace testing
