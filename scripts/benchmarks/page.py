"""The size of play.html, and how soon it is ready, answers a move, hints and reads a paste in Chromium."""

import json
import os
import re
import shutil
import statistics
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from benchmarks.common import ROOT, BenchError, cost_of, print_table

PROBE = Path(__file__).with_name("page_probe.mjs")
WIDE_GAME = Path(__file__).with_name("page_wide.hpp")
READER = "어떻게\n엄식?\n준..\n이 사람이름이냐ㅋㅋ\n"
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Chromium's sandbox refuses to start as root.
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
]


@dataclass(frozen=True)
class Visit:
    """Milliseconds until script, style and layout are done: from the navigation, and from each input."""

    ready: float
    inputs: list[float]


def visit(chromium: str, page: Path) -> Visit:
    """In a new browser with an empty profile, so that nothing is cached or compiled."""
    with tempfile.TemporaryDirectory(prefix="dongtan-page-", ignore_cleanup_errors=True) as name:
        probed = Path(name) / page.name
        probed.write_bytes(page.read_bytes() + b'<script type="module">' + PROBE.read_bytes() + b"</script>")
        command = [chromium, *FLAGS, f"--user-data-dir={name}/profile", "--dump-dom", probed.as_uri()]
        result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    times = re.search(r"<body>(\{.*?\})", result.stdout)
    if times is None:
        raise BenchError(f"{chromium} did not play {page.name}:\n{result.stderr[-2000:]}")
    return Visit(**json.loads(times[1]))


def measure_paste(chromium: str, build: Path, rounds: int) -> None:
    """A program that only reads. If its time is linear in the input, the ratio is at most 5."""
    with tempfile.TemporaryDirectory(prefix="dongtan-page-") as name:
        program, page = Path(name) / "reader.umm", Path(name) / "reader.html"
        program.write_text(READER, encoding="utf-8")
        cost_of(build / "umm", "page", program, "-o", page)
        pastes = [visit(chromium, page).inputs for _ in range(rounds)]
    row = [
        *(f"{statistics.median(times):.0f}" for times in zip(*pastes)),
        f"{statistics.median(long / short for short, long in pastes):.1f}",
    ]
    heads = ["100,000 numbers ms", "500,000 numbers ms", "ratio"]
    print_table(f"A paste into the console (medians of {rounds})", heads, [row])


def measure_wide_game(chromium: str, build: Path, rounds: int) -> None:
    """The first hint and taps after loading, among 200 moves, each of which leads to 200 more."""
    with tempfile.TemporaryDirectory(prefix="dongtan-page-") as name:
        cost_of("cmake", "-S", ROOT, "-B", name, "-DBUILD_TESTING=OFF", f"-DDONGTAN_GAMES={WIDE_GAME}")
        cost_of("cmake", "--build", name, "--target", f"dongtan_{WIDE_GAME.stem}")
        page = Path(name) / "wide.html"
        cost_of(build / "umm", "page", Path(name) / "games" / f"{WIDE_GAME.stem}.umm", "-o", page)
        visits = [visit(chromium, page).inputs for _ in range(rounds)]
    rows = [
        [action, f"{statistics.median(times):.0f}", f"{max(times):.0f}"]
        for action, times in zip(["a hint", "a tap that chooses", "a tap that plays"], zip(*visits))
    ]
    print_table(f"A position with 200 moves ({rounds} rounds)", ["input", "median ms", "slowest ms"], rows)


def measure_page(build: Path, rounds: int) -> None:
    chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if chromium is None:
        raise BenchError("chromium is not on the PATH: install it, or set CHROMIUM")
    pages = [build / "tictactoe.html", build / "play.html"]
    cost_of(build / "umm", "page", build / "tictactoe.umm", "-o", pages[0])

    results = [[visit(chromium, page) for page in pages] for _ in range(rounds)]
    rows = [
        [
            page.name,
            f"{page.stat().st_size:,}",
            f"{statistics.median(each[column].ready for each in results):.0f}",
            f"{statistics.median(each[column].ready / each[0].ready for each in results):.2f}",
            f"{statistics.median(move for each in results for move in each[column].inputs):.1f}",
            f"{statistics.median(max(each[column].inputs) for each in results):.1f}",
        ]
        for column, page in enumerate(pages)
    ]
    heads = ["page", "bytes", "ready ms", "ratio", "move ms", "slowest move ms"]
    print_table(f"A page in Chromium (medians of {rounds})", heads, rows)
    measure_wide_game(chromium, build, rounds)
    measure_paste(chromium, build, rounds)
