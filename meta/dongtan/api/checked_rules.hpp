#pragma once

#include <concepts>
#include <optional>
#include <string_view>
#include <type_traits>

#include <dongtan/api/grid.hpp>
#include <dongtan/api/solved_game.hpp>
#include <dongtan/game/expectation.hpp>

// Where a user's struct becomes a solved game, or an error that names what is wrong with it.

// None of these is ever defined, so to return one is an error that shows its name. Unlike a static_assert,
// that also keeps the compiler from reporting each later use of the game.
namespace dongtan::detail::mistake {
// clang-format off
template <class Rules> struct rules_need_using_grid_as_a_dongtan_grid;
template <class Rules> struct rules_need_static_constexpr_grid_start;
template <class Rules> struct start_must_have_X_to_move;
template <class Rules> struct rules_need_static_constexpr_moves_of_a_grid_and_auto_offer;
template <class Rules> struct rules_need_static_constexpr_ending_of_a_grid_returning_optional_result;
template <class Rules> struct about_must_be_a_static_constexpr_string_view;
template <int Move, class Where> struct move_is_not_positive;
template <int Move, class Where> struct move_is_above_9999;
template <int Move, class Where> struct move_is_offered_twice;
template <class Where> struct position_has_more_than_255_moves;
template <class Where> struct game_can_repeat_a_position;
template <class Rules> struct game_can_last_more_than_1000_moves;
template <class Rules> struct game_has_more_than_200000_positions_or_10000000_moves;
template <class Rules> struct game_has_more_than_20000_positions_or_1000000_moves_so_lift_the_constexpr_limits;
// clang-format on
}  // namespace dongtan::detail::mistake

namespace dongtan::detail::api {

template <class T>
inline constexpr bool is_grid = false;
template <int Width, int Height, support::fixed_string Signs>
inline constexpr bool is_grid<grid<Width, Height, Signs>> = true;

template <class Rules>
concept has_grid = is_grid<typename Rules::grid>;

template <class Rules>
concept has_start = std::same_as<decltype(Rules::start), const typename Rules::grid> &&
                    requires { typename std::bool_constant<Rules::start.to_move() == 'X'>; };

template <class Grid>
struct some_offer {
  constexpr void operator()(int /*move*/, Grid /*next*/) const {}
};

template <class Rules>
concept has_moves = requires(const typename Rules::grid now, some_offer<typename Rules::grid> offer) {
  Rules::moves(now, offer);
};

template <class Rules>
concept has_ending = requires(const typename Rules::grid now) {
  { Rules::ending(now) } -> std::same_as<std::optional<result>>;
};

template <class Rules>
concept has_sound_about = !requires { &Rules::about; } ||
                          requires { typename std::bool_constant<std::string_view{Rules::about}.empty()>; };

template <class Rules, game::grid_key Position>
inline constexpr auto text_at = Position.template as<typename Rules::grid>().text();

/// The position of a key, as a type that an error shows.
template <class Rules, game::grid_key::bits Position>
using in = support::quoted<told::in, text_at<Rules, game::grid_key{Position}>>;

template <class Rules, int Last>
constexpr auto solved_or_mistake(std::integral_constant<int, Last> /*stage*/) {
  using namespace mistake;
  constexpr const solve::progress<Rules>& last = solve::stage<Rules, Last>;
  constexpr game::mistake found = last.game.mistake;
  if constexpr (found.kind == found.move_out_of_range && found.move < 1) {
    return move_is_not_positive<found.move, in<Rules, found.position>>{};
  } else if constexpr (found.kind == found.move_out_of_range) {
    return move_is_above_9999<found.move, in<Rules, found.position>>{};
  } else if constexpr (found.kind == found.move_offered_twice) {
    return move_is_offered_twice<found.move, in<Rules, found.position>>{};
  } else if constexpr (found.kind == found.too_many_moves) {
    return position_has_more_than_255_moves<in<Rules, found.position>>{};
  } else if constexpr (found.kind == found.repetition) {
    return game_can_repeat_a_position<in<Rules, found.position>>{};
  } else if constexpr (found.kind == found.game_too_long) {
    return game_can_last_more_than_1000_moves<Rules>{};
  } else if constexpr (last.exceeds(game::most::positions)) {
    return game_has_more_than_200000_positions_or_10000000_moves<Rules>{};
  } else if constexpr (!solve::may_go_on<Rules, Last>()) {
    return game_has_more_than_20000_positions_or_1000000_moves_so_lift_the_constexpr_limits<Rules>{};
  } else {
    return solved_game<Rules, solve::own_table_of<Rules, Last>>{};
  }
}

template <class Rules>
constexpr auto solved_or_mistake() {
  using namespace mistake;
  if constexpr (!has_grid<Rules>) {
    return rules_need_using_grid_as_a_dongtan_grid<Rules>{};
  } else if constexpr (!has_start<Rules>) {
    return rules_need_static_constexpr_grid_start<Rules>{};
  } else if constexpr (Rules::start.to_move() != 'X') {
    return start_must_have_X_to_move<Rules>{};
  } else if constexpr (!has_moves<Rules>) {
    return rules_need_static_constexpr_moves_of_a_grid_and_auto_offer<Rules>{};
  } else if constexpr (!has_ending<Rules>) {
    return rules_need_static_constexpr_ending_of_a_grid_returning_optional_result<Rules>{};
  } else if constexpr (!has_sound_about<Rules>) {
    return about_must_be_a_static_constexpr_string_view<Rules>{};
  } else {
    return solved_or_mistake<Rules>(solve::last_stage<Rules>());
  }
}

}  // namespace dongtan::detail::api
