#pragma once

#include <dongtan/k_in_a_row/api/solution.hpp>
#include <dongtan/k_in_a_row/learn/book.hpp>
#include <dongtan/k_in_a_row/learn/strategy.hpp>
#include <dongtan/k_in_a_row/programs/shell.hpp>
#include <dongtan/support/parts.hpp>
#include <dongtan/support/piece.hpp>
#include <dongtan/umm/assembly/assembler.hpp>

// For reading a trace, these are the variables of tictactoe.umm. On a larger board the cells take more
// numbers, and the rest follow them.
//
//   v1   input, and intermediate values
//   v3 v7 v4 / v8 v2 v9 / v5 v10 v6   the cells: 0 free, 1 the AI's, 2 the player's
//   v11  the line to go back to, and for a moment who has moved
//   v12  the verdict: 0 none yet, 1 the AI wins, 2 the player wins, 3 a draw
//   v13  bad answers in a row
//   v14  who started: 0 the player, 1 the AI
//   v15  nothing: the portable ending needs a variable that is never assigned

namespace dongtan::detail::k_in_a_row::programs {

/// The AI that plays from a book of clauses. Marks are `learn::holder` values, so one book serves X and O.
template <class Book>
struct book_ai {
  const rules& game;
  const Book& book;

  static constexpr bool marks_by_owner = true;
  static constexpr bool comes_first = false;

  /// Variable n is n syllables long, so the cells on most lines come first.
  constexpr auto declare_board() const { return block(declare(scratch), declare(cell, game.cell_count)); }
  constexpr int slot(int at) const { return game.rank[at]; }
  constexpr auto mark() const { return scratch + learn::player; }

  /// The AI knows from the clause that it used whether it has completed a line.
  constexpr bool leaves_to_shell(int mark) const {
    return mark == learn::player && book.player_can_complete_line;
  }

  /// Jumps with `scratch` at `ai_moved`, as `place` needs it.
  constexpr auto jump_if(const learn::pattern& when, auto target) const {
    const auto wanted = [example = when.example](int at) { return learn::holder_of(example, at); };
    const auto variable_of = [this](int at) { return cell[slot(at)]; };
    return block(all_hold(when.tested, wanted, variable_of, ai_moved),
                 when_zero(scratch - ai_moved, jump(target)));
  }

  constexpr auto try_clauses(int first, int end) const {
    return repeat(end - first, [this, first](int i) {
      const learn::clause& tried = book.clauses[first + i];
      return jump_if(tried.when, place[slot(tried.move)]);
    });
  }

  /// A position that matches no later chapter runs on into the first.
  constexpr auto think() const {
    const auto look_up = [this](int i) { return jump_if(book.chapters[i + 1].when, "chapter"_label[i + 1]); };
    const auto read_chapter = [this](int i) {
      const learn::chapter& current = book.chapters[i];
      const bool can_end_game = current.first < current.first_other;
      const bool can_play_on = current.first_other < current.end;
      return block(here("chapter"_label[i]),
                   only_if(can_end_game, assign(verdict, winner_by_line(game, learn::ai))),
                   try_clauses(current.first, current.first_other),
                   only_if(can_end_game && can_play_on, assign(verdict, undecided)),
                   try_clauses(current.first_other, current.end));
    };
    return block(repeat(book.chapter_count - 1, look_up), repeat(book.chapter_count, read_chapter));
  }
};

/// The bytes of `jump_if`: a cell's variable is two past its rank, and each of its syllables takes three.
constexpr learn::prices bytes_of_clauses(const rules& game) {
  learn::prices bytes{29, {}};
  for (int at = 0; at < game.cell_count; ++at) {
    for (int holder = 0; const int offset : factor_offsets) {
      bytes.of_test[at][holder++] = 3 * (game.rank[at] + 2) + (offset < 0 ? -offset : offset) + 1;
    }
  }
  return bytes;
}

template <spec Game>
inline constexpr learn::strategy<Game.cells()> strategy_of{rules_of<Game>, api::solution_of<Game>};

template <spec Game>
inline constexpr learn::book<strategy_of<Game>.size, learn::chapter_capacity(Game)> book_of{
    rules_of<Game>, bytes_of_clauses(rules_of<Game>), strategy_of<Game>};

template <spec Game>
inline constexpr book_ai<decltype(book_of<Game>)> book_ai_of{rules_of<Game>, book_of<Game>};

template <spec Game>
struct compact_source {
  constexpr auto operator()() const { return whole_game(rules_of<Game>, book_ai_of<Game>); }
};

template <spec Game>
inline constexpr auto compact_text_of = assemble(compact_source<Game>{});

/// A whole game in the portable subset, as the parts of a file. For 3×3, `tictactoe.umm`.
template <spec Game>
inline constexpr auto compact_game = boost::hana::make_tuple(support::piece_of(compact_text_of<Game>.view()));

}  // namespace dongtan::detail::k_in_a_row::programs
