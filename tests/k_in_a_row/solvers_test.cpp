#include <map>
#include <memory>

#include <dongtan/k_in_a_row/api/solution.hpp>

#include "library.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

using namespace dongtan::detail::k_in_a_row;
using namespace api;
using testing::oracle;

namespace {

void require_agreement(oracle& judge, const rules& chosen, const testing::solution& table) {
  int positions = 0;
  int live = 0;
  std::vector<std::string> wrong;
  judge.for_each_position([&](const std::string& cells) {
    ++positions;
    const board position = testing::to_board(cells);
    const oracle::value value = judge.value_of(cells);
    const dongtan::outcome expected{static_cast<dongtan::result>(value.sign + 1),
                                    value.sign == 0 ? 0 : value.moves};
    if (value_in(table, position) != expected) wrong.push_back(cells);
    if (!judge.verdict(cells).empty()) return;
    ++live;
    cell_mask optimal = 0;
    for (const int cell : judge.optimal_moves(cells)) optimal |= 1U << cell;
    if (table.best_move(position) != judge.best_move(cells) ||
        optimal_cells(chosen, table, position) != optimal) {
      wrong.push_back(cells);
    }
  });
  INFO("first wrong: " << (wrong.empty() ? "" : wrong.front()));
  REQUIRE(wrong.empty());
  REQUIRE(table.position_count == positions);
  REQUIRE(table.live_position_count == live);
}

void check_solvers(const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    INFO(name);
    oracle judge{name};
    const rules chosen = testing::rules_named(name);
    if (chosen.cell_count <= minimax::most_cells) {
      const auto table = std::make_unique<small_table>(*std::make_unique<minimax>(chosen));
      require_agreement(judge, chosen, testing::solution::of(*table, *table));
    }
    testing::with_retrograde_table(chosen, [&](const auto& rounds, const auto& packed) {
      require_agreement(judge, chosen, rounds);
      require_agreement(judge, chosen, packed);
    });
  }
}

void count_games(const oracle& judge, const std::string& cells, std::map<std::string, int>& endings) {
  if (const std::string verdict = judge.verdict(cells); !verdict.empty()) {
    ++endings[verdict];
    return;
  }
  for (int cell = 0; const char each : cells) {
    if (each == '_') count_games(judge, oracle::after(cells, cell), endings);
    ++cell;
  }
}

}  // namespace

// From the README of ChrisLomont/Minimal-tic-tac-toe, and David Aha's UCI Tic-Tac-Toe Endgame data set.
TEST_CASE("the oracle gives the published counts", "[solvers]") {
  const oracle judge{"3x3k3"};
  std::map<std::string, int> games;
  count_games(judge, judge.empty_board(), games);
  CHECK(games == std::map<std::string, int>{{"X wins", 131184}, {"O wins", 77904}, {"Draw", 46080}});

  std::map<std::string, int> positions;
  judge.for_each_position([&](const std::string& cells) { ++positions[judge.verdict(cells)]; });
  CHECK(positions[""] == 5478 - 958);
  CHECK(positions["X wins"] == 626);
  CHECK(positions["O wins"] + positions["Draw"] == 958 - 626);
}

TEST_CASE("both solvers agree with the oracle on every board of up to 9 cells", "[solvers]") {
  check_solvers(testing::game_names(1, 9));
}

TEST_CASE("retrograde analysis agrees with the oracle on every board of 10 to 12 cells", "[.][every-board]") {
  check_solvers(testing::game_names(10, 12));
}
