#include "library.hpp"

#include <deque>
#include <memory>

#include <dongtan/k_in_a_row/large/planes.hpp>

namespace testing {
namespace {

using namespace k_in_a_row::large;

template <int Cells>
void solve_and_use(const k_in_a_row::rules& rules, const table_user& use) {
  if constexpr (Cells > 1) {
    if (rules.cell_count < Cells) return solve_and_use<Cells - 1>(rules, use);
  }
  const auto space = std::make_unique<position_space<Cells>>(rules);
  retrograde<Cells> table{rules, *space, 0, {}};
  std::deque<findings<Cells>> rounds;
  for (rounds.emplace_back(*space); rounds.back().decided_any;
       rounds.emplace_back(rules, *space, rounds.back())) {
    table.rounds[table.round_count++] = &rounds.back();
  }
  const auto packed = std::make_unique<planes<Cells, 4>>(table);
  use(solution::of(table, table), solution::of(*packed, table));
}

}  // namespace

void with_retrograde_table(const k_in_a_row::rules& rules, const table_user& use) {
  solve_and_use<12>(rules, use);
}

}  // namespace testing
