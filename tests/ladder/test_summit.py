"""The code of the 5x4 rung on smaller boards, against a solver that shares nothing with it."""

import os
import unittest

from harness import SOURCE, TestInFolder, compile_only

RUNG = SOURCE / "src/ladder/five_by_four.cpp"


class Summit(TestInFolder):
    def sweep(self, board, counts=None):
        counts = counts or self.succeed(os.environ["DONGTAN_COUNTER"], *board.split(",")).stdout.strip()
        return compile_only(RUNG, f"-DBOARD={board}", f"-DWON_DRAWN_LOST={counts}")

    def test_small_boards(self):
        for board in ("3,3,3", "5,2,3"):
            swept = self.sweep(board)
            self.assertEqual(swept.returncode, 0, swept.stderr)

    def test_a_wrong_count_does_not_compile(self):
        self.assertIn("sweep()", self.sweep("3,3,3", "0,4520,0").stderr)

    def test_four_by_four(self):
        for board in ("4,4,3", "4,4,4"):
            swept = self.sweep(board)
            if "needs Clang 16" in swept.stderr:
                self.skipTest("needs wide integers")
            self.assertEqual(swept.returncode, 0, swept.stderr)


if __name__ == "__main__":
    unittest.main()
