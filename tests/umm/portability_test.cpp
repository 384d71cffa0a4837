#include <algorithm>
#include <cstddef>
#include <random>
#include <string>
#include <vector>

#include <dongtan/umm/execution/machine.hpp>

#include "support/breaches.hpp"
#include "support/catch.hpp"

using testing::breaches;
using testing::breaches_in;

namespace {

std::string times(int count, const std::string& text) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

std::string dots(int count) { return times(count, "."); }
std::string jump(int line) { return "준" + dots(line); }
std::string variable(int number) { return times(number, "어"); }
std::string assign(int number) { return variable(number - 1) + "엄"; }

/// A program that sets variable 1 to 1, has `body` from line 4 on, and then the portable ending.
std::string around(const std::string& body) {
  const auto breaks = std::ranges::count(body, '\n') + std::ranges::count(body, '~');
  return "어떻게\n\n엄.\n" + body + "\n동탄" + variable(200) + "?" + jump(static_cast<int>(breaks) + 7) +
         "\n화이팅!.\n엄.\n이 사람이름이냐ㅋㅋ\n";
}

struct example {
  std::string body;
  /// Null if the body is portable.
  const char* hazard = nullptr;
  int line = 4;
};

void check_examples(const std::vector<example>& examples) {
  for (const auto& [body, hazard, line] : examples) {
    INFO(body.substr(0, 500));
    CHECK(breaches_in(around(body)) == (hazard == nullptr ? breaches{} : breaches{{hazard, line}}));
  }
}

}  // namespace

TEST_CASE("forms on which all nine interpreters agree are not reported", "[umm]") {
  check_examples({
      {"식어!\n식ㅋ\n엄식?\n동탄어,, 어.?준..\n어엄., .,."},
      {"엄\n어엄\n동탄어?엄\n식어어!"},
      {"엄어.,.\n엄어,..,"},
      {"준......\n\n엄."},
      {"어엄\n\n준......."},
      {"준.....\n엄\n\n\n\n엄."},
      {"준....."},
  });
  CHECK(breaches_in("어떻게\n\n동탄어?준.....\n화이팅!.\n엄.\n이 사람이름이냐ㅋㅋ\n").empty());
}

TEST_CASE("each hazard in a line is reported there", "[umm]") {
  check_examples({
      {"\n\n준.......", "blank-line", 5},
      {"엄\n\n준.......", "blank-line", 5},
      {"# note", "comment"},
      {"엄.#note", "comment"},
      {"엄.~엄.", "tilde"},
      {" 엄.", "blanks"},
      {"엄. ", "blanks"},
      {"엄.\r", "carriage-return"},
      {"엄어.,", "mixed-signs"},
      {"엄.. 어,.,.", "mixed-signs"},
      {"엄.어", "term-order"},
      {"식.. ,어.!", "term-order"},
      {"동탄어? 엄.", "dongtan-space"},
      {"식" + dots(65) + "ㅋㅋ", "print-ending"},
      {"식ㅋㅋ", "print-ending"},
      {assign(257) + ".", "high-variable"},
      {"식!", "empty-value"},
      {"동탄?엄.", "empty-value"},
      {"동탄어?동탄어?엄.", "nested-dongtan"},
      {"어엄식?", "input-form"},
      {"엄식?.", "input-form"},
      {"동탄어?엄식?", "input-form"},
      {"동탄어?화이팅!.", "ending"},
  });
  CHECK(breaches_in(around("엄식?어")) == breaches{{"term-order", 4}, {"input-form", 4}});
}

