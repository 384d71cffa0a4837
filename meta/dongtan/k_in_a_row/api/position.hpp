#pragma once

#include <compare>
#include <cstddef>
#include <string_view>

#include <dongtan/k_in_a_row/api/checked.hpp>

namespace dongtan {

/// What a cell holds. As a `char` it is the cell's sign.
enum class mark : char { none = '_', x = 'X', o = 'O' };

/// Why a text is no position: `none`, `unknown_character`, `wrong_shape`, `unclear_blank`, `wrong_counts` or
/// `played_past_the_end`.
using position_error = detail::game::position_fault;

}  // namespace dongtan

namespace dongtan::detail::k_in_a_row::api {

inline namespace DONGTAN_WORDS {
template <support::fixed_string Game>
class table;
}  // namespace DONGTAN_WORDS

constexpr std::string_view explain(position_error error) {
  switch (error) {
    case position_error::unknown_character: return DONGTAN_UNKNOWN_CHARACTER;
    case position_error::wrong_shape: return DONGTAN_WRONG_SHAPE;
    case position_error::unclear_blank: return DONGTAN_UNCLEAR_BLANK;
    case position_error::wrong_counts: return DONGTAN_WRONG_COUNTS;
    case position_error::played_past_the_end: return DONGTAN_PLAYED_PAST_THE_END;
    default: return "";
  }
}

// A constant expression cannot call these, so the compiler's error quotes the one that was needed.
inline void malformed_position_write_cells_as_X_O_or_underscore() {}
inline void malformed_position_rows_do_not_match_the_board() {}
inline void malformed_position_a_blank_may_be_an_empty_cell_so_write_those_as_underscore() {}
inline void impossible_position_X_has_as_many_stones_as_O_or_one_more() {}
inline void impossible_position_play_went_on_after_a_line() {}
[[noreturn]] inline void cell_is_not_on_the_board_and_cells_count_from_0() {
  support::refuse("the cell is not on the board: cells count from 0");
}
[[noreturn]] inline void illegal_move_the_cell_is_taken() {
  support::refuse("illegal move: the cell is taken");
}
[[noreturn]] inline void finished_position_has_no_move() {
  support::refuse("a finished position has no move");
}

constexpr board board_or_compile_error(noted_position noted) {
  switch (noted.fault) {
    case position_error::unknown_character: malformed_position_write_cells_as_X_O_or_underscore(); break;
    case position_error::wrong_shape: malformed_position_rows_do_not_match_the_board(); break;
    case position_error::unclear_blank:
      malformed_position_a_blank_may_be_an_empty_cell_so_write_those_as_underscore();
      break;
    case position_error::wrong_counts: impossible_position_X_has_as_many_stones_as_O_or_one_more(); break;
    case position_error::played_past_the_end: impossible_position_play_went_on_after_a_line(); break;
    case position_error::none: return noted.position;
  }
  support::refuse(explain(noted.fault).data());
}

}  // namespace dongtan::detail::k_in_a_row::api

namespace dongtan {

/// A position that can arise in play. Cells are numbered row by row from 0, where the games start at 1.
template <detail::support::fixed_string Game = "3x3k3">
class position {
  static constexpr detail::k_in_a_row::spec spec = detail::k_in_a_row::api::checked_game<Game>();
  static constexpr const auto& rules = detail::k_in_a_row::rules_of<spec>;
  using ending = detail::k_in_a_row::ending;

 public:
  static constexpr int width = spec.width;
  static constexpr int height = spec.height;

  /// The empty board.
  constexpr position() : position{detail::k_in_a_row::rules::start} {}

  /// From a literal such as "XX_/OO_/___". A bad one does not compile.
  DONGTAN_CONSTEVAL position(const char* literal)
      : position{detail::k_in_a_row::api::board_or_compile_error(
            detail::k_in_a_row::api::parse_position(rules, literal))} {}

  struct parse_result;
  static constexpr parse_result parse(std::string_view text) {
    const auto [error, found] = detail::k_in_a_row::api::parse_position(rules, text);
    return {position{found}, error};
  }

  constexpr mark operator[](int cell) const {
    if (cell < 0 || cell >= width * height)
      detail::k_in_a_row::api::cell_is_not_on_the_board_and_cells_count_from_0();
    return public_mark(rules.mark_on(board_, cell));
  }

  /// Whose turn it is, or would be if play went on.
  constexpr mark to_move() const { return public_mark(board_.mover); }

  constexpr bool finished() const { return ending_ != ending::not_yet; }

  /// `mark::none` for a draw, and while play goes on.
  constexpr mark winner() const {
    if (ending_ == ending::not_yet || ending_ == ending::draw) return mark::none;
    return (board_.mover == detail::k_in_a_row::x_mark) == (ending_ == ending::win) ? mark::x : mark::o;
  }

  constexpr cells legal_moves() const {
    return detail::k_in_a_row::api::access::cells_in(ending_ == ending::not_yet ? rules.legal_cells(board_)
                                                                                : 0);
  }

  /// The position after a move, which must be one of `legal_moves()`.
  [[nodiscard]] constexpr position play(int cell) const {
    if (ending_ != ending::not_yet || cell < 0 || cell >= width * height ||
        (rules.legal_cells(board_) >> cell & 1) == 0) {
      if (finished()) detail::k_in_a_row::api::finished_position_has_no_move();
      if (cell < 0 || cell >= width * height)
        detail::k_in_a_row::api::cell_is_not_on_the_board_and_cells_count_from_0();
      detail::k_in_a_row::api::illegal_move_the_cell_is_taken();
    }
    return position{rules.play(board_, cell)};
  }

  /// Such as "XX_/OO_/___".
  constexpr auto text() const { return detail::k_in_a_row::api::notation_of(rules, board_); }

  /// The order means nothing, but lets a position be the key of a `std::set` or `std::map`.
  constexpr std::strong_ordering operator<=>(const position& other) const {
    return board_.number <=> other.board_.number;
  }
  constexpr bool operator==(const position& other) const { return board_.number == other.board_.number; }

 private:
  friend detail::k_in_a_row::api::access;
  friend detail::k_in_a_row::api::table<Game>;

  static constexpr mark public_mark(int held) {
    return static_cast<mark>(detail::k_in_a_row::api::mark_signs[held]);
  }

  constexpr explicit position(const detail::k_in_a_row::board& legal)
      : board_{legal}, ending_{rules.ending_of(legal)} {}

  detail::k_in_a_row::board board_;
  ending ending_;
};

/// True with a `position`, or false with an `error` and the empty board.
template <detail::support::fixed_string Game>
struct position<Game>::parse_result {
  dongtan::position<Game> position;
  position_error error;

  constexpr explicit operator bool() const { return error == position_error::none; }
  /// The error as a sentence.
  constexpr std::string_view message() const { return detail::k_in_a_row::api::explain(error); }
};

}  // namespace dongtan

template <dongtan::detail::support::fixed_string Game>
struct std::hash<dongtan::position<Game>> {
  /// Different for different positions.
  constexpr std::size_t operator()(dongtan::position<Game> hashed) const noexcept {
    return static_cast<std::size_t>(dongtan::detail::k_in_a_row::api::access::board_of(hashed).number) *
           2654435761U;
  }
};
