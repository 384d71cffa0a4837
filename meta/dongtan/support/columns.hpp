#pragma once

#include <dongtan/support/bit_set.hpp>

namespace dongtan::detail::support::inline DONGTAN_WORDS {

/// Turns a list of 64-bit rows on its side: `of[b]` is the set of the rows that have bit b.
///
/// Setting a bit at a time would take a statement for each. Instead the rows are stacked in squares of 64, as
/// many side by side as a word holds, and all the squares are mirrored at once by swapping ever smaller
/// corners.
template <class Set>
struct columns {
  static constexpr int side = 64;

  Set of[side];

  constexpr columns(const unsigned long long* rows, int count) {
    using word = typename Set::word;
    for (int first = 0; first < count; first += Set::word_bits) {
      word squares[side]{};
      for (int row = 0, end = count - first < Set::word_bits ? count - first : Set::word_bits; row < end;
           ++row) {
        squares[row % side] |= word{rows[first + row]} << (row & -side);
      }
      mirror(squares);
      for (int bit = 0; bit < side; ++bit) of[bit].words[first / Set::word_bits] = squares[bit];
    }
  }

 private:
  template <class Word>
  static constexpr void mirror(Word (&squares)[side]) {
    for (int corner = side / 2; corner > 0; corner /= 2) {
      const Word left = alternating_runs<Word>(corner);
      for (int row = 0; row < side; row = (row + corner + 1) & ~corner) {
        const Word differing = (squares[row] >> corner ^ squares[row + corner]) & left;
        squares[row] ^= differing << corner;
        squares[row + corner] ^= differing;
      }
    }
  }
};

}  // namespace dongtan::detail::support::inline DONGTAN_WORDS
