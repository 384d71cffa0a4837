"""The lesson in one file needs nothing of the project, and writes case.umm."""

import shutil
import unittest

from harness import BUILD, CXX, SOURCE, TestInFolder


class Standalone(TestInFolder):
    def test_writes_case_umm_at_the_default_limits(self):
        source = shutil.copy(SOURCE / "src/lesson/standalone.cpp", self.folder)
        warnings = "-Wall", "-Wextra", "-Wshadow", "-Wconversion", "-pedantic-errors", "-Werror"
        self.succeed(CXX, "-std=c++20", *warnings, source, "-o", self.folder / "write")
        written = self.succeed(self.folder / "write", encoding=None).stdout
        self.assertTrue(written == (BUILD / "case.umm").read_bytes())


if __name__ == "__main__":
    unittest.main()
