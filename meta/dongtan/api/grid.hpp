#pragma once

#include <compare>
#include <cstddef>
#include <iosfwd>
#include <string_view>

#include <dongtan/game/grid_lines.hpp>
#include <dongtan/game/reading.hpp>
#include <dongtan/support/compiler.hpp>
#include <dongtan/support/fixed_string.hpp>
#include <dongtan/support/refusal.hpp>

namespace dongtan::detail::api {

// A constant expression cannot call these, so the compiler's error quotes the one that was needed.
[[noreturn]] inline void cell_is_off_the_grid_and_cells_count_from_0() {
  support::refuse("the cell is off the grid: cells count from 0");
}
[[noreturn]] inline void sign_is_not_listed_among_the_signs_of_the_grid() {
  support::refuse("the sign is not listed among the signs of the grid");
}
[[noreturn]] inline void the_side_to_move_is_X_or_O() { support::refuse("the side to move is 'X' or 'O'"); }
[[noreturn]] inline void malformed_grid_rows_do_not_match_its_width_and_height() {
  support::refuse("malformed grid: the rows do not match its width and height");
}
[[noreturn]] inline void malformed_grid_a_blank_may_be_an_empty_cell_so_write_its_sign() {
  support::refuse("malformed grid: a blank may be an empty cell: write its sign");
}

constexpr bool are_sound_signs(std::string_view signs) {
  for (std::size_t at = 0; at < signs.size(); ++at) {
    if (signs[at] <= ' ' || signs[at] > '~' || signs[at] == '/' || signs[at] == '|') return false;
    for (std::size_t earlier = 0; earlier < at; ++earlier)
      if (signs[earlier] == signs[at]) return false;
  }
  return !signs.empty();
}

/// After a failed check this is a harmless stand-in, so that the compiler reports that one error.
template <int Width, int Height, support::fixed_string Signs>
constexpr game::grid_layout checked_layout() {
  static_assert(are_sound_signs(Signs),
                "dongtan: bad signs: list printable ASCII characters, each once, and no space, / or |");
  constexpr bool fits = Width >= 1 && Height >= 1 &&
                        1LL * Width * Height * game::alphabet{Signs}.cell_bits <= game::grid_key::cell_room;
  static_assert(fits,
                "dongtan: grid past the limits: it has from 1 to 62 cells of 2 signs, 31 of up to 4 signs, "
                "20 of up to 8, 15 of up to 16, 12 of up to 32, 10 of up to 64 or 8 of more");
  return fits ? game::grid_layout{Width, Height, Signs} : game::grid_layout{1, 1, Signs};
}

}  // namespace dongtan::detail::api

namespace dongtan {

/// A position of a game of your own: one of `Signs` on each cell, and whose turn it is. Cells are numbered
/// row by row from 0.
template <int Width, int Height, detail::support::fixed_string Signs = "_XO">
class grid {
  using key = detail::game::grid_key;
  static constexpr detail::game::grid_layout layout = detail::api::checked_layout<Width, Height, Signs>();
  // The compiler reads an enumerator faster than a variable, and rules need these very often.
  enum : int { cells = layout.width * layout.height, cell_bits = layout.alphabet.cell_bits };
  enum : key::bits { one_cell = (1U << cell_bits) - 1 };
  using lines = detail::game::line_tests<layout.width, layout.height, cell_bits>;

 public:
  static constexpr int width = layout.width;
  static constexpr int height = layout.height;
  static constexpr std::string_view signs = Signs;

  /// The first sign on every cell.
  constexpr grid() = default;

  /// From a literal such as "XX_/OO_/___" or "XX_/O__/___ O to move". A bad one does not compile.
  DONGTAN_CONSTEVAL grid(const char* literal) {
    using fault = detail::game::position_fault;
    const parse_result parsed = parse(literal);
    if (parsed.error == fault::unknown_character)
      detail::api::sign_is_not_listed_among_the_signs_of_the_grid();
    if (parsed.error == fault::wrong_shape)
      detail::api::malformed_grid_rows_do_not_match_its_width_and_height();
    if (!parsed) detail::api::malformed_grid_a_blank_may_be_an_empty_cell_so_write_its_sign();
    key_ = parsed.position.key_;
  }

  struct parse_result;
  static constexpr parse_result parse(std::string_view text) {
    const key::bits turn = detail::game::take_turn(text);
    const auto [error, found] = read_cells(layout.alphabet, width, height, text);
    return {error == detail::game::position_fault::none ? grid{key{}, found | turn} : grid{}, error};
  }

  constexpr char operator[](int cell) const {
    if (static_cast<unsigned>(cell) >= unsigned{cells})
      detail::api::cell_is_off_the_grid_and_cells_count_from_0();
    return Signs.bytes[key_ >> cell * cell_bits & one_cell];
  }

  /// This grid with `sign` on `cell`. The same side is still to move.
  [[nodiscard]] constexpr grid with(int cell, char sign) const {
    if (static_cast<unsigned>(cell) >= unsigned{cells})
      detail::api::cell_is_off_the_grid_and_cells_count_from_0();
    const key::bits all_but = layout.all_but[static_cast<unsigned char>(sign)];
    if (all_but == 0) detail::api::sign_is_not_listed_among_the_signs_of_the_grid();
    grid changed = *this;
    changed.key_ ^= (key_ ^ ~all_but) & one_cell << cell * cell_bits;
    return changed;
  }

  /// 'X' for the side that starts and 'O' for the other, whatever the signs are.
  constexpr char to_move() const { return (key_ & key::o_moves) == 0 ? 'X' : 'O'; }

  /// This grid with `side` to move. Rules need no such call: the library passes the turn after each move.
  [[nodiscard]] constexpr grid with_to_move(char side) const {
    if (side != 'X' && side != 'O') detail::api::the_side_to_move_is_X_or_O();
    return {key{}, (key_ & key::cells) | (side == 'X' ? 0 : key::bits{key::o_moves})};
  }

  /// Whether `k` cells in a row, a column or a diagonal hold `sign`.
  constexpr bool has_line(char sign, int k) const {
    const key::bits all_but = layout.all_but[static_cast<unsigned char>(sign)];
    if (all_but == 0) detail::api::sign_is_not_listed_among_the_signs_of_the_grid();
    return k >= 1 && k <= lines::longest && lines::for_k[k](key_ ^ all_but);
  }

  /// Such as "XX_/OO_/___".
  constexpr auto text() const {
    return detail::game::write_cells<2 * key::cell_room>(width, cells,
                                                         [this](int cell) { return (*this)[cell]; });
  }

  /// Compares the cells and `to_move()`. The order means nothing, but lets a grid be the key of a `std::map`.
  constexpr auto operator<=>(grid other) const {
    return (key_ & key::position) <=> (other.key_ & key::position);
  }
  constexpr bool operator==(grid other) const { return ((key_ ^ other.key_) & key::position) == 0; }

  /// A template, so that only a program that prints needs <ostream>.
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, grid shown) {
    return out << shown.text();
  }

 private:
  friend key;
  template <class Rules>
  friend class detail::game::exploration;

  constexpr grid(key /*tag*/, key::bits whole) : key_{whole} {}

  key::bits key_ = key::turn_unsaid;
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
  /// Fibonacci hashing: the top bits of the product depend on every cell.
  constexpr std::size_t operator()(dongtan::grid<Width, Height, Signs> hashed) const noexcept {
    using key = dongtan::detail::game::grid_key;
    return static_cast<std::size_t>((key::of(hashed) & key::position) * 0x9E3779B97F4A7C15 >> 32);
  }
};
