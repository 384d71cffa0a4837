#pragma once

#include <string_view>

#include <dongtan/own_rules/grid.hpp>
#include <dongtan/support/buffer.hpp>
#include <dongtan/support/short_text.hpp>

namespace dongtan::detail::own_rules::program {

using support::buffer;

/// The rules' own picture of a position, or else its signs with a space between them.
template <class Rules>
auto picture_of(typename Rules::grid now) {
  if constexpr (requires { Rules::show(now); }) {
    return Rules::show(now);
  } else {
    support::short_text<2 * cell_room> rows;
    for (int cell = 0; cell < now.width * now.height; ++cell)
      (rows += now[cell]) += (cell + 1) % now.width == 0 ? '\n' : ' ';
    return rows;
  }
}

/// The pictures of a game, laid over each other. A slot is one place in them, or the newline before a row.
/// The program keeps a variable for each slot that is not the same in all.
class pictures {
 public:
  /// With the program's other variables, `most_varying` keeps within the 256 that every interpreter has.
  enum : int { most_rows = 40, most_columns = 100, most_varying = 240 };

  struct slot {
    /// The characters that it can hold, where 0 is none, as past the end of a short row.
    buffer<char> signs;
    /// Which of the varying slots it is, or -1.
    int variable = -1;
  };

  buffer<buffer<slot>> rows;

  explicit pictures(int position_count) : position_count_{position_count} {}

  /// Adds the picture of a position. Returns what is wrong with it, or null.
  const char* add(int position, std::string_view picture) {
    if (picture.empty()) picture = " ";
    for (int row = 0; row < rows.size() || !picture.empty(); ++row) {
      if (row == most_rows) return "it has more than 40 rows";
      if (row == rows.size()) rows.push({});
      if (const char* const fault = add_row(position, rows[row], take_row(picture))) return fault;
    }
    is_first_ = false;
    return varying() > most_varying ? "more than 240 of its characters differ between positions" : nullptr;
  }

  int varying() const { return places_.size(); }

  /// What a slot's variable holds in a position: the place of the character among its `signs`, from 1.
  int place(int position, int variable) const { return places_[variable][position]; }

 private:
  /// Empty only past the last row. An empty line would end the board in the dialogue, so it becomes a space.
  static std::string_view take_row(std::string_view& picture) {
    if (picture.empty()) return {};
    const std::string_view row = picture.substr(0, picture.find('\n'));
    picture.remove_prefix(row.size() + (row.size() < picture.size() ? 1 : 0));
    return row.empty() ? " " : row;
  }

  const char* add_row(int position, buffer<slot>& slots, std::string_view row) {
    if (row.size() > most_columns) return "it has more than 100 columns";
    for (const char sign : row)
      if (sign < ' ' || sign > '~') return "it has a character that is not printable ASCII";
    const int length = static_cast<int>(row.size());
    while (slots.size() <= length) slots.push({buffer<char>{is_first_ ? 0 : 1, 0}});
    add_sign(position, slots[0], row.empty() ? '\0' : '\n');
    for (int column = 0; column + 1 < slots.size(); ++column)
      add_sign(position, slots[column + 1], column < length ? row.data()[column] : '\0');
    return nullptr;
  }

  void add_sign(int position, slot& in, char sign) {
    int at = 0;
    while (at < in.signs.size() && in.signs[at] != sign) ++at;
    if (at == in.signs.size()) in.signs.push(sign);
    if (at == 0 || varying() > most_varying) return;
    if (in.variable < 0) {
      in.variable = varying();
      places_.push({position_count_ + 1, 1});
    }
    places_[in.variable][position] = static_cast<char>(at + 1);
  }

  int position_count_;
  bool is_first_ = true;
  /// By variable and position.
  buffer<buffer<char>> places_;
};

}  // namespace dongtan::detail::own_rules::program
