#pragma once

#include <cstddef>
#include <string_view>

#include <dongtan/support/short_text.hpp>

// The cells of a position as people type them, such as "XX_/OO_/___", for any game and any signs.

namespace dongtan::detail::game {

enum class position_fault {
  none,
  unknown_character,
  wrong_shape,
  unclear_blank,
  wrong_counts,
  played_past_the_end
};

/// How a game's positions are written.
struct alphabet {
  /// A cell takes this many bits of `reading::cells`.
  int cell_bits = 1;
  /// For each byte, the place of its sign among the signs, or one of the values below.
  signed char meaning[256]{};
  /// Whether the first sign is `_`, and so may also be typed as `.`, `-` or a blank.
  bool has_empty_cell;
  static constexpr signed char unknown = -1;
  static constexpr signed char row_end = -2;
  static constexpr signed char spacing = -3;

  constexpr explicit alphabet(std::string_view signs) : has_empty_cell{signs.starts_with('_')} {
    while (signs.size() > 1U << cell_bits) ++cell_bits;
    for (signed char& each : meaning) each = unknown;
    define("/|\r\n", row_end);
    define(" \t", spacing);
    // The signs come last, so that they overrule these other ways to type them.
    if (has_empty_cell) define(".-", 0);
    signed char place = 0;
    for (const char sign : signs) {
      if ((sign | 32) >= 'a' && (sign | 32) <= 'z') meaning[sign ^ 32] = place;
      ++place;
    }
    place = 0;
    for (const char sign : signs) meaning[static_cast<unsigned char>(sign)] = place++;
  }

 private:
  constexpr void define(std::string_view bytes, signed char as) {
    for (const char byte : bytes) meaning[static_cast<unsigned char>(byte)] = as;
  }
};

struct reading {
  position_fault fault = position_fault::none;
  /// The place of each cell's sign, with cell 0 in the lowest bits.
  unsigned long long cells = 0;
};

/// The rows end at `/`, `|` or a line break, or all stand in one. With `blank_is_empty`, a space is the one
/// way to write an empty cell.
constexpr reading read_rows(const alphabet& signs, int width, int height, std::string_view text,
                            bool blank_is_empty) {
  const int cells = width * height;
  reading found;
  int cell = 0;
  int row_start = 0;
  bool fits = true;
  for (const char *byte = text.data(), *const end = byte + text.size();; ++byte) {
    int meaning = byte == end ? alphabet::row_end : signs.meaning[static_cast<unsigned char>(*byte)];
    if (meaning == alphabet::unknown || (blank_is_empty && meaning == 0))
      return {position_fault::unknown_character};
    if (blank_is_empty && byte != end && *byte == ' ') meaning = 0;
    if (meaning >= 0 && cell < cells)
      found.cells |= 1ULL * static_cast<unsigned>(meaning) << signs.cell_bits * cell;
    if (meaning >= 0 && cell <= cells) ++cell;
    if (meaning != alphabet::row_end) continue;
    fits = fits && (cell == row_start || cell - row_start == width || cell - row_start == cells);
    row_start = cell;
    if (byte == end) return fits && cell == cells ? found : reading{position_fault::wrong_shape};
  }
}

/// Blanks are spacing, unless the text is one line that has no other empty cell, and they make the count come
/// out.
constexpr reading read_cells(const alphabet& signs, int width, int height, std::string_view text) {
  const reading spaced = read_rows(signs, width, height, text, false);
  if (spaced.fault != position_fault::wrong_shape || !signs.has_empty_cell) return spaced;
  bool has_blank = false;
  bool has_line_break = false;
  for (const char byte : text) {
    has_blank = has_blank || byte == ' ';
    has_line_break = has_line_break || byte == '\n';
  }
  if (!has_blank) return spaced;
  const reading gapped = read_rows(signs, width, height, text, true);
  return gapped.fault == position_fault::none && !has_line_break ? gapped
                                                                 : reading{position_fault::unclear_blank};
}

template <std::size_t Capacity>
constexpr support::short_text<Capacity> write_cells(int width, int cells, auto sign_on) {
  support::short_text<Capacity> text;
  for (int cell = 0; cell < cells; ++cell) {
    if (cell > 0 && cell % width == 0) text += '/';
    text += sign_on(cell);
  }
  return text;
}

}  // namespace dongtan::detail::game
