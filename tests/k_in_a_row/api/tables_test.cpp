// The tables that the compiler holds, read at run time through the public header.

#include <algorithm>
#include <vector>

#include <dongtan/table.hpp>

#include "support/catch.hpp"
#include "support/oracle.hpp"

using namespace dongtan;
using testing::oracle;

namespace {

template <umm::fixed_string Game>
bool agrees(oracle& judge, const std::string& signs) {
  const auto parsed = position<Game>::parse(signs);
  const position<Game> at = parsed.position;
  const std::string verdict = judge.verdict(signs);
  const auto [sign, moves] = judge.value_of(signs);
  const outcome expected = sign == 0 ? draw : outcome{sign > 0 ? result::win : result::loss, moves};
  if (!parsed || table<Game>.value(at) != expected || at.finished() == verdict.empty()) return false;
  if (static_cast<char>(at.winner()) != (verdict.ends_with("wins") ? verdict[0] : '_')) return false;

  const cells optimal = table<Game>.optimal_moves(at);
  if (at.finished()) return optimal.empty() && at.legal_moves().empty();
  const std::vector<int> wanted = judge.optimal_moves(signs);
  const int best = judge.favourite_of(wanted);
  return std::ranges::equal(optimal, wanted) && table<Game>.best_move(at) == best &&
         at.legal_moves().size() == std::ranges::count(signs, '_') &&
         at.play(best) == position<Game>::parse(oracle::after(signs, best)).position;
}

template <umm::fixed_string Game>
void check_table() {
  INFO(Game.bytes);
  oracle judge{Game.bytes};
  int positions = 0;
  std::size_t live = 0;
  std::string first_wrong;
  judge.for_each_position([&](const std::string& signs) {
    ++positions;
    if (judge.verdict(signs).empty()) ++live;
    if (first_wrong.empty() && !agrees<Game>(judge, signs)) first_wrong = signs;
  });
  CHECK(first_wrong.empty());
  CHECK(positions == position_count<Game>);

  // Strictly falling and each one live, so with the right count they are all there.
  std::size_t listed = 0;
  auto above = static_cast<std::size_t>(-1);
  for (const auto at : table<Game>.positions()) {
    std::string backwards;
    for (int cell = position<Game>::width * position<Game>::height; cell-- > 0;)
      backwards += static_cast<char>(at[cell]);
    const std::size_t number = oracle::number_of(backwards);
    const bool is_live = judge.verdict(backwards).empty() && position<Game>::parse(at.text());
    if (number >= above || !is_live) FAIL(at);
    above = number;
    ++listed;
  }
  CHECK(listed == live);
  CHECK(table<Game>.positions().size() == live);
}

}  // namespace

TEST_CASE("the tables of minimax agree with the oracle on every position") {
  check_table<"3x3k3">();
  CHECK(position_count<"3x3k3"> == 5478);
  check_table<"3x3k3-misere">();
  CHECK(position_count<"3x3k3-misere"> == 5478);
  check_table<"1x1k1">();
  CHECK(position_count<"1x1k1"> == 2);
  check_table<"2x4k2">();
}

TEST_CASE("the packed tables agree with the oracle on every position") {
  check_table<"2x5k3-misere">();
  check_table<"4x3k3">();
  CHECK(position_count<"4x3k3"> == 111973);
}

#ifdef WITH_4X4
// The counts are from the README of t-lundstrom/tictactoe-symmetry.
TEST_CASE("the 4x4 table for k = 3 agrees with the oracle on every position") {
  check_table<"4x4k3">();
  CHECK(position_count<"4x4k3"> == 6036001);
}
TEST_CASE("the 4x4 table for k = 4 agrees with the oracle on every position") {
  check_table<"4x4k4">();
  CHECK(position_count<"4x4k4"> == 9722011);
}
#endif
