"""What the compiler spends."""

import functools
import hashlib
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.common import BenchError, compare, cost_of, print_table
from compilers import Compiler
from measure import Finished

GROWTH_GAMES = ("2x2k2", "3x2k3", "3x3k3", "5x2k3", "4x3k3", "4x4k3", "4x4k4")

COUNTER = """#include <cstdio>
#include <dongtan/dongtan.hpp>
int main() { std::printf("%d", dongtan::position_count<DONGTAN_NAME>); }
"""


@dataclass(frozen=True)
class Program:
    path: Path
    size: int
    cost: Finished


@dataclass(frozen=True)
class Tree:
    """A Release build folder for one compiler."""

    source: Path
    folder: Path
    compiler: Compiler

    @property
    def name(self) -> str:
        return self.compiler.name

    def configure(self, games: str = "") -> None:
        cost_of(
            "cmake",
            "-S",
            self.source,
            "-B",
            self.folder,
            f"-DCMAKE_CXX_COMPILER={';'.join(self.compiler.command)}",
            "-DBUILD_TESTING=OFF",
            f"-DDONGTAN_GAMES={games}",
        )

    def accepts(self, game: str) -> bool:
        """Configures for the game, unless it needs another compiler."""
        try:
            self.configure(game)
        except BenchError as refusal:
            if "needs Clang" not in str(refusal):
                raise
            return False
        return True

    def compile(self, text: str, game: str, *flags: str) -> Program:
        path = self.folder / hashlib.sha256(repr((text, game, flags)).encode()).hexdigest()[:16]
        path.with_suffix(".cpp").write_text(text, encoding="utf-8")
        options = ["-I", str(self.source / "meta"), f'-DDONGTAN_NAME="{game}"', *flags, "-o", str(path)]
        cost = cost_of(*self.compiler.for_cxx, *options, path.with_suffix(".cpp"))
        return Program(path, path.stat().st_size, cost)

    def solve(self, game: str) -> tuple[int, Finished]:
        """The number of positions, and the cost of a compile that asks for no more."""
        counter = self.compile(COUNTER, game)
        return int(cost_of(counter.path).output), counter.cost

    def build(self, target: str) -> Finished:
        return cost_of("cmake", "--build", self.folder, "--target", target)

    def build_from_clean(self, target: str) -> Finished:
        self.build("clean")
        return self.build(target)

    def built(self) -> Path:
        self.configure()
        self.build("all")
        return self.folder


def case_table(trees: Sequence[Tree], rounds: int) -> None:
    reference = trees[0].folder.parent / "reference.umm"
    jobs: dict[str, Callable[[], Finished]] = {
        "Python": lambda: cost_of(sys.executable, trees[0].source / "scripts/reference_case.py", reference)
    }
    for tree in trees:
        tree.configure()
        jobs[tree.name] = functools.partial(tree.build_from_clean, "case_umm")
    compare("Building case.umm from clean", jobs, rounds)
    for tree in trees:
        if (tree.folder / "case.umm").read_bytes() != reference.read_bytes():
            raise BenchError(f"{tree.name} and Python made different files")


def default_build(trees: Sequence[Tree]) -> None:
    rows = []
    for tree in trees:
        tree.configure()
        rows.append([tree.name, *figures(tree.build_from_clean("all"))])
    print_table("The default build, without tests", ["", "CPU s", "peak MB"], rows)


def growth(trees: Sequence[Tree], names: Sequence[str]) -> None:
    for tree in trees:
        print_table(
            f"Growth on {tree.name}",
            ["game", "positions", "solving: CPU s", "peak MB", "whole game: CPU s", "peak MB", "bytes"],
            [[name, *growth_row(tree, name)] for name in names],
        )


def growth_row(tree: Tree, name: str) -> list[str]:
    print(f"building {name} with {tree.name}", file=sys.stderr)
    if not tree.accepts(name):
        return ["needs Clang 16", "", "", "", "", ""]
    positions, solving = tree.solve(name)
    whole = tree.build(f"dongtan_{name}")
    size = (tree.folder / "games" / f"{name}.umm").stat().st_size
    return [f"{positions:,}", *figures(solving), *figures(whole), f"{size:,}"]


def versus(trees: Sequence[Tree], checkout: Path, games: Sequence[str], rounds: int) -> None:
    """Each of `games`, or else case.umm and the default build, against another checkout of the project."""
    for ours in trees:
        theirs = replace(ours, source=checkout, folder=ours.folder.with_suffix(".other"))
        for target, game in [(f"dongtan_{game}", game) for game in games] or [("case_umm", ""), ("all", "")]:
            if not (theirs.accepts(game) and ours.accepts(game)):
                continue
            jobs: dict[str, Callable[[], Finished]] = {
                name: functools.partial(tree.build_from_clean, target)
                for name, tree in (("other checkout", theirs), ("this one", ours))
            }
            compare(f"The target {target} on {ours.name}", jobs, rounds)
            for file in theirs.folder.glob(f"games/{game}.umm" if game else "*.umm"):
                if file.read_bytes() != (ours.folder / file.relative_to(theirs.folder)).read_bytes():
                    print(f"\n{file.name} differs between the two.")


def figures(cost: Finished) -> list[str]:
    return [f"{cost.cpu_seconds:.1f}", f"{cost.peak_megabytes:.0f}"]
