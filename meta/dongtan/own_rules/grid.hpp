#pragma once

#include <compare>
#include <cstddef>
#include <iosfwd>
#include <string_view>

#include <dongtan/game/reading.hpp>
#include <dongtan/own_rules/grid_lines.hpp>
#include <dongtan/support/compiler.hpp>
#include <dongtan/support/equal_to.hpp>
#include <dongtan/support/fixed_string.hpp>
#include <dongtan/support/refusal.hpp>

namespace dongtan::detail::own_rules {

// A constant expression cannot call these, so the compiler's error quotes the one that was needed.
[[noreturn]] inline void cell_is_off_the_grid_and_cells_count_from_0() {
  support::refuse("the cell is off the grid: cells count from 0");
}
[[noreturn]] inline void sign_is_not_listed_among_the_signs_of_the_grid() {
  support::refuse("the sign is not listed among the signs of the grid");
}
[[noreturn]] inline void number_has_no_sign_in_the_grid() {
  support::refuse("the number has no sign in the grid: it must be from 0 and below the number of signs");
}
[[noreturn]] inline void the_side_to_move_is_X_or_O() { support::refuse("the side to move is 'X' or 'O'"); }
[[noreturn]] inline void malformed_grid_rows_do_not_match_its_width_and_height() {
  support::refuse("malformed grid: the rows do not match its width and height");
}
[[noreturn]] inline void malformed_grid_a_blank_may_be_an_empty_cell_so_write_its_sign() {
  support::refuse("malformed grid: a blank may be an empty cell: write its sign");
}
[[noreturn]] inline void either_side_can_be_to_move_so_add_X_to_move_or_O_to_move() {
  support::refuse(R"(either side can be to move in this position: add "X to move" or "O to move")");
}
[[noreturn]] inline void a_key_with_no_turn_is_unclear_so_add_X_to_move_or_O_to_move() {
  support::refuse(
      "a grid with no turn is ordered or used as a key beside the same cells with O to move: "
      R"(add "X to move" or "O to move" to the literal, or call with_to_move)");
}

/// `x_moves` or `o_moves`. It takes any type, so that no other value is cut short to 'X' or 'O'.
constexpr key turn_of_side(const auto& side) {
  if constexpr (requires { side == 'X'; }) {
    if (side == 'X') return x_moves;
    if (side == 'O') return o_moves;
  }
  the_side_to_move_is_X_or_O();
}

template <class Rules>
class exploration;

}  // namespace dongtan::detail::own_rules

namespace dongtan {

/// A position of a game of your own: one of `Signs` on each cell, and perhaps whose turn it is. Cells are
/// numbered row by row from 0.
template <int Width, int Height, detail::support::fixed_string Signs = "_XO">
class grid {
  using key = detail::own_rules::key;
  using turn = detail::own_rules::turn;

  static_assert(sizeof(detail::own_rules::checked_grid<Width, Height, Signs>::value) > 0);
  /// After that check has failed, the grid acts as one cell that takes any literal, so no false error
  /// follows.
  static constexpr bool is_sound = detail::own_rules::is_sound_grid(Width, Height, Signs);
  // The compiler reads an enumerator faster than a variable, and rules need these very often.
  enum : int { columns = is_sound ? Width : 1, rows = is_sound ? Height : 1, cells = columns * rows };
  static constexpr detail::own_rules::grid_layout layout{cells, Signs};
  enum : int { cell_bits = layout.alphabet.cell_bits };
  enum : key { one_cell = (1U << cell_bits) - 1 };
  using lines = detail::own_rules::line_tests<columns, rows, cell_bits>;

 public:
  static constexpr int width = Width;
  static constexpr int height = Height;
  static constexpr std::string_view signs = Signs;

  /// The first sign on every cell.
  constexpr grid() = default;

