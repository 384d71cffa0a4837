"""A user's own game, from an installed package: dongtan_add_game with a header, and the single header."""

import itertools
import os
import re
import unittest

from compilers import identify
from harness import BUILD, CXX, SOURCE, TestInFolder, compile_only, first_lines, run
from measure import Caps, measure

CMAKE = os.environ["DONGTAN_CMAKE"]
FIND_BOOST = f"-DBoost_INCLUDE_DIR={os.environ['DONGTAN_BOOST']}"

# Its names clash with those of the system's headers, which the writer must not mind.
HEADER = """#include <dongtan/rules.hpp>
struct link {
  using grid = dongtan::grid<3, 1, ".*">;
  static constexpr grid start{"***"};
  static constexpr std::string_view about = "별을 가져가세요";
  static constexpr void moves(grid now, auto offer) {
    for (int cell = 0; cell < 3; ++cell) {
      if (now[cell] == '*') offer(cell + 1, now.with(cell, '.'));
      if (cell < 2 && now[cell] == '*' && now[cell + 1] == '*')
        offer(11 * cell + 12, now.with(cell, '.').with(cell + 1, '.'));
    }
  }
};
struct remove : link {
  static constexpr std::string_view side_names[] = {"여우", "개"};
  static std::string_view explain_ending(grid) { return "별이 없습니다"; }
};
constexpr int read(link::grid now) { return dongtan::solved<link>.moves(now)[0]; }
constexpr auto cheat = [](link::grid) { return 3; };
constexpr int no_player = 1;
struct twice : link {
  static constexpr void moves(grid now, auto offer) { offer(1, now), offer(1, now); }
};
struct empty {};
"""

# A chain of 500 positions. The writer calls `show` and `explain_ending` as it runs, so one has every fault.
FAULTY = """#include <cstdlib>
#include <string>
struct faulty {
  using grid = dongtan::grid<3, 1, "0123456789">;
  static constexpr grid start{};
  static constexpr void moves(grid now, auto offer) {
    const int next = 100 * now.number_on(0) + 10 * now.number_on(1) + now.number_on(2) + 1;
    if (next == 500) return;
    offer(1, now.with_number(0, next / 100).with_number(1, next / 10 % 10).with_number(2, next % 10));
  }
  static std::string show(grid now) {
    const std::string row = std::string(80, now[2]) + '\\n';
    return std::getenv("LARGE") ? row + row + row : now == grid{"001"} ? std::getenv("PICTURE") : "?";
  }
  static std::string explain_ending(grid) { return std::getenv("ENDING"); }
};
"""