TEST_CASE("each hazard of the whole file is reported", "[umm]") {
  const std::string clean = around("엄.");
  const auto with = [&](const std::string& old, const std::string& replacement) {
    return breaches_in(std::string{clean}.replace(clean.rfind(old), old.size(), replacement));
  };
  CHECK(breaches_in("\uFEFF" + clean) == breaches{{"byte-order-mark", 1}});
  CHECK(breaches_in("\n" + clean) == breaches{{"header", 1}});
  for (const char* const end : {"ㅋㅋ\n\n", "ㅋㅋ", "ㅋㅋㅋ\n", "ㅋ\n", "\n", "!\n"}) {
    CHECK(with("ㅋㅋ\n", end) == breaches{{"footer", 8}});
  }
  CHECK(with("ㅋㅋ\n", "ㅋㅋ#\n") == breaches{{"comment", 8}});
  CHECK(with("화이팅!.", "화이팅.!") == breaches{{"exit-value", 6}});
  CHECK(with("엄.", "엄식?").contains({"ending", 8}));
  CHECK(breaches_in(around(assign(200))).contains({"ending", 8}));
  CHECK(breaches_in("어떻게\n엄.\n이 사람이름이냐ㅋㅋ\n") == breaches{{"line-2", 2}, {"ending", 3}});
  check_examples({
      {times(500, "준..\n") + "엄."},
      {times(550, "준..\n") + "엄.", "c-budget", 558},
      {times(250, "준어.\n") + "엄.", "c-budget", 258},
  });
}

TEST_CASE("a computed jump is costly if many lines have to run before it", "[umm]") {
  // With 5,000 such lines the C compiler takes 390 MB, and without them 60 MB.
  const std::string lines = times(5000, "엄.\n");
  const std::string computed = "동탄어?준어...";
  check_examples({
      {lines + computed, "c-budget", 5008},
      {jump(5007) + "\n" + lines + computed + "\n" + jump(5008) + "\n" + jump(5), "c-budget", 5011},
      {computed + "\n" + lines + computed},
      {"동탄어?" + jump(5005) + "\n" + lines + computed},
      {lines + "동탄어?" + jump(4)},
  });
}

TEST_CASE("a read is reported if some path reaches it before an assignment", "[umm]") {
  check_examples({
      {"엄어어\n어엄.", "unassigned"},
      {"동탄어,?식어어!", "unassigned"},
      {"동탄어?식어어!"},
      {"동탄어?어엄.\n식어어!", "unassigned", 5},
      {"엄식?\n동탄어?어엄.\n식어어!", "unassigned", 6},
      {"엄식?\n동탄어?어엄.\n동탄어?식어어!"},
      {"엄식?\n동탄어?" + jump(7) + "\n어엄.\n식어어!", "unassigned", 7},
      {jump(7) + "\n식어어!\n" + jump(9) + "\n어엄.\n" + jump(5)},
      {"준어.....\n어엄.\n식어어!", "unassigned", 6},
      // Only the thousandth turn of the loop reads it.
      {"엄어.\n동탄어" + times(1000, ",") + "?식어어!\n" + jump(4), "unassigned", 5},
  });
}

TEST_CASE("a subroutine returns to each caller with that caller's variables", "[umm]") {
  // Line 5 returns to variable 2. The loop that counts has too many states to follow one by one.
  const auto calls = [](const std::string& after_first) {
    const std::string count_zeros = "어어어엄\n어어어엄어어어어.\n엄식?\n동탄어?" + jump(7);
    return jump(6) + "\n준어어\n" + count_zeros + "\n어엄" + dots(12) + "\n" + jump(5) + "\n" + after_first +
           "\n어어엄.\n어엄" + dots(16) + "\n" + jump(5) + "\n엄어어어";
  };
  check_examples({{calls("엄.")}, {calls("엄어어어"), "unassigned", 12}});
}

TEST_CASE("a subroutine may have more than a thousand callers", "[umm]") {
  // Line 5 returns to variable 2. Any caller may be passed over, as in a game.
  std::string body = jump(6) + "\n준어어";
  constexpr int callers = 1100;
  for (int line = 6; line < 6 + 3 * callers; line += 3)
    body += "\n엄식?\n어엄" + dots(line + 3) + "\n동탄어?" + jump(5);
  CHECK(breaches_in(around(body + "\n" + jump(6))) == breaches{{"c-budget", 3 * callers + 10}});
}

