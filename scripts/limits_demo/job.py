"""Puts a compile command together, from a compiler, a build's entry and the flags after --."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from compilers import Compiler, identify
from limits_demo.commands import Entry, split_command
from limits_demo.flags import LIMITS
from limits_demo.options import A_LIMIT, Option, options_in
from limits_demo.specs import hidden_limits

# The options that one compiler may have and another lack. Those for the standard, macros and paths must stay.
DIALECT = r"-[fWmgQ]|-X(?!clang -include )|-stdlib|--param"


class Plan(NamedTuple):
    """What the user typed, which names the table, and the whole command."""

    typed: Compiler
    whole: Compiler


@dataclass(frozen=True)
class Job:
    folder: Path
    source: Path
    flags: Sequence[str]
    sandboxed: bool

    def as_built(self, entry: Entry) -> Plan:
        compiler = replace(identify(shlex.join(entry.program), self.sandboxed), command=())
        return self._plan(compiler, [entry.program, *self._options(entry.arguments, compiler)])

    def using(self, compiler: Compiler, entry: Entry | None) -> Plan:
        path = os.path.abspath(shutil.which(compiler.command[0]) or "")
        program, arguments = split_command([path, *compiler.command[1:]], Path.cwd())
        own = [program, *self._options(arguments, compiler)]
        start = [entry.environment, *own, *self._borrowed(entry, compiler)] if entry else own
        return self._plan(compiler, start)

    def _plan(self, compiler: Compiler, start: list[Option]) -> Plan:
        """The flags after -- go to compilers of both families, so they may hold the limits of both."""
        flags = self._options(self.flags, compiler)
        own = tuple(limit.flag for limit in LIMITS[compiler.family])
        foreign = [each for each in flags if re.fullmatch(A_LIMIT, each[0]) and not each[0].startswith(own)]
        flags = _without(foreign, flags, compiler)
        whole = replace(compiler, command=tuple(chain(*start, *flags)))
        hidden = hidden_limits(whole, self.folder, self.sandboxed)
        return Plan(replace(compiler, command=tuple(chain(compiler.command, *flags))),
                    replace(whole, command=(*whole.command, *hidden)))

    def _options(self, words: Sequence[str], compiler: Compiler) -> list[Option]:
        return options_in(words, compiler, self.folder, self.source)

    def _borrowed(self, entry: Entry, compiler: Compiler) -> list[Option]:
        """Another compiler's options, but for those that this one refuses when it is asked."""
        options = [_translated(each, compiler) for each in self._options(entry.arguments, compiler)]
        doubted = [each for each in options if re.match(DIALECT, " ".join(each))]
        if self._takes(compiler, *doubted):
            return options
        return _without([each for each in doubted if not self._takes(compiler, each)], options, compiler)

    def _takes(self, compiler: Compiler, *options: Option) -> bool:
        try:
            identify(shlex.join(chain(compiler.command, ["-Werror"], *options)), self.sandboxed)
        except ValueError:
            return False
        return True


def _translated(option: Option, compiler: Compiler) -> Option:
    """A compiler cannot read another's precompiled header, so it reads the header itself.

    It also warns of other things, so its warnings are not errors.
    """
    match [word for word in option if word != "-Xclang"]:
        case ["-include", header] if compiler.family == "Clang":
            # Clang's driver would take the header.gch beside it.
            return "-Xclang", "-include", "-Xclang", header
        case ["-include", header]:
            return "-include", header
        case ["-include-pch", _] | ["-Winvalid-pch"]:
            return ()
    return () if option[0].startswith("-Werror") else option


def _without(unknown: list[Option], options: list[Option], compiler: Compiler) -> list[Option]:
    if unknown:
        print(f"{compiler.name} does not take these, so they are left out: {shlex.join(chain(*unknown))}",
              file=sys.stderr)
    return [each for each in options if each not in unknown]
