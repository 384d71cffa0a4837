#include "../../src/umm/flattener.hpp"

#include <algorithm>
#include <map>
#include <random>
#include <string>
#include <tuple>
#include <vector>

#include <dongtan/umm/execution/transcript.hpp>

#include "support/breaches.hpp"
#include "support/catch.hpp"
#include "support/spelt.hpp"

using namespace dongtan::umm;

namespace {

std::string flattened(const program& code) {
  testing::string_sink sink;
  dongtan::cli::flattener{code, sink}.spell();
  return sink.text;
}

std::string framed(const std::string& body) { return "어떻게\n" + body + "이 사람이름이냐ㅋㅋ\n"; }

std::string signs(int number) {
  return std::string{}.append(static_cast<std::size_t>(std::abs(number)), number < 0 ? ',' : '.');
}

/// Why a run has stopped, its exit status and its output.
std::tuple<status, int, std::string> outcome_of(const program& code, const std::vector<int>& inputs,
                                                long long max_steps) {
  scripted_console io{inputs};
  machine running{code};
  const status stopped = running.run(io, max_steps);
  return {stopped, running.exit_status(), std::string{io.output()}};
}

/// Every kind of statement and of value. Many jumps are computed, and some leave the program.
struct random_source {
  std::mt19937 random{1};

  int below(int end) { return static_cast<int>(random() % static_cast<unsigned>(end)); }
  std::string one_of(const std::vector<std::string>& all) { return all[random() % all.size()]; }

  std::string term() {
    const std::string base = one_of({"어", "어", "어어", "어어어", "식?", "어식?", ".,"});
    return base + signs(below(2) == 0 ? 0 : below(7) - 2);
  }

  std::string value() {
    const std::string first = term();
    return below(5) == 0 ? first + " " + term() : first;
  }

  std::string line(int line_count) {
    if (below(10) == 0) return one_of({"", "# 준."});
    std::string text;
    while (below(3) == 0) text += "동탄" + one_of({value(), term(), ""}) + "?";
    const std::string some_line = signs(1 + below(line_count + 1));
    const std::string assign = one_of({"엄", "어엄", "어어엄"});
    return text + one_of({assign + value(), assign + some_line, assign + some_line, assign,
                          "식" + value() + "!", "식" + value() + "!", "식" + value() + "ㅋ", "식ㅋ",
                          "준" + some_line, "준" + value(), below(3) == 0 ? "화이팅!" + value() : "식!"});
  }

  std::string text(int body_lines) {
    std::string body;
    for (int at = 0; at < body_lines; ++at) body += line(body_lines + 2) + "\n";
    return framed(body);
  }
};

}  // namespace

TEST_CASE("a flattened program has two jumps, and prints and ends as the original does", "[umm]") {
  constexpr long long most_steps = 300;
  random_source source;
  std::map<status, int> endings;
  for (int round = 0; round < 1500; ++round) {
    const std::string text = source.text(round % 16);
    INFO(text);
    const parse_result original = parse(text);
    const parse_result flat = parse(flattened(original.program));
    REQUIRE((original && flat));
    using dongtan::detail::syntax::opcode;
    using dongtan::detail::syntax::operation;
    CHECK(std::ranges::count(flat.program.operations, opcode::jump, &operation::code) == 2);

    std::vector<int> inputs(8);
    for (int& each : inputs) each = source.below(16) - 3;
    const auto expected = outcome_of(original.program, inputs, most_steps);
    const auto found = outcome_of(flat.program, inputs, (most_steps + 1) * flat.program.line_count());
    ++endings[std::get<status>(expected)];
    if (std::get<status>(expected) == status::running) {
      CHECK(std::get<std::string>(found).starts_with(std::get<std::string>(expected)));
    } else {
      CHECK(found == expected);
    }
  }
  for (const status each : {status::finished, status::running, status::input_ended,
                            status::jump_out_of_program, status::invalid_code_point}) {
    CHECK(endings[each] >= 10);
  }
}

TEST_CASE("a jump out of a flattened program lands on none of the added lines", "[umm]") {
  const parse_result original = parse(framed("식.!\n준식?\n식..!\n준어 어어\n"));
  const parse_result flat = parse(flattened(original.program));
  std::vector<int> targets{-0x7FFF'FFFF - 1, 0x7FFF'FFFF};
  for (int target = -40; target <= 40; ++target) targets.push_back(target);
  for (const int target : targets) {
    INFO(target);
    const auto found = outcome_of(flat.program, {target, 6}, 1000);
    CHECK(found == outcome_of(original.program, {target, 6}, 1000));
    if (target < 1 || target > 6) CHECK(found == std::tuple{status::jump_out_of_program, 0, "1"});
  }
}

TEST_CASE("flattening mends what C, Go and Rust would misread", "[umm]") {
  const std::string untidy = "\uFEFF\n어떻게\r\n 엄.어,, # note\n\n\n엄~동탄? 식!\n식ㅋㅋ\n준" + signs(10) +
                             "\n화이팅.!\n이 사람이름이냐!";
  const auto misread_in = [](const std::string& text) {
    std::set<std::string> names;
    for (const auto& [name, line] : testing::breaches_in(text)) names.insert(name);
    // These do not affect the three.
    for (const char* const name : {"nested-dongtan", "ending", "unassigned"}) names.erase(name);
    return names;
  };
  CHECK(misread_in(untidy).size() >= 12);
  CHECK(misread_in(flattened(parse(untidy).program)).empty());
}
