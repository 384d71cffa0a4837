"""What <dongtan/table.hpp> costs a program that reads it at run time."""

import statistics
from collections.abc import Sequence
from pathlib import Path

from benchmarks.builds import Tree
from benchmarks.common import BenchError, cost_of, print_table

GAMES = ("3x3k3", "4x3k3", "4x4k4")
LOOKUPS = Path(__file__).with_name("lookups.cpp")

HEADER = "#include <dongtan/table.hpp>\nusing namespace dongtan;\n"
EMPTY = "int main() {}"
ASSERTING = HEADER + "static_assert(table<DONGTAN_NAME>.best_move({}) >= 0);\n" + EMPTY
LOOKING_UP = HEADER + """int main(int, char** argv) {
  const auto asked = position<DONGTAN_NAME>::parse(argv[1]).position;
  return table<DONGTAN_NAME>.best_move(asked) + table<DONGTAN_NAME>.value(asked).moves;
}"""


def table(trees: Sequence[Tree], rounds: int) -> None:
    for tree in trees:
        games = [game for game in GAMES if tree.accepts(game)]
        print_table(
            f"The table in a program, on {tree.name} at -O2",
            ["game", "compiling: CPU s", "ratio to solving", "bytes added", "by static_assert alone"],
            [[game, *building(tree, game)] for game in games],
        )
        print_table(
            f"The best move in every live position, on {tree.name} (medians of {rounds})",
            ["game", "table: millions a second", "memoised minimax, with set-up", "ratio"],
            [[game, *running(tree, game, rounds)] for game in games],
        )


def building(tree: Tree, game: str) -> list[str]:
    _, solving = tree.solve(game)
    sources = (EMPTY, ASSERTING, LOOKING_UP)
    empty, asserting, looking_up = (tree.compile(source, game, "-O2") for source in sources)
    return [
        f"{looking_up.cost.cpu_seconds:.1f}",
        f"{looking_up.cost.cpu_seconds / solving.cpu_seconds:.1f}",
        f"{looking_up.size - empty.size:,}",
        f"{asserting.size - empty.size:,}",
    ]


def running(tree: Tree, game: str, rounds: int) -> list[str]:
    program = tree.compile(LOOKUPS.read_text(encoding="utf-8"), game, "-O2").path
    rates = []
    for _ in range(rounds):
        results = [line.split() for line in cost_of(program).output.splitlines()]
        if results[0][2] != results[1][2]:
            raise BenchError(f"the table and the search chose different moves in {game}")
        rates.append([int(lookups) / float(seconds) / 1e6 for lookups, seconds, _ in results])
    figures = [(ours, theirs, ours / theirs) for ours, theirs in rates]
    return [f"{statistics.median(column):.1f}" for column in zip(*figures)]
