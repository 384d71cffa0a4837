"""Lays a report out as text, which is also Markdown."""

from collections.abc import Callable
from itertools import groupby

from limits_demo.flags import LIFTED, STACK
from limits_demo.report import Report, RungResult
from limits_demo.rungs import change_in
from text_table import text_table

HEADINGS = ("rung", "at defaults", "flag", "smallest budget", "of default", "CPU s", "peak MB")
RECURSION_FLAGS = ("-fconstexpr-depth", "-ftemplate-depth")
NO_RANKING = "On ranking: GCC cannot time a constant, and Clang 16 or later times only those over 0.01 s."


def tabulate(report: Report) -> str:
    sections = [_twins(report)]
    for compiler in report.compilers:
        results = [result for result in report.rungs if result.compiler == compiler]
        notes = [_notes(report, list(same)) for _, same in groupby(results, lambda result: result.rung)]
        sections += [f"### {compiler}", text_table(HEADINGS, [_row(report, each) for each in results], 3),
                     "\n".join(filter(None, notes)),
                     NO_RANKING if any(result.slowest == [] for result in results) else ""]
    if any(result.budget for result in report.rungs):
        sections.append(f"A smallest budget is approximate: a value up to {100 * report.precision:g}% lower "
                        "may also do, or any within a range.")
    return "\n\n".join(filter(None, sections))


def share_of_default(report: Report, result: RungResult) -> str:
    def show(value: int) -> str:
        share = value / (result.default_limit or 1)
        return f"{share:.1f}x" if share >= 1 else f"{share:.0%}" if share >= 0.01 else "<1%"

    return _range(report, result, show) if result.default_limit else ""


def _twins(report: Report) -> str:
    names = dict.fromkeys(result.rung for result in report.rungs)
    lines = [f"- {name}: {change}" for name in names if (change := change_in(name))]
    return "\n".join(["A twin gets the same result as its rung in another way:", "", *lines]) if lines else ""


def _range(report: Report, result: RungResult, show: Callable[[int], str]) -> str:
    low, high = report.bracket(result)
    if high:
        return show(high) if low is None or show(low) == show(high) else f"{show(low)} to {show(high)}"
    return f"over {show(low)}" if low else ""


def _row(report: Report, result: RungResult) -> tuple[str, ...]:
    budget = ["no work counted" if result.budget == 1 else _range(report, result, "{:,}".format),
              "0 turns the limit off, from Clang 22" if result.default_limit == 0 else "",
              result.cap and f"hit the {report.cap_of(result)}"]
    return (result.rung, result.at_defaults, result.flag or "", "; ".join(filter(None, budget)),
            share_of_default(report, result),
            "" if result.cpu_seconds is None else f"{result.cpu_seconds:.2f}",
            "" if result.peak_megabytes is None else str(result.peak_megabytes))


def _notes(report: Report, results: list[RungResult]) -> str:
    """What to do about one rung, above the compiler's own words and the constants to blame."""
    first, lines = results[0], []
    for each in results:
        lines += [f"  - `{message}`" for message in dict.fromkeys([each.message, each.error]) if message]
        if each.at_defaults == "gives up":
            said = "that warning" if each.message else "no message"
            lines.append(f"  - gives up at {each.flag} with {said}, and leaves to run time:")
        lines += [f"    - {constant}" for constant in each.constants]
    if first.slowest:
        lines += ["  - the slowest constants:", *(f"    - {constant}" for constant in first.slowest)]
    is_quiet = first.at_defaults == "compiles" and not lines
    return "" if is_quiet else "\n".join([f"- {first.rung}: {_advice(report, results)}", *lines])


def _advice(report: Report, results: list[RungResult]) -> str:
    first, last = results[0], results[-1]
    if first.cpu_seconds is not None:
        met = {each.flag: _with_room(each.budget) for each in results if each.at_defaults != "compiles"}
        stack = f", after `{STACK.flag} {met.pop(STACK.flag)}`" if STACK.flag in met else ""
        flags = " ".join(f"{flag}={value}" for flag, value in met.items())
        verb = "is evaluated while compiling" if first.at_defaults == "gives up" else "compiles"
        return f"{verb} with `{flags}`{stack}" if flags else f"needs no flag{stack}"
    if "error" in (last.at_defaults, last.when_lifted):
        return "has an error that no limit explains"
    if "refused" in (last.at_defaults, last.when_lifted):
        return "is refused, whatever the limits"
    end = f"it hit the {report.cap_of(last)}" if last.cap else "it still fails"
    if last.flag:
        # A stack that overflows once a depth is lifted is a symptom of that recursion.
        depths = [each.flag for each in results if each.flag in RECURSION_FLAGS]
        flag = depths[-1] if last.flag == STACK.flag and depths else last.flag
        doubt = ", so the recursion may have no end" if flag in RECURSION_FLAGS else ""
        return f"no value of {flag} within the caps is enough: at the largest {end}{doubt}"
    return f"{end} before it met any limit" if last.cap else "fails before it meets any limit"


def _with_room(budget: int | None) -> int:
    """The next power of two, so that the flag outlasts a small change to the code."""
    return min(1 << (budget - 1).bit_length(), LIFTED) if budget else LIFTED
