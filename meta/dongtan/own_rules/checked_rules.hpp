#pragma once

#include <concepts>
#include <type_traits>

#include <dongtan/game/expectation.hpp>
#include <dongtan/own_rules/optional_members.hpp>
#include <dongtan/own_rules/solved_game.hpp>
#include <dongtan/own_rules/stages.hpp>

// Where a user's struct becomes a solved game, or an error that names what is wrong with it.

namespace dongtan::detail::mistake {
// clang-format off
template <class Rules> struct rules_need_using_grid_as_a_dongtan_grid;
template <class Rules> struct rules_need_static_constexpr_grid_start;
template <class Rules> struct start_must_have_X_or_O_to_move_and_not_either;
template <class Rules> struct rules_must_not_be_final_since_a_private_ending_or_other_member_could_not_be_seen;
template <class Rules> struct rules_need_static_constexpr_moves_of_a_grid_and_auto_offer;
template <class Rules> struct ending_must_be_public_static_and_map_a_grid_to_an_optional_result;
template <class Rules> struct about_must_be_a_public_static_constexpr_string_view;
template <class Rules> struct about_must_be_UTF_8;
template <class Rules> struct show_must_be_public_static_and_map_a_grid_to_a_string;
template <class Rules> struct side_names_must_be_a_public_static_constexpr_array_of_two_string_views;
template <class Rules> struct side_names_must_be_UTF_8;
template <class Rules> struct side_names_must_differ_and_be_one_line_of_1_to_40_characters;
template <class Rules> struct explain_ending_must_be_public_static_and_map_a_grid_to_a_string;
template <long long Move, class Where> struct move_is_not_positive;
template <long long Move, class Where> struct move_is_above_9999;
template <long long Move, class Where> struct move_is_offered_twice;
template <long long Move, class Where> struct offered_grid_keeps_the_turn_so_give_offer_the_next_side_as_a_third_argument;
template <class Where> struct position_has_more_than_255_moves;
template <class Rules> struct game_has_more_than_200000_positions_or_9000000_moves;
template <class Rules, class How> struct game_has_more_than_20000_positions_or_1000000_moves_so_lift_the_constexpr_limits;
// clang-format on
}  // namespace dongtan::detail::mistake

namespace dongtan::detail::told {
template <auto... Flags>
struct with_all_of;
}  // namespace dongtan::detail::told

