#include <algorithm>
#include <random>

#include <dongtan/umm.hpp>

#include "support/breaches.hpp"
#include "support/catch.hpp"
#include "support/spelt.hpp"

using namespace dongtan::umm;
using testing::assembled;

namespace {

constexpr auto n = "n"_var;

constexpr auto countdown = assemble([] {
  return block(declare(n), read_into(n), here("loop"_label), print_number(n * 2), assign(n, n - 1),
               when_zero(n, stop()), jump("loop"_label));
});
static_assert(prints(countdown, {3}, "642"));
static_assert(!prints(countdown, {3}, "64"));
static_assert(!prints(countdown, {}, ""));

constexpr auto m = "m"_var;

// A jump past a label lands on the line that the author counted to.
static_assert(prints(assemble([] {
                       return block(declare(n), repeat(2, [](int) { return assign(n, 7); }),
                                    jump("skip"_label + 1), here("skip"_label), jump("show"_label),
                                    here("show"_label), print_number(n), stop(),
                                    repeat(6, [](int) { return jump("show"_label); }));
                     }),
                     {}, "7"));

// One name, written twice with different indices.
static_assert(prints(assemble([] {
                       return block(jump("a"_label[1]), here("a"_label[0]), print_number(0),
                                    here("a"_label[1]), print_number(1));
                     }),
                     {}, "1"));

// A run that is longer than a short one, and ends.
static_assert(prints(assemble([] {
                       return block(declare(n), read_into(n), here("loop"_label), assign(n, n - 1),
                                    when_zero(n, jump("done"_label)), jump("loop"_label), here("done"_label),
                                    say("끝", n));
                     }),
                     {500}, "끝"));

std::string output_of(const std::string& text, const std::vector<int>& inputs = {}) {
  const parse_result parsed = parse(text);
  REQUIRE(parsed.error == syntax_error::none);
  machine running{parsed.program};
  scripted_console io{inputs};
  REQUIRE(running.run(io, 100'000) == status::finished);
  return std::string{io.output()};
}

std::string said(std::string_view text) { return assembled(block(declare(n), say(text, n))); }

void check_portable(const std::string& text, const std::vector<int>& inputs, const std::string& expected) {
  CHECK(output_of(text, inputs) == expected);
  CHECK(testing::breaches_in(text).empty());
}

}  // namespace

TEST_CASE("a small program is spelled as the specification says", "[umm]") {
  CHECK(assembled(block(declare("a"_var), declare(n), assign(n, -6),
                        when_zero((n + 1) * "a"_var, print_newline()), print_number(0))) ==
        "어떻게\n\n어엄,, ...\n동탄어어. 어?식ㅋ\n식.,!\n동탄어어어?준.... ..\n화이팅!.\n엄.\n이 "
        "사람이름이냐ㅋㅋ\n");
}

TEST_CASE("no product is shorter than a number's spelling", "[umm]") {
  std::vector<int> shortest(5000);
  for (std::size_t number = 1; number < shortest.size(); ++number) {
    shortest[number] = static_cast<int>(number);
    for (std::size_t factor = 2; factor * factor <= number; ++factor) {
      if (number % factor == 0)
        shortest[number] = std::min(shortest[number], shortest[factor] + 1 + shortest[number / factor]);
    }
    REQUIRE(dongtan::detail::syntax::spelled_size(static_cast<int>(number)) == shortest[number]);
    REQUIRE(dongtan::detail::syntax::spelled_size(-static_cast<int>(number)) == shortest[number]);
  }
}

TEST_CASE("every number that the assembler spells reads back the same", "[umm]") {
  std::vector<int> numbers{std::numeric_limits<int>::min(), 2147395600};
  for (int number = -300; number <= 300; ++number) numbers.push_back(number);
  std::mt19937 random{20261225};
  std::uniform_int_distribution<int> factor{-46340, 46340};
  for (int i = 0; i < 300; ++i) numbers.push_back(factor(random) * factor(random));

  for (const int number : numbers)
    REQUIRE(output_of(assembled(print_number(number))) == std::to_string(number));
}

TEST_CASE("padding moves a much used label off a prime line", "[umm]") {
  const auto target = "target"_label;
  // Twenty jumps on lines 3 to 22 leave the label on line 23, and 24 is 4 × 2 × 3.
  const auto jumps = block(repeat(20, [=](int) { return jump(target); }), here(target));
  CHECK(assembled(block(jumps, print_number(1))).find("준.... .. ...\n엄.\n식.!") != std::string::npos);
  // Not when the program could tell.
  CHECK(output_of(assembled(block(jumps, print_number(target)))) == "23");
}

TEST_CASE("padding a label with ten million uses keeps within the default limits", "[umm]") {
  constexpr int padding = [] {
    using namespace dongtan::detail::assembly;
    const label_definition on_line_23{{}, 23, true, nullptr};
    return padding_above({1, on_line_23}, {1, 10'000'000})[0];
  }();
  // No number above 24 is shorter than 4 × 2 × 3.
  CHECK(padding == 1);
}

TEST_CASE("programs are portable without the author's care", "[umm]") {
  check_portable(assembled(block()), {}, "");
  check_portable(assembled(block(print_number(7), print_character('\n'))), {}, "7\n");
  check_portable(assembled(block(declare(m, 0), declare(n), read_into(n), print_number(n))), {4}, "4");

  const auto both = block(declare(n), declare(m));
  const auto show = block(print_number(n), print_number(m));
  check_portable(assembled(block(both, read_into(n), read_into(m), show)), {1, 2}, "12");
  check_portable(assembled(block(both, read_into(m), read_into(n), show)), {1, 2}, "21");
  const auto twice_if_zero =
      assembled(block(both, read_into(n), when_zero(n, read_into(n)), print_number(n)));
  check_portable(twice_if_zero, {0, 5}, "5");
  check_portable(twice_if_zero, {3}, "3");
}

TEST_CASE("input into another variable leaves the variables their numbers", "[umm]") {
  const parse_result parsed =
      parse(assembled(block(declare(n, 2), assign(n[0], 8), read_into(n[1]), print_number(0))));
  machine running{parsed.program};
  const int inputs[] = {9};
  scripted_console io{inputs};
  REQUIRE(running.run(io, 100, 5) == status::running);
  CHECK(running.variable(1) == 8);
  CHECK(running.variable(2) == 9);
}

TEST_CASE("a portable program has 255 variables, or 254 if it reads into any but the first", "[umm]") {
  const auto is_portable = [](int count, int read) {
    return testing::breaches_in(assembled(block(declare(n, count), read_into(n[read])))).empty();
  };
  CHECK(is_portable(255, 0));
  CHECK(!is_portable(256, 0));
  CHECK(is_portable(254, 253));
  CHECK(!is_portable(255, 253));
}

TEST_CASE("say prints all of ASCII", "[umm]") {
  std::string text = "\n";
  for (char code = ' '; code <= '~'; ++code) text += code;
  check_portable(said(text), {}, text);
}

TEST_CASE("say prints any Unicode", "[umm]") {
  // The first and last characters of each length in UTF-8, and those around the surrogates.
  const std::string edges{"\0\x7F\u0080\u07FF\u0800\uD7FF\uE000\uFFFF\U00010000\U0010FFFF", 26};
  CHECK(output_of(said(edges)) == edges);
  const std::string mixed = "엄준식은 살아있다! Alive, naïve 生きてる 😀😁 mime\n";
  CHECK(output_of(said(mixed)) == mixed);
}

TEST_CASE("say takes at most 200 bytes for any Hangul syllable", "[umm]") {
  const std::size_t frame = said("").size();
  for (int code = 0xAC00; code <= 0xD7A3; ++code) {
    const std::string syllable{static_cast<char>(0xE0 | code >> 12),
                               static_cast<char>(0x80 | (code >> 6 & 0x3F)),
                               static_cast<char>(0x80 | (code & 0x3F))};
    const std::string text = said(syllable);
    REQUIRE(output_of(text) == syllable);
    REQUIRE(text.size() - frame <= 200);
  }
}
