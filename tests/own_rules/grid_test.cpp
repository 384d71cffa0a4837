#include <algorithm>
#include <random>
#include <set>
#include <sstream>
#include <unordered_set>

#include <dongtan/rules.hpp>

#include "support/catch.hpp"

using namespace dongtan;
using board = grid<3, 3>;

static_assert(std::regular<board> && std::totally_ordered<board>);
static_assert(board{} == board{"___/___/___"} && board{}.to_move() == 'X');
static_assert(grid<2, 1, "ab">{}.text() == "aa");
static_assert(board{}.with(4, 'O').with(0, 'X').with(4, '_') == board{"X__/___/___"});
static_assert(board{"X__/___/___ O to move"} == board{"X__/___/___"}.with_to_move('O'));
static_assert(board{"X__/___/___ O to move"} == board{"X__/___/___"});
static_assert(board{"X__/___/___ O to move"} != board{"X__/___/___ X to move"});
static_assert(board{}.opponent() == 'O' && board{}.with_to_move('O').opponent() == 'X');
static_assert(board{"X__/___/___ O to move"}.with(1, 'O').to_move() == 'O');
static_assert(grid<2, 1, "xX">{"xX"}[0] == 'x' && grid<2, 1, "xX">{"xX"}[1] == 'X');
static_assert(grid<2, 1, "_.">{"._"}[0] == '.');
static_assert(board{"x__/___/___ o to move"}.literal() == "X__/___/___ O to move");
static_assert(board{"X__/___/___"}.literal() == "X__/___/___");
static_assert(board{"X__/___/___\nEither to move\n"}.literal() == "X__/___/___ either to move");
static_assert(!board::parse("XXO/OOX/XO O to move") && !grid<3, 1, "012345">::parse("3 4"));
static_assert(move_list{3, 1}.contains(1) && move_list{3, 1}[0] == 3 && move_list{3, 1} != move_list{3});

namespace {

bool has_line_by_walking(const std::string& cells, int width, char sign, int k) {
  const int height = static_cast<int>(cells.size()) / width;
  for (int first = 0; first < width * height; ++first) {
    for (const auto& [right, down] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
      int run = 0;
      for (int x = first % width, y = first / width;
           x < width && y >= 0 && y < height && cells[static_cast<std::size_t>(y * width + x)] == sign;
           x += right, y += down)
        ++run;
      if (k > 0 && run >= k) return true;
    }
  }
  return false;
}

template <class Grid>
void check_random_grids() {
  std::mt19937 random{1};  // NOLINT(cert-msc51-cpp): the same grids in every run.
  for (std::size_t round = 0; round < 300; ++round) {
    // One sign is common, or there would be no long lines.
    const char common = Grid::signs[round % Grid::signs.size()];
    std::string cells;
    Grid built;
    for (int cell = 0; cell < Grid::width * Grid::height; ++cell) {
      cells += random() % 8 < round % 9 ? common : Grid::signs[random() % Grid::signs.size()];
      built = built.with(cell, cells.back());
      REQUIRE(built[cell] == cells.back());
      REQUIRE(built.number_on(cell) == static_cast<int>(Grid::signs.find(cells.back())));
      REQUIRE(built.with(cell, common).with_number(cell, built.number_on(cell)) == built);
    }
    INFO(cells);
    REQUIRE(Grid::parse(cells).position == built);
    REQUIRE(Grid::parse(built.text()).position == built);
    REQUIRE(built.count(common) == std::ranges::count(cells, common));
    for (int k = -1; k <= Grid::width + Grid::height; ++k) {
      for (const char sign : {common, Grid::signs[0]})
        REQUIRE(built.with_to_move('O').has_line(sign, k) ==
                has_line_by_walking(cells, Grid::width, sign, k));
    }
  }
}

/// What `text` says, read without the library: its signs, with `_` for a blank if blanks are cells.
std::string signs_in(const std::string& text, bool blank_is_cell) {
  std::string cells;
  for (const char byte : text)
    if (byte != '/' && (byte != ' ' || blank_is_cell)) cells += byte == ' ' ? '_' : byte;
  return cells;
}

template <class Grid>
void check_random_literals() {
  constexpr std::size_t cell_count = Grid::width * Grid::height;
  std::mt19937 random{2};  // NOLINT(cert-msc51-cpp): the same texts in every run.
  const std::string bytes = std::string{Grid::signs} + std::string{Grid::signs} + "  /";
  int accepted = 0;
  for (int round = 0; round < 5000; ++round) {
    std::string text;
    for (std::size_t left = cell_count - 2 + random() % 6; left > 0; --left)
      text += bytes[random() % bytes.size()];
    INFO('"' << text << '"');
    const auto bare = Grid::parse(text);
    const auto with_turn = Grid::parse(text + " O to move");
    const auto with_open_turn = Grid::parse(text + " either to move");
    REQUIRE(bare.error == with_turn.error);
    REQUIRE(bare.error == with_open_turn.error);
    if (!bare) continue;
    ++accepted;
    const bool has_all_signs = signs_in(text, false).size() == cell_count;
    REQUIRE((has_all_signs || Grid::signs.starts_with('_')));
    REQUIRE(signs_in(bare.position.text().data(), false) == signs_in(text, !has_all_signs));
    REQUIRE(with_turn.position.literal() == bare.position.literal().data() + std::string{" O to move"});
    REQUIRE(with_open_turn.position.literal() ==
            bare.position.literal().data() + std::string{" either to move"});
    for (const Grid each : {bare.position, with_turn.position, with_open_turn.position})
      REQUIRE(Grid::parse(each.literal()).position.literal() == each.literal());
  }
  CHECK(accepted > 100);
}

}  // namespace

