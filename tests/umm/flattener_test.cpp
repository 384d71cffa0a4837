#include "../../src/umm/flattening.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <random>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include <dongtan/umm.hpp>

#include "support/breaches.hpp"
#include "support/catch.hpp"
#include "support/spelt.hpp"

using namespace dongtan::umm;
using dongtan::detail::syntax::opcode;
using dongtan::detail::syntax::operation;

namespace {

std::string flattened(const program& code) {
  testing::string_sink sink;
  dongtan::cli::spell_flattened(code, sink);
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

/// What a run prints on the C compiler, which keeps only the lowest byte of a character.
std::string output_on_c(const program& code, const std::vector<int>& inputs, long long max_steps) {
  struct lowest_bytes : scripted_console {
    using scripted_console::scripted_console;
    std::string bytes;
    void observe_effect(const dongtan::detail::execution::effect& taken) {
      if (taken.action == opcode::print_character) bytes += static_cast<char>(taken.value);
      if (taken.action == opcode::print_number) bytes += std::to_string(taken.value);
    }
  } io{inputs};
  machine{code}.run(io, max_steps);
  return io.bytes;
}

bool is_warned_of(const program& code) {
  return dongtan::cli::find_wide_characters(code).first_unknown_line.has_value();
}

/// Every kind of statement and of value. Many jumps are computed, and some leave the program.
struct random_source {
  std::mt19937 random{1};
  /// Also gives values that are characters of two, three and four bytes, and prints more often.
  bool has_wide_characters = false;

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

  /// Each is near a change in the number of bytes, or in the surrogates: 2^7, 2^11, 27 * 2^11 and 2^16.
  std::string wide_value() {
    return one_of({"........ .... ....", "........ ........ ........ ....",
                   signs(27) + " ........ " + signs(256), signs(256) + " " + signs(256)});
  }

  std::string wide_statement() {
    const std::string variable = one_of({"", "어"});
    const std::string print = "식어" + variable + signs(below(7) - 2) + "ㅋ";
    return one_of({variable + "엄" + wide_value(), print, print, "식" + wide_value() + "ㅋ"});
  }

  std::string line(int line_count) {
    if (below(10) == 0) return one_of({"", "# 준."});
    std::string text;
    while (below(3) == 0) text += "동탄" + one_of({value(), term(), ""}) + "?";
    if (has_wide_characters && below(3) != 0) return text + wide_statement();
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
  std::map<int, int> programs_by_bytes_in_a_character;
  for (int round = 0; round < 3000; ++round) {
    source.has_wide_characters = round >= 1500;
    const std::string text = source.text(round % 16);
    INFO(text);
    const parse_result original = parse(text);
    const parse_result flat = parse(flattened(original.program));
    REQUIRE((original && flat));
    CHECK(std::ranges::count(flat.program.operations, opcode::jump, &operation::code) == 2);
    CHECK((dongtan::cli::is_flattened(flat.program) && !dongtan::cli::is_flattened(original.program)));

    std::vector<int> inputs(8);
    for (int& each : inputs) each = source.below(16) - 3;
    const long long flat_steps = 3 * (most_steps + 1) * flat.program.line_count();
    const auto expected = outcome_of(original.program, inputs, most_steps);
    const auto found = outcome_of(flat.program, inputs, flat_steps);
    const auto& output = std::get<std::string>(expected);
    ++endings[std::get<status>(expected)];
    if (std::get<status>(expected) == status::running) {
      CHECK(std::get<std::string>(found).starts_with(output));
    } else {
      CHECK(found == expected);
    }

    if (is_warned_of(original.program)) continue;
    CHECK(output_on_c(flat.program, inputs, flat_steps) == std::get<std::string>(found));
    std::set<int> lengths;
    for (const char byte : output) lengths.insert(std::countl_one(static_cast<unsigned char>(byte)));
    for (const int length : lengths) ++programs_by_bytes_in_a_character[length];
  }
  for (const status each : {status::finished, status::running, status::input_ended,
                            status::jump_out_of_program, status::invalid_code_point}) {
    CHECK(endings[each] >= 10);
  }
  for (const int length : {2, 3, 4}) CHECK(programs_by_bytes_in_a_character[length] >= 100);
}

TEST_CASE("a jump out of a flattened program lands on none of the added lines", "[umm]") {
  std::vector<int> targets{-0x7FFF'FFFF - 1, 0x7FFF'FFFF};
  for (int target = -40; target <= 60; ++target) targets.push_back(target);
  // The second and third print é, and so have lines added for its bytes.
  for (const std::string& print :
       {std::string{"식..!"}, "식" + signs(0xE9) + "ㅋ", "식어" + signs(0xE9) + "ㅋ"}) {
    const parse_result original = parse(framed("식.!\n준식?\n" + print + "\n준어 어어\n"));
    const parse_result flat = parse(flattened(original.program));
    for (const int target : targets) {
      INFO(target);
      const auto found = outcome_of(flat.program, {target, 6}, 1000);
      CHECK(found == outcome_of(original.program, {target, 6}, 1000));
      if (target < 1 || target > 6) CHECK(found == std::tuple{status::jump_out_of_program, 0, "1"});
    }
  }
}

TEST_CASE("a line that prints one of several characters prints the right bytes", "[umm]") {
  // 1 picks é, 2 picks 엄, and any other answer A.
  const parse_result original = parse(framed("엄식?\n어엄" + signs('A') + "\n동탄어,?어엄" + signs(0xE9) +
                                             "\n동탄어,,?어엄" + signs(0xC5C4) + "\n식어어ㅋ\n"));
  const parse_result flat = parse(flattened(original.program));
  CHECK(!is_warned_of(original.program));
  for (const auto& [answer, text] : {std::pair{1, "é"}, {2, "엄"}, {3, "A"}})
    CHECK(output_on_c(flat.program, {answer}, 1000) == text);
}

TEST_CASE("a line that prints a known character or its input prints the right one", "[umm]") {
  const parse_result original = parse(framed("엄식?\n동탄어?엄" + signs(0xE9) + "\n식어ㅋ\n"));
  const parse_result flat = parse(flattened(original.program));
  CHECK(is_warned_of(original.program));
  CHECK(output_on_c(flat.program, {0}, 1000) == "é");
  CHECK(output_on_c(flat.program, {'A'}, 1000) == "A");
}

TEST_CASE("a condition that wraps round to 0 changes no character", "[umm]") {
  // 65,536 times itself is 0, so é is replaced by A.
  const parse_result original = parse(framed("엄" + signs(256) + " " + signs(256) + "\n어엄" + signs(0xE9) +
                                             "\n동탄어 어?어엄" + signs('A') + "\n식어어ㅋ\n"));
  CHECK(output_on_c(parse(flattened(original.program)).program, {}, 1000) == "A");
}

TEST_CASE("a condition that may wrap round to 0 shows GCC no even constant factor", "[umm]") {
  const parse_result flat = parse(flattened(parse(framed("엄식?\n동탄... 어 ..?식.!\n")).program));
  CHECK(output_on_c(flat.program, {-0x7FFF'FFFF - 1}, 1000) == "1");
  CHECK(output_on_c(flat.program, {1}, 1000).empty());
  for (const operation& each : flat.program.operations) {
    if (each.code != opcode::guard) continue;
    for (const auto& factor : flat.program.terms_of(each))
      CHECK((!factor.is_constant() || factor.offset == 3));
  }
}

TEST_CASE("a text of say is printed as bytes, even where a jump is on input", "[umm]") {
  static constexpr auto greeting = assemble([] {
    constexpr auto scratch = "scratch"_var;
    return block(declare(scratch), say("é 엄준식 😀\n", scratch));
  });
  std::string text{greeting};
  CHECK(!is_warned_of(parse(text).program));
  for (const char* const line_2 : {"", "동탄식??준식?"}) {
    text.insert(text.find('\n') + 1, line_2);
    CHECK(output_on_c(parse(flattened(parse(text).program)).program, {1}, 10'000) == "é 엄준식 😀\n");
  }
}

TEST_CASE("each character of a long text adds few bytes, and is printed right", "[umm]") {
  constexpr std::size_t characters = 3000;
  std::string body = "엄" + signs(0xE9) + "\n";
  std::string text;
  for (std::size_t at = 0; at < characters; ++at) {
    body += "식어ㅋ\n";
    text += "é";
  }
  const std::string flat = flattened(parse(framed(body)).program);
  CHECK(flat.size() < 400 * characters);
  CHECK(output_on_c(parse(flat).program, {}, unlimited_steps) == text);
}

TEST_CASE("a line that only pads a program gets no condition", "[umm]") {
  const auto conditions_in = [](const std::string& body) {
    const parse_result flat = parse(flattened(parse(framed(body)).program));
    return std::ranges::count(flat.program.operations, opcode::guard, &operation::code);
  };
  CHECK(conditions_in("엄.\n엄..\n엄...\n식어!\n") == conditions_in("엄...\n식어!\n"));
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
