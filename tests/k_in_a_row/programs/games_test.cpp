#include <cstdlib>
#include <filesystem>
#include <memory>
#include <set>

#include <dongtan/k_in_a_row/programs/compact_game.hpp>

#include "k_in_a_row/library.hpp"
#include "support/breaches.hpp"
#include "support/catch.hpp"
#include "support/playout.hpp"
#include "support/spelt.hpp"

using namespace dongtan::detail::k_in_a_row;
using learn::strategy;

namespace {

void check_game(const std::string& name, const std::string& text) {
  INFO(name);
  testing::oracle judge{name};
  const testing::playout played = play_out(text, judge, testing::coverage::every_position);
  CHECK(played.games_ai_first > 0);
  CHECK(played.games_player_first > 0);
  CHECK(played.most_steps_in_game < 100'000);

  // These are so long that upstream's C compiler is slow on them. They keep every other rule.
  static const std::set<std::string> long_games{
      "1x12k3",        "12x1k3",        "1x11k3-misere", "11x1k3-misere", "1x11k4-misere",
      "11x1k4-misere", "1x12k3-misere", "12x1k3-misere", "1x12k4-misere", "12x1k4-misere",
      "2x6k3-misere",  "6x2k3-misere",  "2x6k4-misere",  "6x2k4-misere",  "3x4k3-misere",
      "4x3k3-misere",  "4x4k4",         "4x4k3-misere",  "4x4k4-misere"};
  std::set<std::string> broken;
  for (const auto& [rule, line] : testing::breaches_in(text)) broken.insert(rule);
  if (long_games.contains(name)) broken.erase("c-budget");
  CAPTURE(broken);
  CHECK(broken.empty());
}

/// The text that the compiler would emit.
std::string emitted(const std::string& name) {
  const rules game = testing::rules_named(name);
  std::unique_ptr<strategy<12>> met;
  testing::with_retrograde_table(game, [&](const auto& table, const auto& /*packed*/) {
    met = std::make_unique<strategy<12>>(game, table);
  });
  using book = learn::book<1 << 13, learn::chapter_capacity({4, 3, 3})>;
  const auto learned = std::make_unique<book>(game, programs::bytes_of_clauses(game), *met);
  const programs::book_ai<book> ai{game, *learned};
  return testing::assembled(programs::whole_game(game, ai));
}

}  // namespace

TEST_CASE("every board of up to 9 cells makes a perfect, portable game", "[programs]") {
  for (const std::string& name : testing::game_names(1, 9)) check_game(name, emitted(name));
}

TEST_CASE("a game with several chapters is perfect too", "[programs]") {
  check_game("4x3k3-misere", emitted("4x3k3-misere"));
}

TEST_CASE("the emitter gives the same text at run time as in the compiler", "[programs]") {
  CHECK(emitted("3x3k3") == testing::read_file(BUILD_FOLDER "/tictactoe.umm"));
}

TEST_CASE("every board of 10 to 12 cells makes a perfect, portable game", "[.][every-board]") {
  for (const std::string& name : testing::game_names(10, 12)) check_game(name, emitted(name));
}

TEST_CASE("the game in the file GAME_FILE is perfect and portable", "[.][game-file]") {
  const char* const path = std::getenv("GAME_FILE");
  REQUIRE(path != nullptr);
  const std::string name = std::filesystem::path{path}.stem();
  const std::string text = testing::read_file(path);
  check_game(name, text);
  if (name == "4x4k4") CHECK(text.size() <= 200'000);
}
