// The examples' .umm files, played through their dialogue.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <limits>
#include <queue>
#include <random>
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
  return testing::read_file(BUILD_FOLDER +
                            std::string{name.ends_with("tangles") ? "/tests/own_rules/" : "/games/"} + name +
                            ".umm");
}

std::string prompt_with(int hint) { return "Move? 0 quits, " + std::to_string(hint) + " hints\n"; }

/// Plays every turn that can come up, and holds each reply and hint to the reference. The machine is copied
/// at each choice.
class match {
 public:
  explicit match(const std::string& name, int hint = 99)
      : judge_{name}, parsed_{parse(text_of(name))}, hint_{hint} {
    for (const auto& [now, known] : judge_.positions)
      for (const auto& [move, next] : known.moves) distinct_moves.insert(move);
    for (const char ai : {'X', 'O'}) play_all(ai);
  }

  std::set<int> distinct_moves;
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
    answer(running, ai == judge_.game.start.mover ? 1 : 0,
           "You are " + judge_.game.titles.at(ai == 'X' ? 'O' : 'X') + "\n", judge_.game.start);
    for (; !waiting_.empty(); waiting_.pop()) {
      auto& [asking, now] = waiting_.front();
      const reference::solution& known = judge_.positions.at(now);
      REQUIRE(give(asking, hint_).printed == hint(known) + question(known));
      try_bad_answers(asking, known);
      for (const auto& [move, next] : known.moves) answer(asking, move, "", next);
    }
  }

  /// Moves of other positions, which the program has codes for, and numbers next to this one's.
  void try_bad_answers(const machine& asking, const reference::solution& known) {
    std::set<int> answers{-1, known.moves.front().first + 1, known.moves.back().first - 1};
    std::ranges::sample(distinct_moves, std::inserter(answers, answers.end()), turns < 2000 ? 8 : 0, random_);
    for (const auto& [move, next] : known.moves) answers.erase(move);
    for (const int each : answers) {
      if (each == 0 || each == hint_) continue;
      machine running = asking;
      if (give(running, each).printed != "Invalid\n" + question(known)) FAIL(each << " is taken for a move");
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

  std::string question(const reference::solution& known) const {
    std::string text = "Moves:";
    for (const auto& [move, next] : known.moves) text.append(" ").append(std::to_string(move));
    return text + "\n" + prompt_with(hint_);
  }

  static std::string hint(const reference::solution& known) {
    const std::string move = "Hint: " + std::to_string(known.optimal.front());
    if (known.end.sign == 0) return move + ", draw\n";
    return move + (known.end.sign > 0 ? ", win in " : ", loss in ") + std::to_string(known.end.moves) + "\n";
  }

  std::string verdict(const reference::state& now, const reference::solution& known) {
    endless_turns += known.moves.empty() ? 0 : 1;
    if (!known.moves.empty()) return "Draw\n";
    std::string why = judge_.game.explanation(now);
    if (!why.empty()) why += '\n';
    if (known.end.sign == 0) return why + "Draw\n";
    const char winner = (known.end.sign > 0) == (now.mover == 'X') ? 'X' : 'O';
    ai_losses[ai_ == 'X' ? 0 : 1] += winner != ai_ ? 1 : 0;
    stuck_endings += known.is_stuck ? 1 : 0;
    if (known.is_stuck) why += judge_.game.titles.at(now.mover) + " has no move\n";
    return why + judge_.game.titles.at(winner) + " wins\n";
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
  int hint_;
  std::mt19937 random_{1};  // NOLINT(cert-msc51-cpp): the same answers in every run.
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
    CHECK((rule == "c-budget" || (rule == "character" && name == "toads_and_frogs")));
  }
}

}  // namespace

