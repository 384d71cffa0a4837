"""A user's own game, from an installed package: dongtan_add_game with a header, and the single header."""

import itertools
import os
import re
import unittest

from harness import BUILD, CXX, SOURCE, TestInFolder, run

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
constexpr int read(link::grid now) { return dongtan::solved<link>.moves(now)[0]; }
constexpr auto cheat = [](link::grid) { return 3; };
constexpr int no_player = 1;
struct twice : link {
  static constexpr void moves(grid now, auto offer) { offer(1, now), offer(1, now); }
};
struct tabbed : link {
  static const char* show(grid now) { return now == grid{"..."} ? "\\t" : "?"; }
};
// 40 positions, each with 254 moves whose numbers lie 10,000 dots apart.
struct wordy {
  using grid = dongtan::grid<2, 1, "0123456789">;
  static constexpr grid start{};
  static constexpr void moves(grid now, auto offer) {
    for (int at = 1, next = 10 * now.number_on(0) + now.number_on(1) + 1; at < 255; ++at, ++next)
      offer(at % 2 == 0 ? 9999 - at : at, now.with_number(0, next / 10 % 2).with_number(1, next % 10));
  }
};
struct empty {};
"""


class OwnProject(TestInFolder):
    def setUp(self):
        super().setUp()
        self.prefix = self.folder / "prefix"
        config = os.environ["DONGTAN_CONFIG"]
        self.succeed(CMAKE, "--install", BUILD, "--config", config, "--prefix", self.prefix)

    def configure(self, *lines):
        (self.folder / "kayles.hpp").write_text(HEADER, encoding="utf-8")
        head = ["cmake_minimum_required(VERSION 3.21)", "project(own CXX)", "find_package(dongtan REQUIRED)"]
        (self.folder / "CMakeLists.txt").write_text("\n".join([*head, *lines]))
        return run(CMAKE, "-S", self.folder, "-B", self.folder / "b", f"-DCMAKE_PREFIX_PATH={self.prefix}",
                   FIND_BOOST, "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror")

    def build(self, target):
        return run(CMAKE, "--build", self.folder / "b", "--target", target)

    def umm(self, file, *inputs):
        return self.succeed(BUILD / "umm", "run", file, input="\n".join(map(str, inputs))).stdout

    def test_games_players_and_the_case_table(self):
        configured = self.configure(
            "dongtan_add_game(kayles HEADER kayles.hpp RULES link CASE_TABLE)",
            "dongtan_add_game(easy HEADER kayles.hpp RULES link PLAYER read)",
        )
        self.assertEqual(configured.returncode, 0, configured.stderr)
        for target in "dongtan_kayles", "dongtan_easy":
            built = self.build(target)
            self.assertEqual(built.returncode, 0, built.stdout + built.stderr)
        size = round((self.folder / "b/easy.umm").stat().st_size / 1000)
        self.assertIn(f"easy: 11 positions; X wins in 3, starting with 2; {size} KB\n", built.stdout)

        opening = "별을 가져가세요\nFirst? 0 you 1 AI\nYou are O\n\n* * *\n\n"
        ask = "Move? 0 quits, -1 hints\n"
        self.assertEqual(self.umm(self.folder / "b/kayles.umm", 1, 1), opening + (
            f"AI plays 2\n\n* . *\n\nMoves: 1 3\n{ask}\n. . *\n\n"
            "AI plays 3\n\n. . .\n\nO has no move\nX wins\n"))
        # The hint is the solver's move, and not the one that this player would make.
        self.assertEqual(self.umm(self.folder / "b/easy.umm", 1, -1, 23), opening + (
            f"AI plays 1\n\n. * *\n\nMoves: 2 23 3\n{ask}Hint: 23, win in 1\nMoves: 2 23 3\n{ask}"
            "\n. . .\n\nX has no move\nO wins\n"))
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
        self.configure(*(f"dongtan_add_game({name} HEADER kayles.hpp)" for name in ("tabbed", "wordy")))
        for name, words in [("tabbed", "bad picture of ...: it has a character that is not printable ASCII"),
                            ("wordy", "wordy is solved, but its file would be past the limit of 32 MiB")]:
            failed = self.build(f"dongtan_{name}")
            self.assertNotEqual(failed.returncode, 0)
            self.assertIn(words, " ".join((failed.stdout + failed.stderr).split()))
            self.assertFalse((self.folder / f"b/{name}.umm").exists())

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
        header = self.folder / "nim.hpp"
        header.write_text(HEADER.replace("link", "nim"), encoding="utf-8")
        self.succeed(CMAKE, "-S", SOURCE, "-B", self.folder / "b", "-DBUILD_TESTING=OFF", FIND_BOOST,
                     f"-DDONGTAN_GAMES={header}")
        self.assertEqual(self.build("dongtan_nim").returncode, 0)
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


if __name__ == "__main__":
    unittest.main()
