#pragma once

#include <dongtan/k_in_a_row/case_table.hpp>
#include <dongtan/k_in_a_row/programs/shell.hpp>
#include <dongtan/support/parts.hpp>
#include <dongtan/umm/assembly/assembler.hpp>

namespace dongtan::detail::k_in_a_row::programs {

/// The AI that runs a case table, which fixes the cells as the first variables and the marks as X and O.
struct table_ai {
  const rules& game;
  int table_lines;

  static constexpr bool marks_by_owner = false;
  /// Upstream's C compiler hands the program to GCC, which at each 동탄 goes over every jump above it. With
  /// the shell's jumps above the table, that takes minutes.
  static constexpr bool comes_first = true;

  constexpr auto declare_board() const { return block(declare(cell, game.cell_count), declare(scratch)); }
  static constexpr int slot(int at) { return at; }
  /// Only the player's moves go through `place`.
  static constexpr auto mark() { return starter + 1; }
  static constexpr bool leaves_to_shell(int /*mark*/) { return true; }

  constexpr auto think() const {
    return block(assembly::blank_lines(table_lines), assign(scratch, ai_moved), jump(moved));
  }
};

template <spec Game>
inline constexpr table_ai table_ai_of{rules_of<Game>, minimax_of<Game>.live_count};

/// A game whose table is left blank, one line for each of the table's from the label `think` on.
template <spec Game>
struct hollow_game {
  constexpr auto operator()() const { return whole_game(rules_of<Game>, table_ai_of<Game>); }
};

template <spec Game>
inline constexpr auto hollow_text_of = assemble(hollow_game<Game>{});

/// Cuts the blank lines out of the hollow game, and puts the case table in their place.
template <spec Game>
constexpr auto fill_hollow_game() {
  const auto listed = assembly::list(hollow_game<Game>{});
  const int first_blank_line = assembly::linker{listed}.line_number(listed.symbol_of("think"_label));
  const support::piece text = support::piece_of(hollow_text_of<Game>.view());
  int start = 0;
  for (int line = 1; line < first_blank_line;) line += text.bytes[start++] == '\n' ? 1 : 0;
  const int end = start + table_ai_of<Game>.table_lines;
  return boost::hana::make_tuple(support::piece{text.bytes, start}, case_table<Game>{},
                                 support::piece{text.bytes + end, text.size - end});
}

/// A whole game around a case table, as the parts of a file. For 3×3, `main.umm`.
template <spec Game>
inline constexpr auto table_game = fill_hollow_game<Game>();

}  // namespace dongtan::detail::k_in_a_row::programs
