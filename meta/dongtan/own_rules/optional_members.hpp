#pragma once

#include <concepts>
#include <optional>
#include <string_view>
#include <type_traits>

#include <dongtan/game/outcome.hpp>
#include <dongtan/own_rules/limits.hpp>
#include <dongtan/own_rules/own_text.hpp>

// The members that a user's rules may leave out. Each is sound if it is left out or has the right form.

namespace dongtan::detail::own_rules {

// A member that is private or has the wrong form must not pass for one that is left out. Whatever its form,
// its name is ambiguous in a class that also has this base. Nothing can derive from a `final` class, and C++
// has no other way to see a private name, so such rules are refused.
struct optional_members {
  int ending, about, show, side_names, explain_ending;
};
template <class Rules>
struct with_optional_members : Rules, optional_members {};

template <class Rules>
concept has_sound_ending =
    requires { &with_optional_members<Rules>::ending; } || requires(const typename Rules::grid now) {
      { Rules::ending(now) } -> std::same_as<std::optional<result>>;
    };

template <class Rules>
concept has_sound_about = requires { &with_optional_members<Rules>::about; } ||
                          requires { typename std::bool_constant<std::string_view{Rules::about}.empty()>; };

template <class Rules>
concept has_sound_show =
    requires { &with_optional_members<Rules>::show; } || requires(const typename Rules::grid now) {
      { Rules::show(now) } -> std::convertible_to<std::string_view>;
    };

template <class Rules>
concept has_sound_side_names = requires { &with_optional_members<Rules>::side_names; } || requires {
  requires std::size(Rules::side_names) == 2;
  typename std::bool_constant<std::string_view{Rules::side_names[0]} == Rules::side_names[1]>;
};

template <class Rules>
concept has_sound_explain_ending =
    requires { &with_optional_members<Rules>::explain_ending; } || requires(const typename Rules::grid now) {
      { Rules::explain_ending(now) } -> std::convertible_to<std::string_view>;
    };

template <class Rules>
constexpr std::string_view about_of() {
  if constexpr (requires { Rules::about; }) return Rules::about;
  return "";
}

/// Of X for 0, and of O for 1. Empty if the rules name no side.
template <class Rules>
constexpr std::string_view side_name_of([[maybe_unused]] unsigned side) {
  if constexpr (requires { Rules::side_names; }) return Rules::side_names[side];
  return "";
}

constexpr bool is_fit_name(std::string_view name) {
  return !name.empty() && is_one_line(name) && support::characters_in(name) <= most::name_characters;
}

template <class Rules>
concept has_fit_side_names = !requires { Rules::side_names; } ||
                             (is_fit_name(side_name_of<Rules>(0)) && is_fit_name(side_name_of<Rules>(1)) &&
                              side_name_of<Rules>(0) != side_name_of<Rules>(1));

template <class Rules>
auto explanation_of([[maybe_unused]] typename Rules::grid now) {
  if constexpr (requires { Rules::explain_ending(now); }) {
    return Rules::explain_ending(now);
  } else {
    return "";
  }
}

}  // namespace dongtan::detail::own_rules
