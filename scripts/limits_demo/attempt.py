"""Compiles one file once, and reads the compiler's answer."""

import re
import shlex
import tempfile
from dataclasses import dataclass, field, replace
from pathlib import Path

from compilers import Compiler
from limits_demo import blame, specs
from limits_demo.flags import STACK, Limit, limits_of
from limits_demo.guard import DENIED
from limits_demo.report import Verdict
from limits_demo.rungs import ROOT, Rung
from measure import Cap, Capped, Caps, Finished, measure

DIAGNOSTIC = r"^(?:(\S.*?:\d+)(?::\d+)?: |[^\s:]+: )?(?:fatal error|error|note): (.*)"
EXPLAINED_BY_A_NOTE = "constant (expression|initializer)"
EXPLAINED_BY_AN_ERROR = "^non-constant condition|^.constinit. variable|because:$"  # Only GCC has these.
# The notes that tell how the compiler came to an error, and not what is wrong.
BACKTRACE = r"^(in |while |expanded from |\(skipping )|here$"
# Whatever the user's flags say: a plain message for every constant, and an object that `objdump` can read.
# Clang refuses its last three features without link-time optimisation, and warns of that one's other flags.
PLAIN_OUTPUT = {"GCC": ["-Wno-fatal-errors", "-fmax-errors=0", "-fno-diagnostics-show-caret", "-fno-lto"],
                "Clang": ["-Wno-fatal-errors", "-ferror-limit=0", "-fno-caret-diagnostics", "-fno-lto",
                          "-Qunused-arguments", "-fno-whole-program-vtables",
                          "-fno-virtual-function-elimination", "-fno-sanitize=cfi"]}
# Apple's compiler calls it an error that the sandbox keeps it from writing this cache, and carries on.
XCRUN_CACHE = r"(?m)^.*error: couldn't \w+ cache file .*xcrun_db.*$"
SANDBOXED = "only a temporary folder may be written: take out the flag, or allow it with --no-sandbox"


@dataclass(frozen=True)
class Attempt:
    """If it compiles, `message` is a warning that came of meeting a limit."""

    verdict: Verdict
    message: str | None = None
    limit: Limit | None = None
    cost: Finished | None = None
    cap: Cap | None = None
    constants: list[str] = field(default_factory=list)
    slowest: list[str] | None = None
    symbols: frozenset[tuple[str, str, str]] = frozenset()

    def is_as_good_as(self, other: "Attempt") -> bool:
        """Whether it compiles, and leaves no more to run time."""
        return self.verdict == "compiles" and self.symbols <= other.symbols and (
            self.message in (None, other.message))


def attempt(compiler: Compiler, rung: Rung, caps: Caps, *settings: str) -> Attempt:
    """A setting is a flag, or the `ulimit` for the stack. The compiler's files go to a temporary folder."""
    ulimits = [each for each in settings if each.startswith(STACK.flag)]
    flags = [*PLAIN_OUTPUT[compiler.family], *(each for each in settings if each not in ulimits)]
    if rung.ranked and compiler.family == "Clang":
        flags += ["-ftime-trace", "-ftime-trace-granularity=10000"]
    folder = rung.folder or Path.cwd()
    with tempfile.TemporaryDirectory(prefix="dongtan-") as scratch:
        made = Path(scratch, "made.o")
        run = replace(compiler, command=rung.guard.divert(compiler, made.parent)) if rung.guard else compiler
        flags += specs.last_word(compiler, settings, made.parent)
        steps = ['cd "$0"', f"export TMPDIR={shlex.quote(scratch)}", "ulimit -c 0", *ulimits, 'exec "$@"']
        ran = measure(["sh", "-c", " && ".join(steps), folder,
                       *(run.command if rung.folder else [*run.for_cxx, f"-I{ROOT}/meta"]),
                       "-fdiagnostics-color=never", *flags, "-c", rung.path, "-o", made],
                      caps, [made.parent] if rung.guard else None)
        if isinstance(ran, Capped):
            return Attempt("capped", cap=ran.cap)
        if rung.guard and rung.guard.learns_from(compiler, ran.output):
            return attempt(compiler, rung, caps, *settings)
        if ran.exit_code == 0:
            slowest = blame.slowest_in(made.parent, folder) if rung.ranked else None
            complaints = "|".join(limit.complaint for limit in limits_of(compiler) if limit.complaint)
            warning, constants = blame.warning_in(ran.output, complaints, folder)
            return Attempt("compiles", warning, cost=ran, constants=constants, slowest=slowest,
                           symbols=blame.symbols_in(made))
    return _failure(compiler, rung, folder, ran)


def _failure(compiler: Compiler, rung: Rung, folder: Path, ran: Finished) -> Attempt:
    for _, message in re.findall(DIAGNOSTIC, ran.output, re.MULTILINE):
        if refusal := re.search(rung.refusal, message):
            return Attempt("refused", refusal[0], cost=ran)
        for limit in limits_of(compiler):
            if limit.complaint and (said := re.search(limit.complaint, message)):
                constants = blame.constants_in(ran.output, compiler.family, limit.complaint, folder)
                in_force = replace(limit, default=int(said[1] or limit.default))
                return Attempt("fails", message, in_force, ran, constants=constants)
    output = re.sub(XCRUN_CACHE, "", ran.output)
    errors = re.findall(DIAGNOSTIC.replace("|note", ""), output, re.MULTILINE)
    # A compiler that went on to find a fault in the code did not need the write that was refused.
    in_code = [(place, message) for place, message in errors if place and not re.search(DENIED, message)]
    denial = rung.guard and re.search(rf"(?m)^.*(?:{DENIED})'?$", output)
    if denial and not in_code:
        return Attempt("error", f"{denial[0]} ({SANDBOXED})", cost=ran)
    if ran.exit_code < 0 or re.search("internal compiler error|frontend command failed", output):
        return Attempt("crashes", "the compiler crashed", STACK, ran)
    if errors:
        return Attempt("error", _explained((in_code if denial else errors)[0], output), cost=ran)
    return Attempt("error", f"the compiler exited with status {ran.exit_code}", cost=ran)


def _explained(error: tuple[str, str], output: str) -> str:
    """The error. If it only says that something is not constant, the messages that say why follow."""
    shown = [error]
    rest = output.partition(error[1])[2].partition("warning: ")[0]
    for each in re.finditer(DIAGNOSTIC, rest, re.MULTILINE):
        is_note = each[0].endswith(f"note: {each[2]}")
        if is_note and re.search(BACKTRACE, each[2]):
            continue
        if not re.search(EXPLAINED_BY_A_NOTE if is_note else EXPLAINED_BY_AN_ERROR, shown[-1][1]):
            break
        shown.append((each[1], each[2]))
    return "; ".join(message + (f" ({Path(place).name})" if place else "") for place, message in shown)