TEST_CASE("a counter may leave too many states to follow a thousand callers one by one", "[umm]") {
  // Line 5 returns to variable 2, and line 6 counts the rounds.
  std::string body = jump(6) + "\n준어어\n엄어.\n어어엄식?";
  constexpr int callers = 1100;
  for (int line = 8; line < 8 + 2 * callers; line += 2)
    body += "\n어엄" + dots(line + 2) + "\n동탄어어어?" + jump(5);
  const breaches found = breaches_in(around(body + "\n" + jump(6)));
  CHECK(found == breaches{{"input-form", 7}, {"c-budget", 2 * callers + 12}});
}

TEST_CASE("a jump must land between line 2 and the ending", "[umm]") {
  check_examples({
      {"준.", "jump-target"},
      {"준,", "jump-target"},
      {jump(6), "jump-target"},
      {jump(7), "jump-target"},
      {jump(8), "jump-target"},
      {"준어......", "jump-target"},
      {"엄어.\n어엄어 ..\n동탄어,,,?준어어...\n준....", "jump-target", 6},
      {"엄식?\n준어", "jump-on-input", 5},
      {"엄식?\n어엄어.\n엄.\n동탄어,?준어어 ..", "jump-on-input", 7},
      {"엄식?\n동탄어, 어,,?준어.....\n엄."},
      {"엄식?\n동탄어, 어,,,?준어.....\n엄.", "jump-target", 5},
      // A test of the input tells what its copy holds, until either is overwritten.
      {"엄식?\n어엄어.\n엄어,,\n동탄어?준어어"},
      {"엄식?\n어엄어,\n엄어,,\n동탄어?준어어", "jump-target", 7},
      {"엄식?\n어엄어.\n엄식?\n동탄어,,?준어어", "jump-on-input", 7},
      {"엄식?\n어엄어.\n동탄어어?엄..\n동탄어,,?준어어", "jump-target", 7},
      // The input is 1 or 2, so the targets are 2 and 6, or 3 and 8.
      {"엄식?\n동탄어, 어,,?준어 어.\n엄."},
      {"엄식?\n동탄어, 어,,?준어 어..\n엄.", "jump-target", 5},
  });
}

TEST_CASE("computed values and prompts are followed", "[umm]") {
  check_examples({
      {"엄.." + times(30, " .."), "overflow"},
      {"엄,," + times(30, " ..")},
      {"엄,," + times(30, " ..") + " ,", "overflow"},
      {"엄.." + times(70, " ..") + " .,"},
      {"엄어 ...\n준....", "overflow"},
      {"식..........ㅋ", "character"},
      {"식어ㅋ", "character"},
      {"식어" + dots(31) + "ㅋ"},
      {"식어!\n엄식?", "prompt", 5},
      {"엄식?\n식어!\n준....", "prompt"},
      {"식어!\n동탄어?식ㅋ\n엄식?", "prompt", 6},
  });
}

TEST_CASE("a loop that may go on for ever does not hide what follows it", "[umm]") {
  // Lines 4 to 8 count until the input is 0. Then variable 3 is 100, or 100,000 if the next input is 0.
  const std::string loop = "어엄\n어엄어어.\n엄식?\n동탄어?" + jump(9) + "\n" + jump(5) + "\n";
  const std::string ten_to_the_fifth = dots(100) + " " + dots(1000);
  const std::string choice = "엄식?\n어어엄" + dots(100) + "\n동탄어?어어엄" + ten_to_the_fifth + "\n";
  check_examples({{loop + choice + "식어어어 " + ten_to_the_fifth + "!", "overflow", 12},
                  {loop + choice + "식어어어ㅋ", "character", 12},
                  {loop + choice + "식어어어!"}});
}

