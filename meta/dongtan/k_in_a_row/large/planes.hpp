#pragma once

#include <dongtan/k_in_a_row/large/retrograde.hpp>

namespace dongtan::detail::k_in_a_row::large::inline DONGTAN_WORDS {

constexpr unsigned binary_digits(int number) { return number == 0 ? 0 : 1 + binary_digits(number / 2); }

/// The rounds, packed for a program to carry: each position's round in binary, one set for each digit. That
/// is 5 MB a digit on 4×4, where the rounds themselves take 11 MB each.
template <int Cells, unsigned Digits>
class planes {
 public:
  /// A position's round is the count of the rounds that left it undecided. Those come first, so counting
  /// flips a digit at the same rounds for every position, and needs no carry.
  constexpr explicit planes(const retrograde<Cells>& solved)
      : game_{solved.game}, drawn_{solved.round_count} {
    for (int count = 1; count <= solved.round_count; ++count) {
      const position_set<Cells>& counted = solved.rounds[count - 1]->undecided;
      for (int digit = 0; count % (1 << digit) == 0; ++digit) {
        for (int at = 0; at < counted.word_count; ++at) digits_[digit].words[at] ^= counted.words[at];
      }
    }
  }

  constexpr int score(const board& position) const {
    const int round = round_of(position.number);
    return round == drawn_ ? 0 : score_of_round(game_, position, round);
  }

  constexpr int best_move(const board& position) const {
    const int round = round_of(position.number);
    const int next_round = round == drawn_ ? round : round - 1;
    return first_move_to(game_, position, [&](int next) { return round_of(next) == next_round; });
  }

 private:
  constexpr int round_of(int number) const {
    constexpr int word_bits = position_set<Cells>::word_bits;
    int round = 0;
    for (unsigned digit = 0; digit < Digits; ++digit) {
      round |= int{support::has_bit(digits_[digit].words[number / word_bits], number % word_bits)} << digit;
    }
    return round;
  }

  const rules& game_;
  int drawn_;
  position_set<Cells> digits_[Digits];
};

template <spec Game>
inline constexpr planes<Game.cells(), binary_digits(retrograde_of<Game>.round_count)> planes_of{
    retrograde_of<Game>};

}  // namespace dongtan::detail::k_in_a_row::large::inline DONGTAN_WORDS
