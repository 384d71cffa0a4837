"""Draws a report as SVG."""

import io
import math
import textwrap
from itertools import cycle

import matplotlib
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from limits_demo.flags import LIMITS
from limits_demo.report import Report
from limits_demo.rungs import SOLVERS, is_wall
from limits_demo.table import share_of_default

# The background is transparent, so every colour is a mid tone that shows on white and on black.
INK = "#777f89"
COLOURS = ("#d2640f", "#a565d8", "#23944a", "#2f81e0", "#d6457c", "#1a9aa0")

matplotlib.rcParams.update({
    "text.color": INK, "axes.labelcolor": INK, "axes.edgecolor": INK, "xtick.color": INK, "ytick.color": INK,
    "grid.color": INK, "grid.alpha": 0.2, "axes.spines.top": False, "axes.spines.right": False,
    "axes.axisbelow": True, "legend.frameon": False, "font.size": 11, "axes.titleweight": "bold",
    "axes.formatter.min_exponent": 4, "svg.hashsalt": "the same report gives the same file",
})

WORK_FLAGS = [limits[0].flag for limits in LIMITS.values()]
SMALLEST_SHARE, LARGEST_SHARE = 0.001, 500
PANELS_A_ROW = 3


def budgets(report: Report) -> str:
    """The limit on work alone. A compiler that passes a wall on a budget of 1 counts none."""
    not_counting = {each.compiler for each in report.rungs if each.budget == 1 and is_wall(each.rung)}
    results = [each for each in report.rungs if each.flag in (*WORK_FLAGS, None)
               and not is_wall(each.rung) and each.compiler not in not_counting]
    colours = dict(zip(dict.fromkeys(each.compiler for each in results), cycle(COLOURS)))
    rungs = list(dict.fromkeys(each.rung for each in results))
    figure = Figure((9, 1.8 + len(rungs) * (0.15 + 0.17 * len(colours))), layout="constrained")
    panel = figure.add_subplot(title="Smallest limit on work that compiles", xscale="log",
                               xlim=(SMALLEST_SHARE, LARGEST_SHARE), ylim=(len(rungs) - 0.45, -0.55),
                               xlabel="multiple of the compiler's default (dashed); a pale end is a range")
    panel.set_yticks(range(len(rungs)), rungs)
    panel.axvline(1, color=INK, linestyle="--", linewidth=1)
    for result in results:
        colour, height = colours[result.compiler], 0.8 / len(colours)
        row = rungs.index(result.rung) - 0.4 + height * (list(colours).index(result.compiler) + 0.5)
        low, high = ((value or 0) / (result.default_limit or 1) for value in report.bracket(result))
        panel.barh(row, low or high, height * 0.9, color=colour)
        panel.barh(row, high, height * 0.9, color=colour, alpha=0.35)
        words = (share_of_default(report, result) or result.at_defaults, report.cap_of(result))
        panel.text(1.1 * min(max(low, high, SMALLEST_SHARE), LARGEST_SHARE), row,
                   ", ".join(filter(None, words)), va="center", color=colour, fontsize=9)
    panel.legend(handles=[Patch(color=each, label=name) for name, each in colours.items()], loc="lower right")
    return _svg(figure)


def growth(report: Report) -> str:
    """A capped compile has no time to plot, so it gets an arrow off the top."""
    columns = min(PANELS_A_ROW, len(report.compilers) + 1)
    rows = math.ceil((len(report.compilers) + 1) / columns)
    figure = Figure((3.4 * columns, 0.4 + 3.2 * rows), layout="constrained")
    figure.suptitle("CPU seconds to compile, against the positions of the game", fontsize=13)
    panels = figure.subplots(rows, columns, sharex=True, sharey=True, squeeze=False).flatten()
    for compiler, panel in zip(report.compilers, panels):
        panel.set_title(textwrap.fill(compiler, 44, break_on_hyphens=False), fontsize=9)
        panel.tick_params(labelbottom=True)
        panel.grid()
        for solver, colour, marker in zip(SOLVERS, COLOURS, "sDov"):
            points = [each for each in report.growth if (each.compiler, each.solver) == (compiler, solver)]
            panel.loglog([each.positions for each in points], [each.cpu_seconds for each in points],
                         color=colour, marker=marker, label=solver)
            for point in filter(report.cap_of, points):
                panel.text(point.positions, 0.95, f"{report.cap_of(point)} ↑", color=colour, fontsize=9,
                           ha="right", transform=panel.get_xaxis_transform())
    for panel in panels[len(report.compilers):]:
        panel.axis("off")
    panels[-1].legend(*panels[0].get_legend_handles_labels(), loc="center")
    return _svg(figure)


def _svg(figure: Figure) -> str:
    text = io.StringIO()
    figure.savefig(text, format="svg", transparent=True, metadata={"Date": None})
    return text.getvalue()
