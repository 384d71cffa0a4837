"""The lesson in one file needs nothing of the project, writes case.umm, and fails as its exercises say."""

import re
import shutil
import unittest

from compilers import identify
from harness import BUILD, CXX, SOURCE, TestInFolder, compile_only, run

STANDALONE = SOURCE / "src/lesson/standalone.cpp"
TEXT = STANDALONE.read_text(encoding="utf-8")
PAGE = (SOURCE / "docs/how-it-works.md").read_text(encoding="utf-8")
IS_GCC = identify(CXX).family == "GCC"
MACROS = run(CXX, "-E", "-dM", "-std=c++20", STANDALONE).stdout
TOO_MUCH_WORK = "operation count exceeds limit" if IS_GCC else "hit maximum step limit"


def section(heading):
    return re.search(rf"(?s)### {heading}\n(.*?)\n##", PAGE)[1]


def edits():
    """The rows of the page's table. Each cell but the last holds what is in code quotes there."""
    rows = re.findall(r"(?m)^\| (`.*) \|$", section("Break it"))
    return [[re.findall("`(.*?)`", cell) for cell in row.split(" | ")[:-1]] for row in rows]


def code_of(heading):
    """The lines that mark an exercise, and then its answers."""
    return re.findall(r"(?s)```c\+\+\n(.*?)```", section(heading))


def with_has_line(code):
    return re.sub(r"(?s)constexpr bool has_line.*?\n}\n", code, TEXT)


