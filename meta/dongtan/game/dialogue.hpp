#pragma once

#include <string_view>

#include <dongtan/umm/assembly/say.hpp>

// The prompts and replies that every game shares.

namespace dongtan::detail::game::dialogue {

using namespace umm;

/// Holds input and every intermediate value.
inline constexpr auto scratch = "scratch"_var;
/// Where to go after a bad answer, and in `show_board` after printing a cell.
inline constexpr auto back = "back"_var;
/// The bad answers in a row. At the end of input some interpreters read garbage for ever, so there is a
/// limit.
inline constexpr auto strikes = "strikes"_var;
inline constexpr int most_strikes = 10;

// One statement a line, as in the program itself.
// clang-format off

/// Leaves the answer in `scratch`.
constexpr auto prompt_for_starter() {
  return block(
      assign(back, "ask starter"_label),
      here("ask starter"_label),
      say("First? 0 you 1 AI\n", scratch),
      assembly::read_in_place(scratch));
}

/// Leaves the answer in `scratch`, unless it is 0, which quits. A bad answer leads to `retry`.
constexpr auto prompt_for_move(auto retry, std::string_view prompt) {
  return block(
      assign(back, retry),
      say(prompt, scratch),
      assembly::read_in_place(scratch),
      when_zero(scratch, stop()));
}

constexpr auto refuse_answer(auto entrance) {
  return block(
      here(entrance),
      say("Invalid\n", scratch),
      assign(scratch, strikes + 1),
      assign(strikes, scratch),
      when_zero(scratch - most_strikes, stop()),
      jump(back));
}

/// Follows the winner's mark.
constexpr auto end_with_win() {
  return block(
      say(" wins\n", scratch),
      stop());
}

constexpr auto end_with_draw() {
  return block(
      here("draw"_label),
      say("\nDraw\n", scratch),
      stop());
}

// clang-format on

}  // namespace dongtan::detail::game::dialogue
