#pragma once

#include <dongtan/game/dialogue.hpp>
#include <dongtan/game/outcome.hpp>
#include <dongtan/own_rules/program/content.hpp>
#include <dongtan/own_rules/program/move_codes.hpp>

// The lines that all blocks of a game share: they print the board and hold the dialogue. A block passes a
// routine one value, in `scratch`, and the line to go on at, in `next`.

namespace dongtan::detail::own_rules::program {

using namespace game::dialogue;

/// The line of the block that comes next, or of the part of this block that does.
inline constexpr auto next = "next"_var;
/// The code of the player's answer, in a game whose `move_codes` have rows.
inline constexpr auto answer_row = "answer row"_var;
inline constexpr auto answer_column = "answer column"_var;
/// The slots of the picture that vary.
inline constexpr auto shown = "shown"_var;
/// The answer to the first question.
inline constexpr auto starter = "starter"_var;
/// The AI's move, or on the player's turn the best one.
inline constexpr auto chosen_move = "chosen move"_var;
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

/// Announces the move in `scratch`. On a cycle the block enters at the top, which ends the game after one lap.
inline auto ai_turn(const pictures& drawn) {
  return block(
      here("AI circles"_label),
      when_zero(lap_left, assign(lap_left, lap)),
      assign(lap_left, lap_left - 1),
      when_zero(lap_left, jump("end"_label[nobody_wins])),
      here("AI moves"_label),
      assign(chosen_move, scratch),
      print_board(drawn),
      say("\nAI plays ", scratch),
      print_number(chosen_move),
      print_newline(),
      jump(next));
}

/// Takes the best move. Goes on at `next` with a space in `scratch`, for the block to print its moves.
inline auto player_turn(const pictures& drawn) {
  return block(
      here("player moves"_label),
      assign(chosen_move, scratch),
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

/// Compares the answer in `scratch` with each that the game has, and leaves its column in `next`. What has
/// been compared is subtracted on the way, so these lines have about as many commas as the largest answer.
inline auto find_code(const move_codes& codes) {
  constexpr int stride = 8;
  return repeat(codes.answers.size(), [&codes](int at) {
    const int answer = codes.answers[at];
    const int taken = answer / stride * stride;
    const int earlier = at == 0 ? 0 : codes.answers[at - 1] / stride * stride;
    return block(
        only_if(taken != earlier, assign(scratch, scratch - (taken - earlier))),
        only_if(codes.starts_row(answer), when_zero(next, assign(answer_row, codes.row_of(answer)))),
        only_if(answer != codes.hint, when_zero(scratch - (answer - taken), assign(next, codes.column_of(answer)))),
        only_if(answer == codes.hint, when_zero(scratch - (answer - taken), jump("hint"_label))));
  });
}

/// Has an entrance for each `result`, and takes the number of moves to the end. Goes on at `next` with the
/// answer's column in `scratch`. The block puts another line in `next` if that is one of its moves.
inline auto ask_player(const move_codes& codes) {
  return block(
      repeat(3, [](int end) {
        return block(
            here("ask"_label[end]),
            assign(outlook, end),
            jump("read move"_label));
      }),
      here("read move"_label),
      assign(moves_to_end, scratch),
      assign(lookup_line, next),
      prompt_for_move("list moves"_label, codes.prompt),
      assign(next, 0),
      find_code(codes),
      only_if(codes.has_rows(), assign(answer_column, next)),
      assign(scratch, next),
      assign(next, "bad answer"_label),
      jump(lookup_line));
}

inline auto hint() {
  return block(
      here("hint"_label),
      say("Hint: ", scratch),
      print_number(chosen_move),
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

/// Goes on at the explanation whose line is in `next`, and from there to the verdict.
inline auto explain(const endings& ends) {
  return block(
      jump(next),
      repeat(ends.explanation_count() - 1, [&ends](int before) {
        return block(
            here("explanation"_label[before + 1]),
            print_newline(),
            say(ends.explanation(before + 1), scratch),
            jump("explanation"_label[0]));
      }),
      here("explanation"_label[0]));
}

/// Names X if `condition` is 0, and else O. It takes the labels `each[0]` and `each[1]`.
auto say_side(const content& own, auto condition, auto each) {
  return block(
      when_zero(condition, jump(each[0])),
      say(own.titles[1], scratch),
      jump(each[1]),
      here(each[0]),
      say(own.titles[0], scratch),
      here(each[1]));
}

/// Announces the `verdict` in `outlook`.
inline auto announce(const content& own) {
  return block(
      when_zero(outlook - int{nobody_wins}, jump("draw"_label)),
      print_newline(),
      assign(scratch, outlook),
      when_zero((scratch - int{x_wins}) * (scratch - int{o_wins}), jump("winner"_label)),
      say_side(own, scratch - int{x_is_stuck}, "name the loser"_label),
      say(" has no move\n", scratch),
      assign(scratch, outlook - (o_is_stuck - x_wins)),
      here("winner"_label),
      say_side(own, scratch - int{x_wins}, "name the winner"_label),
      end_with_win(),
      end_with_draw());
}

/// Has an entrance for each distinct ending.
inline auto end_game(const content& own) {
  const bool is_explained = own.ends.explanation_count() > 1;
  return block(
      repeat(own.ends.distinct.size(), [&own, is_explained](int at) {
        return block(
            here("end"_label[at]),
            assign(outlook, own.ends.distinct[at].verdict),
            only_if(is_explained, assign(next, "explanation"_label[own.ends.distinct[at].explanation])),
            jump("last board"_label));
      }),
      here("last board"_label),
      print_board(own.drawn),
      only_if(is_explained, explain(own.ends)),
      announce(own));
}

// clang-format on

}  // namespace dongtan::detail::own_rules::program
