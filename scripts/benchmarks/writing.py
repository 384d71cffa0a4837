"""What it costs to build the file of a user's own game."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

from benchmarks.builds import Tree, figures
from benchmarks.common import print_table
from benchmarks.programs import longest_turn
from benchmarks.rules import CONNECT_FOUR, Game
from games import GameFile

EXAMPLES = ("gonu", "hexapawn", "kalah", "notakto", "nim", "tic_tac_toe", "tapatan", "wild_tic_tac_toe",
            "dots_and_boxes", "infinite_tic_tac_toe")
BUILT = (
    *(Game(f"src/games/{name}.hpp", name) for name in EXAMPLES),
    CONNECT_FOUR,
    *(Game("scripts/benchmarks/many_moves.hpp", rules) for rules in ("chomp", "heaps<9,9,9,9>")),
)
PROJECT = """cmake_minimum_required(VERSION 3.21)
project(bench CXX)
add_subdirectory("{source}" dongtan)
dongtan_add_game(game HEADER "{source}/{game.header}" RULES {game.rules})
"""
SAMPLED_GAMES = 20


def build_as_a_user(tree: Tree, game: Game) -> list[str]:
    """In a project of its own, which leaves the file in the tree's project/build/game.umm."""
    project = replace(tree, source=tree.folder / "project", folder=tree.folder / "project/build")
    project.source.mkdir(parents=True, exist_ok=True)
    (project.source / "CMakeLists.txt").write_text(PROJECT.format(source=tree.source, game=game), "utf-8")
    project.configure()
    return figures(project.build_from_clean("dongtan_game"))


def building(trees: Sequence[Tree]) -> None:
    build, file = trees[0].built(), "project/build/game.umm"
    rows = []
    for game in BUILT:
        costs = [", ".join(build_as_a_user(tree, game)) for tree in trees]
        sample = itertools.islice(GameFile(build / "umm", build / file).games(), SAMPLED_GAMES)
        steps = max(longest_turn(build, file, each.answers) for each in sample)
        rows.append([game.rules, *costs, f"{(build / file).stat().st_size:,}", str(steps)])
    print_table(
        "Building a game's file: CPU s, peak MB",
        ["rules", *(tree.name for tree in trees), "bytes", f"longest turn in {SAMPLED_GAMES} games"],
        rows,
    )
