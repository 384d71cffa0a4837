#pragma once

#include <compare>
#include <iosfwd>

#include <dongtan/support/short_text.hpp>

namespace dongtan {

enum class result { loss, draw, win };

/// How a position ends for the side to move, when both sides play their best.
struct outcome {
  dongtan::result result;
  /// The moves of both sides up to and including the deciding one; 0 for a draw.
  int moves;

  constexpr bool operator==(const outcome&) const = default;

  /// From worst to best: a quick loss, a slow loss, a draw, a slow win, a quick win.
  constexpr std::strong_ordering operator<=>(const outcome& other) const {
    if (result != other.result) return result <=> other.result;
    return result == dongtan::result::win ? other.moves <=> moves : moves <=> other.moves;
  }
};

inline constexpr outcome draw{result::draw, 0};
constexpr outcome win_in(int moves) { return {result::win, moves}; }
constexpr outcome loss_in(int moves) { return {result::loss, moves}; }

}  // namespace dongtan

namespace dongtan::detail::game {

constexpr support::short_text<32> text_of(outcome end) {
  support::short_text<32> text;
  if (end.result == result::draw) return text += "draw";
  return (text += end.result == result::win ? "win in " : "loss in ").put_number(end.moves);
}

}  // namespace dongtan::detail::game

namespace dongtan {

/// A template, so that only a program that prints needs <ostream>.
template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, outcome shown) {
  return out << detail::game::text_of(shown);
}

}  // namespace dongtan
