"""What there is to compile: the files of src/ladder, or the user's own."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from limits_demo.guard import Guard

ROOT = Path(__file__).resolve().parents[2]
LADDER = ROOT / "src" / "ladder"

# The order in which the lessons are told. The main wall comes next, and then the other files by name.
LESSONS = ("fresh_minimax", "alpha_beta", "memoised", "text_by_byte", "text_in_words", "text_in_pieces",
           "one_evaluation", "in_stages", "four_by_three", "four_by_four", "five_by_four")
MAIN_WALL = ("work_limit", "work_limit_twin")

# The chart of growth: each solver's file, and its games' numbers of positions, which every compile asserts.
SMALL_GAMES = {"3x2k3": 265, "4x2k3": 2045, "3x3k3": 5478}
SOLVERS = {"fresh minimax": ("fresh_minimax", SMALL_GAMES),
           "alpha-beta": ("alpha_beta", SMALL_GAMES),
           "memoised": ("memoised", SMALL_GAMES),
           "bit-parallel": ("growth/bit_parallel", {"3x3k3": 5478, "4x3k3": 111_973, "4x4k4": 9_722_011})}


@dataclass(frozen=True)
class Rung:
    """`folder` is where its own build compiles it. With a `guard`, it is compiled in the sandbox.

    A comment in the file sets the fields from `quick` on.
    """

    name: str
    path: Path
    ranked: bool = False
    folder: Path | None = None
    guard: Guard | None = None
    quick: bool = False
    on_request: bool = False
    no_budget: bool = False
    lifted: bool = False
    seconds: float = 60
    megabytes: float = 2048
    refusal: str = 'dongtan: [^"]*needs Clang[^"]*'


def read_rung(name: str, path: Path, ranked: bool = False) -> Rung:
    text = path.read_text(encoding="utf-8", errors="replace")
    try:
        words = shlex.split(" ".join(re.findall(r"^// scripts/limits:(.*)", text, re.MULTILINE)))
        return Rung(name, path.absolute(), ranked, **dict(map(_setting, words)))
    except (ValueError, re.error) as fault:
        raise ValueError(f"{path}: in the comment for scripts/limits: {fault}") from fault


def _setting(word: str) -> tuple[str, Any]:
    match word.split("=", 1):
        case ["quick" | "on-request" | "no-budget" | "lifted" as switch]:
            return switch.replace("-", "_"), True
        case ["seconds" | "megabytes" as cap, size] if float(size) > 0:
            return cap, float(size)
        case ["refusal", pattern]:
            return "refusal", re.compile(pattern).pattern
    raise ValueError(f"'{word}' is not a setting")


def ladder_names() -> list[str]:
    names = sorted(file.stem for file in LADDER.glob("*.cpp"))
    return [name for name in dict.fromkeys((*LESSONS, *MAIN_WALL, *names)) if name in names]


def ladder_rung(name: str) -> Rung:
    return read_rung(name, LADDER / f"{name}.cpp")


def change_in(name: str) -> str | None:
    """What a twin of the ladder does differently: the first sentence of its file."""
    if not name.endswith("_twin") or name not in ladder_names():
        return None
    return ladder_rung(name).path.read_text(encoding="utf-8").removeprefix("// ").partition(".")[0] + "."


def is_wall(name: str) -> bool:
    """A wall is a rung with a twin that gets round it, or that twin."""
    return f"{name.removesuffix('_twin')}_twin" in ladder_names()