TEST_CASE("each of the examples in EXAMPLES plays the first optimal move on every turn, and is portable",
          "[examples]") {
  const char* const names = std::getenv("EXAMPLES");
  REQUIRE(names != nullptr);
  std::istringstream list{names};
  for (std::string name; list >> name;) {
    INFO(name);
    const match played{name};
    CHECK(played.turns > 20);
    CHECK(played.moves_not_first_optimal == 0);
    if (name == "tic_tac_toe") {
      CHECK(played.most_steps <= 250);
      CHECK(text_of(name).size() <= 200'000);
    }
    check_portability(name);
  }
}

TEST_CASE("random graphs play right, with ragged pictures and an AI that would move for ever") {
  const match played{"tangles"};
  CHECK(played.moves_not_first_optimal == 0);
  CHECK(played.endless_turns > 10);
  CHECK(played.stuck_endings > 10);
  check_portability("tangles");
}

TEST_CASE("moves with large numbers play right, and cost at most twice what the smallest do") {
  const match dense{"tangles"};
  const match scattered{"scattered_tangles", 9999};
  CHECK(scattered.moves_not_first_optimal == 0);
  CHECK(scattered.distinct_moves.size() > 400);
  CHECK(scattered.most_steps <= 2 * dense.most_steps + 2 * std::ssize(scattered.distinct_moves));
  CHECK(text_of("scattered_tangles").size() <= 2 * text_of("tangles").size() + 10'000);
  check_portability("scattered_tangles");
}

TEST_CASE("an explanation is in the file once, however many endings have it") {
  // The longest of `remark`'s texts is one character 200 times, which is as many lines that are alike.
  int copies = 0;
  int alike = 1;
  std::istringstream lines{text_of("tangles")};
  for (std::string line, earlier; std::getline(lines, line); earlier = line) {
    alike = line == earlier && line.starts_with("식") ? alike + 1 : 1;
    copies += alike == 200 ? 1 : 0;
  }
  CHECK(copies == 1);
}

TEST_CASE("the careless player can be beaten from either side", "[examples][full]") {
  const match played{"tic_tac_toe_careless"};
  CHECK(played.ai_losses[0] > 0);
  CHECK(played.ai_losses[1] > 0);
}

// The two rates are from an expectimax search that shares no code with this project.
TEST_CASE("the trapper never loses, and beats a random opponent as often as an optimal player can",
          "[examples][full]") {
  const match played{"tic_tac_toe_trapper"};
  CHECK(played.moves_not_optimal == 0);
  CHECK(played.ai_losses[0] + played.ai_losses[1] == 0);
  CHECK(std::lround(1000 * played.chance('X')) == 995);
  CHECK(std::lround(1000 * played.chance('O')) == 916);
}

TEST_CASE(
    "a bad answer changes nothing, 0 quits, and only ten bad answers or 1,000 hints in a row end the game",
    "[examples]") {
  const std::string text = text_of("notakto");
  const std::string first = "First? 0 you 1 AI\n";
  const std::string question = "Moves: 1 2 3 4 6 7 8 9\n" + prompt_with(99);
  const std::string opening =
      "Both play X. Three in a row loses.\n" + first + "Invalid\n" + first +
      "You are O (Second player)\n\n_ _ _\n_ _ _\n_ _ _\n\nAI plays 5\n\n_ _ _\n_ X _\n_ _ _\n\n";
  const int least = std::numeric_limits<int>::min();
  CHECK(prints(text, {2, 1, 5, least, 0},
               opening + question + "Invalid\n" + question + "Invalid\n" + question));

  const std::string hint = "Hint: 1, loss in 5\n";
  std::string given_up = opening + question + hint;
  for (int strike = 0; strike < 10; ++strike) given_up += question + "Invalid\n";
  CHECK(prints(text, {99, 1, 99, 5, 5, 5, 10, -1, -3, -2, 5, 5, 5}, given_up));

  std::vector<int> inputs{2, 1};
  inputs.resize(2000, 99);
  std::string hinted = opening;
  for (int asked = 0; asked < 1000; ++asked) hinted += question + hint;
  const parse_result parsed = parse(text);
  scripted_console io{inputs};
  CHECK(machine{parsed.program}.run(io, 1'000'000) == status::finished);
  CHECK(io.output() == hinted);
}
