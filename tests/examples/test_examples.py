"""The programs in src/examples."""

import csv
import os
import unittest

import reference_case
from harness import TestInFolder


class Examples(TestInFolder):
    def play(self, answers):
        return self.succeed(os.environ["DONGTAN_PLAY"], input=answers).stdout

    def test_the_game_punishes_a_mistake(self):
        self.assertTrue(self.play("1\n2\n4\n").endswith("X X O\nX O 6\nO 8 9\nO wins\n"))

    def test_good_play_draws(self):
        self.assertTrue(self.play("1\r\n2\r\n7\r\n6\r\n8\r\n").endswith("Draw\n"))

    def test_a_bad_answer_is_asked_again(self):
        self.assertEqual(self.play("0\n10\nx\n1\n1\n5\n").count("number of a free cell"), 5)

    def test_the_csv_has_the_moves_of_the_python_generator(self):
        rows = list(csv.DictReader(self.succeed(os.environ["DONGTAN_CSV"]).stdout.splitlines()))
        self.assertEqual(len({row["position"] for row in rows}), 4520)
        for row in rows:
            board = ["_XO".index(sign) for sign in row["position"].replace("/", "")]
            move = reference_case.best_move(board, "_XO".index(row["to move"]), 9 - board.count(0))
            self.assertEqual(row["best move"], str(move))
        self.assertEqual(list(rows[-1].values()), ["___/___/___", "X", "draw", "4", str(set(range(9)))])


if __name__ == "__main__":
    unittest.main()
