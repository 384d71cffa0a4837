#pragma once

#include <utility>

#include <dongtan/own_rules/grid_layout.hpp>

// The speed trick behind `grid::has_line`. As on a bitboard, shifting the key lays each cell over its
// neighbour, so a few `&` test every line at once. Each k has a function of its own, in which the masks and
// the distances are constants, because the compiler takes twice as long over a loop.

namespace dongtan::detail::own_rules {

/// The lowest bit of each cell on which a line of `k` cells starts, if its steps go `right` and `down`.
constexpr key first_cells(int width, int height, int cell_bits, int k, int right, int down) {
  key firsts = 0;
  for (int first = 0; first < width * height; ++first) {
    const int last_column = first % width + right * (k - 1);
    const int last_row = first / width + down * (k - 1);
    if (last_column >= 0 && last_column < width && last_row < height) firsts |= 1ULL << first * cell_bits;
  }
  return firsts;
}

/// Lines in one direction: the cells on which they start, and how many bits on each of their cells lies.
template <key Firsts, int... Distance>
struct direction {};

/// `agreeing` has the bits in which a key agrees with a grid full of one sign. `Bit` counts those of a cell.
template <class CellBits, class Rows, class Columns, class Falling, class Rising>
struct line_test;

template <int... Bit, auto Rows, int... R, auto Columns, int... C, auto Falling, int... F, auto Rising,
          int... I>
struct line_test<std::integer_sequence<int, Bit...>, direction<Rows, R...>, direction<Columns, C...>,
                 direction<Falling, F...>, direction<Rising, I...>> {
  static constexpr bool any_in(key agreeing) {
    const key own = ((agreeing >> Bit) & ...);
    return ((Rows & ... & (own >> R)) | (Columns & ... & (own >> C)) | (Falling & ... & (own >> F)) |
            (Rising & ... & (own >> I))) != 0;
  }
};

/// A direction in which no line fits has no first cell, so its distances need only stay within the word.
template <int Width, int Height, int CellBits, int Right, int Down, int... At>
using direction_of = direction<first_cells(Width, Height, CellBits, sizeof...(At), Right, Down),
                               At*(Down* Width + Right) * CellBits % 64 ...>;

/// The test for lines with one cell for each `At`.
template <int Width, int Height, int CellBits, int... At>
constexpr auto test_for(std::integer_sequence<int, At...> /*cells*/) {
  return line_test<
      std::make_integer_sequence<int, CellBits>, direction_of<Width, Height, CellBits, 1, 0, At...>,
      direction_of<Width, Height, CellBits, 0, 1, At...>, direction_of<Width, Height, CellBits, 1, 1, At...>,
      direction_of<Width, Height, CellBits, -1, 1, At...>>::any_in;
}

template <int Width, int Height, int CellBits,
          class = std::make_integer_sequence<int, (Width > Height ? Width : Height)>>
struct line_tests;

template <int Width, int Height, int CellBits, int... KLessOne>
struct line_tests<Width, Height, CellBits, std::integer_sequence<int, KLessOne...>> {
  enum : int { longest = sizeof...(KLessOne) };
  static constexpr bool (*for_k[longest + 1])(key) = {
      nullptr, test_for<Width, Height, CellBits>(std::make_integer_sequence<int, KLessOne + 1>{})...};
};

}  // namespace dongtan::detail::own_rules