class Standalone(TestInFolder):
    """On the build's compiler. CI runs this with GCC and with Clang."""

    def said_of(self, text, *flags):
        source = self.folder / "edited.cpp"
        source.write_text(text, encoding="utf-8")
        return re.sub("[‘’]", "'", run(CXX, "-std=c++20", "-fsyntax-only", *flags, source).stderr)

    def lines_refused(self, text):
        numbers = re.findall(r"edited\.cpp:(\d+):\d+: error", self.said_of(text))
        return sorted({text.splitlines()[int(number) - 1] for number in numbers})

    def assert_marked_wrong(self, place, answer, mark, mistakes):
        """Each mistake is an edit of the answer. It must fail the mark, and not just meet a limit."""
        assertion = mark.splitlines()[0]
        for right, wrong in mistakes:
            with self.subTest(wrong):
                self.assertIn(right, answer)
                edited = place(answer.replace(right, wrong)) + mark
                line = edited.splitlines().index(assertion) + 1
                said = self.said_of(edited, *([] if IS_GCC else ["-fconstexpr-steps=9000000"]))
                self.assertRegex(said, rf"edited\.cpp:{line}:\d+: error: static.assert\w* failed")

    def test_writes_case_umm_at_the_default_limits(self):
        source = shutil.copy(STANDALONE, self.folder)
        warnings = "-Wall", "-Wextra", "-Wshadow", "-Wconversion", "-pedantic-errors", "-Werror"
        self.succeed(CXX, "-std=c++20", *warnings, source, "-o", self.folder / "write")
        written = self.succeed(self.folder / "write", encoding=None).stdout
        self.assertTrue(written == (BUILD / "case.umm").read_bytes())

    def test_a_false_claim_or_a_bad_board_does_not_compile(self):
        self.assertEqual(self.said_of(TEXT + 'static_assert(answer("___/_XO/___").score > 0);'), "")
        for board, member, cause in [
            ("___/_XO/___", "score", "static.assert.* failed"),
            ("XXX/OO_/___", "cell", "static.assert.* failed"),
            ("___/_/_/___", "score", "a cell is X, O or _"),
            ("___/___/____", "score", "write three rows"),
            ("___________", "score", "write three rows"),
            ("O__/___/___", "score", "cannot arise"),
            ("XXX/OOO/___", "score", "cannot arise"),
        ]:
            claim = f'static_assert(answer("{board}").{member} == 0);'
            self.assertRegex(self.said_of(TEXT + claim), f"(?s)error.*{cause}")

    def test_counting_games_needs_a_table_but_for_gccs_cache(self):
        mark, one_by_one, with_table = code_of("Count the games")
        self.assertEqual(self.said_of(TEXT + with_table + mark, "-Wall", "-Wextra"), "")
        if IS_GCC:
            self.assertEqual(self.said_of(TEXT + one_by_one + mark), "")
            one_by_one = one_by_one.replace("(board now)", "(const board& now)")
        self.assertIn(TOO_MUCH_WORK, self.said_of(TEXT + one_by_one + mark))

    def test_the_table_may_be_an_array_but_not_always_a_vector(self):
        mark, _, answer = code_of("Count the games")

        def said_with(table):
            edited = answer.replace("int counted[board_count]{}", table)
            edited = edited.replace("(now, counted)", "(now, counted.data())")
            return self.said_of("#include <array>\n#include <vector>\n" + TEXT + edited + mark)

        self.assertEqual(said_with("std::array<int, board_count> counted{}"), "")
        if not IS_GCC and identify(CXX).version == 19 and "#define _GLIBCXX_RELEASE 12\n" in MACROS:
            self.assertIn("outside its lifetime", said_with("std::vector<int> counted(board_count)"))

    def test_wrong_counts_are_refused(self):
        mark, _, answer = code_of("Count the games")
        self.assert_marked_wrong(lambda code: TEXT + code, answer, mark, [
            ("has_line(now.theirs)", "has_line(now.mine)"),
            (" || now.stones == 9", ""),
            ("if (games > 0) return games", "if (games > 0) return 0"),
        ])

    def test_wrong_tests_for_a_line_are_refused(self):
        mark, answer = code_of("Use the standard library")
        self.assert_marked_wrong(with_has_line, answer, mark, [
            ("(cells & line) == line", wrong)
            for wrong in ["cells == line", "(cells & line) == cells", "(cells & line) != 0",
                          "cells & line == line"]
        ])

    def test_wrong_weights_are_refused(self):
        mark, answer = code_of("Try three keywords")
        self.assert_marked_wrong(lambda code: TEXT + code, answer, mark, [
            ("cell == 8 ? 1 : 3 * weight_of(cell + 1)", wrong)
            for wrong in ["cell == 0 ? 1 : 3 * weight_of(cell - 1)", "3 ^ (8 - cell)",
                          "cell == 9 ? 1 : 3 * weight_of(cell + 1)"]
        ])

    def test_any_of_is_too_much_work_for_clang_alone(self):
        mark, answer = code_of("Use the standard library")
        edited = with_has_line(answer) + mark
        self.assertIn("any_of", edited)
        if IS_GCC or "#define _LIBCPP_VERSION" in MACROS:
            self.assertEqual(self.said_of(edited), "")
        else:
            self.assertIn(TOO_MUCH_WORK, self.said_of(edited))
            self.assertEqual(self.said_of(edited, "-fconstexpr-steps=1500000"), "")

    def test_the_three_keywords_promise_what_the_page_says(self):
        mark, answer = code_of("Try three keywords")
        assertion, variable, later = mark.splitlines()
        reading = "static_assert(centre == 81);"
        for keyword, refused in [("constexpr", []), ("consteval", [later]), ("", [assertion, variable])]:
            edited = TEXT + answer.replace("constexpr", keyword) + mark + reading
            self.assertEqual(self.lines_refused(edited), sorted([*refused, reading]))

    def test_each_edit_gets_the_errors_that_the_page_gives(self):
        self.assertEqual(len(edits()), 5)
        for [old], new, by_gcc, by_clang in edits():
            with self.subTest(old):
                self.assertEqual(TEXT.count(old), 1)
                said = self.said_of(TEXT.replace(old, "".join(new)))
                # Not the lines of source that the compiler quotes.
                messages = "\n".join(re.findall(r": (?:error|note): (.*)", said))
                expected = by_gcc if IS_GCC else by_clang or by_gcc
                self.assertTrue(expected)
                for words in expected:
                    self.assertIn(words, messages)
                # An assertion that the page does not name must still hold.
                for failed in re.findall(r"static.assert\w* failed.*", messages):
                    self.assertTrue(any(words in failed for words in expected), failed)


class FourFiles(TestInFolder):
    def test_minimax_names_its_limit(self):
        source = self.folder / "ten.cpp"
        source.write_text("""#include <dongtan/k_in_a_row/minimax.hpp>
            using namespace dongtan::detail::k_in_a_row;
            constexpr int live = minimax_of<spec{.width = 5, .height = 2, .k = 3}>.live_count;""")
        said = compile_only(source).stderr
        self.assertRegex(said, r"cells\(\) <= .*most_cells")
        self.assertEqual(said.count("error:"), 1, said)


if __name__ == "__main__":
    unittest.main()
