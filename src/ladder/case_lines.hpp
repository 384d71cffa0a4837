#pragma once

#include <dongtan/k_in_a_row/enumeration.hpp>

// What the three text rungs share. A line of case.umm is four phrases: the tests of three rows, then a move.
// A row can be filled in 27 ways, and there are 18 moves, so the phrases are numbered from 0 to 98.

inline constexpr const auto& live_positions =
    dongtan::detail::k_in_a_row::enumeration_of<dongtan::detail::k_in_a_row::tic_tac_toe>.positions;

inline constexpr int line_count = sizeof live_positions / sizeof live_positions[0];
inline constexpr int fillings = 27;
inline constexpr int first_move = 3 * fillings;
inline constexpr int phrase_count = first_move + 2 * 9;
inline constexpr int longest_phrase = 99;

/// Writes a phrase a byte at a time, and returns its size.
constexpr int spell(int phrase, char* bytes) {
  int size = 0;
  const auto put = [&](const char* word, int times = 1) {
    for (; times > 0; --times) {
      for (const char* byte = word; *byte != 0; ++byte) bytes[size++] = *byte;
    }
  };
  if (phrase < first_move) {
    for (int cell = phrase / fillings * 3, weight = 9; weight > 0; ++cell, weight /= 3) {
      put("동탄");
      put("어", cell + 1);
      put(",", phrase / weight % 3);
      put("?");
    }
  } else {
    const int cell = (phrase - first_move) / 2;
    put("어", cell);
    put("엄");
    put("어", cell + 1);
    put(".", (phrase - first_move) % 2 + 1);
    put("\n");
  }
  return size;
}

/// Calls `visit` with the four phrases of each line. A position's digits in base 3 are its marks.
constexpr void for_each_line(auto visit) {
  for (const auto& [position, score, best_cell] : live_positions) {
    const int top = position.number / fillings / fillings;
    const int middle = position.number / fillings % fillings;
    const int bottom = position.number % fillings;
    visit(top, fillings + middle, 2 * fillings + bottom, first_move + 2 * best_cell + position.mover - 1);
  }
}
