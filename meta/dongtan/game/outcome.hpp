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

constexpr const char* text_of(result end) {
  if (end == result::draw) return "draw";
  return end == result::win ? "win" : "loss";
}

constexpr support::short_text<32> text_of(outcome end) {
  support::short_text<32> text;
  text += text_of(end.result);
  return end.result == result::draw ? text : (text += " in ").put_number(end.moves);
}

}  // namespace dongtan::detail::game

namespace dongtan {

// These are templates, so that only a program that prints needs <ostream>.

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, result shown) {
  return out << detail::game::text_of(shown);
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, outcome shown) {
  return out << detail::game::text_of(shown);
}

}  // namespace dongtan
