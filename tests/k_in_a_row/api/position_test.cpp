#include <algorithm>
#include <iomanip>
#include <iterator>
#include <set>
#include <sstream>
#include <unordered_set>

#include <dongtan/table.hpp>

#include "support/catch.hpp"
#include "support/playout.hpp"

using namespace dongtan;

static_assert(std::regular<position<>> && std::is_trivially_copyable_v<position<>>);
static_assert(std::ranges::forward_range<cells>);
static_assert(std::ranges::forward_range<decltype(table<>.positions())>);
static_assert(std::ranges::sized_range<decltype(table<>.positions())>);
static_assert(std::ranges::borrowed_range<decltype(table<>.positions())>);

static_assert(position<>{} == position<>{"___/___/___"});
static_assert(position<>{}.play(0).play(4) == position<>{"X__/_O_/___"});
static_assert(position<>{"X__/___/___"}.to_move() == mark::o);
static_assert(position<>{"XXX/OO_/___"}.winner() == mark::x);
static_assert(position<"3x3k3-misere">{"XXX/OO_/___"}.winner() == mark::o);
static_assert(table<>.value("XXX/OO_/___") == loss_in(0));
static_assert(table<"5x2k3">.optimal_moves("_XX__/O___O") == cells{0, 3});
static_assert(*table<"2x1k2">.positions().begin() == position<"2x1k2">{"X_"});
static_assert(case_line(position<"2x1k2">{"X_"}, 1) == "동탄어,?동탄어어?어엄어어..\n");

static_assert(win_in(1) > win_in(3) && win_in(3) > draw && draw > loss_in(4) && loss_in(4) > loss_in(0));
static_assert(std::totally_ordered<outcome> && std::totally_ordered<position<>>);
static_assert(cells{}.empty() && !cells{0}.empty());

namespace {

/// Five lookups for each position, at the compiler's default limits.
constexpr bool best_moves_are_optimal() {
  return std::ranges::all_of(table<>.positions(), [](position<> at) {
    const int move = table<>.best_move(at);
    return table<>.optimal_moves(at).contains(move) &&
           (table<>.value(at) == draw) == (table<>.value(at.play(move)) == draw);
  });
}
static_assert(best_moves_are_optimal());

std::string printed(const auto&... shown) {
  std::ostringstream out;
  (out << ... << shown);
  return out.str();
}

}  // namespace

TEST_CASE("the lines of the best moves are case.umm") {
  std::string text;
  for (const auto at : table<>.positions()) text += case_line(at, table<>.best_move(at));
  CHECK((text == testing::read_file(BUILD_FOLDER "/case.umm")));
}

TEST_CASE("a case line tests every cell of a larger board") {
  const auto syllables = [](int count) {
    std::string text;
    while (count-- > 0) text += "어";
    return text;
  };
  std::string expected;
  for (int cell = 0; const char sign : std::string_view{"XXO_OOXX_OX_"}) {
    expected += "동탄" + syllables(++cell) + std::string(std::string_view{"_XO"}.find(sign), ',') + "?";
  }
  CHECK(printed(case_line(position<"4x3k4">{"XXO_/OOXX/_OX_"}, 11)) ==
        expected + syllables(11) + "엄" + syllables(12) + "..\n");
}

TEST_CASE("positions, marks, outcomes and cells print") {
  CHECK(printed(position<"4x2k3">{"xx.. o..."}) == "XX__/O___");
  CHECK(printed(mark::x, mark::o, mark::none) == "XO_");
  CHECK(printed(win_in(11), ',', loss_in(0), ',', draw) == "win in 11,loss in 0,draw");
  CHECK(printed(cells{}, cells{15, 0, 3}) == "{}{0, 3, 15}");
  CHECK(printed(std::setw(6), draw) == "  draw");
}

TEST_CASE("positions go into an ordered set") {
  const std::set<position<>> all(table<>.positions().begin(), table<>.positions().end());
  CHECK(all.size() == 4520);
  CHECK(all.contains("XX_/OO_/___"));
  CHECK(!all.contains("XXX/OO_/___"));
}

TEST_CASE("positions go into a hash set") {
  const std::unordered_set<position<>> all(table<>.positions().begin(), table<>.positions().end());
  CHECK(all.size() == 4520);
  CHECK(all.contains("XX_/OO_/___"));
}

static_assert(position<>{"xx_/oo_/___"} == position<>{"X X _\r\n  O O _\r\n  _ _ _\r\n"});
static_assert(best_move<"XX-|OO-|---"> == 2);

TEST_CASE("a position reads the same however it is typed") {
  for (const char* text : {"xx_/oo_/___", "XX./OO./...", "XX-|OO-|---", "XX_OO____", "XX_\r\nOO_\r\n___\r\n",
                           "\n    XX_\n\tOO_\n    ___\n  ", "\nX X _\nO O _\n_ _ _\n", "XX_ OO_ ___",
                           "XX_ / OO_ / ___", "XX /OO /   ", "XX OO    "}) {
    INFO(text);
    CHECK(position<>::parse(text).position == position<>{"XX_/OO_/___"});
  }
}

TEST_CASE("a text that is no position has a cause") {
  const struct {
    std::string text;
    position_error error;
    const char* words;
  } cases[] = {
      {"XX_/00_/___", position_error::unknown_character, "X, O or _"},
      {std::string{"XX_/OO_/__\0", 11}, position_error::unknown_character, "X, O or _"},
      {"", position_error::wrong_shape, "rows"},
      {"XX_/OO_", position_error::wrong_shape, "rows"},
      {"XX/_OO_/___", position_error::wrong_shape, "rows"},
      {"XX_OO_/___", position_error::wrong_shape, "rows"},
      {"XX_OO____/___", position_error::wrong_shape, "rows"},
      {std::string(1000, 'X'), position_error::wrong_shape, "rows"},
      {"XX /OO /___", position_error::unclear_blank, "blank may be an empty cell"},
      {"X X\nO O\n   ", position_error::unclear_blank, "blank may be an empty cell"},
      {"XX OO", position_error::unclear_blank, "blank may be an empty cell"},
      {"XX_/___/___", position_error::wrong_counts, "X moves first"},
      {"XXX/OOO/___", position_error::played_past_the_end, "after a line"},
  };
  for (const auto& [text, error, words] : cases) {
    INFO(text);
    const auto parsed = position<>::parse(text);
    CHECK(!parsed);
    CHECK(parsed.error == error);
    CHECK(parsed.message().find(words) != std::string_view::npos);
  }
}
