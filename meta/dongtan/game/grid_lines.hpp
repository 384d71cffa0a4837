#pragma once

#include <utility>

#include <dongtan/game/geometry.hpp>
#include <dongtan/game/grid_layout.hpp>

// The speed trick behind `grid::has_line`. As on a bitboard, shifting the key lays each cell over its
// neighbour, so a few `&` test every line at once. Each k has a function of its own, in which the masks and
// the distances are constants, because the compiler takes twice as long over a loop.

namespace dongtan::detail::game {

/// The lowest bit of each cell on which a line of `shape.k` cells starts in that direction.
constexpr grid_key::bits first_cells(spec shape, int cell_bits, int wanted_direction) {
  grid_key::bits firsts = 0;
  for_each_line(shape, [&](int first, int direction, int /*step*/) {
    if (direction == wanted_direction) firsts |= 1ULL << first * cell_bits;
  });
  return firsts;
}

/// Lines in one direction: the cells on which they start, and how many bits on each of their cells lies.
template <grid_key::bits Firsts, int... Distance>
struct direction {};

/// `agreeing` has the bits in which a key agrees with a grid full of one sign. `Bit` counts those of a cell.
template <class CellBits, class Rows, class Columns, class Falling, class Rising>
struct line_test;

template <int... Bit, auto Rows, int... R, auto Columns, int... C, auto Falling, int... F, auto Rising,
          int... I>
struct line_test<std::integer_sequence<int, Bit...>, direction<Rows, R...>, direction<Columns, C...>,
                 direction<Falling, F...>, direction<Rising, I...>> {
  static constexpr bool any_in(grid_key::bits agreeing) {
    const grid_key::bits own = ((agreeing >> Bit) & ...);
    return ((Rows & ... & (own >> R)) | (Columns & ... & (own >> C)) | (Falling & ... & (own >> F)) |
            (Rising & ... & (own >> I))) != 0;
  }
};

/// The test for lines with one cell for each `At`. A direction in which none fits has no first cell, so its
/// distances need only stay within the word.
template <int Width, int Height, int CellBits, int... At>
constexpr auto test_for(std::integer_sequence<int, At...> /*cells*/) {
  constexpr spec shape{Width, Height, sizeof...(At)};
  return line_test<std::make_integer_sequence<int, CellBits>,
                   direction<first_cells(shape, CellBits, 0), At * CellBits % 64 ...>,
                   direction<first_cells(shape, CellBits, 1), At * Width * CellBits % 64 ...>,
                   direction<first_cells(shape, CellBits, 2), At*(Width + 1) * CellBits % 64 ...>,
                   direction<first_cells(shape, CellBits, 3), At*(Width - 1) * CellBits % 64 ...>>::any_in;
}

template <int Width, int Height, int CellBits,
          class = std::make_integer_sequence<int, (Width > Height ? Width : Height)>>
struct line_tests;

template <int Width, int Height, int CellBits, int... KLessOne>
struct line_tests<Width, Height, CellBits, std::integer_sequence<int, KLessOne...>> {
  enum : int { longest = sizeof...(KLessOne) };
  static constexpr bool (*for_k[longest + 1])(grid_key::bits) = {
      nullptr, test_for<Width, Height, CellBits>(std::make_integer_sequence<int, KLessOne + 1>{})...};
};

}  // namespace dongtan::detail::game