TEST_CASE("the limit on work holds within one line", "[umm]") {
  std::string factors = "어";
  for (int root = 1; root < 2000; ++root) factors += " 어" + times(root, ",");
  const std::string body = "엄식?\n동탄" + factors + times(100'000, " 어") + "?식어!";
  CHECK(breaches_in(around(body)) == breaches{{"too-complex", 9}});
}

TEST_CASE("paths merge where there are too many, and the check says when it gives up", "[umm]") {
  std::string choices;
  for (int number = 2; number < 60; ++number) choices += "엄식?\n동탄어?" + assign(number) + ".\n";
  check_examples({{choices + "엄."}, {choices + "엄" + variable(59), "unassigned", 120}});

  const breaches found =
      breaches_in(around(assign(100'000) + "\n" + times(500, "엄식?\n동탄어?엄\n") + "엄"));
  CHECK(found == breaches{{"high-variable", 4}, {"too-complex", 1009}});
}

namespace {

/// Gives small numbers for ever, and drops what is printed.
struct random_console {
  std::mt19937& random;

  dongtan::umm::status read(int& number) {
    number = static_cast<int>(random() % 7) - 2;
    return dongtan::umm::status::running;
  }
  static dongtan::umm::status write(std::string_view /*text*/) { return dongtan::umm::status::running; }
};

/// Its values are never products, so that they stay within 32 bits.
std::string random_body(std::mt19937& random, int lines) {
  const auto below = [&](int end) { return static_cast<int>(random() % static_cast<unsigned>(end)); };
  const auto term = [&] {
    const std::string name = variable(1 + below(3));
    const int count = below(3);
    return name + times(count, below(2) == 0 ? "." : ",");
  };
  std::string body = "엄식?";
  for (int line = 1; line < lines; ++line) {
    body += "\n";
    if (below(3) == 0) {
      body += "동탄" + term();
      body += below(3) == 0 ? " " + term() + "?" : "?";
    }
    const std::string target = assign(1 + below(3));
    const std::string some_line = dots(4 + below(lines + 1));
    const std::string actions[] = {target + some_line, target + some_line, target + term(), "엄식?",
                                   "준" + some_line,   "준" + term()};
    body += actions[below(6)];
  }
  return body;
}

/// Runs a program a line at a time, and returns the reads and jumps that went wrong.
breaches faults_in_a_run(const dongtan::umm::program& code, std::mt19937& random) {
  using dongtan::detail::syntax::opcode;
  const int ending = code.line_count() - 3;
  dongtan::umm::machine running{code};
  random_console io{random};
  std::set<int> assigned{0};
  for (int step = 0; step < 200 && running.line() < ending; ++step) {
    const int line = running.line();
    for (const auto& operation : code.line(line)) {
      bool is_zero = false;
      for (const auto& each : code.terms_of(operation)) {
        if (!assigned.contains(each.variable)) return {{"unassigned", line}};
        is_zero = is_zero || running.variable(each.variable) + each.offset == 0;
      }
      if (operation.code == opcode::guard && !is_zero) break;
      assigned.insert(operation.variable);
    }
    const bool failed = running.run(io, 1) != dongtan::umm::status::running;
    if (failed || running.line() < 2 || running.line() > ending) return {{"jump-target", line}};
  }
  return {};
}

}  // namespace

TEST_CASE("no run of a program that passes reads too early or jumps astray", "[umm]") {
  std::mt19937 random{1};
  int passed = 0;
  int went_wrong = 0;
  for (int round = 0; round < 1500; ++round) {
    const std::string text = around(random_body(random, 4 + round % 8));
    const bool passes =
        std::ranges::all_of(breaches_in(text), [](const auto& found) { return found.first == "input-form"; });
    const auto parsed = dongtan::umm::parse(text);
    bool is_faulty = false;
    for (int run = 0; run < 10; ++run)
      is_faulty = is_faulty || !faults_in_a_run(parsed.program, random).empty();
    INFO(text);
    CHECK_FALSE((passes && is_faulty));
    passed += passes ? 1 : 0;
    went_wrong += is_faulty ? 1 : 0;
  }
  CHECK(passed > 100);
  CHECK(went_wrong > 100);
}
