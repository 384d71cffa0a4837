"""Takes one compiler up one rung."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from compilers import Compiler
from limits_demo.attempt import Attempt, attempt
from limits_demo.blame import left_to_run_time
from limits_demo.flags import LIFTED, STACK, Limit, limits_of, next_value
from limits_demo.report import GrowthPoint, RungResult
from limits_demo.rungs import SOLVERS, Rung
from measure import Caps

# A short compile is at the mercy of the machine's other work, so a point of growth is the best of several.
GROWTH_RUNS = 5
GROWTH_SECONDS = 3
OUTLASTS = "with every limit lifted it hits a cap, so it may leave work to run time"


@contextmanager
def progress(title: str) -> Iterator[None]:
    """One line on standard error, to which each compile adds a dot."""
    print(title, end=" ", file=sys.stderr, flush=True)
    try:
        yield
    finally:
        print(file=sys.stderr)


@dataclass(frozen=True)
class Climb:
    """`patience` is in CPU seconds. In the methods, `met` holds the attempt that showed each limit."""

    name: str
    compiler: Compiler
    rung: Rung
    caps: Caps
    precision: float
    patience: float

    def results(self) -> list[RungResult]:
        """One result for each limit that the rung meets, or else for the limit on work."""
        work = limits_of(self.compiler)[0]
        met = {work: Attempt("untried")} if self.rung.lifted else {}
        last = self._lift_unnamed(met, self._lift_in_turn(met))
        results = [RungResult(self.name, self.rung.name, tried.verdict, tried.message, limit.flag,
                              limit.default, when_lifted=last.verdict, constants=tried.constants)
                   for limit, tried in met.items()]
        if not met or last.verdict == "refused" and self.rung.lifted:
            results = [RungResult(self.name, self.rung.name, last.verdict, last.message)]
        self._note_end(results[-1], last)
        if last.verdict == "compiles" and last.cost:
            results[0].cpu_seconds = round(last.cost.cpu_seconds, 2)
            results[0].peak_megabytes = round(last.cost.peak_megabytes)
            results[0].slowest = last.slowest
            if met or not self.rung.no_budget:
                for result, limit in zip(results, met or [work]):
                    self._bisect(result, limit, list(met), last)
        return results

    def growth(self, solver: str, own_game: float | None) -> Iterator[GrowthPoint]:
        """Ever larger boards, until one is too much. `own_game` is the rung's time on 3×3, if known."""
        work = limits_of(self.compiler)[0]
        for game, positions in SOLVERS[solver][1].items():
            point = GrowthPoint(self.name, solver, game, positions)
            times = [own_game] if own_game and game == "3x3k3" else []
            while len(times) < GROWTH_RUNS and sum(times) + min(times, default=0) < GROWTH_SECONDS:
                tried = self._attempt([work], f'-DGAME="{game}"', f"-DPOSITIONS={positions}")
                if tried.verdict != "compiles" or not tried.cost:
                    self._note_end(point, tried)
                    yield from [] if tried.verdict == "refused" else [point]
                    return
                times.append(tried.cost.cpu_seconds)
            yield replace(point, cpu_seconds=round(min(times), 3))

    def _lift_in_turn(self, met: dict[Limit, Attempt]) -> Attempt:
        """Returns the last attempt, in which every limit met was lifted."""
        while (tried := self._attempt(met)).limit and tried.limit not in met:
            met[tried.limit] = tried
        if tried.verdict == "crashes":
            del met[STACK]
            return replace(tried, message=f"{tried.message}, even after {STACK.set_to(STACK.lifted)}")
        return tried

    def _lift_unnamed(self, met: dict[Limit, Attempt], last: Attempt) -> Attempt:
        """Some limits draw no message: a constraint is just false, or a variable is left to run time.
        So this lifts every limit, and if that changes the outcome, puts each back in turn.
        """
        if last.verdict != "error" and not (last.verdict == "compiles" and (last.symbols or last.message)):
            return last
        best = self._attempt(limits := limits_of(self.compiler))
        if best.verdict != "compiles" or last.is_as_good_as(best):
            return replace(last, cap=best.cap, message=OUTLASTS) if best.cap and last.symbols else last
        for limit in [each for each in limits if each not in met]:
            kept = self._attempt(each for each in limits if each != limit)
            if kept.verdict != "compiles":
                met[limit] = replace(kept, verdict="fails")
            elif not kept.is_as_good_as(best):
                names = left_to_run_time(kept.symbols - best.symbols)
                met[limit] = Attempt("gives up", kept.message, constants=kept.constants + names)
        return best

    def _bisect(self, result: RungResult, limit: Limit, met: list[Limit], lifted: Attempt) -> None:
        """The rung is known to be sound, so any failure is the limit's, whatever the compiler says."""
        result.flag, result.default_limit = limit.flag, limit.default
        if self.rung.lifted or not met and limit.default == 0:
            return
        low, high = (limit.default, limit.lifted) if met else (0, limit.default)
        others, spent = [each for each in met if each != limit], 0.0
        while (value := next_value(low, high, limit.default, self.precision)) and (
                spent < self.patience or high == LIFTED):
            tried = self._attempt(others, limit.set_to(value), "-Wfatal-errors")
            if not tried.cost:
                self._note_end(result, tried)
                break
            spent += tried.cost.cpu_seconds
            low, high = (low, value) if tried.is_as_good_as(lifted) else (value, high)
        result.too_small, result.budget = low, high

    def _note_end(self, result: RungResult | GrowthPoint, tried: Attempt) -> None:
        """A limit that is reached although it was lifted is an error too."""
        if tried.cap:
            result.cap, result.cap_size = tried.cap, self.caps.size_of(tried.cap)
        elif tried.verdict in ("error", "crashes", "fails"):
            result.error = tried.message

    def _attempt(self, lifted: Iterable[Limit], *more: str) -> Attempt:
        settings = [*(limit.set_to(limit.lifted) for limit in lifted), *more]
        print(".", end="", file=sys.stderr, flush=True)
        return attempt(self.compiler, self.rung, self.caps, *settings)