  /// From a literal such as "XX_/OO_/___" or "XX_/O__/___ O to move". A bad one does not compile.
  DONGTAN_CONSTEVAL grid(const char* literal) {
    if (!is_sound) return;
    using fault = detail::game::position_fault;
    const parse_result parsed = parse(literal);
    if (parsed.error == fault::unknown_character)
      detail::own_rules::sign_is_not_listed_among_the_signs_of_the_grid();
    if (parsed.error == fault::wrong_shape)
      detail::own_rules::malformed_grid_rows_do_not_match_its_width_and_height();
    if (!parsed) detail::own_rules::malformed_grid_a_blank_may_be_an_empty_cell_so_write_its_sign();
    *this = parsed.position;
  }

  struct parse_result;
  static constexpr parse_result parse(std::string_view text) {
    const key said = detail::own_rules::take_turn(text);
    const auto [error, found] = read_cells(layout.alphabet, columns, rows, text);
    return {error == detail::game::position_fault::none ? grid{found, said} : grid{}, error};
  }

  constexpr char operator[](int cell) const {
    return static_cast<unsigned>(cell) < unsigned{cells}
               ? Signs.bytes[cells_ >> cell * cell_bits & one_cell]
               : (detail::own_rules::cell_is_off_the_grid_and_cells_count_from_0(), '\0');
  }

  /// This grid with `sign` on `cell`. The same side is still to move.
  [[nodiscard]] constexpr grid with(int cell, char sign) const {
    if (static_cast<unsigned>(cell) >= unsigned{cells})
      detail::own_rules::cell_is_off_the_grid_and_cells_count_from_0();
    const key all_but = layout.all_but[static_cast<unsigned char>(sign)];
    if (all_but == 0) detail::own_rules::sign_is_not_listed_among_the_signs_of_the_grid();
    grid changed = *this;
    changed.cells_ ^= (cells_ ^ ~all_but) & one_cell << cell * cell_bits;
    return changed;
  }

  /// The index in `signs` of the sign on `cell`, which lets a cell hold a number.
  constexpr int number_on(int cell) const {
    if (static_cast<unsigned>(cell) >= unsigned{cells})
      detail::own_rules::cell_is_off_the_grid_and_cells_count_from_0();
    return static_cast<int>(cells_ >> cell * cell_bits & one_cell);
  }

  /// This grid with `signs[number]` on `cell`.
  [[nodiscard]] constexpr grid with_number(int cell, int number) const {
    if (static_cast<unsigned>(number) >= sizeof Signs.bytes - 1)
      detail::own_rules::number_has_no_sign_in_the_grid();
    return with(cell, Signs.bytes[number]);
  }

  /// How many cells hold `sign`.
  constexpr int count(char sign) const {
    const key all_but = layout.all_but[static_cast<unsigned char>(sign)];
    if (all_but == 0) detail::own_rules::sign_is_not_listed_among_the_signs_of_the_grid();
    int found = 0;
    for (int cell = 0; cell < cells; ++cell)
      found += int{(~(cells_ ^ all_but) >> cell * cell_bits & one_cell) == 0};
    return found;
  }

  /// 'X' or 'O', whatever the signs are. X starts, unless `start` says "O to move".
  constexpr char to_move() const {
    return turn_ >= turn::o_moves ? 'O'
           : turn_ != turn::open_turn
               ? 'X'
               : (detail::own_rules::either_side_can_be_to_move_so_add_X_to_move_or_O_to_move(), '\0');
  }
  /// The side that is not to move.
  constexpr char opponent() const {
    return turn_ >= turn::o_moves ? 'X' : turn_ != turn::open_turn ? 'O' : to_move();
  }

  /// This grid with `side` to move, for a question or a key. An extra turn is the third argument of `offer`.
  [[nodiscard]] constexpr grid with_to_move(char side) const {
    return {cells_, turn::turn_said | detail::own_rules::turn_of_side(side)};
  }

