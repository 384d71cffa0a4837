#pragma once

#include <algorithm>
#include <set>
#include <string>

#include <dongtan/rules.hpp>

#include "reference.hpp"
#include "support/catch.hpp"

namespace testing {

template <class Rules>
typename Rules::grid grid_of(const reference::state& now) {
  return Rules::grid::parse(now.cells + ' ' + now.mover + " to move").position;
}

template <class Rules>
bool agrees(const reference::state& now, const reference::solution& known) {
  constexpr const auto& game = dongtan::solved<Rules>;
  const auto asked = grid_of<Rules>(now);
  const auto is_played = [&](int move, const auto& expected) {
    return move == expected.first && game.play(asked, move) == grid_of<Rules>(expected.second);
  };
  return game.value(asked) ==
             dongtan::outcome{static_cast<dongtan::result>(known.end.sign + 1), known.end.moves} &&
         std::ranges::equal(game.moves(asked), known.moves, is_played) &&
         std::ranges::equal(game.optimal_moves(asked), known.optimal) &&
         (known.moves.empty() || game.best_move(asked) == known.optimal.front());
}

/// Holds every answer of `solved<Rules>`, on every position, to the reference solver's.
template <class Rules>
void check_every_position(const std::string& name) {
  const reference judge{name};
  std::set<typename Rules::grid> live;
  for (const auto& [now, known] : judge.positions) {
    if (!agrees<Rules>(now, known)) FAIL(name << ": " << now.cells << ' ' << now.mover << " to move");
    if (!known.moves.empty()) live.insert(grid_of<Rules>(now));
  }
  const auto& listed = dongtan::solved<Rules>.positions();
  CHECK(dongtan::solved<Rules>.position_count() == std::ssize(judge.positions));
  CHECK(listed.size() == live.size());
  CHECK((std::set(listed.begin(), listed.end()) == live));
}

}  // namespace testing
