#include <numeric>

#include <dongtan/k_in_a_row/geometry.hpp>
#include <dongtan/umm/execution/transcript.hpp>

#include "support/breaches.hpp"
#include "support/catch.hpp"
#include "support/playout.hpp"

using dongtan::detail::k_in_a_row::tic_tac_toe;
using namespace dongtan::umm;

namespace {

std::string built(std::string_view file_name) {
  return testing::read_file(BUILD_FOLDER "/" + std::string{file_name});
}

struct game_file {
  const char* name;
  dongtan::detail::k_in_a_row::spec spec;
};

/// Calls `test` with each playable file of the default build, and its text.
void for_each_game(const auto& test) {
  for (const game_file& entry :
       {game_file{"main.umm", tic_tac_toe}, {"2x1.umm", {2, 1, 2}}, {"tictactoe.umm", tic_tac_toe}}) {
    INFO(entry.name);
    test(entry, built(entry.name));
  }
}

struct dialogue {
  status stopped;
  std::string output;

  int count(const std::string& words) const {
    int found = 0;
    for (auto at = output.find(words); at != std::string::npos; at = output.find(words, at + 1)) ++found;
    return found;
  }
};

dialogue talk(const std::string& text, std::initializer_list<std::vector<int>> answers) {
  std::vector<int> inputs;
  for (const auto& run : answers) inputs.insert(inputs.end(), run.begin(), run.end());
  const parse_result parsed = parse(text);
  machine running{parsed.program};
  scripted_console io{inputs};
  const status stopped = running.run(io, 1'000'000);
  return {stopped, std::string{io.output()}};
}

}  // namespace

TEST_CASE("every game of the default build makes the oracle's move in every possible game", "[files]") {
  for_each_game([](auto entry, const std::string& text) {
    testing::oracle judge{entry.spec == tic_tac_toe ? "3x3k3" : "2x1k2"};
    const testing::playout played = play_out(text, judge, testing::coverage::every_game);
    CHECK(played.games_ai_first == (entry.spec == tic_tac_toe ? 92 : 1));
    CHECK(played.games_player_first == (entry.spec == tic_tac_toe ? 521 : 2));
    CHECK(played.games_ai_lost == 0);
    if (entry.name == std::string_view{"tictactoe.umm"}) CHECK(played.most_steps_in_turn <= 250);
  });
}

TEST_CASE("main.umm has case.umm inside it, below just one jump", "[files]") {
  const std::string game = built("main.umm");
  const std::size_t table = game.find(built("case.umm"));
  REQUIRE(table != std::string::npos);
  // Each further jump above the table costs upstream's C compiler seconds.
  CHECK(game.find("준") == game.rfind("준", table));
}

TEST_CASE("tictactoe.umm is small and portable", "[files]") {
  const std::string text = built("tictactoe.umm");
  CHECK(text.size() <= 16'000);
  CHECK(testing::breaches_in(text).empty());
}

TEST_CASE("the greeting numbers the cells, and 0 quits", "[files]") {
  CHECK(prints(built("tictactoe.umm"), {1, 0},
               "1 2 3\n4 5 6\n7 8 9\nFirst? 0 you 1 AI\n\n_ _ _\n_ X _\n_ _ _\nMove? 0 quits\n"));
}

TEST_CASE("a bad answer changes nothing, and ten in a row end the game", "[files]") {
  for_each_game([](auto entry, const std::string& text) {
    const int least = std::numeric_limits<int>::min();
    const int most = std::numeric_limits<int>::max();
    const std::vector<int> bad_starters{2, -1, 3, 99, least, least + 1, most, 65536, 10};
    const int occupied = entry.spec == tic_tac_toe ? 5 : 1;
    const std::vector<int> bad_moves{occupied,  -1,   entry.spec.cells() + 1, 99, least, least + 1, most,
                                     -occupied, 65536};

    const dialogue clean = talk(text, {{1, 2, 0}});
    const dialogue clumsy = talk(text, {bad_starters, {1}, bad_moves, {2, 0}});
    CHECK(clumsy.stopped == status::finished);
    CHECK(clumsy.count("Invalid\nFirst?") == 9);
    CHECK(clumsy.count("Move? 0 quits\nInvalid\n") == 9);
    CHECK(clumsy.output.ends_with(clean.output.substr(clean.output.find("\n\n"))));

    CHECK(talk(text, {bad_starters, {0}, {-1}}).stopped == status::input_ended);
    for (const dialogue& given_up : {talk(text, {bad_starters, {7}}), talk(text, {{1}, bad_moves, {-7}})}) {
      CHECK(given_up.stopped == status::finished);
      CHECK(given_up.count("Invalid") == 10);
      CHECK(given_up.count("wins") + given_up.count("Draw") == 0);
    }
  });
}
