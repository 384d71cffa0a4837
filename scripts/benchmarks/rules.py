"""What a game of a user's own rules costs the compiler, and what its UmmLang program costs to run."""

import functools
import itertools
import sys
from collections.abc import Callable, Sequence

from benchmarks.builds import Tree, figures
from benchmarks.common import compare, cost_of, print_table
from benchmarks.programs import longest_turn
from games import GameFile
from measure import Finished

# The header in src/games, its rules, and whether they need the limits lifted.
SOLVED = (
    ("tic_tac_toe", "tic_tac_toe", False),
    ("wild_tic_tac_toe", "wild_tic_tac_toe", False),
    ("connect_four", "connect_four<4, 4>", True),
)
LIFTED = {
    "GCC": ("-fconstexpr-ops-limit=4000000000", "-fconstexpr-loop-limit=1000000"),
    "Clang": ("-fconstexpr-steps=400000000",),
}
WRITTEN = ("hexapawn", "notakto", "nim", "tic_tac_toe", "wild_tic_tac_toe", "connect_four")
SAMPLED_GAMES = 50


def solving(trees: Sequence[Tree], rounds: int) -> None:
    for header, rules, is_large in SOLVED:
        jobs: dict[str, Callable[[], Finished]] = {
            "Python": lambda: cost_of(sys.executable, trees[0].source / "scripts/reference_case.py", "-")
        }
        for tree in trees:
            tree.configure()
            jobs[tree.name] = functools.partial(solve, tree, header, rules, is_large)
        compare(f"Solving {rules}", jobs, min(rounds, 3) if is_large else rounds)


def solve(tree: Tree, header: str, rules: str, is_large: bool) -> Finished:
    source = tree.folder / f"{header}.cpp"
    question = f"static_assert(dongtan::solved<{rules}>.position_count() > 0);"
    source.write_text(f"#include <{header}.hpp>\n{question}\n", encoding="utf-8")
    folders = ["-I", str(tree.source / "meta"), "-I", str(tree.source / "src/games")]
    flags = LIFTED[tree.compiler.family] if is_large else ()
    return cost_of(*tree.compiler.for_cxx, "-fsyntax-only", *folders, *flags, source)


def writing(tree: Tree) -> None:
    build = tree.built()
    rows = []
    for name in WRITTEN:
        cost = tree.build(f"dongtan_{name}")
        file = f"games/{name}.umm"
        sample = itertools.islice(GameFile(build / "umm", build / file).games(), SAMPLED_GAMES)
        steps = max(longest_turn(build, file, game.answers) for game in sample)
        rows.append([name, *figures(cost), f"{(build / file).stat().st_size:,}", str(steps)])
    print_table(
        f"Solving an example and writing its game, on {tree.name}",
        ["example", "CPU s", "peak MB", "bytes", f"longest turn in {SAMPLED_GAMES} games"],
        rows,
    )
