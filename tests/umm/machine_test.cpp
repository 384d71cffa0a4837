#include <string>
#include <vector>

#include <dongtan/umm/execution/transcript.hpp>

#include "support/catch.hpp"

using namespace dongtan::umm;

static_assert(prints("어떻게~엄식?~식어. ..!~식ㅋ~이 사람이름이냐ㅋㅋ", {20}, "42\n"));

namespace {

struct ending {
  status stopped;
  std::string output;
  int line;
  int exit_status;
};

ending run(const std::string& body, const std::vector<int>& inputs = {}) {
  const parse_result parsed = parse("어떻게~" + body + "~이 사람이름이냐ㅋㅋ");
  REQUIRE(parsed.error == syntax_error::none);
  machine running{parsed.program};
  scripted_console io{inputs};
  const status stopped = running.run(io, 1000);
  return {stopped, std::string{io.output()}, running.line(), running.exit_status()};
}

}  // namespace

TEST_CASE("values are products of sums", "[umm]") {
  CHECK(run("식.. ,,!").output == "-4");
  CHECK(run("식.,.,!~식!~식어어어!").output == "000");
  CHECK(run("어엄...~식어어.,. 어어,!").output == "8");
  CHECK(run("엄..~엄~식어!").output == "0");
  CHECK(run("식식?식?. 식?!", {2, 3, 10}).output == "60");
}

TEST_CASE("integers wrap at 32 bits", "[umm]") {
  CHECK(run("엄식?~식어.!", {2147483647}).output == "-2147483648");
  CHECK(run("엄식?~식어 어!", {65536}).output == "0");
  CHECK(run("엄식?~식어 ,!", {-2147483647 - 1}).output == "-2147483648");
}

TEST_CASE("characters are printed as UTF-8", "[umm]") {
  CHECK(run("식식?ㅋ~식식?ㅋ~식식?ㅋ~식식?ㅋ~식ㅋ", {'A', 0xE9, 0xC5C4, 0x1F600}).output == "Aé엄😀\n");
  for (const int code : {-129, 0xD800, 0xDFFF, 0x110000})
    CHECK(run("식식?ㅋ", {code}).stopped == status::invalid_code_point);
}

TEST_CASE("a character from -128 to -1 is one byte", "[umm]") {
  CHECK(run("식식?ㅋ~식식?ㅋ~식식?ㅋ", {0xEC - 256, 0x97 - 256, 0x84 - 256}).output == "엄");
  CHECK(run("식식?ㅋ~식식?ㅋ", {-128, -1}).output == "\x80\xFF");
}

TEST_CASE("a guard that fails skips the rest of its line, reads included", "[umm]") {
  CHECK(run("동탄?동탄.,?식.!~동탄?동탄.?식..!~동탄.?엄식?~식...!").output == "13");
}

TEST_CASE("jumps count lines from the header", "[umm]") {
  CHECK(run("엄식?~준어~식.!~식..!", {5}).output == "2");
  CHECK(run("준....~식.!").stopped == status::finished);
  CHECK(run("준.").stopped == status::running);
  for (const int line : {0, -1, 5}) {
    const ending ended = run("~준식?", {line});
    CHECK(ended.stopped == status::jump_out_of_program);
    CHECK(ended.line == 3);
  }
}

TEST_CASE("an exit takes its value on either side", "[umm]") {
  CHECK(run("화이팅!...~식.!").exit_status == 3);
  CHECK(run("화이팅..!~식.!").exit_status == 2);
  CHECK(run("화이팅!~식.!").output.empty());
}

TEST_CASE("the program of a failed parse does not run", "[umm]") {
  const parse_result parsed = parse("어떻게~식.!~oops");
  scripted_console io;
  CHECK(machine{parsed.program}.run(io) == status::no_program);
  CHECK(io.output().empty());
}

TEST_CASE("a machine that resumes keeps the numbers that its line has read", "[umm]") {
  // Reads five numbers a turn, and prints the third times the sum of the last two.
  const parse_result parsed = parse("어떻게~동탄식?식??식식? 식?식?!~준..~이 사람이름이냐ㅋㅋ");
  machine running{parsed.program};
  const auto give = [&running](const std::vector<int>& numbers) {
    scripted_console io{numbers};
    REQUIRE(running.run(io) == status::input_ended);
    return std::string{io.output()};
  };

  SECTION("one at a time") {
    std::string output;
    for (const int number : {4, -4, 2, 3, 5, 1, -1, 10, 3, 4}) output += give({number}) + give({});
    CHECK(output == "1670");
  }
  SECTION("across the end of a line") {
    CHECK(give({4, -4, 2, 3, 5, 1, -1, 10}) == "16");
    CHECK(give({3, 4}) == "70");
  }
  SECTION("unless it is sent to a line") {
    give({4, -4, 2});
    running.go_to(2);
    CHECK(give({1, -1, 10, 3, 4}) == "70");
  }
  SECTION("after output that failed") {
    struct full_console : scripted_console {
      using scripted_console::scripted_console;
      static status write(std::string_view /*text*/) { return status::output_failed; }
    };
    const int numbers[] = {4, -4, 2, 3, 5};
    full_console full{numbers};
    CHECK(running.run(full) == status::output_failed);
    CHECK(give({}) == "16");
  }
}

TEST_CASE("a line that rejected its input reads anew", "[umm]") {
  const parse_result parsed = parse("어떻게~준식?~이 사람이름이냐ㅋㅋ");
  machine running{parsed.program};
  const int targets[] = {9, 3};
  scripted_console io{targets};
  CHECK(running.run(io) == status::jump_out_of_program);
  CHECK(running.run(io) == status::finished);
}
