#pragma once

#include <dongtan/k_in_a_row/geometry.hpp>
#include <dongtan/support/wide_integer.hpp>

namespace dongtan::detail::k_in_a_row::large::inline DONGTAN_WORDS {

/// One bit for each way to fill a board, by its number. The last `low_cells` digits pick the bit, and the
/// rest the word.
template <int Cells>
struct position_set {
  /// Wider words make solving cheaper and looking one position up dearer; 3^10 bits balances the two.
  static constexpr int most_low_cells = support::has_wide_integers ? 10 : support::lane_bits >= 81 ? 4 : 3;
  static constexpr int low_cells = Cells < most_low_cells ? Cells : most_low_cells;
  static constexpr int high_cells = Cells - low_cells;
  static constexpr int word_bits = power_of_three(low_cells);
  static constexpr int word_count = power_of_three(high_cells);
  using word = support::wide_integer<word_bits>;

  word words[unsigned{word_count}]{};

  constexpr bool contains(int number) const {
    return (static_cast<unsigned>(words[number / word_bits] >> number % word_bits) & 1) != 0;
  }
};

}  // namespace dongtan::detail::k_in_a_row::large::inline DONGTAN_WORDS
