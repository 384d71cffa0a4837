"""What the Python tests share. CTest passes the places in the environment."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["DONGTAN_BUILD"])
CXX = os.environ["CXX"]


def run(*command, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8", **options}
    return subprocess.run(command, timeout=900, **options)


def compile_only(path, *flags):
    return run(
        CXX,
        "-std=c++20",
        "-fsyntax-only",
        "-Wall",
        "-Wextra",
        "-Werror",
        "-I",
        SOURCE / "meta",
        "-idirafter",
        os.environ["DONGTAN_BOOST"],
        *flags,
        path,
    )


def first_lines(diagnostics, count=12):
    """What a reader sees of a compile error. Clang 14 quotes text as 'a', 'b', which is joined here."""
    shown = "\n".join(diagnostics.splitlines()[:count])
    return re.sub(r"'.'(, '.')+", lambda letters: letters[0][1::5], shown)


class TestInFolder(unittest.TestCase):
    """Each test gets a fresh folder, with a space and Hangul in its path."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="동탄 test ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def succeed(self, *command, **options):
        result = run(*command, **options)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result

    def assert_fails(self, result, *words, status=1):
        self.assertEqual(result.returncode, status, result.stderr)
        for each in words:
            self.assertIn(each, " ".join(result.stderr.split()))
