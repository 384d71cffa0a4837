#include <algorithm>
#include <array>
#include <map>

#include <dongtan/k_in_a_row/api/name.hpp>
#include <dongtan/k_in_a_row/api/notation.hpp>

#include "support/catch.hpp"
#include "support/oracle.hpp"

using namespace dongtan::detail::k_in_a_row;
using namespace api;

static_assert(rules{{3, 3, 3}}.line_count == 8);
static_assert(rules{{4, 4, 3}}.line_count == 24);
static_assert(rules{{5, 1, 3}}.line_count == 3);
static_assert(rules{{2, 2, 1}}.line_count == 4);
static_assert(std::ranges::equal(rules_of<tic_tac_toe>.preferred,
                                 std::array<int, max_cells>{4, 0, 2, 6, 8, 1, 3, 5, 7}));

static_assert(parse_game_name("4x3k3-misere").named == spec{4, 3, 3, true});
static_assert(parse_game_name("1x12k12").named == spec{1, 12, 12});

TEST_CASE("a bad game name has a cause", "[rules]") {
  for (const char* name : {"", "3x3", "3x3k", "x3k3", "3k3", "3x3k0", "0x3k1", "03x3k3", "3X3K3", "3x3k3-",
                           "3x3k3 ", "-3x3k3"}) {
    INFO(name);
    CHECK(parse_game_name(name).fault == name_fault::malformed);
  }
  for (const char* name : {"13x1k3", "5x3k3", "5x4k4", "8x2k2", "4294967297x1k1", "65536x65536k3"}) {
    INFO(name);
    CHECK(parse_game_name(name).fault == name_fault::too_large);
  }
  for (const char* name : {"3x3k4", "4x4k5", "2x1k99999999999"}) {
    INFO(name);
    CHECK(parse_game_name(name).fault == name_fault::line_fits_nowhere);
  }
}

TEST_CASE("the notation accepts just the positions that arise in play", "[rules]") {
  for (const char* name : {"3x3k3", "3x3k2", "4x2k3", "8x1k2"}) {
    const testing::oracle judge{name};
    const rules chosen{parse_game_name(name).named};
    std::map<std::string, bool> is_live;
    judge.for_each_position([&](const std::string& cells) { is_live[cells] = judge.verdict(cells).empty(); });

    const std::string last(judge.empty_board().size(), 'O');
    for (std::size_t number = 0; number <= testing::oracle::number_of(last); ++number) {
      std::string cells;
      std::string text;
      for (std::size_t rest = number; cells.size() < last.size(); rest /= 3) {
        if (!cells.empty() && std::ssize(cells) % judge.width == 0) text += '/';
        cells += "_XO"[rest % 3];
        text += cells.back();
      }
      INFO(name << ' ' << text);
      const auto [fault, position] = parse_position(chosen, text);
      REQUIRE(is_live.contains(cells) == (fault == position_fault::none));
      if (is_live.contains(cells)) REQUIRE(is_live[cells] == (chosen.ending_of(position) == ending::not_yet));
    }
  }
}
