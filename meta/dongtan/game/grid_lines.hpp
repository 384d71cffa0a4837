#pragma once

#include <utility>

#include <dongtan/game/geometry.hpp>
#include <dongtan/game/grid_layout.hpp>

// The speed trick behind `grid::has_line`. As on a bitboard, shifting the key lays each cell over its
// neighbour, so a few `&` test every line at once. Each k has a function of its own, in which all the masks
// and distances are template arguments: a loop over them would take the compiler four times as long.

namespace dongtan::detail::game {

/// The lowest bit of each cell on which a line of `shape.k` cells starts in that direction.
constexpr grid_key::bits first_cells(spec shape, int cell_bits, int wanted_direction) {
  grid_key::bits firsts = 0;
  for_each_line(shape, [&](int first, int direction, int /*step*/) {
    if (direction == wanted_direction) firsts |= 1ULL << first * cell_bits;
  });
  return firsts;
}

template <int Width, int Height, int CellBits>
class grid_lines {
  using bits = grid_key::bits;

  template <int K>
  struct lines_of {
    static constexpr spec shape{Width, Height, K};
    enum : bits {
      rows = first_cells(shape, CellBits, 0),
      columns = first_cells(shape, CellBits, 1),
      falling = first_cells(shape, CellBits, 2),
      rising = first_cells(shape, CellBits, 3),
    };

    /// A direction in which no line fits has an empty mask, so its shifts need only stay within the word.
    template <int... I>
    static constexpr bool any_in(bits own) {
      return ((rows & ... & (own >> I * CellBits % 64)) |                   //
              (columns & ... & (own >> I * Width * CellBits % 64)) |        //
              (falling & ... & (own >> I * (Width + 1) * CellBits % 64)) |  //
              (rising & ... & (own >> I * (Width - 1) * CellBits % 64))) != 0;
    }
  };

  template <int... I>
  static constexpr auto test_for(std::integer_sequence<int, I...> /*cells_of_a_line*/) {
    return &lines_of<sizeof...(I)>::template any_in<I...>;
  }

  template <class Sequence>
  struct tests;
  template <int... KLessOne>
  struct tests<std::integer_sequence<int, KLessOne...>> {
    static constexpr bool (*by_k[sizeof...(KLessOne) + 1])(bits) = {
        nullptr, test_for(std::make_integer_sequence<int, KLessOne + 1>{})...};
  };

 public:
  enum : int { longest = Width > Height ? Width : Height };
  enum : bits { lowest_bits = first_cells({Width, Height, 1}, CellBits, 0) };

  /// `by_k[k](own)` looks for k in a row among the cells whose lowest bit is set in `own`.
  using test = tests<std::make_integer_sequence<int, longest>>;
};

}  // namespace dongtan::detail::game
