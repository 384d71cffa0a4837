#pragma once

#include <dongtan/game/geometry.hpp>
#include <dongtan/game/playable.hpp>

// The path to case.umm, 1 of 4: the rules. Next comes solve/minimax.hpp.

namespace dongtan::detail::game {

/// The rules of k in a row, of which tic-tac-toe is the 3×3 game with k = 3. On boards of up to 9 cells, all
/// the C++ that needs a rule asks here. `geometry` knows the cells and the lines.
struct rules : geometry {
  using geometry::geometry;

  /// The board is empty, and X moves first.
  static constexpr board start{.mine = 0, .theirs = 0, .mover = x_mark};

  /// A move puts a stone on any free cell.
  constexpr cell_mask legal_cells(board now) const { return all_cells & ~(now.mine | now.theirs); }

  /// If the last move made a line, the side to move has lost, or in the misère game won. No line and no move
  /// left is a draw.
  constexpr ending ending_of(board now) const {
    if (has_line(now.theirs)) return misere ? ending::win : ending::loss;
    return legal_cells(now) == 0 ? ending::draw : ending::not_yet;
  }
};

/// Being `constexpr`, this is made by the compiler, once for each game that a file uses.
template <spec Game>
inline constexpr rules rules_of{Game};

}  // namespace dongtan::detail::game
