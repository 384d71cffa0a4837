"""The lesson in one file needs nothing of the project, writes case.umm, and fails as its exercises say."""

import re
import shutil
import unittest

from compilers import identify
from harness import BUILD, CXX, SOURCE, TestInFolder, compile_only, run

STANDALONE = SOURCE / "src/lesson/standalone.cpp"


def exercises():
    """The rows of the page's table. Each cell but the last holds what is in code quotes there."""
    page = (SOURCE / "docs/how-it-works.md").read_text(encoding="utf-8").partition("## Exercises")[2]
    rows = re.findall(r"(?m)^\| (`.*) \|$", page)
    return [[re.findall("`(.*?)`", cell) for cell in row.split(" | ")[:-1]] for row in rows]


class Standalone(TestInFolder):
    def test_writes_case_umm_at_the_default_limits(self):
        source = shutil.copy(STANDALONE, self.folder)
        warnings = "-Wall", "-Wextra", "-Wshadow", "-Wconversion", "-pedantic-errors", "-Werror"
        self.succeed(CXX, "-std=c++20", *warnings, source, "-o", self.folder / "write")
        written = self.succeed(self.folder / "write", encoding=None).stdout
        self.assertTrue(written == (BUILD / "case.umm").read_bytes())

    def test_each_exercise_gets_the_errors_that_the_page_gives(self):
        """On the build's compiler. CI runs this with GCC and with Clang."""
        text = STANDALONE.read_text(encoding="utf-8")
        self.assertEqual(len(exercises()), 5)
        for [old], new, by_gcc, by_clang in exercises():
            with self.subTest(old):
                self.assertEqual(text.count(old), 1)
                source = self.folder / "edited.cpp"
                source.write_text(text.replace(old, "".join(new)), encoding="utf-8")
                said = re.sub("[‘’]", "'", run(CXX, "-std=c++20", "-fsyntax-only", source).stderr)
                # Not the lines of source that the compiler quotes.
                messages = "\n".join(re.findall(r": (?:error|note): (.*)", said))
                expected = by_gcc if identify(CXX).family == "GCC" else by_clang or by_gcc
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
