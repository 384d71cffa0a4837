#pragma once

#include <cstddef>
#include <string_view>

#include <dongtan/game/reading.hpp>
#include <dongtan/support/fixed_string.hpp>

// None of the types in this namespace is ever defined, so to return one is an error that shows its name.
// Unlike a static_assert, that also keeps the compiler from reporting each later use of what is wrong.
namespace dongtan::detail::mistake {
template <int Width, int Height>
struct signs_must_be_distinct_printable_ASCII_and_no_space_slash_or_bar;
template <int Width, int Height, int MostCells>
struct grid_is_past_the_limit_on_cells_for_its_signs;
}  // namespace dongtan::detail::mistake

namespace dongtan::detail::own_rules {

/// A position as one integer, which is what the compiler copies, compares and hashes fastest. Each cell has a
/// few bits, for the place of its sign among the signs:
///
///     [ O moves | 0 ... 0 | last cell | ... | cell 1 | cell 0 ]
using key = unsigned long long;
inline constexpr int cell_room = 62;

/// What a grid knows of the turn. `with` and `with_number` keep it. Who moves after a move is not decided
/// here, but by the call of `offer`.
///
/// - `no_turn`: `grid{}` or a literal of cells only. It means the start if X starts, and otherwise either
///   side. `to_move` gives X.
/// - `open_turn`: "either to move", which `play` gives if it cannot tell. It means either side even with the
///   start's cells, and `to_move` refuses it.
/// - `turn_said` marks a side that does not come from the `now` of the rules. It serves one error:
///   `offer(move, next)` refuses a `next` that seems to ask for an extra turn.
enum turn : key {
  x_moves = 0,
  o_moves = 1ULL << 63,
  turn_said = 1,
  no_turn = 2,
  open_turn = turn_said | no_turn,
};

/// The words that end a literal, and the turn that they give.
struct turn_words {
  std::string_view words;
  key turn;
};
inline constexpr turn_words words_of_turns[] = {
    {"X to move", turn_said | x_moves}, {"x to move", turn_said | x_moves},
    {"O to move", turn_said | o_moves}, {"o to move", turn_said | o_moves},
    {"either to move", open_turn},      {"Either to move", open_turn},
};

/// Takes such words off the end of `text`, with the blank before them, which is no cell.
constexpr key take_turn(std::string_view& text) {
  const std::string_view trimmed = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  if (!trimmed.ends_with(" to move")) return no_turn;
  for (const auto& [words, turn] : words_of_turns) {
    if (!trimmed.ends_with(words)) continue;
    text = trimmed.substr(0, trimmed.size() - words.size());
    if (text.ends_with(' ')) text.remove_suffix(1);
    return turn;
  }
  return no_turn;
}

/// The signs of a grid, and how they lie in a key.
struct grid_layout {
  game::alphabet alphabet;
  /// For each sign, the bits that are 0 in the key of a grid full of it. A byte that is no sign has none.
  key all_but[256]{};

  constexpr grid_layout(int cells, std::string_view signs) : alphabet{signs} {
    key ones = 0;
    for (int cell = 0; cell < cells; ++cell) ones = ones << alphabet.cell_bits | 1;
    for (unsigned place = 0; const char sign : signs)
      all_but[static_cast<unsigned char>(sign)] = ~(place++ * ones);
  }
};

constexpr bool are_sound_signs(std::string_view signs) {
  for (std::size_t at = 0; at < signs.size(); ++at) {
    if (signs[at] <= ' ' || signs[at] > '~' || signs[at] == '/' || signs[at] == '|') return false;
    for (std::size_t earlier = 0; earlier < at; ++earlier)
      if (signs[earlier] == signs[at]) return false;
  }
  return !signs.empty();
}

constexpr int most_cells(std::string_view signs) { return cell_room / game::alphabet{signs}.cell_bits; }

constexpr bool is_sound_grid(int width, int height, std::string_view signs) {
  return are_sound_signs(signs) && width >= 1 && height >= 1 && 1LL * width * height <= most_cells(signs);
}

template <int Width, int Height, support::fixed_string Signs>
constexpr auto name_grid_mistake() {
  if constexpr (!are_sound_signs(Signs)) {
    return mistake::signs_must_be_distinct_printable_ASCII_and_no_space_slash_or_bar<Width, Height>{};
  } else if constexpr (!is_sound_grid(Width, Height, Signs)) {
    return mistake::grid_is_past_the_limit_on_cells_for_its_signs<Width, Height, most_cells(Signs)>{};
  } else {
    return true;
  }
}

/// True, or an error. It is a static member so that the error comes once, however often it is named.
template <int Width, int Height, support::fixed_string Signs>
struct checked_grid {
  static constexpr auto value = name_grid_mistake<Width, Height, Signs>();
};

/// The library's way into a grid.
struct access {
  static constexpr key key_of(auto grid) { return grid.cells_ | (grid.turn_ & o_moves); }
  static constexpr key turn_of(auto grid) { return grid.turn_; }

  /// Its turn is said.
  template <class Grid>
  static constexpr Grid grid_of(key position) {
    return {position & ~o_moves, (position & o_moves) | turn_said};
  }
  template <class Grid>
  static constexpr Grid with_open_turn(key position) {
    return {position & ~o_moves, open_turn};
  }
};

}  // namespace dongtan::detail::own_rules
