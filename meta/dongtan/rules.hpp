#pragma once

/// Games of your own. The rules are one struct, and the compiler solves them:
///
///     struct take_one_or_two {
///       using grid = dongtan::grid<1, 1, "0123456789">;
///       static constexpr grid start{"7"};
///       static constexpr void moves(grid now, auto offer) {
///         for (int taken = 1; taken <= 2 && taken <= now[0] - '0'; ++taken)
///           offer(taken, now.with(0, static_cast<char>(now[0] - taken)));
///       }
///     };  // With no `ending`, the side that has no move has lost.
///     static_assert(dongtan::solved<take_one_or_two>.best_move(take_one_or_two::start) == 1);
///
/// `offer(move, next)` passes the turn, and `offer(move, next, side)` gives it to 'X' or 'O'.
///
/// A broken precondition is a compile error, or at run time a message on standard error and `std::abort`.

#include <dongtan/support/standard.hpp>
#if DONGTAN_HAS_CXX20

#include <optional>
#include <string_view>

#include <dongtan/own_rules/checked_rules.hpp>

namespace dongtan {

/// The solved game: `value`, `best_move`, `optimal_moves`, `moves`, `play`, `positions` and more, in a
/// constant expression and at run time.
template <class Rules>
inline constexpr decltype(detail::own_rules::checked<Rules>::game) solved{};

namespace detail::own_rules {

template <class Rules, support::fixed_string Position>
struct asked_of {
  static constexpr typename Rules::grid position{Position.bytes};
  static constexpr bool is_sound = true;
  static constexpr const char* note_on_moves = "";

  static constexpr auto text() { return position.literal(); }
  static constexpr int best_move() { return solved<Rules>.best_move(position); }
  static constexpr outcome value() { return solved<Rules>.value(position); }
  static constexpr move_list optimal_moves() { return solved<Rules>.optimal_moves(position); }
};

}  // namespace detail::own_rules

/// For `static_assert`: that `Expected` is the position's `best_move`, its `value`, the `result` of that or
/// its `optimal_moves`. If it is not, the compile error gives the true answer.
template <class Rules, detail::support::fixed_string Position,
          detail::game::answer<move_list, detail::own_rules::move_list_bytes> Expected>
inline constexpr bool expect_solved =
    detail::game::expect<detail::own_rules::asked_of<Rules, Position>, Expected>();

}  // namespace dongtan

#endif
