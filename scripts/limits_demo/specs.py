"""A GCC spec file can set limits, after the command's own flags. `dongtan_lift_limits` may use one."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from compilers import Compiler
from limits_demo.flags import LIMITS
from measure import Capped, Caps, measure

GCC_LIMIT = rf"(?:{'|'.join(limit.flag for limit in LIMITS['GCC'])})=\d+"


def hidden_limits(compiler: Compiler, folder: Path, sandboxed: bool) -> list[str]:
    """As flags, so that they count as the defaults. With -### the driver only prints its steps."""
    if not _has_specs(compiler):
        return []
    ran = measure(["sh", "-c", 'cd "$0" && exec "$@"', folder, *compiler.for_cxx, "-###", "-c", os.devnull],
                  Caps(60, 1024), [] if sandboxed else None)
    steps = [] if isinstance(ran, Capped) else re.findall(r"(?m)^ .*cc1plus.*", ran.output)
    return re.findall(GCC_LIMIT, "".join(steps))


def last_word(compiler: Compiler, settings: Sequence[str], scratch: Path) -> list[str]:
    """Only a later spec file can overrule one."""
    if not _has_specs(compiler):
        return []
    limits = [word for word in settings if re.fullmatch(GCC_LIMIT, word)]
    (scratch / "last.specs").write_text(f"*self_spec:\n+ {' '.join(limits)}\n")
    return [f"-specs={scratch}/last.specs"]


def _has_specs(compiler: Compiler) -> bool:
    return compiler.family == "GCC" and any(re.match("--?specs", word) for word in compiler.command)
