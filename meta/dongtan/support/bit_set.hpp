#pragma once

#include <utility>

#include <dongtan/support/wide_integer.hpp>

namespace dongtan::detail::support::inline DONGTAN_WORDS {

template <class Word, class Indices>
struct words_of_bits;

/// Operators expand over the words, because the constant evaluator charges for each turn of a loop.
template <class Word, int... At>
struct words_of_bits<Word, std::integer_sequence<int, At...>> {
  using word = Word;
  static constexpr int word_bits = sizeof(Word) * 8;

  Word words[sizeof...(At)]{};

  constexpr words_of_bits operator&(const words_of_bits& other) const {
    return {{(words[At] & other.words[At])...}};
  }
  constexpr words_of_bits operator|(const words_of_bits& other) const {
    return {{(words[At] | other.words[At])...}};
  }
  constexpr words_of_bits operator-(const words_of_bits& other) const {
    return {{(words[At] & ~other.words[At])...}};
  }

  constexpr bool any() const { return ((words[At] != 0) || ...); }
  constexpr bool meets(const words_of_bits& other) const {
    return (((words[At] & other.words[At]) != 0) || ...);
  }
  constexpr int size() const { return ((words[At] == 0 ? 0 : count_ones(words[At])) + ...); }

  /// The first member from `start` on, going round to 0 at the end. There must be one.
  constexpr int next_member(int start) const {
    for (;; start = (start / word_bits + 1) % int{sizeof...(At)} * word_bits) {
      const Word ahead = words[start / word_bits] >> start % word_bits;
      if (ahead != 0) return start + count_ones(~ahead & (ahead - 1));
    }
  }
};

template <int Bits, class Word = wide_integer<has_wide_integers ? Bits : lane_bits>>
using bit_set = words_of_bits<Word, std::make_integer_sequence<int, (Bits - 1) / int{sizeof(Word) * 8} + 1>>;

}  // namespace dongtan::detail::support::inline DONGTAN_WORDS
