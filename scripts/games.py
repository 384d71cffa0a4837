"""Finds the games that an emitted file can play, by playing it through `umm run`.

    for game in GameFile(Path("build/umm"), Path("build/tictactoe.umm")).games():
        print(game.answers, game.output)
"""

from __future__ import annotations

import random
import re
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

PLAYER_STARTS = 0
AI_STARTS = 1
QUIT = 0

# A jump in a flattened file takes a step for each line below it.
MOST_STEPS = 200_000_000
BOARD = re.compile(r"(?:^[!-~](?: [!-~])*\n)+(?=Move|Draw|[XO] wins)", re.MULTILINE)
LISTED_MOVES = re.compile(r"^Moves:((?: \d+)+)\nMove\? .*\n\Z", re.MULTILINE)
HINT_NUMBER = re.compile(r", (-?\d+) hints\n\Z")
HINTED_MOVE = re.compile(r"^Hint: (\d+),", re.MULTILINE)
# Where positions repeat, a game need not end.
LONGEST_GAME = 40


class CannotPlay(Exception):
    """`umm` does not run, or the file does not hold a game."""


@dataclass(frozen=True)
class Dialogue:
    """Answer i is due after `output[:prompt_ends[i]]`. `exit_status` is None while another one is due."""

    answers: tuple[int, ...]
    prompt_ends: tuple[int, ...]
    output: str
    exit_status: int | None

    @property
    def board(self) -> list[str]:
        """The cells of the last board that a named game has printed, row by row."""
        boards: list[str] = BOARD.findall(self.output)
        return boards[-1].split() if boards else []

    @property
    def legal_moves(self) -> list[int]:
        """A game of a user's own rules lists them. In a named game they are the free cells."""
        if listed := LISTED_MOVES.search(self.output):
            return [int(move) for move in listed[1].split()]
        return [cell for cell, mark in enumerate(self.board, 1) if mark == "_"]


def as_input(answers: Sequence[int]) -> str:
    return "".join(f"{answer}\n" for answer in answers)


class GameFile:
    """A whole game of any rules, such as tictactoe.umm, and the `umm` that runs it."""

    def __init__(self, umm: Path, path: Path) -> None:
        self.umm = umm
        self.path = path
        self.opening = self._run((), ())
        first_turn = self.play([PLAYER_STARTS])
        self.highest_first_move = max(first_turn.legal_moves, default=0)
        offer = HINT_NUMBER.search(first_turn.output)
        self.hint = int(offer[1]) if offer else None
        if self.highest_first_move == 0:
            raise CannotPlay(f"{path} is not a game: it does not ask who starts and then print a board")

    def play(self, answers: Sequence[int]) -> Dialogue:
        """Leaves out the answers that would come after the program has ended."""
        dialogue = self.opening
        for answer in answers:
            if dialogue.exit_status is None:
                dialogue = self._continue(dialogue, answer)
        return dialogue

    def follow_hints(self, starter: int) -> Dialogue:
        """The game in which the player asks for a hint before each move, and takes it."""
        assert self.hint is not None
        game = self.play([starter])
        while game.exit_status is None and len(game.answers) < 2 * LONGEST_GAME:
            game = self._continue(game, self.hint)
            if not (advice := HINTED_MOVE.search(game.output, game.prompt_ends[-1])):
                raise CannotPlay(f"{self.path} gives no hint after the answers {list(game.answers)}")
            game = self._continue(game, int(advice[1]))
        return self._continue(game, QUIT) if game.exit_status is None else game

    def games(self, seed: int = 0) -> Iterator[Dialogue]:
        """Every game of legal moves once, lazily. Openings vary first, so the first few are a sample.

        The player quits a game that is not over after `LONGEST_GAME` answers.
        """
        chance = random.Random(seed)
        untried = [(self.opening, PLAYER_STARTS), (self.opening, AI_STARTS)]
        while untried:
            untried.sort(key=lambda branch: (-len(branch[0].answers), chance.random()))
            game = self._continue(*untried.pop())
            while game.exit_status is None:
                moves = game.legal_moves if len(game.answers) < LONGEST_GAME else [QUIT]
                if not moves or len(game.answers) > LONGEST_GAME:
                    raise CannotPlay(f"{self.path} does not end after the answers {list(game.answers)}")
                move = moves.pop(chance.randrange(len(moves)))
                untried += [(game, other) for other in moves]
                game = self._continue(game, move)
            yield game

    def _continue(self, so_far: Dialogue, answer: int) -> Dialogue:
        return self._run((*so_far.answers, answer), (*so_far.prompt_ends, len(so_far.output)))

    def _run(self, answers: tuple[int, ...], prompt_ends: tuple[int, ...]) -> Dialogue:
        command = [str(self.umm.absolute()), "run", "--max-steps", str(MOST_STEPS), str(self.path)]
        try:
            run = subprocess.run(
                command, input=as_input(answers), capture_output=True, encoding="utf-8", errors="replace"
            )
        except OSError as error:
            raise CannotPlay(f"cannot run {self.umm}: {error.strerror}; is the project built?") from error
        wants_more = "the input has ended" in run.stderr
        if run.returncode < 0 or (run.stderr and not wants_more):
            raise CannotPlay(run.stderr.strip() or f"{self.umm} was killed by signal {-run.returncode}")
        return Dialogue(answers, prompt_ends, run.stdout, None if wants_more else run.returncode)
