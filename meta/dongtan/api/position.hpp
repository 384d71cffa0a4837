#pragma once

#include <compare>
#include <cstddef>
#include <string_view>

#include <dongtan/api/checked.hpp>

namespace dongtan {

/// What a cell holds. As a `char` it is the cell's sign.
enum class mark : char { none = '_', x = 'X', o = 'O' };

/// Why a text is no position: `none`, `unknown_character`, `wrong_shape`, `unclear_blank`, `wrong_counts` or
/// `played_past_the_end`.
using position_error = detail::game::position_fault;

}  // namespace dongtan

namespace dongtan::detail::api {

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

constexpr game::board board_or_compile_error(game::noted_position noted) {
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

}  // namespace dongtan::detail::api

namespace dongtan {

/// A position that can arise in play. Cells are numbered row by row from 0, where the games start at 1.
template <detail::support::fixed_string Game = "3x3k3">
class position {
  static constexpr detail::game::spec spec = detail::api::checked_game<Game>();
  static constexpr const detail::game::rules& rules = detail::game::rules_of<spec>;
  using ending = detail::game::ending;

 public:
  static constexpr int width = spec.width;
  static constexpr int height = spec.height;

  /// The empty board.
  constexpr position() : position{detail::game::rules::start} {}

  /// From a literal such as "XX_/OO_/___". A bad one does not compile.
  DONGTAN_CONSTEVAL position(const char* literal)
      : position{detail::api::board_or_compile_error(parse_position(rules, literal))} {}

  struct parse_result;
  static constexpr parse_result parse(std::string_view text) {
    const auto [error, found] = parse_position(rules, text);
    return {position{found}, error};
  }

  constexpr mark operator[](int cell) const {
    if (cell < 0 || cell >= width * height) detail::api::cell_is_not_on_the_board_and_cells_count_from_0();
    return static_cast<mark>(sign_of(board_.at(cell)));
  }

  /// Whose turn it is, or would be if play went on.
  constexpr mark to_move() const { return static_cast<mark>(sign_of(board_.mover)); }

  constexpr bool finished() const { return ending_ != ending::not_yet; }

  /// `mark::none` for a draw, and while play goes on.
  constexpr mark winner() const {
    if (ending_ == ending::not_yet || ending_ == ending::draw) return mark::none;
    return (board_.mover == detail::game::x_mark) == (ending_ == ending::win) ? mark::x : mark::o;
  }

  constexpr cells legal_moves() const {
    return {cells::from_mask{}, ending_ == ending::not_yet ? rules.legal_cells(board_) : 0};
  }

  /// The position after a move, which must be one of `legal_moves()`.
  [[nodiscard]] constexpr position play(int cell) const {
    if (ending_ != ending::not_yet || cell < 0 || cell >= width * height ||
        (rules.legal_cells(board_) >> cell & 1) == 0) {
      if (finished()) detail::api::finished_position_has_no_move();
      if (cell < 0 || cell >= width * height) detail::api::cell_is_not_on_the_board_and_cells_count_from_0();
      detail::api::illegal_move_the_cell_is_taken();
    }
    return position{board_.after(cell)};
  }

  /// Such as "XX_/OO_/___".
  constexpr auto text() const { return notation_of(spec, board_); }

  /// The order means nothing, but lets a position be the key of a `std::set` or `std::map`.
  constexpr auto operator<=>(const position&) const = default;

 private:
  friend detail::api::access;
  friend detail::api::table<Game>;

  constexpr explicit position(detail::game::board legal) : board_{legal}, ending_{rules.ending_of(legal)} {}

  detail::game::board board_;
  ending ending_;
};

/// True with a `position`, or false with an `error` and the empty board.
template <detail::support::fixed_string Game>
struct position<Game>::parse_result {
  dongtan::position<Game> position;
  position_error error;

  constexpr explicit operator bool() const { return error == position_error::none; }
  /// The error as a sentence.
  constexpr std::string_view message() const { return detail::api::explain(error); }
};

}  // namespace dongtan

template <dongtan::detail::support::fixed_string Game>
struct std::hash<dongtan::position<Game>> {
  /// Different for different positions.
  constexpr std::size_t operator()(dongtan::position<Game> hashed) const noexcept {
    const auto board = dongtan::detail::api::access::board_of(hashed);
    return (board.mine << dongtan::detail::game::max_cells | board.theirs) * 2654435761U;
  }
};