TEST_CASE("any text is refused or has just the grid's cells, and the turn's words add none") {
  check_random_literals<grid<2, 2>>();
  check_random_literals<grid<3, 1, "012345">>();
  check_random_literals<grid<1, 3, "O_">>();
}

TEST_CASE("grids of every shape keep their signs and find their lines") {
  check_random_grids<board>();
  check_random_grids<grid<1, 1, "_">>();
  check_random_grids<grid<6, 5, "_XO#">>();
  check_random_grids<grid<1, 7>>();
  check_random_grids<grid<31, 2, "_X">>();
  check_random_grids<grid<4, 5, "_abcdefg">>();
  check_random_grids<grid<5, 3, "0123456789">>();
}

TEST_CASE("a grid reads the same however it is typed") {
  for (const char* text : {"xx_/o__/___ o to move", "XX.|O--|... O to move\r\n", "XX_O_____O to move",
                           "\nX X _\r\nO _ _\r\n_ _ _\r\nO to move", "XX /O  /    O to move"}) {
    INFO(text);
    CHECK(board::parse(text).position == board{"XX_/O__/___ O to move"});
  }
}

TEST_CASE("a text that is no grid has a cause") {
  for (const auto& [text, words] : {std::pair{"XQ_/___/___", "not listed"},
                                    {"XX_/OO_", "rows"},
                                    {"", "rows"},
                                    {" to move", "not listed"},
                                    {"XX /OO /___", "blank"}}) {
    INFO(text);
    CHECK(!board::parse(text));
    CHECK(board::parse(text).message().find(words) != std::string_view::npos);
  }
}

TEST_CASE("grids and moves print, and grids hash as they compare") {
  std::ostringstream out;
  out << board{"xx. o.. ..."} << move_list{74, 5} << move_list{};
  CHECK(out.str() == "XX_/O__/___{74, 5}{}");
  CHECK(std::unordered_set{board{}.with_to_move('X'), board{}.with_to_move('X'), board{}.with_to_move('O')}
            .size() == 2);
}

TEST_CASE("a grid with a turn finds its position in a set, and so does a bare literal where X is to move") {
  const board wanted[] = {"X__/___/___ O to move", "XO_/___/___ X to move", "XOX/___/___ O to move",
                          "___/___/__X X to move"};
  const std::set ordered(std::begin(wanted), std::end(wanted));
  const std::unordered_set hashed(std::begin(wanted), std::end(wanted));
  for (const board each : wanted) {
    const board asked = each.to_move() == 'X' ? board::parse(each.text()).position : each;
    CHECK((ordered.contains(asked) && hashed.contains(asked)));
    const board other_turn = each.with_to_move(each.opponent());
    CHECK((!ordered.contains(other_turn) && !hashed.contains(other_turn)));
  }
}
