#pragma once

#include <string_view>

#include <dongtan/k_in_a_row/geometry.hpp>

namespace dongtan::detail::k_in_a_row::api {

enum class name_fault { none, malformed, too_large, line_fits_nowhere };

struct named_game {
  name_fault fault;
  spec named{};
};

/// Takes a number without a leading zero off the front of `text`; 0 if there is none.
constexpr int take_number(std::string_view& text) {
  constexpr int far_too_large = 1000;
  int number = 0;
  while (!text.empty() && text.front() >= (number == 0 ? '1' : '0') && text.front() <= '9') {
    if (number < far_too_large) number = number * 10 + (text.front() - '0');
    text.remove_prefix(1);
  }
  return number;
}

constexpr bool take(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// Reads `<width>x<height>k<k>`, optionally followed by `-misere`.
constexpr named_game parse_game_name(std::string_view name) {
  spec named{};
  named.width = take_number(name);
  if (take(name, "x")) named.height = take_number(name);
  if (take(name, "k")) named.k = take_number(name);
  named.misere = take(name, "-misere");

  if (!name.empty() || named.cells() == 0 || named.k == 0) return {name_fault::malformed};
  if (named.cells() > 12 && (named.width != 4 || named.height != 4)) return {name_fault::too_large};
  if (named.k > named.width && named.k > named.height) return {name_fault::line_fits_nowhere};
  return {name_fault::none, named};
}

}  // namespace dongtan::detail::k_in_a_row::api
