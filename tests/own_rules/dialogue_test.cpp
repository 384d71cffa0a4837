// The examples' .umm files, played through their dialogue.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <sstream>

#include <dongtan/umm/execution/transcript.hpp>

#include "reference.hpp"
#include "support/breaches.hpp"
#include "support/catch.hpp"
#include "support/playout.hpp"

using namespace dongtan::umm;
using testing::reference;

namespace {

std::string text_of(const std::string& name) {
  return testing::read_file(BUILD_FOLDER "/games/" + name + ".umm");
}

/// What comes of all the games from some position on.
struct tally {
  long long games = 0;
  long long ai_losses = 0;
  /// Against an opponent who moves at random.
  double ai_chance = 0;
};

/// Plays every game, and holds each reply to the reference. The machine is copied at each choice.
class match {
 public:
  explicit match(const std::string& name) : judge_{name}, parsed_{parse(text_of(name))} {}

  long long most_steps = 0;
  int moves_not_optimal = 0;
  int moves_not_first_optimal = 0;

  tally play_all(char ai) {
    machine running{parsed_.program};
    scripted_console greeting;
    REQUIRE(running.run(greeting, 100'000) == status::input_ended);
    REQUIRE(greeting.output().ends_with(".\nFirst? 0 you 1 AI\n"));
    ai_ = ai;
    return answer(running, ai == 'X' ? 1 : 0, judge_.start);
  }

 private:
  /// Gives `input`, after which the position is `now` until the AI moves.
  tally answer(machine running, int input, reference::state now) {
    const int inputs[] = {input};
    scripted_console io{inputs};
    const long long steps_before = running.steps();
    const status stopped = running.run(io, 100'000);
    most_steps = std::max(most_steps, running.steps() - steps_before);

    const std::string printed{io.output()};
    std::string expected;
    if (const reference::solution& known = judge_.positions.at(now);
        now.mover == ai_ && !known.moves.empty()) {
      REQUIRE(printed.starts_with("AI plays "));
      const int move = std::stoi(printed.substr(9));
      const auto played = std::ranges::find(known.moves, move, [](const auto& each) { return each.first; });
      REQUIRE(played != known.moves.end());
      moves_not_optimal += std::ranges::count(known.optimal, move) == 0 ? 1 : 0;
      moves_not_first_optimal += move != known.optimal.front() ? 1 : 0;
      expected = "AI plays " + std::to_string(move) + "\n";
      now = played->second;
    }
    const reference::solution& known = judge_.positions.at(now);
    if (printed != expected + screen(now, known))
      FAIL(printed << "instead of\n" << expected << screen(now, known));
    REQUIRE(stopped == (known.moves.empty() ? status::finished : status::input_ended));
    REQUIRE(running.exit_status() == 0);

    if (known.moves.empty()) {
      const int for_ai = now.mover == ai_ ? known.end.sign : -known.end.sign;
      return {1, for_ai < 0 ? 1 : 0, for_ai > 0 ? 1.0 : 0.0};
    }
    tally total;
    for (const auto& [move, next] : known.moves) {
      const tally each = answer(running, move, next);
      total.games += each.games;
      total.ai_losses += each.ai_losses;
      total.ai_chance += each.ai_chance / static_cast<double>(known.moves.size());
    }
    return total;
  }

  std::string screen(const reference::state& now, const reference::solution& known) const {
    std::string text = "\n";
    for (int cell = 0; const char each : now.cells) text += {each, ++cell % judge_.width == 0 ? '\n' : ' '};
    if (known.moves.empty() && known.end.sign == 0) return text + "Draw\n";
    if (known.moves.empty())
      return text + ((known.end.sign > 0) == (now.mover == 'X') ? "X wins\n" : "O wins\n");
    text += "Moves:";
    for (const auto& [move, next] : known.moves) text.append(" ").append(std::to_string(move));
    return text + "\nMove? 0 quits\n";
  }

  reference judge_;
  parse_result parsed_;
  char ai_ = 'X';
};

int in_tenths_of_a_percent(const tally& played) {
  return static_cast<int>(std::lround(1000 * played.ai_chance));
}

}  // namespace

TEST_CASE("each of the examples in EXAMPLES plays the first optimal move in every game, and is portable") {
  const char* const names = std::getenv("EXAMPLES");
  REQUIRE(names != nullptr);
  std::istringstream list{names};
  for (std::string name; list >> name;) {
    INFO(name);
    match played{name};
    CHECK(played.play_all('X').games > 1);
    CHECK(played.play_all('O').games > 1);
    CHECK(played.moves_not_first_optimal == 0);
    CHECK(played.most_steps <= 200);
    for (const auto& [rule, line] : testing::breaches_in(text_of(name))) {
      CHECK(name != "hexapawn");  // It alone is short enough for upstream's C compiler.
      CHECK((rule == "c-budget" || (rule == "too-complex" && name == "connect_four")));
    }
  }
  CHECK(text_of("tic_tac_toe").size() <= 300'000);
}

TEST_CASE("the careless player can be beaten from either side") {
  match played{"tic_tac_toe_careless"};
  CHECK(played.play_all('X').ai_losses > 0);
  CHECK(played.play_all('O').ai_losses > 0);
}

// The two rates are from an expectimax search that shares no code with this project.
TEST_CASE("the trapper never loses, and beats a random opponent as often as an optimal player can") {
  match played{"tic_tac_toe_trapper"};
  const tally as_x = played.play_all('X');
  const tally as_o = played.play_all('O');
  CHECK(played.moves_not_optimal == 0);
  CHECK(as_x.ai_losses + as_o.ai_losses == 0);
  CHECK(in_tenths_of_a_percent(as_x) == 995);
  CHECK(in_tenths_of_a_percent(as_o) == 916);
}

TEST_CASE("a bad answer changes nothing, 0 quits, and ten bad answers in a row end the game") {
  const std::string text = text_of("notakto");
  const std::string greeting = "Both play X. Three in a row loses.\n";
  const std::string first = "First? 0 you 1 AI\n";
  const std::string screen = "\n_ _ _\n_ X _\n_ _ _\nMoves: 1 2 3 4 6 7 8 9\nMove? 0 quits\n";
  const int least = std::numeric_limits<int>::min();
  CHECK(prints(text, {2, 1, 5, least, 0},
               greeting + first + "Invalid\n" + first + "AI plays 5\n" + screen + "Invalid\n" + screen +
                   "Invalid\n" + screen));

  std::string given_up = greeting + first + "Invalid\n" + first + "AI plays 5\n";
  for (int strike = 0; strike < 10; ++strike) given_up += screen + "Invalid\n";
  CHECK(prints(text, {-1, 1, 5, 5, 5, 10, 99, -1, -2, 5, 5, 5}, given_up));
}
