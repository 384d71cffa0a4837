#pragma once

#include <dongtan/k_in_a_row/programs/ai_lines.hpp>
#include <dongtan/k_in_a_row/programs/shell_names.hpp>

// The shell of a named game: the program around an AI, which asks for moves, shows the board and finds the
// verdict.
//
// After every move, `after_a_move` looks for a line and for a full board. If the player moved and the game
// goes on, the AI thinks and comes back there. Then `show_board` prints the cells, and `announce` leads to
// the verdict or to `ask_for_move`. The variables are the AI's cells and `scratch`, then `back`, `verdict`,
// `strikes` and `starter`.

namespace dongtan::detail::k_in_a_row::programs {

/// The lines of each entry of `show_board`, which `print_mark` steps over.
inline constexpr int entry_lines = 2;

// Clang 22's bytecode interpreter needs a reference parameter captured under a new name.
// One statement a line, as in the program itself.
// clang-format off

constexpr auto show_numbering(const rules& game) {
  return block(
      assign(scratch, ' '),
      repeat(game.cell_count, [&game = game](int at) {
        const bool ends_row = (at + 1) % game.width == 0;
        return block(
            only_if(game.cell_count > 9 && at < 9, print_character(scratch)),
            print_number(at + 1),
            only_if(!ends_row, print_character(scratch)),
            only_if(ends_row, print_newline()));
      }));
}

/// An AI that starts acts as if the player had just moved, and the other way round.
constexpr auto ask_who_starts() {
  return block(
      prompt_for_starter(),
      assign(starter, scratch),
      assign(scratch, scratch - 1),
      when_zero(scratch, jump(moved)),
      when_zero(scratch - ai_moved, jump(moved)),
      jump("bad answer"_label));
}

/// The chosen cell turns the answer into 0 if it is free. If not, the answer goes below 0, where like any
/// number out of range it matches no later cell and runs on into `refuse_answer`.
constexpr auto ask_for_move(const rules& game, const ai_lines auto& ai) {
  return block(
      here("ask move"_label),
      prompt_for_move("show board"_label, "\nMove? 0 quits\n"),
      repeat(game.cell_count, [&ai = ai](int at) {
        return block(
            when_zero(scratch - (at + 1), assign(scratch, cell[ai.slot(at)] * -1)),
            when_zero(scratch, jump(place[ai.slot(at)])));
      }));
}

constexpr auto place_mark(const rules& game, const ai_lines auto& ai) {
  return repeat(game.cell_count, [&ai = ai](int slot) {
    return block(
        here(place[slot]),
        assign(cell[slot], ai.mark()),
        jump(moved));
  });
}

constexpr auto look_for_lines_of(int mark, const rules& game, const ai_lines auto& ai) {
  const auto wanted = [mark](int /*at*/) { return mark; };
  const auto variable_of = [&ai = ai](int at) { return cell[ai.slot(at)]; };
  return repeat(ai.leaves_to_shell(mark) ? game.line_count : 0, [=, &game = game](int line) {
    return block(
        all_hold(game.lines[line], wanted, variable_of, 1),
        when_zero(scratch - 1, assign(verdict, winner_by_line(game, mark))));
  });
}

/// Runs on into `show_board` after a move of the AI.
constexpr auto after_a_move(const rules& game, const ai_lines auto& ai) {
  const auto zero_unless_full = product_over(game.all_cells, [](int slot) { return cell[slot]; });
  return block(
      here(moved),
      assign(strikes, 0),
      only_if(ai.leaves_to_shell(1) || ai.leaves_to_shell(2), block(
          assign(back, scratch),  // Keeps who moved.
          look_for_lines_of(1, game, ai),
          look_for_lines_of(2, game, ai),
          when_zero((verdict - 1) * (verdict - 2), jump("show board"_label)),
          assign(scratch, back))),
      when_zero(zero_unless_full, jump("not full"_label)),
      when_zero(verdict, assign(verdict, drawn)),
      jump("show board"_label),
      here("not full"_label),
      when_zero(scratch, jump("think"_label)));
}

/// UmmLang has no arrays and no calls, so each cell has an entry that loads it and jumps to
/// `print_mark`. One more entry prints the winner's mark in the same way.
constexpr auto show_board(const rules& game, const ai_lines auto& ai) {
  return block(
      here("show board"_label),
      assign(back, "first cell"_label),
      here("first cell"_label),
      repeat(game.cell_count, [&game = game, &ai = ai](int at) {
        return assembly::fixed_lines(entry_lines, block(
            assign(scratch, cell[ai.slot(at)]),
            only_if(at % game.width == 0, jump("mark on new line"_label)),
            only_if(at % game.width != 0, jump("mark after space"_label))));
      }),
      assembly::fixed_lines(entry_lines, block(
          assign(scratch, verdict),
          jump("announce"_label))),
      end_with_win());
}

/// Runs on into `print_mark` if there is a winner.
constexpr auto announce() {
  return block(
      here("announce"_label),
      when_zero(scratch - undecided, jump("ask move"_label)),
      when_zero(scratch - drawn, jump("draw"_label)));
}

/// Prints the mark in `scratch`, and goes on to the next entry of `show_board`.
constexpr auto print_mark(const ai_lines auto& ai) {
  return block(
      here("mark on new line"_label),
      print_newline(),
      jump("mark"_label),
      here("mark after space"_label),
      print_character(' '),
      here("mark"_label),
      // If the player is X, swap the marks 1 and 2.
      only_if(ai.marks_by_owner, block(
          when_zero(starter, assign(scratch, scratch * 2)),
          when_zero(scratch - 4, assign(scratch, 1)))),
      // The codes of `_`, X and O lie on a parabola: 95, 88 and 79 at 0, 1 and 2.
      assign(scratch, (scratch + 13) * (scratch - 7) * -1),
      print_character(scratch + 4),
      assign(back, back + entry_lines),
      jump(back));
}

/// The lines that are jumped to most come first, where their numbers are short.
constexpr auto all_but_thinking(const rules& game, const ai_lines auto& ai) {
  return block(
      place_mark(game, ai),
      announce(),
      print_mark(ai),
      after_a_move(game, ai),
      show_board(game, ai),
      ask_for_move(game, ai),
      refuse_answer("bad answer"_label),
      end_with_draw(),

      here("start"_label),
      repeat(game.cell_count, [](int slot) { return assign(cell[slot], 0); }),
      assign(verdict, undecided),
      assign(strikes, 0),
      show_numbering(game),
      ask_who_starts());
}

template <ai_lines Ai>
constexpr auto whole_game(const rules& game, const Ai& ai) {
  const auto opening = block(
      ai.declare_board(), declare(back), declare(verdict), declare(strikes), declare(starter),
      assembly::allow_padding(),  // `back` only ever holds a label, or the start of an entry.
      jump("start"_label));
  const auto thinking = block(here("think"_label), ai.think());
  if constexpr (Ai::comes_first) {
    return block(opening, thinking, all_but_thinking(game, ai));
  } else {
    return block(opening, all_but_thinking(game, ai), thinking);
  }
}

// clang-format on

}  // namespace dongtan::detail::k_in_a_row::programs
