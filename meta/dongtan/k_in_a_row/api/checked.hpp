#pragma once

#include <dongtan/k_in_a_row/api/answers.hpp>
#include <dongtan/k_in_a_row/api/name.hpp>
#include <dongtan/k_in_a_row/api/notation.hpp>
#include <dongtan/k_in_a_row/api/solution.hpp>
#include <dongtan/support/fixed_string.hpp>

// Where a user's strings become games and positions. After a failed check each function returns a harmless
// stand-in, so that the compiler reports that one error and does not go on to solve something enormous.

namespace dongtan::detail::k_in_a_row::api {

inline constexpr spec stand_in_game{1, 1, 1};

template <support::fixed_string Name>
constexpr spec checked_game() {
  constexpr named_game parsed = parse_game_name(Name);
  static_assert(parsed.fault != name_fault::malformed,
                "dongtan: bad game name: write <width>x<height>k<k>, optionally with -misere, such as 4x3k3");
  static_assert(parsed.fault != name_fault::too_large,
                "dongtan: board too large: the limit is 12 cells in any shape, or 4x4");
  static_assert(parsed.fault != name_fault::line_fits_nowhere,
                "dongtan: k fits nowhere: the limit is the longer side of the board");
  static_assert(
      this_compiler_solves(parsed.named),
      "dongtan: 4x4 needs Clang 16 or later, for its wide _BitInt: this compiler's limit is 12 cells");
  return parsed.fault == name_fault::none && this_compiler_solves(parsed.named) ? parsed.named
                                                                                : stand_in_game;
}

// Macros, because a static_assert takes only a literal and `position::parse` gives the same words.
#define DONGTAN_UNKNOWN_CHARACTER "malformed position: write cells as X, O or _, with / between rows"
#define DONGTAN_WRONG_SHAPE "malformed position: its rows do not match the game's width and height"
#define DONGTAN_UNCLEAR_BLANK \
  "malformed position: the cells do not add up, and a blank may be an empty cell: write those as _"
#define DONGTAN_WRONG_COUNTS "impossible position: X moves first, so X has as many stones as O or one more"
#define DONGTAN_PLAYED_PAST_THE_END "impossible position: play went on after a line was complete"

/// A position that can be asked about, and its game.
struct question {
  bool is_sound = false;
  spec game = stand_in_game;
  board position{};
};

template <support::fixed_string Position, support::fixed_string Name>
constexpr question checked_question() {
  constexpr spec game = checked_game<Name>();
  if constexpr (game == parse_game_name(Name).named) {
    using fault = position_fault;
    constexpr noted_position parsed = parse_position(rules_of<game>, Position);
    static_assert(parsed.fault != fault::unknown_character, "dongtan: " DONGTAN_UNKNOWN_CHARACTER);
    static_assert(parsed.fault != fault::wrong_shape, "dongtan: " DONGTAN_WRONG_SHAPE);
    static_assert(parsed.fault != fault::unclear_blank, "dongtan: " DONGTAN_UNCLEAR_BLANK);
    static_assert(parsed.fault != fault::wrong_counts, "dongtan: " DONGTAN_WRONG_COUNTS);
    static_assert(parsed.fault != fault::played_past_the_end, "dongtan: " DONGTAN_PLAYED_PAST_THE_END);
    constexpr bool finished = rules_of<game>.ending_of(parsed.position) != ending::not_yet;
    static_assert(!finished, "dongtan: finished position: a line is complete or the board is full");
    if (parsed.fault == fault::none && !finished) return {true, game, parsed.position};
  }
  return {};
}

/// The answers about a literal position.
template <support::fixed_string Position, support::fixed_string Name>
struct asked {
  static constexpr question checked = checked_question<Position, Name>();
  static constexpr bool is_sound = checked.is_sound;
  static constexpr const char* note_on_moves = " (cells count from 0)";

  static constexpr auto text() { return notation_of(rules_of<checked.game>, checked.position); }
  static constexpr int best_move() { return solution_of<checked.game>.best_move(checked.position); }
  static constexpr outcome value() { return value_in(solution_of<checked.game>, checked.position); }
  static constexpr cells optimal_moves() {
    return access::cells_in(
        optimal_cells(rules_of<checked.game>, solution_of<checked.game>, checked.position));
  }
};

}  // namespace dongtan::detail::k_in_a_row::api
