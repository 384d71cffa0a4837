#pragma once

#include <dongtan/game/board.hpp>
#include <dongtan/game/case_words.hpp>
#include <dongtan/support/piece.hpp>

// The one trick on the path to case.umm. A megabyte is far more than the compiler may write a byte at a time,
// but every line is made of four pieces, and there are only 99 different ones. For XX_/O__/___:
//
//       X X _           O _ _           _ _ _        O plays cell 2
//   +-------------+ +-------------+ +-------------+ +---------------+
//   | a 동탄 each | | a 동탄 each | | a 동탄 each | | an assignment |
//   +-------------+ +-------------+ +-------------+ +---------------+
//    top_rows[12]   middle_rows[18] bottom_rows[0]   moves[2][o_mark]
//      1 of 27         1 of 27         1 of 27          1 of 18
//
// The compiler spells each piece once, 6 KB in all, and the case table says which four make each line.

namespace dongtan::detail::emitter {

/// A row here is three cells, whatever the board's width. A board of fewer than 9 lacks the first cells.
class case_pieces {
 public:
  /// By the row's marks, as a number in base 3.
  support::piece top_rows[27]{};
  support::piece middle_rows[27]{};
  support::piece bottom_rows[27]{};
  /// By the cell and the mark.
  support::piece moves[9][3]{};

  constexpr explicit case_pieces(int cells) {
    syntax::byte_writer out{bytes_};
    for (int marks = 0; marks < 27; ++marks) {
      top_rows[marks] = row(out, cells - 9, marks);
      middle_rows[marks] = row(out, cells - 6, marks);
      bottom_rows[marks] = row(out, cells - 3, marks);
    }
    for (int cell = 0; cell < cells; ++cell) {
      moves[cell][game::x_mark] = move(out, cell, game::x_mark);
      moves[cell][game::o_mark] = move(out, cell, game::o_mark);
    }
  }

 private:
  static constexpr support::piece row(syntax::byte_writer& out, int first_cell, int marks) {
    const int start = out.size;
    for (int cell = first_cell, weight = 9; weight > 0; ++cell, weight /= 3) {
      if (cell >= 0) game::spell_test(out, cell, marks / weight % 3);
    }
    return {out.bytes + start, out.size - start};
  }

  static constexpr support::piece move(syntax::byte_writer& out, int cell, game::mark mover) {
    const int start = out.size;
    game::spell_move(out, cell, mover);
    return {out.bytes + start, out.size - start};
  }

  char bytes_[8192]{};
};

template <int Cells>
inline constexpr case_pieces case_pieces_of{Cells};

}  // namespace dongtan::detail::emitter
