// Asks for the best move in every live position of a game, in passes, and prints the number of lookups, the
// CPU seconds and the sum of the moves: one line for the table, and one for a memoised minimax that starts
// each pass empty.

#include <cstdio>
#include <ctime>
#include <vector>

#include <dongtan/table.hpp>

namespace {

namespace game = dongtan::detail::k_in_a_row;
using position = dongtan::position<DONGTAN_NAME>;

/// The usual run-time solver: a flat table by the position's number in base 3.
class searcher {
 public:
  int best_move(position asked) { return solved(game::api::access::board_of(asked)).move; }

 private:
  static constexpr const auto& rules = game::rules_of<game::api::checked_game<DONGTAN_NAME>()>;
  static constexpr signed char unknown = -128;

  struct entry {
    signed char score = unknown;
    signed char move = 0;
  };

  entry solved(const game::board& at) {
    entry& known = known_[static_cast<std::size_t>(at.number)];
    if (known.score != unknown) return known;
    if (const game::ending end = rules.ending_of(at); end != game::ending::not_yet)
      return known = {static_cast<signed char>(game::final_score(at, end))};
    const game::cell_mask legal = rules.legal_cells(at);
    for (int rank = 0; rank < rules.cell_count; ++rank) {
      const int cell = rules.preferred[rank];
      if ((legal >> cell & 1) == 0) continue;
      const int score = -solved(rules.play(at, cell)).score;
      if (score > known.score) known = {static_cast<signed char>(score), static_cast<signed char>(cell)};
    }
    return known;
  }

  std::vector<entry> known_{static_cast<std::size_t>(game::power_of_three(rules.cell_count))};
};

void measure(const std::vector<position>& all, auto make_solver) {
  long long lookups = 0;
  long long sum = 0;
  const std::clock_t start = std::clock();
  for (; lookups < 5'000'000; lookups += std::ssize(all)) {
    auto solver = make_solver();
    for (const position each : all) sum += solver.best_move(each);
  }
  std::printf("%lld %f %lld\n", lookups, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, sum);
}

}  // namespace

int main() {
  std::vector<position> all;
  for (const position each : dongtan::table<DONGTAN_NAME>.positions()) all.push_back(each);
  measure(all, [] { return dongtan::table<DONGTAN_NAME>; });
  measure(all, [] { return searcher{}; });
}
