#pragma once

#include <string_view>

#include <dongtan/game/reading.hpp>

namespace dongtan::detail::game {

template <class Rules>
class exploration;

/// A whole grid as one integer, which is what the compiler copies, compares and hashes fastest. Each cell has
/// a few bits, for the place of its sign among the signs:
///
///       63          62
///     [ turn unsaid | O moves | 0 ... 0 | last cell | ... | cell 1 | cell 0 ]
struct grid_key {
  using bits = unsigned long long;
  static constexpr int cell_room = 62;
  // The compiler reads an enumerator faster than a variable.
  enum : bits {
    o_moves = 1ULL << cell_room,
    cells = o_moves - 1,
    position = cells | o_moves,
    /// Set in a grid that nobody gave a turn, such as a bare literal. A table then finds the side for it.
    turn_unsaid = ~position,
  };

  bits value;

  static constexpr bits of(auto grid) { return grid.key_; }
  /// The place of a cell's sign among the signs, from 0.
  static constexpr int place_on(auto grid, int cell) {
    return static_cast<int>(grid.key_ >> cell * int{decltype(grid)::cell_bits} & decltype(grid)::one_cell);
  }
  template <class Grid>
  constexpr Grid as() const {
    return Grid{*this, value};
  }
};

/// Takes "X to move" or "O to move" off the end of `text`, and gives the bits of a key that say so.
constexpr grid_key::bits take_turn(std::string_view& text) {
  constexpr std::string_view words = " to move";
  const std::string_view trimmed = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  if (!trimmed.ends_with(words) || trimmed == words) return grid_key::turn_unsaid;
  const std::size_t at = trimmed.size() - words.size() - 1;
  const int side = text[at] | ('a' - 'A');
  if (side != 'x' && side != 'o') return grid_key::turn_unsaid;
  text = text.substr(0, at);
  return side == 'x' ? 0 : grid_key::bits{grid_key::o_moves};
}

/// The size and the signs of a grid.
struct grid_layout {
  game::alphabet alphabet;
  int width;
  int height;
  /// For each sign, the bits that are 0 in the key of a grid full of it. A byte that is no sign has none.
  grid_key::bits all_but[256]{};

  constexpr grid_layout(int columns, int rows, std::string_view signs)
      : alphabet{signs}, width{columns}, height{rows} {
    grid_key::bits ones = 0;
    for (int cell = 0; cell < columns * rows; ++cell) ones = ones << alphabet.cell_bits | 1;
    for (unsigned place = 0; const char sign : signs)
      all_but[static_cast<unsigned char>(sign)] = ~(place++ * ones);
  }
};

}  // namespace dongtan::detail::game