  /// Whether `k` cells in a row, a column or a diagonal hold `sign`.
  constexpr bool has_line(char sign, int k) const {
    const key all_but = layout.all_but[static_cast<unsigned char>(sign)];
    if (all_but == 0) detail::own_rules::sign_is_not_listed_among_the_signs_of_the_grid();
    return k >= 1 && k <= lines::longest && lines::for_k[k](cells_ ^ all_but);
  }

  /// Such as "XX_/OO_/___".
  constexpr auto text() const {
    return detail::game::write_cells<2 * detail::own_rules::cell_room>(
        columns, cells, [this](int cell) { return (*this)[cell]; });
  }

  /// The `text`, and the turn if the grid has one, as in "XX_/O__/___ O to move". It parses to this grid.
  constexpr auto literal() const {
    detail::support::short_text<2 * detail::own_rules::cell_room + sizeof " either to move"> written;
    written += text();
    if (turn_ == turn::open_turn) written += " either to move";
    if (has_turn()) ((written += ' ') += to_move()) += " to move";
    return written;
  }

  /// Compares the cells, and then the turns if both grids have one.
  constexpr bool operator==(grid other) const {
    return cells_ == other.cells_ &&
           (((turn_ | other.turn_) & turn::no_turn) != 0 || to_move() == other.to_move());
  }

  /// The order means nothing, but lets a grid be the key of a `std::map`. A grid with no turn is `==` to two
  /// that differ, and no order has a place for that. So it stands with X's, and is refused beside O's.
  constexpr std::strong_ordering operator<=>(grid other) const {
    if (cells_ != other.cells_ || (!has_turn() && !other.has_turn())) return cells_ <=> other.cells_;
    if (has_turn() != other.has_turn() && to_move() != other.to_move())
      detail::own_rules::a_key_with_no_turn_is_unclear_so_add_X_to_move_or_O_to_move();
    return opponent() <=> other.opponent();
  }

  /// A template, so that only a program that prints needs <ostream>.
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, grid shown) {
    return out << shown.text();
  }

 private:
  friend detail::own_rules::access;
  template <class Rules>
  friend class detail::own_rules::exploration;

  constexpr grid(key packed_cells, key known_turn) : cells_{packed_cells}, turn_{known_turn} {}
  constexpr bool has_turn() const { return (turn_ & turn::no_turn) == 0; }

  key cells_ = 0;
  key turn_ = turn::no_turn;
};

/// True with a `position`, or false with an `error`.
template <int Width, int Height, detail::support::fixed_string Signs>
struct grid<Width, Height, Signs>::parse_result {
  grid position;
  detail::game::position_fault error;

  constexpr explicit operator bool() const { return error == detail::game::position_fault::none; }
  /// The error as a sentence.
  constexpr std::string_view message() const {
    using fault = detail::game::position_fault;
    if (error == fault::unknown_character) return "malformed grid: a sign is not listed among its signs";
    if (error == fault::wrong_shape) return "malformed grid: the rows do not match its width and height";
    return *this
               ? ""
               : "malformed grid: the cells do not add up, and a blank may be an empty cell: write its sign";
  }
};

}  // namespace dongtan

template <int Width, int Height, dongtan::detail::support::fixed_string Signs>
struct std::hash<dongtan::grid<Width, Height, Signs>> {
  /// Of the cells alone. Fibonacci hashing: the top bits of the product depend on every cell.
  constexpr std::size_t operator()(dongtan::grid<Width, Height, Signs> hashed) const noexcept {
    namespace rules = dongtan::detail::own_rules;
    return static_cast<std::size_t>((rules::access::key_of(hashed) & ~rules::o_moves) * 0x9E3779B97F4A7C15 >>
                                    32);
  }
};

template <int Width, int Height, dongtan::detail::support::fixed_string Signs>
struct std::equal_to<dongtan::grid<Width, Height, Signs>> {
  /// By the order and not by `==`, so that a hash table refuses the same keys as a `std::map`.
  constexpr bool operator()(dongtan::grid<Width, Height, Signs> one,
                            dongtan::grid<Width, Height, Signs> other) const {
    return std::is_eq(one <=> other);
  }
};
