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

inline dongtan::outcome outcome_of(reference::value end) {
  return {static_cast<dongtan::result>(end.sign + 1), end.moves};
}

inline std::vector<int> best_line_in(const reference& judge, reference::state now) {
  std::vector<int> line;
  for (std::set<reference::state> met; met.insert(now).second && !judge.positions.at(now).moves.empty();) {
    line.push_back(judge.positions.at(now).optimal.front());
    now = judge.positions.at(now).after(line.back());
  }
  return line;
}

template <class Rules>
bool agrees(const reference& judge, const reference::state& now) {
  constexpr const auto& game = dongtan::solved<Rules>;
  const reference::solution& known = judge.positions.at(now);
  const auto asked = grid_of<Rules>(now);
  const auto is_played = [&](int move, const auto& expected) {
    const auto next = game.play(asked, move);
    return move == expected.first && next == grid_of<Rules>(expected.second) &&
           next.to_move() == expected.second.mover;
  };
  const auto is_worth = [&](int move, reference::value expected) {
    return game.value(asked, move) == outcome_of(expected);
  };
  return game.contains(asked) && game.value(asked) == outcome_of(known.end) &&
         std::ranges::equal(game.moves(asked), known.moves, is_played) &&
         std::ranges::equal(game.moves(asked), known.worth, is_worth) &&
         std::ranges::equal(game.optimal_moves(asked), known.optimal) &&
         std::ranges::equal(game.best_line(asked), best_line_in(judge, now)) &&
         (known.moves.empty() || game.best_move(asked) == known.optimal.front());
}

/// Holds every answer of `solved<Rules>`, on every position, to the reference solver's.
template <class Rules>
void check_every_position(const std::string& name) {
  constexpr const auto& game = dongtan::solved<Rules>;
  const reference judge{name};
  std::set<typename Rules::grid> live;
  std::map<dongtan::result, int> counts;
  for (const auto& [now, known] : judge.positions) {
    if (!agrees<Rules>(judge, now)) FAIL(name << ": " << now.cells << ' ' << now.mover << " to move");
    if (!known.moves.empty()) live.insert(grid_of<Rules>(now));
    ++counts[outcome_of(known.end).result];
  }
  CHECK(game.position_count() == std::ssize(judge.positions));
  for (const auto& [end, count] : counts) CHECK(game.count(end) == count);
  CHECK(game.positions().size() == live.size());
  CHECK((std::set(game.positions().begin(), game.positions().end()) == live));
}

/// For counts that were found by value iteration in Python.
template <class Rules>
constexpr bool has_counts(int won, int drawn, int lost) {
  constexpr const auto& game = dongtan::solved<Rules>;
  return game.count(dongtan::result::win) == won && game.count(dongtan::result::draw) == drawn &&
         game.count(dongtan::result::loss) == lost && game.position_count() == won + drawn + lost;
}

}  // namespace testing
