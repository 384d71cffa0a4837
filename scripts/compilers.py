"""Finds C++ compilers, and asks them what they are."""

import contextlib
import os
import re
import shlex
import shutil
import subprocess
from dataclasses import dataclass, replace
from itertools import dropwhile
from pathlib import Path

from measure import Capped, Caps, measure


@dataclass(frozen=True, order=True)
class Compiler:
    family: str
    version: int
    command: tuple[str, ...]

    @property
    def name(self) -> str:
        """Holds the arguments, and not the program's path."""
        arguments = dropwhile(lambda word: not word.startswith("-"), self.command)
        return shlex.join([self.family, str(self.version), *arguments])

    @property
    def for_cxx(self) -> list[str]:
        """Compiles any file as C++20, unless the command chooses another standard."""
        has_standard = any(word.startswith(("-std=", "--std")) for word in self.command)
        return [*self.command, *([] if has_standard else ["-std=c++20"]), "-x", "c++"]


def identify(command: str, sandboxed: bool = False) -> Compiler:
    """Asks the preprocessor, because a name proves nothing: on macOS, g++ is Clang."""
    try:
        words = (command,) if shutil.which(command) else tuple(shlex.split(command))
    except ValueError as fault:
        raise ValueError(f"{command}: {fault}") from fault
    if not words or shutil.which(words[0]) is None:
        raise ValueError(f"{command}: no such compiler")
    unknown = Compiler("", 0, words)
    ran = measure([*unknown.for_cxx, "-dM", "-E", os.devnull], Caps(60, 1024), [] if sandboxed else None)
    if isinstance(ran, Capped):
        raise ValueError(f"{command}: reached the cap on {ran.cap} with an empty file")
    if ran.exit_code != 0:
        complaints = re.sub(r"(?m)^#define .*\n", "", ran.output)
        raise ValueError(f"{command}: not a GCC or Clang for C++20 with these flags\n{complaints}".strip())
    # Clang defines __GNUC__ too.
    for family, macro in (("Clang", "__clang_major__"), ("GCC", "__GNUC__")):
        if version := re.search(rf"^#define {macro} (\d+)$", ran.output, re.MULTILINE):
            return replace(unknown, family=family, version=int(version[1]))
    raise ValueError(f"{command}: not a GCC or Clang")


def installed() -> list[Compiler]:
    """One of each version on PATH, oldest first in each family."""
    found = []
    for command in subprocess.check_output([Path(__file__).with_name("list-compilers")], text=True).split():
        with contextlib.suppress(ValueError):
            found.append(identify(command))
    if not found:
        raise ValueError("found no g++ or clang++ for C++20 on PATH: name one with --compiler")
    return list({compiler.name: compiler for compiler in sorted(found)}.values())


def newest_of_each_family(compilers: list[Compiler]) -> list[Compiler]:
    return list({compiler.family: compiler for compiler in sorted(compilers)}.values())
