"""A rule that is changed in k_in_a_row/rules.hpp alone changes every answer about a small board."""

import functools
import itertools
import shutil
import unittest

from harness import CXX, SOURCE, TestInFolder

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
FREE_CELLS = "return all_cells & ~(now.mine | now.theirs);"
# Gravity: a stone goes on the bottom row, or on top of another.
GRAVITY = "& (0700 | (now.mine | now.theirs) >> 3)"

PROGRAM = """
#include <iostream>
#include <string>
#include <dongtan/k_in_a_row/learn/strategy.hpp>
#include <dongtan/table.hpp>
using namespace dongtan;
namespace inner = detail::k_in_a_row;

int main() {
  for (std::string text; std::cin >> text;) {
    if (const auto parsed = position<>::parse(text))
      std::cout << text << ' ' << parsed.position.legal_moves() << table<>.value(parsed.position) << '\\n';
  }
  for (const auto live : table<>.positions()) std::cout << live << '\\n';
  constexpr auto game = inner::tic_tac_toe;
  const inner::learn::strategy<9> walked{inner::rules_of<game>, inner::api::solution_of<game>};
  for (int at = 0; at < walked.size; ++at) {
    const auto [mine, theirs] = inner::learn::position_of(walked.decisions[at]);
    if ((((mine | theirs) << 3 & 0777) & ~(mine | theirs)) != 0) std::cout << "a stone floats\\n";
  }
}
"""


def has_line(board):
    return any(board[a] == board[b] == board[c] != "_" for a, b, c in LINES)


def moves(board):
    fall = [cell for cell in range(9) if board[cell] == "_" and (cell >= 6 or board[cell + 3] != "_")]
    return [] if has_line(board) else fall


@functools.cache
def value(board):
    """1, 0 or -1 for the side to move, and the moves until then."""
    if not moves(board):
        return -has_line(board), 0
    mark = "OX"[board.count("_") % 2]
    replies = [value(board[:cell] + mark + board[cell + 1:]) for cell in moves(board)]
    return max(((-sign, length + 1) for sign, length in replies), key=lambda end: end[0] * (20 - end[1]))


def reachable(board, found):
    if board not in found:
        found.add(board)
        for cell in moves(board):
            reachable(board[:cell] + "OX"[board.count("_") % 2] + board[cell + 1:], found)
    return found


def described(board):
    sign, length = value(board)
    end = f"{'win' if sign > 0 else 'loss'} in {length}" if sign else "draw"
    return f"{board} {{{', '.join(map(str, moves(board)))}}}{end}"


class ChangedRules(TestInFolder):
    def test_gravity(self):
        meta = shutil.copytree(SOURCE / "meta", self.folder / "meta")
        rules = meta / "dongtan/k_in_a_row/rules.hpp"
        text = rules.read_text(encoding="utf-8")
        self.assertIn(FREE_CELLS, text)
        rules.write_text(text.replace(FREE_CELLS, f"{FREE_CELLS[:-1]} {GRAVITY};"), encoding="utf-8")
        (self.folder / "ask.cpp").write_text(PROGRAM)
        self.succeed(CXX, "-std=c++20", "-I", meta, "ask.cpp", "-o", "ask", cwd=self.folder)

        boards = ["".join(cells) for cells in itertools.product("OX_", repeat=9)]
        arising = reachable("_" * 9, set())
        expected = [described(board) for board in boards if board in arising]
        expected += [f"{b[:3]}/{b[3:6]}/{b[6:]}" for b in boards if b in arising and moves(b)]
        answers = self.succeed(self.folder / "ask", input="\n".join(boards)).stdout
        self.assertEqual(answers.splitlines(), expected)

    def test_the_manual_gives_this_rule_and_its_count(self):
        manual = (SOURCE / "docs/how-it-works.md").read_text(encoding="utf-8")
        self.assertIn(GRAVITY, manual)
        self.assertIn(f"# {sum(1 for board in reachable('_' * 9, set()) if moves(board))} lines", manual)


if __name__ == "__main__":
    unittest.main()
