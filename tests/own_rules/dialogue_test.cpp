// The examples' .umm files, played through their dialogue.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <queue>
#include <set>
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
  return testing::read_file(BUILD_FOLDER + std::string{name == "tangles" ? "/tests/own_rules/" : "/games/"} +
                            name + ".umm");
}

const std::string prompt = "Move? 0 quits, -1 hints\n";

/// Plays every turn that can come up, and holds each reply and hint to the reference. The machine is copied
/// at each choice.
class match {
 public:
  explicit match(const std::string& name) : judge_{name}, parsed_{parse(text_of(name))} {
    for (const char ai : {'X', 'O'}) play_all(ai);
  }

  long long most_steps = 0;
  int turns = 0;
  int moves_not_optimal = 0;
  int moves_not_first_optimal = 0;
  int ai_losses[2]{};
  int endless_turns = 0;
  int stuck_endings = 0;

  /// That the AI wins against an opponent who moves at random, in a game that cannot repeat.
  double chance(char ai) const { return chance(ai, judge_.game.start); }

 private:
  struct reply {
    std::string printed;
    bool has_ended;
  };

  void play_all(char ai) {
    machine running{parsed_.program};
    scripted_console greeting;
    REQUIRE(running.run(greeting, 100'000) == status::input_ended);
    REQUIRE(greeting.output().ends_with("First? 0 you 1 AI\n"));
    ai_ = ai;
    met_.clear();
    answer(running, ai == 'X' ? 1 : 0, ai == 'X' ? "You are O\n" : "You are X\n", judge_.game.start);
    for (; !waiting_.empty(); waiting_.pop()) {
      auto& [asking, now] = waiting_.front();
      const reference::solution& known = judge_.positions.at(now);
      REQUIRE(give(asking, -1).printed == hint(known) + question(known));
      for (const auto& [move, next] : known.moves) answer(asking, move, "", next);
    }
  }

  reply give(machine& running, int input) {
    const int inputs[] = {input};
    scripted_console io{inputs};
    const long long steps_before = running.steps();
    const status stopped = running.run(io, 100'000);
    most_steps = std::max(most_steps, running.steps() - steps_before);
    REQUIRE((stopped == status::input_ended || (stopped == status::finished && running.exit_status() == 0)));
    return {std::string{io.output()}, stopped == status::finished};
  }

  /// Gives `input`, after which the position is `now` until the AI moves.
  void answer(machine running, int input, std::string expected, reference::state now) {
    ++turns;
    const auto [printed, has_ended] = give(running, input);
    std::set<reference::state> in_a_row;
    for (;;) {
      expected += "\n" + judge_.game.picture(now) + "\n";
      const reference::solution& known = judge_.positions.at(now);
      if (now.mover != ai_ || known.moves.empty() || !in_a_row.insert(now).second) break;
      expected += "AI plays ";
      if (!printed.starts_with(expected)) FAIL(printed << "instead of\n" << expected);
      const int move = ai_moves_[now] = std::stoi(printed.substr(expected.size()));
      moves_not_optimal += std::ranges::count(known.optimal, move) == 0 ? 1 : 0;
      moves_not_first_optimal += move != known.optimal.front() ? 1 : 0;
      expected += std::to_string(move) + "\n";
      now = known.after(move);
    }

    const reference::solution& known = judge_.positions.at(now);
    const bool goes_on = now.mover != ai_ && !known.moves.empty();
    expected += goes_on ? question(known) : verdict(now, known);
    if (printed != expected) FAIL(printed << "instead of\n" << expected);
    REQUIRE(has_ended != goes_on);
    if (goes_on && met_.insert(now).second) waiting_.emplace(running, now);
  }

  static std::string question(const reference::solution& known) {
    std::string text = "Moves:";
    for (const auto& [move, next] : known.moves) text.append(" ").append(std::to_string(move));
    return text + "\n" + prompt;
  }

  static std::string hint(const reference::solution& known) {
    const std::string move = "Hint: " + std::to_string(known.optimal.front());
    if (known.end.sign == 0) return move + ", draw\n";
    return move + (known.end.sign > 0 ? ", win in " : ", loss in ") + std::to_string(known.end.moves) + "\n";
  }

  std::string verdict(const reference::state& now, const reference::solution& known) {
    endless_turns += known.moves.empty() ? 0 : 1;
    if (!known.moves.empty() || known.end.sign == 0) return "Draw\n";
    const char winner = (known.end.sign > 0) == (now.mover == 'X') ? 'X' : 'O';
    ai_losses[ai_ == 'X' ? 0 : 1] += winner != ai_ ? 1 : 0;
    stuck_endings += known.is_stuck ? 1 : 0;
    return (known.is_stuck ? now.mover + std::string{" has no move\n"} : "") + winner + " wins\n";
  }

  double chance(char ai, const reference::state& now) const {
    const reference::solution& known = judge_.positions.at(now);
    if (known.moves.empty()) return known.end.sign == (now.mover == ai ? 1 : -1) ? 1 : 0;
    if (now.mover == ai) return chance(ai, known.after(ai_moves_.at(now)));
    double sum = 0;
    for (const auto& [move, next] : known.moves) sum += chance(ai, next);
    return sum / static_cast<double>(known.moves.size());
  }

  reference judge_;
  parse_result parsed_;
  char ai_ = 'X';
  std::map<reference::state, int> ai_moves_;
  /// The player's positions, and those whose moves are yet to be tried.
  std::set<reference::state> met_;
  std::queue<std::pair<machine, reference::state>> waiting_;
};

void check_portability(const std::string& name) {
  const std::string text = text_of(name);
  for (const auto& [rule, line] : testing::breaches_in(text)) {
    INFO(rule << " on line " << line);
    CHECK((name != "hexapawn" && name != "gonu"));  // They are short enough for upstream's C compiler.
    CHECK((rule == "c-budget" || (rule == "too-complex" && text.size() > 700'000)));
  }
}

}  // namespace

TEST_CASE("each of the examples in EXAMPLES plays the first optimal move on every turn, and is portable") {
  const char* const names = std::getenv("EXAMPLES");
  REQUIRE(names != nullptr);
  std::istringstream list{names};
  for (std::string name; list >> name;) {
    INFO(name);
    const match played{name};
    CHECK(played.turns > 20);
    CHECK(played.moves_not_first_optimal == 0);
    if (name == "tic_tac_toe") CHECK(played.most_steps <= 250);
    check_portability(name);
  }
  CHECK(text_of("tic_tac_toe").size() <= 200'000);
}

TEST_CASE("random graphs play right, with ragged pictures and an AI that would move for ever") {
  const match played{"tangles"};
  CHECK(played.moves_not_first_optimal == 0);
  CHECK(played.endless_turns > 10);
  CHECK(played.stuck_endings > 10);
  check_portability("tangles");
}

TEST_CASE("the careless player can be beaten from either side") {
  const match played{"tic_tac_toe_careless"};
  CHECK(played.ai_losses[0] > 0);
  CHECK(played.ai_losses[1] > 0);
}

// The two rates are from an expectimax search that shares no code with this project.
TEST_CASE("the trapper never loses, and beats a random opponent as often as an optimal player can") {
  const match played{"tic_tac_toe_trapper"};
  CHECK(played.moves_not_optimal == 0);
  CHECK(played.ai_losses[0] + played.ai_losses[1] == 0);
  CHECK(std::lround(1000 * played.chance('X')) == 995);
  CHECK(std::lround(1000 * played.chance('O')) == 916);
}

TEST_CASE(
    "a bad answer changes nothing, 0 quits, and only ten bad answers or 1,000 hints in a row end the game") {
  const std::string text = text_of("notakto");
  const std::string first = "First? 0 you 1 AI\n";
  const std::string question = "Moves: 1 2 3 4 6 7 8 9\n" + prompt;
  const std::string opening = "Both play X. Three in a row loses.\n" + first + "Invalid\n" + first +
                              "You are O\n\n_ _ _\n_ _ _\n_ _ _\n\nAI plays 5\n\n_ _ _\n_ X _\n_ _ _\n\n";
  const int least = std::numeric_limits<int>::min();
  CHECK(prints(text, {2, 1, 5, least, 0},
               opening + question + "Invalid\n" + question + "Invalid\n" + question));

  const std::string hint = "Hint: 1, loss in 5\n";
  std::string given_up = opening + question + hint;
  for (int strike = 0; strike < 10; ++strike) given_up += question + "Invalid\n";
  CHECK(prints(text, {-1, 1, -1, 5, 5, 5, 10, 99, -3, -2, 5, 5, 5}, given_up));

  std::vector<int> inputs{2, 1};
  inputs.resize(2000, -1);
  std::string hinted = opening;
  for (int asked = 0; asked < 1000; ++asked) hinted += question + hint;
  const parse_result parsed = parse(text);
  scripted_console io{inputs};
  CHECK(machine{parsed.program}.run(io, 1'000'000) == status::finished);
  CHECK(io.output() == hinted);
}
