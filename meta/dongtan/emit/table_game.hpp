#pragma once

#include <dongtan/emit/case_table.hpp>
#include <dongtan/emit/shell.hpp>
#include <dongtan/umm/assembly/assembler.hpp>

namespace dongtan::detail::emitter::shell {

/// The AI that runs a case table, which fixes the cells as the first variables and the marks as X and O.
struct table_ai {
  const game::rules& rules;
  int table_lines;

  static constexpr bool marks_by_owner = false;
  /// Upstream's C compiler hands the program to GCC, which at each 동탄 goes over every jump above it. With
  /// the shell's jumps above the table, that takes minutes.
  static constexpr bool comes_first = true;

  constexpr auto declare_board() const { return block(declare(cell, rules.cell_count), declare(scratch)); }
  static constexpr int slot(int at) { return at; }
  /// Only the player's moves go through `place`.
  static constexpr auto mark() { return starter + 1; }
  static constexpr bool leaves_to_shell(int /*mark*/) { return true; }

  constexpr auto think() const {
    return block(assembly::blank_lines(table_lines), assign(scratch, ai_moved), jump(moved));
  }
};

template <game::spec Game>
inline constexpr table_ai table_ai_of{game::rules_of<Game>, solve::small_table_of<Game>.live_count};

/// A game whose table is left blank, one line for each of the table's from the label `think` on.
template <game::spec Game>
struct hollow_game {
  constexpr auto operator()() const { return whole_game(game::rules_of<Game>, table_ai_of<Game>); }
};

template <game::spec Game>
inline constexpr auto hollow_text_of = assemble(hollow_game<Game>{});

template <game::spec Game>
constexpr support::piece text_above_table() {
  const auto listed = assembly::list(hollow_game<Game>{}());
  const int first_table_line = assembly::linker{listed}.line_number(listed.symbol_of("think"_label));
  support::piece above{hollow_text_of<Game>.bytes, 0};
  for (int line = 1; line < first_table_line;) line += above.bytes[above.size++] == '\n' ? 1 : 0;
  return above;
}

template <game::spec Game>
inline constexpr support::piece above_table_of = text_above_table<Game>();

}  // namespace dongtan::detail::emitter::shell

namespace dongtan::detail::emitter {

template <game::spec Game>
constexpr void for_each_piece(shell_above<Game> /*part*/, auto& visit) {
  visit(shell::above_table_of<Game>);
}

template <game::spec Game>
constexpr void for_each_piece(shell_below<Game> /*part*/, auto& visit) {
  constexpr int past_blank_lines = shell::above_table_of<Game>.size + shell::table_ai_of<Game>.table_lines;
  visit(support::piece_of(shell::hollow_text_of<Game>.view().substr(past_blank_lines)));
}

}  // namespace dongtan::detail::emitter
