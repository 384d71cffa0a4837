#pragma once

#include <string_view>

#include <dongtan/game/geometry.hpp>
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
  static constexpr bits o_moves = 1ULL << cell_room;
  static constexpr bits cells = o_moves - 1;
  static constexpr bits position = cells | o_moves;
  /// Set in a grid that nobody gave a turn, such as a bare literal. A table then finds the side for it.
  static constexpr bits turn_unsaid = ~position;

  bits value;

  static constexpr bits of(auto grid) { return grid.key_; }
  /// The place of a cell's sign among the signs, from 0.
  static constexpr int place_on(auto grid, int cell) {
    return static_cast<int>(grid.key_ >> cell * grid.cell_bits & grid.one_cell);
  }
  template <class Grid>
  constexpr Grid as() const {
    return Grid{*this};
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
  return side == 'x' ? 0 : grid_key::o_moves;
}

/// Where the cells and the lines of one size of grid lie in its key.
class grid_layout {
 public:
  using bits = grid_key::bits;

  game::alphabet alphabet;
  int width;
  int cells;
  int cell_bits = alphabet.cell_bits;
  /// For each byte, its place among the signs counted from 1, or 0 if it is no sign.
  unsigned char place_of[256]{};

  constexpr grid_layout(int columns, int rows, std::string_view signs)
      : alphabet{signs}, width{columns}, cells{columns * rows} {
    for (unsigned char place = 0; const char sign : signs)
      place_of[static_cast<unsigned char>(sign)] = ++place;
    for (int k = 1; k <= columns || k <= rows; ++k) {
      for_each_line({columns, rows, k}, [this, k](int first, int direction, int step) {
        firsts_[k][direction] |= 1ULL << first * cell_bits;
        steps_[k][direction] = step * cell_bits;
      });
    }
  }

  /// Tests every line at once, as a bitboard does. `k` must fit the grid.
  constexpr bool has_line(bits key, bits sign, int k) const {
    // The lowest bit of a cell stays 1 if all its bits agree with the sign.
    const bits agreeing = ~(key ^ sign * firsts_[1][0]);
    bits own = agreeing;
    for (int bit = 1; bit < cell_bits; ++bit) own &= agreeing >> bit;
    for (int direction = 0; direction < 4; ++direction) {
      bits alive = own & firsts_[k][direction];
      for (int i = 1; i < k && alive != 0; ++i) alive &= own >> i * steps_[k][direction];
      if (alive != 0) return true;
    }
    return false;
  }

 private:
  /// By k and direction: the lowest bit of each cell on which a line starts, and the bits to the next cell.
  bits firsts_[grid_key::cell_room + 1][4]{};
  int steps_[grid_key::cell_room + 1][4]{};
};

}  // namespace dongtan::detail::game