namespace dongtan::detail::own_rules {

template <class T>
struct shape_of;

template <int Width, int Height, support::fixed_string Signs>
struct shape_of<grid<Width, Height, Signs>> {
  static constexpr bool is_sound = is_sound_grid(Width, Height, Signs);
  static constexpr auto mistake() { return checked_grid<Width, Height, Signs>::value; }
};

template <class Rules>
concept has_grid = requires { shape_of<typename Rules::grid>::is_sound; };

template <class Rules>
concept has_start = std::same_as<decltype(Rules::start), const typename Rules::grid> &&
                    requires { typename std::integral_constant<key, access::key_of(Rules::start)>; };

template <class Grid>
struct some_offer {
  constexpr void operator()(long long /*move*/, Grid /*next*/, auto... /*side*/) const {}
};

template <class Rules>
concept has_moves = requires(const typename Rules::grid now, some_offer<typename Rules::grid> offer) {
  Rules::moves(now, offer);
};

template <class Rules, key Position>
inline constexpr auto text_at = access::grid_of<typename Rules::grid>(Position).literal();

/// A position, as a type that an error shows.
template <class Rules, key Position>
using in = support::quoted<told::in, text_at<Rules, Position>>;

template <class Rules, int Last>
constexpr auto solved_or_mistake(std::integral_constant<int, Last> /*stage*/) {
  using namespace mistake;
  constexpr bad_move found = explored<Rules, Last>.graph.mistake;
  if constexpr (found.kind == bad_move::out_of_range && found.move < 1) {
    return move_is_not_positive<found.move, in<Rules, found.position>>{};
  } else if constexpr (found.kind == bad_move::out_of_range) {
    return move_is_above_9999<found.move, in<Rules, found.position>>{};
  } else if constexpr (found.kind == bad_move::offered_twice) {
    return move_is_offered_twice<found.move, in<Rules, found.position>>{};
  } else if constexpr (found.kind == bad_move::seems_an_extra_turn) {
    return offered_grid_keeps_the_turn_so_give_offer_the_next_side_as_a_third_argument<
        found.move, in<Rules, found.position>>{};
  } else if constexpr (found.kind == bad_move::one_too_many) {
    return position_has_more_than_255_moves<in<Rules, found.position>>{};
  } else if constexpr (explored<Rules, Last>.graph.is_too_large()) {
    return game_has_more_than_200000_positions_or_9000000_moves<Rules>{};
  } else if constexpr (!may_go_on<Rules, explored<Rules, Last>.graph.is_large()>) {
    return game_has_more_than_20000_positions_or_1000000_moves_so_lift_the_constexpr_limits<
        Rules, support::quoted<told::with_all_of, support::flags_that_lift_limits>>{};
  } else {
    return solved_game<Rules, solved_graph_of<Rules, Last>>{};
  }
}

/// Where the exploration starts, unless a member of the rules has a mistake.
template <class Rules>
constexpr auto start_or_mistake() {
  using namespace mistake;
  if constexpr (!has_grid<Rules>) {
    return rules_need_using_grid_as_a_dongtan_grid<Rules>{};
  } else if constexpr (!shape_of<typename Rules::grid>::is_sound) {
    return shape_of<typename Rules::grid>::mistake();
  } else if constexpr (!has_start<Rules>) {
    return rules_need_static_constexpr_grid_start<Rules>{};
  } else if constexpr (access::turn_of(Rules::start) == open_turn) {
    return start_must_have_X_or_O_to_move_and_not_either<Rules>{};
  } else if constexpr (std::is_final_v<Rules>) {
    return rules_must_not_be_final_since_a_private_ending_or_other_member_could_not_be_seen<Rules>{};
  } else if constexpr (!has_moves<Rules>) {
    return rules_need_static_constexpr_moves_of_a_grid_and_auto_offer<Rules>{};
  } else if constexpr (!has_sound_ending<Rules>) {
    return ending_must_be_public_static_and_map_a_grid_to_an_optional_result<Rules>{};
  } else if constexpr (!has_sound_about<Rules>) {
    return about_must_be_a_public_static_constexpr_string_view<Rules>{};
  } else if constexpr (!is_utf8(about_of<Rules>())) {
    return about_must_be_UTF_8<Rules>{};
  } else if constexpr (!has_sound_show<Rules>) {
    return show_must_be_public_static_and_map_a_grid_to_a_string<Rules>{};
  } else if constexpr (!has_sound_side_names<Rules>) {
    return side_names_must_be_a_public_static_constexpr_array_of_two_string_views<Rules>{};
  } else if constexpr (!is_utf8(side_name_of<Rules>(0)) || !is_utf8(side_name_of<Rules>(1))) {
    return side_names_must_be_UTF_8<Rules>{};
  } else if constexpr (!has_fit_side_names<Rules>) {
    return side_names_must_differ_and_be_one_line_of_1_to_40_characters<Rules>{};
  } else if constexpr (!has_sound_explain_ending<Rules>) {
    return explain_ending_must_be_public_static_and_map_a_grid_to_a_string<Rules>{};
  } else {
    return reached<Rules>{};
  }
}

// Static members, so that a mistake gives its error once, however often the game is named.
template <class Rules>
struct checked_members {
  static constexpr auto start = start_or_mistake<Rules>();
};

template <class Rules>
struct checked {
  static constexpr auto game = solved_or_mistake<Rules>(last_stage(checked_members<Rules>::start));
};

}  // namespace dongtan::detail::own_rules
