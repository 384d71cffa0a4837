#include "reference.hpp"

#include <cstddef>
#include <stdexcept>

namespace testing {
namespace {

using value = reference::value;

int rank(value end) { return end.sign * (1'000'000 - end.moves); }

/// A position that is not finished, with the values that its moves lead to.
struct node {
  reference::solution* known;
  std::vector<std::pair<const value*, bool>> next_and_same_mover;

  /// Looks one move ahead of the values so far.
  value best() const {
    known->worth.clear();
    value found{-1, 0};
    for (const auto& [next, same_mover] : next_and_same_mover) {
      known->worth.push_back({same_mover ? next->sign : -next->sign, next->sign == 0 ? 0 : next->moves + 1});
      if (rank(known->worth.back()) > rank(found)) found = known->worth.back();
    }
    return found;
  }
};

}  // namespace

const reference::state& reference::solution::after(int move) const {
  for (const auto& [each, next] : moves)
    if (each == move) return next;
  throw std::runtime_error{"illegal move " + std::to_string(move)};
}

reference::reference(const std::string& name) : game{reference_rules(name)} {
  std::vector<node> live;
  positions[game.start];
  for (std::vector<state> stack{game.start}; !stack.empty();) {
    const state now = stack.back();
    stack.pop_back();
    solution& known = positions[now];
    const std::optional<int> over = game.ending(now);
    if (!over) known.moves = game.moves(now);
    known.is_stuck = !over && known.moves.empty();
    known.end.sign = over.value_or(known.is_stuck ? -1 : 0);
    if (!known.moves.empty()) live.push_back({&known, {}});
    for (const auto& [move, next] : known.moves) {
      const auto [at, is_new] = positions.try_emplace(next);
      if (is_new) stack.push_back(next);
      live.back().next_and_same_mover.emplace_back(&at->second.end, next.mover == now.mover);
    }
  }

  // After round n, the values are those of the game that is called a draw after n moves.
  for (bool has_changed = true; has_changed;) {
    std::vector<value> round;
    round.reserve(live.size());
    for (const node& each : live) round.push_back(each.best());
    has_changed = false;
    for (std::size_t at = 0; at < live.size(); ++at)
      has_changed = std::exchange(live[at].known->end, round[at]) != round[at] || has_changed;
  }
  for (auto& [now, known] : positions) {
    for (std::size_t at = 0; at < known.moves.size(); ++at)
      if (known.worth[at] == known.end) known.optimal.push_back(known.moves[at].first);
  }
}

}  // namespace testing
