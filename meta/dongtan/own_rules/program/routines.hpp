#pragma once

#include <string_view>

#include <dongtan/game/dialogue.hpp>
#include <dongtan/game/outcome.hpp>
#include <dongtan/own_rules/program/pictures.hpp>

// The lines that all blocks of a game share: they print the board and hold the dialogue. A block passes a
// routine one value, in `scratch`, and the line to go on at, in `next`.

namespace dongtan::detail::own_rules::program {

using namespace game::dialogue;

/// The line of the block that comes next, or of the part of this block that does.
inline constexpr auto next = "next"_var;
/// The slots of the picture that vary.
inline constexpr auto shown = "shown"_var;
/// The answer to the first question.
inline constexpr auto starter = "starter"_var;
/// The AI's move, or on the player's turn the best one.
inline constexpr auto move = "move"_var;
/// The `result` of the position on the player's turn, and at the end the `verdict`.
inline constexpr auto outlook = "outlook"_var;
/// On the player's turn: the length of best play, and where the block lists the moves and looks one up.
inline constexpr auto moves_to_end = "moves to end"_var;
inline constexpr auto list_line = "list line"_var;
inline constexpr auto lookup_line = "lookup line"_var;
/// At the end of input the C interpreter may read its last number for ever, so hints in a row have a limit.
inline constexpr auto hints_left = "hints left"_var;
inline constexpr int most_hints = 1000;
/// For an AI that goes round a cycle of extra turns: how many boards it shows in all, and how many are left.
inline constexpr auto lap = "lap"_var;
inline constexpr auto lap_left = "lap left"_var;

/// The ways in which a game can end.
enum verdict : int { x_wins, o_wins, o_is_stuck, x_is_stuck, nobody_wins, verdicts };

// One statement a line, as in the program itself.
// clang-format off

inline auto print_slot(const pictures::slot& slot) {
  return repeat(slot.signs.size(), [&slot](int place) {
    const char sign = slot.signs[place];
    return only_if(sign != 0, block(
        only_if(slot.variable < 0, print_character(sign)),
        only_if(slot.variable >= 0, when_zero(shown[slot.variable] - (place + 1), print_character(sign)))));
  });
}

/// Prints an empty line and the rows. Each routine has its own copy, which spares a jump back that neither
/// `umm check` nor UmmLang's C compiler would follow cheaply.
inline auto print_board(const pictures& drawn) {
  return block(
      repeat(drawn.rows.size(), [&drawn](int row) {
        return repeat(drawn.rows[row].size(), [&drawn, row](int at) { return print_slot(drawn.rows[row][at]); });
      }),
      print_newline());
}

/// Defines `count` labels. Each puts its index in `outlook`, and goes on to `common`, which follows them.
auto entrances(auto each, int count, auto common) {
  return block(
      repeat(count, [=](int index) {
        return block(
            here(each[index]),
            assign(outlook, index),
            jump(common));
      }),
      here(common));
}

/// Announces the move in `scratch`. On a cycle the block enters at the top, which ends the game after one lap.
inline auto ai_turn(const pictures& drawn) {
  return block(
      here("AI circles"_label),
      when_zero(lap_left, assign(lap_left, lap)),
      assign(lap_left, lap_left - 1),
      when_zero(lap_left, jump("end"_label[nobody_wins])),
      here("AI moves"_label),
      assign(move, scratch),
      print_board(drawn),
      say("\nAI plays ", scratch),
      print_number(move),
      print_newline(),
      jump(next));
}

/// Takes the best move. Goes on at `next` with a space in `scratch`, for the block to print its moves.
inline auto player_turn(const pictures& drawn) {
  return block(
      here("player moves"_label),
      assign(move, scratch),
      assign(list_line, next),
      assign(strikes, 0),
      assign(hints_left, most_hints),
      print_board(drawn),
      print_newline(),
      here("list moves"_label),
      say("Moves:", scratch),
      assign(scratch, ' '),
      assign(next, list_line),
      jump(next));
}

/// Has an entrance for each `result`, and takes the number of moves to the end. Goes on at `next` with the
/// answer in `scratch`. The block puts another line in `next` if that answer is a move.
inline auto ask_player() {
  return block(
      entrances("ask"_label, 3, "read move"_label),
      assign(moves_to_end, scratch),
      assign(lookup_line, next),
      assign(next, "bad answer"_label),
      prompt_for_move("list moves"_label, "\nMove? 0 quits, -1 hints\n"),
      when_zero(scratch + 1, jump("hint"_label)),
      jump(lookup_line));
}

inline auto hint() {
  return block(
      here("hint"_label),
      say("Hint: ", scratch),
      print_number(move),
      when_zero(outlook - static_cast<int>(result::draw), jump("hint a draw"_label)),
      when_zero(outlook - static_cast<int>(result::win), jump("hint a win"_label)),
      say(", loss", scratch),
      jump("hint the length"_label),
      here("hint a win"_label),
      say(", win", scratch),
      here("hint the length"_label),
      say(" in ", scratch),
      print_number(moves_to_end),
      jump("end the hint"_label),
      here("hint a draw"_label),
      say(", draw", scratch),
      here("end the hint"_label),
      print_newline(),
      assign(hints_left, hints_left - 1),
      when_zero(hints_left, stop()),
      jump("list moves"_label));
}

inline auto endings(const pictures& drawn) {
  return block(
      entrances("end"_label, verdicts, "last board"_label),
      print_board(drawn),
      when_zero(outlook - int{nobody_wins}, jump("draw"_label)),
      when_zero(outlook - int{x_wins}, jump("X wins"_label)),
      when_zero(outlook - int{o_wins}, jump("O wins"_label)),
      print_newline(),
      when_zero(outlook - int{x_is_stuck}, print_character('X')),
      when_zero(outlook - int{o_is_stuck}, print_character('O')),
      say(" has no move", scratch),
      when_zero(outlook - int{x_is_stuck}, jump("O wins"_label)),
      here("X wins"_label),
      say("\nX", scratch),
      jump("wins"_label),
      here("O wins"_label),
      say("\nO", scratch),
      here("wins"_label),
      end_with_win(),
      end_with_draw());
}

// clang-format on

}  // namespace dongtan::detail::own_rules::program
