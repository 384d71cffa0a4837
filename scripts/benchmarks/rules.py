"""What it costs the compiler to solve a game of a user's own rules."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.builds import Tree
from benchmarks.common import compare, cost_of
from measure import Finished

# As in the targets that write games. Lifting does not change how a small game is solved.
LIFTED = {
    "GCC": ("-fconstexpr-ops-limit=4000000000", "-fconstexpr-loop-limit=1000000"),
    "Clang": ("-fconstexpr-steps=400000000",),
}

# Lists the positions at run time, with the library's own exploration, and prints their keys.
LISTER = """#include <cstdio>
#include <memory>
int main() {
  using stage = dongtan::detail::own_rules::exploration_stage<RULES, 100'000>;
  auto latest = std::make_unique<stage>();
  while (!latest->graph.is_over()) latest = std::make_unique<stage>(latest.get());
  for (int at = 1; at <= latest->graph.visited; ++at)
    std::printf("%lluULL\\n", latest->graph.positions.keys[at]);
}
"""
# Calls the rules once on each of some positions, and does nothing with their answers.
CALLER = """using rules = RULES;
template <int Count>
constexpr bool call_rules(const unsigned long long (&keys)[Count]) {
  for (const auto key : keys) {
    const auto now = dongtan::detail::own_rules::access::grid_of<rules::grid>(key);
    if (!rules::ending(now)) rules::moves(now, [](long long, const rules::grid&, auto...) {});
  }
  return true;
}
"""
POSITIONS_A_CONSTANT = 900


@dataclass(frozen=True)
class Game:
    """`header` is relative to the top of a checkout."""

    header: str
    rules: str
    is_large: bool = False


CONNECT_FOUR = Game("src/games/connect_four.hpp", "connect_four<4,4>", is_large=True)
SOLVED = (*(Game(f"src/games/{name}.hpp", name) for name in ("tic_tac_toe", "wild_tic_tac_toe")),
          CONNECT_FOUR)


def compile_with(tree: Tree, checkout: Path, game: Game, text: str, *flags: str | Path) -> Finished:
    source = tree.folder / "rules.cpp"
    source.parent.mkdir(exist_ok=True)
    source.write_text(f'#include "{checkout / game.header}"\n{text.replace("RULES", game.rules)}', "utf-8")
    lifted = LIFTED[tree.compiler.family]
    return cost_of(*tree.compiler.for_cxx, "-I", checkout / "meta", *lifted, *flags, source)


def solve(tree: Tree, checkout: Path, game: Game) -> Finished:
    question = "static_assert(dongtan::solved<RULES>.position_count() > 0);\n"
    return compile_with(tree, checkout, game, question, "-fsyntax-only")


def floor_of(tree: Tree, game: Game) -> Callable[[], Finished]:
    """A compile that runs the rules over the game's positions, with no solver."""
    lister = tree.folder / "lister"
    compile_with(tree, tree.source, game, LISTER, "-O1", "-o", lister)
    keys = cost_of(lister).output.split()
    lists = (keys[at:at + POSITIONS_A_CONSTANT] for at in range(0, len(keys), POSITIONS_A_CONSTANT))
    text = CALLER + "".join(f"static_assert(call_rules({{{', '.join(each)}}}));\n" for each in lists)
    return functools.partial(compile_with, tree, tree.source, game, text, "-fsyntax-only")


def solving(trees: Sequence[Tree], other_checkout: Path | None, rounds: int) -> None:
    for game in SOLVED:
        for tree in trees:
            jobs: dict[str, Callable[[], Finished]] = {
                "solving": functools.partial(solve, tree, tree.source, game),
                "the rules alone": floor_of(tree, game),
            }
            if other_checkout:
                jobs["other checkout"] = functools.partial(solve, tree, other_checkout, game)
            compare(f"Solving {game.rules} on {tree.name}", jobs, min(rounds, 3) if game.is_large else rounds)