class OwnProject(TestInFolder):
    def setUp(self):
        super().setUp()
        self.prefix = self.folder / "prefix"
        config = os.environ["DONGTAN_CONFIG"]
        self.succeed(CMAKE, "--install", BUILD, "--config", config, "--prefix", self.prefix)

    def configure(self, *lines, more=""):
        (self.folder / "kayles.hpp").write_text(HEADER + more, encoding="utf-8")
        head = ["cmake_minimum_required(VERSION 3.21)", "project(own CXX)", "find_package(dongtan REQUIRED)"]
        (self.folder / "CMakeLists.txt").write_text("\n".join([*head, *lines]))
        return run(CMAKE, "-S", self.folder, "-B", self.folder / "b", f"-DCMAKE_PREFIX_PATH={self.prefix}",
                   FIND_BOOST, "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror")

    def build(self, target, **variables):
        return run(CMAKE, "--build", self.folder / "b", "--target", target, env={**os.environ, **variables})

    def umm(self, file, *inputs):
        return self.succeed(BUILD / "umm", "run", file, input="\n".join(map(str, inputs))).stdout

    def test_games_players_and_the_case_table(self):
        configured = self.configure(
            "dongtan_add_game(kayles HEADER kayles.hpp RULES link CASE_TABLE)",
            "dongtan_add_game(easy HEADER kayles.hpp RULES remove PLAYER read)",
        )
        self.assertEqual(configured.returncode, 0, configured.stderr)
        for target in "dongtan_kayles", "dongtan_easy":
            built = self.build(target)
            self.assertEqual(built.returncode, 0, built.stdout + built.stderr)
        size = round((self.folder / "b/easy.umm").stat().st_size / 1000)
        self.assertIn(f"easy: 11 positions; X (여우) wins in 3, starting with 2; {size} KB\n", built.stdout)

        opening = "별을 가져가세요\nFirst? 0 you 1 AI\nYou are O\n\n* * *\n\n"
        ask = "Move? 0 quits, 99 hints\n"
        self.assertEqual(self.umm(self.folder / "b/kayles.umm", 1, 1), opening + (
            f"AI plays 2\n\n* . *\n\nMoves: 1 3\n{ask}\n. . *\n\n"
            "AI plays 3\n\n. . .\n\nO has no move\nX wins\n"))
        # The hint is the solver's move, and not the one that this player would make.
        opening = opening.replace("are O", "are O (개)")
        self.assertEqual(self.umm(self.folder / "b/easy.umm", 1, 99, 23), opening + (
            f"AI plays 1\n\n. * *\n\nMoves: 2 23 3\n{ask}Hint: 23, win in 1\nMoves: 2 23 3\n{ask}"
            "\n. . .\n\n별이 없습니다\nX (여우) has no move\nO (개) wins\n"))
        self.check_case_table((self.folder / "b/kayles.case.umm").read_text(encoding="utf-8"))

    def test_a_mistake_is_one_error_that_names_it(self):
        mistakes = {
            "cheat": ("RULES link PLAYER cheat", "player_chooses_an_illegal_move<3"),
            "odd": ("RULES link PLAYER no_player", "player_must_be"),
            "twice": ("", "move_is_offered_twice"),
            "empty": ("", "rules_need_using_grid"),
        }
        self.configure(*(f"dongtan_add_game({name} HEADER kayles.hpp {options})"
                         for name, (options, _) in mistakes.items()))
        for name, (_, words) in mistakes.items():
            failed = self.build(f"dongtan_{name}")
            errors = re.findall(r"\berror: .*", failed.stdout + failed.stderr)
            self.assertEqual([words in each for each in errors], [True], errors)
            self.assertFalse((self.folder / f"b/{name}.umm").exists())

    def test_a_game_that_cannot_be_written_is_refused_by_name(self):
        self.configure("dongtan_add_game(faulty HEADER kayles.hpp)", more=FAULTY)
        bad_text = "`explain_ending` gives a bad text for 499 O to move: it "
        for fault, words in [
            ({"PICTURE": "\t"}, "picture of 001 O to move: it has a character that is not printable ASCII"),
            ({"ENDING": "a\nb"}, bad_text + "has a line break"),
            ({"ENDING": "a" * 201}, bad_text + "has more than 200 characters"),
            ({"ENDING": b"\xBE\xF6"}, bad_text + "is not UTF-8"),
            ({"LARGE": "1"}, r"faulty is solved, but its file would be past the limit of 32 MiB: "
                             r"it would have about \d+ MiB\..* fewer moves in a position make it smaller"),
        ]:
            with self.subTest(fault):
                failed = self.build("dongtan_faulty", **{"PICTURE": "?", "ENDING": "", **fault})
                self.assertNotEqual(failed.returncode, 0)
                self.assertIn("faulty: 500 positions; X wins in 499, starting with 1\n", failed.stdout)
                self.assertRegex(" ".join((failed.stdout + failed.stderr).split()), words)
                self.assertFalse((self.folder / "b/faulty.umm").exists())

    @unittest.skipUnless(identify(CXX).family == "GCC", "only GCC collects garbage")
    def test_gcc_does_not_keep_the_garbage_of_every_stage(self):
        rules = (SOURCE / "src/games/wild_tic_tac_toe.hpp").read_text(encoding="utf-8")
        (self.folder / "by_stage.hpp").write_text(rules, encoding="utf-8")
        # A question in the header makes the compiler solve the game in one expression.
        question = "static_assert(dongtan::solved<wild_tic_tac_toe>.position_count() > 0);"
        (self.folder / "at_once.hpp").write_text(rules + question, encoding="utf-8")
        names = ["by_stage", "at_once"]
        self.configure(*(f"dongtan_add_game({name} HEADER {name}.hpp RULES wild_tic_tac_toe)"
                         for name in names))
        build = [CMAKE, "--build", self.folder / "b", "--target"]
        built = [measure([*build, f"dongtan_{name}"], Caps(900, 4096)) for name in names]
        for each in built:
            self.assertEqual(each.exit_code, 0, each.output)
        by_stage, at_once = (each.peak_megabytes for each in built)
        self.assertLess(by_stage, 0.75 * at_once)

    def check_case_table(self, table):
        # The first winning move, or else the first move, by cells and side to move.
        # Any other position leaves the variable at 0.
        best = {("***", 1): 2, (".**", 2): 23, ("**.", 2): 12, ("*.*", 2): 1, ("*..", 1): 1, ("*..", 2): 1,
                ("..*", 1): 3, ("..*", 2): 3, (".*.", 1): 2}
        self.assertEqual(table.count("\n"), len(best))
        for cells, side in itertools.product(itertools.product(".*", repeat=3), (1, 2)):
            values = [*(".*".index(sign) for sign in cells), side]
            assignments = "".join("어" * at + "엄" + "." * value + "\n" for at, value in enumerate(values))
            program = self.folder / "ask.umm"
            program.write_text(f"어떻게\n{assignments}{table}식어어어어어!\n이 사람이름이냐ㅋㅋ", encoding="utf-8")
            self.assertEqual(self.umm(program), str(best.get(("".join(cells), side), 0)), cells)

    def test_a_header_among_the_games_takes_the_place_of_an_example(self):
        # Our own -Wsign-conversion would refuse this.
        careless = "#include <string>\ninline auto blanks(int count) { return std::string(count, ' '); }"
        (self.folder / "nim.hpp").write_text(HEADER.replace("link", "nim") + careless, encoding="utf-8")
        # The second is named as a target of ours is.
        self.succeed(CMAKE, "-S", SOURCE, "-B", self.folder / "b", "-Werror=dev", "-DBUILD_TESTING=OFF",
                     FIND_BOOST, "-DCMAKE_CXX_FLAGS=-Werror",
                     f"-DDONGTAN_GAMES={self.folder}/nim.hpp;{self.folder}/checks.hpp")
        self.succeed(CMAKE, "--build", self.folder / "b", "--target", "dongtan_nim")
        self.assertIn("AI plays 2\n\n* . *\n", self.umm(self.folder / "b/games/nim.umm", 1, 0))

    def test_a_wrong_call_is_refused(self):
        for call, words in [
            ("dongtan_add_game(kayles RULES link)", "HEADER <file>"),
            ("dongtan_add_game(kayles HEADER kayles.hpp OUTPUT ../kayles.hpp)", "would replace it"),
            ("dongtan_add_program(kayles HEADER kayles.hpp CONSTANT x OUTPUT ../kayles.hpp)",
             "would replace it"),
        ]:
            self.assert_fails(self.configure(call), words)

    def test_the_single_header_needs_no_include_path(self):
        single = (self.prefix / "include/dongtan_single.hpp").read_text(encoding="utf-8")
        pasted = self.folder / "pasted.cpp"
        pasted.write_text(single + HEADER.partition("\n")[2] + """
            static_assert(dongtan::solved<link>.best_move(link::start) == 2);
            static_assert(dongtan::best_move<"XX_/OO_/___"> == 2 && dongtan::expect<"X__/___/___", 4>);
            """, encoding="utf-8")
        self.assertNotIn("#include <boost", single)
        self.succeed(CXX, "-std=c++20", "-Wall", "-Wextra", "-Werror", "-Wno-unused", "-fsyntax-only", pasted)


class Stages(TestInFolder):
    def test_rules_that_run_out_of_steps_are_told_the_cure(self):
        source = self.folder / "slow.cpp"
        source.write_text("""#include <dongtan/rules.hpp>
            struct slow {
              using grid = dongtan::grid<1, 1>;
              static constexpr grid start{};
              static constexpr void moves(grid, auto) { for (int at = 0; at < 300'000; ++at) { {} {} {} } }
            };
            static_assert(dongtan::solved<slow>.position_count() == 1);""")
        said = compile_only(source).stderr
        self.assertRegex(said, "exceeds limit|maximum step limit")
        self.assertIn("use_dongtan_lift_limits", first_lines(said, 5))


if __name__ == "__main__":
    unittest.main()
