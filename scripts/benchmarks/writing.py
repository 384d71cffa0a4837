"""What it costs to build the file of a user's own game, beyond solving it."""

import functools
import itertools
import sys
from collections.abc import Callable
from dataclasses import replace

from benchmarks.builds import Tree, figures
from benchmarks.common import compare, cost_of, print_table
from benchmarks.programs import longest_turn
from benchmarks.rules import CONNECT_FOUR, TIC_TAC_TOE, Game, rounds_for, solve
from games import GameFile
from measure import Finished

MANY_MOVES = "scripts/benchmarks/many_moves.hpp"
# The file of the second Nim is more than ten times as large as that of the first.
BUILT = (
    TIC_TAC_TOE,
    Game(MANY_MOVES, "heaps<5>"),
    Game(MANY_MOVES, "heaps<9>", is_large=True),
    Game(MANY_MOVES, "chomp"),
    CONNECT_FOUR,
)
PROJECT = """cmake_minimum_required(VERSION 3.21)
project(bench CXX)
add_subdirectory("{source}" dongtan)
dongtan_add_game(game HEADER "{source}/{game.header}" RULES {game.rules})
"""
EXAMPLES = ("hexapawn", "gonu", "kalah", "notakto", "nim", "tic_tac_toe", "tapatan", "wild_tic_tac_toe",
            "dots_and_boxes", "infinite_tic_tac_toe")
SAMPLED_GAMES = 20


def building(tree: Tree, rounds: int) -> None:
    """Each game in a project of its own, as a user builds it."""
    project = replace(tree, source=tree.folder / "project", folder=tree.folder / "project/build")
    project.source.mkdir(parents=True)
    for game in BUILT:
        (project.source / "CMakeLists.txt").write_text(PROJECT.format(source=tree.source, game=game), "utf-8")
        project.configure()
        jobs: dict[str, Callable[[], Finished]] = {
            "Python": lambda: cost_of(sys.executable, tree.source / "scripts/reference_case.py", "-"),
            "solving": functools.partial(solve, tree, tree.source, game),
            "building": functools.partial(project.build_from_clean, "dongtan_game"),
        }
        compare(f"Building {game.rules} on {tree.name}", jobs, rounds_for(game, rounds))
        print(f"\nThe file has {(project.folder / 'game.umm').stat().st_size:,} bytes.")


def examples(tree: Tree) -> None:
    build = tree.built()
    rows = []
    for name in EXAMPLES:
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
