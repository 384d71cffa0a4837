"""The limits that GCC and Clang set, the flags that move them, and the search for a value."""

import math
import resource
from dataclasses import dataclass, field, replace

from compilers import Compiler

# The largest value that every one of the flags takes.
LIFTED = 2**31 - 1


@dataclass(frozen=True)
class Limit:
    """`complaint` matches what the compiler says on reaching the limit. Its group is the value in force."""

    flag: str
    default: int = field(compare=False)
    complaint: str | None
    lifted: int = LIFTED

    def set_to(self, value: int) -> str:
        return f"{self.flag} {value}" if self == STACK else f"{self.flag}={value}"


# The stack is in KB, and is lifted to 1 GB if the system allows. A compiler that overflows it just crashes.
_SOFT, _HARD = (2**20 if size == resource.RLIM_INFINITY else min(size // 1024, 2**20)
                for size in resource.getrlimit(resource.RLIMIT_STACK))
STACK = Limit("ulimit -s", _SOFT, None, _HARD)

# The limit on work comes first.
LIMITS = {
    "GCC": (Limit("-fconstexpr-ops-limit", 2**25, r"operation count exceeds limit of (\d+)"),
            Limit("-fconstexpr-loop-limit", 2**18, r"loop iteration count exceeds limit of (\d+)"),
            Limit("-fconstexpr-depth", 512, r"evaluation depth exceeds maximum of (\d+)"),
            Limit("-ftemplate-depth", 900, r"instantiation depth exceeds maximum of (\d+)")),
    "Clang": (Limit("-fconstexpr-steps", 2**20, r"hit maximum step limit|bound .* exceeds the limit \((\d+)"),
              Limit("-fconstexpr-depth", 512, r"evaluation exceeded maximum depth of (\d+)"),
              Limit("-ftemplate-depth", 1024, r"instantiation exceeded maximum depth of (\d+)"),
              Limit("-fbracket-depth", 256, r"nesting (?:limit|level exceeded maximum) of (\d+)")),
}


def limits_of(compiler: Compiler) -> list[Limit]:
    """A value that the command already sets counts as the default."""
    given = dict(word.partition("=")[::2] for word in compiler.command)
    return [replace(limit, default=int(given[limit.flag])) if given.get(limit.flag, "").isdecimal() else limit
            for limit in (*LIMITS[compiler.family], STACK)]


def next_value(too_small: int, enough: int, default: int, precision: float) -> int | None:
    """None once the two are 1 or the fraction `precision` apart.

    Budgets span nine powers of ten, so this halves their ratio and not their difference.
    """
    if enough - too_small <= max(1, too_small * precision):
        return None
    # Most files that fail need little more than the default, and a failure costs more the later it comes.
    upwards = max(1, too_small) * (2 if too_small == default else 4)
    if enough == LIFTED and upwards < LIFTED:
        return upwards
    return max(too_small + 1, math.isqrt(too_small * enough))
