#!/usr/bin/env python3
"""Write case.umm the usual way: a fresh minimax, with alpha-beta pruning, for each position.

This is the baseline for scripts/bench and an oracle for the tests, so it shares nothing with the C++ code.
Usage: reference_case.py [FILE]
"""

import itertools
import os.path
import sys

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
PREFERRED = (4, 0, 2, 6, 8, 1, 3, 5, 7)
WORST = -10


def has_line(board: list[int]) -> bool:
    for a, b, c in LINES:
        if board[a] and board[a] == board[b] == board[c]:
            return True
    return False


def minimax(board: list[int], mark: int, stones: int, alpha: int, beta: int) -> int:
    """The score for `mark`, who is to move: higher for a faster win or a slower loss."""
    if has_line(board):
        return WORST + stones
    if stones == 9:
        return 0
    for cell in range(9):
        if board[cell] == 0:
            board[cell] = mark
            alpha = max(alpha, -minimax(board, 3 - mark, stones + 1, -beta, -alpha))
            board[cell] = 0
            if alpha >= beta:
                break
    return alpha


def best_move(board: list[int], mark: int, stones: int) -> int:
    best, best_score = -1, WORST
    for cell in PREFERRED:
        if board[cell] == 0:
            board[cell] = mark
            score = -minimax(board, 3 - mark, stones + 1, WORST, -WORST)
            board[cell] = 0
            if score > best_score:
                best, best_score = cell, score
    return best


def case_table() -> str:
    lines = []
    for cells in itertools.product((2, 1, 0), repeat=9):
        board = list(cells)
        x_count, o_count = board.count(1), board.count(2)
        if x_count - o_count not in (0, 1) or x_count + o_count == 9 or has_line(board):
            continue
        mark = 1 + x_count - o_count
        move = best_move(board, mark, x_count + o_count)
        tests = "".join("동탄" + "어" * (cell + 1) + "," * value + "?" for cell, value in enumerate(board))
        lines.append(tests + "어" * move + "엄" + "어" * (move + 1) + "." * mark + "\n")
    return "".join(lines)


def main(path: str = "-", *others: str) -> None:
    if others or (path.startswith("-") and path != "-"):
        sys.exit("usage: reference_case.py [FILE]")
    if path in ("-", "/dev/stdout"):
        sys.stdout.buffer.write(case_table().encode())
    elif os.path.exists(path) and os.path.samefile(path, __file__):
        sys.exit(f"{path} is this script: name another file")
    else:
        text = case_table().encode()
        with open(path, "wb") as out:
            out.write(text)


if __name__ == "__main__":
    main(*sys.argv[1:])
