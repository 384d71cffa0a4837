#pragma once

#include <compare>
#include <iosfwd>

#include <dongtan/solve/score.hpp>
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

namespace dongtan::detail::api {

/// `Integer` is the type in which the solver keeps its scores.
template <class Integer = signed char>
constexpr outcome outcome_of(int score) {
  return score == 0 ? draw
                    : outcome{score > 0 ? result::win : result::loss,
                              solve::won<Integer> - (score > 0 ? score : -score)};
}

constexpr support::short_text<32> text_of(outcome end) {
  support::short_text<32> text;
  if (end.result == result::draw) return text += "draw";
  return (text += end.result == result::win ? "win in " : "loss in ").put_number(end.moves);
}

}  // namespace dongtan::detail::api

namespace dongtan {

/// A template, so that only a program that prints needs <ostream>.
template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, outcome shown) {
  return out << detail::api::text_of(shown);
}

}  // namespace dongtan
