#pragma once

#include <cstddef>

#include <dongtan/emit/player.hpp>
#include <dongtan/game/board.hpp>
#include <dongtan/game/case_words.hpp>
#include <dongtan/support/piece.hpp>

// The case table of a user's own rules: a line for each live position, which puts the AI's move in a
// variable. With n cells, variables 1 to n hold the place of each cell's sign among the signs, counted from
// 0. Variable n + 1 is 1 if X is to move and 2 if O is, and variable n + 2 gets the move.

namespace dongtan::detail::emitter {

/// The player's move in each of `solved<Rules>.positions()`.
template <class Rules, class Player>
struct chosen_moves {
  short moves[solved<Rules>.positions().size() + 1]{};
  emitter::referee<Rules, Player> referee;

  constexpr chosen_moves() {
    for (int at = 0; const auto now : solved<Rules>.positions())
      moves[at++] = static_cast<short>(referee.choice_in(now));
  }
};

/// As in case.umm, each piece of text is spelt once, and the lines only point at the pieces.
template <int Cells, int Signs>
class own_case_pieces {
 public:
  support::piece tests[unsigned{Cells}][unsigned{Signs}]{};
  support::piece turn_tests[3]{};
  support::piece assignment{};
  /// A move is as many of these as its number.
  const char* dots = nullptr;

  constexpr own_case_pieces() {
    syntax::byte_writer out{bytes_};
    const auto spelt = [&](auto spell) {
      const int start = out.size;
      spell();
      return support::piece{bytes_ + start, out.size - start};
    };
    for (int cell = 0; cell < Cells; ++cell) {
      for (int place = 0; place < Signs; ++place)
        tests[cell][place] = spelt([&] { game::spell_test(out, cell, place); });
    }
    for (int mover = game::x_mark; mover <= game::o_mark; ++mover)
      turn_tests[mover] = spelt([&] { game::spell_test(out, Cells, mover); });
    assignment = spelt([&] { spell_operation(out, {syntax::opcode::assign, Cells + 2, 0, 0}, nullptr); });
    dots = spelt([&] { out.put(".", game::most::move); }).bytes;
  }

 private:
  static constexpr int longest_test = 3 * Cells + Signs + 16;
  char bytes_[unsigned{(Cells * Signs + 3) * longest_test + game::most::move}]{};
};

template <class Rules, class Player>
struct own_case_table {
  using grid = typename Rules::grid;
  static constexpr chosen_moves<Rules, Player> choices{};
  static constexpr own_case_pieces<grid::width * grid::height, int{grid::signs.size()}> pieces{};
};

template <class Rules, class Player>
constexpr void for_each_piece(own_case_table<Rules, Player> table, auto& visit) {
  for (const short* move = table.choices.moves; const auto now : solved<Rules>.positions()) {
    for (int cell = 0; cell < now.width * now.height; ++cell)
      visit(table.pieces.tests[cell][game::grid_key::place_on(now, cell)]);
    visit(table.pieces.turn_tests[now.to_move() == 'X' ? game::x_mark : game::o_mark]);
    visit(table.pieces.assignment);
    visit(support::piece{table.pieces.dots, *move++});
    visit(support::piece{"\n", 1});
  }
}

}  // namespace dongtan::detail::emitter
