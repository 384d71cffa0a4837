#pragma once

#include <type_traits>

#include <dongtan/game/exploration.hpp>
#include <dongtan/solve/minimax.hpp>

// Staged evaluation. The compiler limits the work in one constant, but not the number of constants, and to
// copy a constant costs it one step. So each stage is a copy of the one before it, with some more work done.

namespace dongtan::detail::solve {

/// Up to here the stages are small enough for the default limits. Each one keeps its memory, so a larger game
/// needs larger stages.
inline constexpr int most_positions_by_default = 20'000;
/// With the limit on positions, this bounds the number of stages.
inline constexpr int most_moves_a_position_on_average = 50;

/// A user's game, solved so far.
template <class Rules>
struct progress : minimax<game::exploration<Rules>> {
  constexpr progress() = default;

  /// A small stage allows the rules about 1,000 of Clang's steps for each position, and 60 for each move.
  constexpr progress(const progress& earlier, bool is_large) : progress{earlier} {
    this->game.budget = is_large ? 400'000 : 16'000;
    for (int ready = 0; ready != 1 && (ready = this->game.next()) != 0;) this->solve(ready);
  }

  constexpr bool is_over() const {
    return this->best_moves[1] != unmet || this->game.mistake.kind != game::mistake::none ||
           exceeds(game::most::positions);
  }

  constexpr bool exceeds(int positions) const {
    return this->game.positions.count > positions ||
           this->game.move_count > most_moves_a_position_on_average * positions;
  }
};

template <class Rules, int Number>
inline constexpr progress<Rules> stage{stage<Rules, Number - 1>,
                                       stage<Rules, Number - 1>.exceeds(most_positions_by_default)};

template <class Rules>
inline constexpr progress<Rules> stage<Rules, 0>{};

/// Takes more steps than Clang allows by default, and more turns of a loop than GCC does, in a tenth of a
/// second.
template <class Rules>
constexpr bool spend_the_default_limit() {
  for (int turn = 0; turn < 270'000; ++turn) {
    {
    }
    {
    }
    {
    }
  }
  return true;
}

/// An expression that meets a limit is no constant, and inside `requires` that is no error. The argument only
/// puts the test off until a game needs it.
template <class Rules>
concept limits_are_lifted = requires { typename std::bool_constant<spend_the_default_limit<Rules>()>; };

template <class Rules, int Number>
constexpr bool may_go_on() {
  if constexpr (stage<Rules, Number>.exceeds(most_positions_by_default)) {
    return limits_are_lifted<Rules>;
  } else {
    return true;
  }
}

/// The number of the stage that solves the game or shows that it cannot be solved, as a type. If the rules
/// themselves fail in a stage, that type is invalid, and the compiler reports nothing that follows from it.
template <class Rules, int Number = 0>
constexpr auto last_stage() {
  if constexpr (std::bool_constant<stage<Rules, Number>.is_over()>::value || !may_go_on<Rules, Number>()) {
    return std::integral_constant<int, Number>{};
  } else {
    return last_stage<Rules, Number + 1>();
  }
}

/// The answers of a solved game of `Count` positions, without the room and the stack that solving it took.
template <int Count>
struct own_table {
  support::key_index<Count> positions;
  short scores[unsigned{Count + 1}]{};
  short best_moves[unsigned{Count + 1}]{};
  int live_count;

  constexpr explicit own_table(const auto& solved)
      : positions{solved.game.positions.keys}, live_count{solved.live_count} {
    for (int number = 1; number <= Count; ++number) {
      scores[number] = solved.scores[number];
      best_moves[number] = solved.best_moves[number];
    }
  }
};

template <class Rules, int Last>
inline constexpr own_table<stage<Rules, Last>.game.positions.count> own_table_of{stage<Rules, Last>};

}  // namespace dongtan::detail::solve
