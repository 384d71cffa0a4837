"""The results of a run, as they are kept in JSON. A figure that was not measured is None."""

import json
from dataclasses import asdict, dataclass, field
from typing import Literal

from limits_demo.flags import LIFTED
from measure import Cap, Caps

# At a limit a compiler "fails", or "gives up" and leaves the work to run time. "refused" is as the file
# foresees, and "error" is any other diagnostic.
Verdict = Literal["compiles", "fails", "gives up", "refused", "capped", "crashes", "error", "untried"]


@dataclass
class RungResult:
    """`flag` set to `budget` compiles, and set to `too_small` does not. `cap` is what cut the work short.

    A rung that meets several limits has a result for each. Its cost is in the first, its error in the last.
    """

    compiler: str
    rung: str
    at_defaults: Verdict
    message: str | None = None
    flag: str | None = None
    default_limit: int | None = None
    too_small: int | None = None
    budget: int | None = None
    cpu_seconds: float | None = None
    peak_megabytes: int | None = None
    cap: Cap | None = None
    error: str | None = None
    cap_size: float | None = None
    when_lifted: Verdict | None = None
    constants: list[str] = field(default_factory=list)
    slowest: list[str] | None = None


@dataclass
class GrowthPoint:
    compiler: str
    solver: str
    game: str
    positions: int
    cpu_seconds: float | None = None
    cap: Cap | None = None
    error: str | None = None
    cap_size: float | None = None


@dataclass
class Report:
    caps: Caps
    precision: float
    rungs: list[RungResult] = field(default_factory=list)
    growth: list[GrowthPoint] = field(default_factory=list)

    @property
    def compilers(self) -> list[str]:
        return list(dict.fromkeys(result.compiler for result in self.rungs))

    @property
    def errors(self) -> list[str]:
        return ([f"{each.compiler}, {each.rung}: {each.error}" for each in self.rungs if each.error] +
                [f"{each.compiler}, {each.solver} on {each.game}: {each.error}"
                 for each in self.growth if each.error])

    def cap_of(self, result: RungResult | GrowthPoint) -> str:
        if not result.cap:
            return ""
        size = result.cap_size or self.caps.size_of(result.cap)
        return f"{size:g} s cap" if result.cap == "time" else f"{size:g} MB cap"

    def bracket(self, result: RungResult) -> tuple[int | None, int | None]:
        """What is known of the budget: above the first and at most the second. A close first is left out."""
        if not result.budget:
            is_over_default = result.at_defaults == "fails" and result.cpu_seconds is not None
            return result.default_limit if is_over_default else None, None
        low = result.too_small or 0
        is_close = result.budget - low <= max(1, low * self.precision)
        return None if is_close else low, None if result.budget == LIFTED else result.budget

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=1, ensure_ascii=False) + "\n"

    @staticmethod
    def from_json(text: bytes) -> "Report | None":
        try:
            saved = json.loads(text)
            return Report(Caps(**saved["caps"]), saved["precision"],
                          [RungResult(**each) for each in saved["rungs"]],
                          [GrowthPoint(**each) for each in saved["growth"]])
        except (ValueError, KeyError, TypeError):
            return None
