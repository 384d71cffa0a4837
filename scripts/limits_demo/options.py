"""Reads a compiler's arguments as options, each with its value, and keeps those that the tool can use."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from compilers import Compiler
from limits_demo.files import is_same
from limits_demo.flags import LIMITS
from limits_demo.quoting import split_words

Option = tuple[str, ...]

LIMIT = "|".join(limit.flag.removeprefix("-f") for limits in LIMITS.values() for limit in limits)
# The next word is the value, whatever it looks like.
TAKES_A_VALUE = (r"-[ABDFILUoxz]|-M[FTQJ]|-X\w+|-target|-arch|-mllvm|-aux-info"
                 r"|-i(nclude(-pch)?|macros|system|quote|dirafter|sysroot|framework|prefix|withprefix)"
                 r"|--(output|sysroot|param|include(-directory)?|define-macro|serialize-diagnostics)"
                 rf"|-f(diagnostics-format|{LIMIT})")
SOURCE = r".*\.(cpp|cc|cxx|c\+\+|cppm|ixx|C)"

# These match an option's words, joined by spaces. Most options mean the same when passed on to a later stage.
PASSED_ON = r"(?:-Xclang[ =]|-Xpreprocessor |-Xarch_host |-Wp,)?"
A_LIMIT = rf"{PASSED_ON}-[f-]({LIMIT})(?:[=-]| -Xclang )(\d+)"
# What the tool decides for itself: that one object file is made, and where, and how messages look.
PRODUCT = (r"-[cES]|-MM?D?|-M[PG]|--|-fsyntax-only|--precompile|-fmodule-only|-emit-llvm"
           r"|(-o|--output|-M[FTQJ]|-Wp,-MM?D,[^,]*$|-fdeps-|--?save-temps|--serialize-diagnostics).*")
MESSAGES = rf"{PASSED_ON}-f(no-)?(diagnostics-|show-column|show-source-location|message-length|time-trace).*"


def options_in(words: Iterable[str], compiler: Compiler, folder: Path, source: Path) -> list[Option]:
    """For compiling `source` in `folder`. A limit is given its plain spelling, so that a later one wins."""
    kept: list[Option] = []
    last: list[Option] = []
    for option in _grouped(_expanded(words, compiler, folder)):
        text = " ".join(option)
        if text.startswith(("@", "-fmodule-mapper=")):
            _require(folder, text)
        if limit := re.fullmatch(A_LIMIT, text):
            # Clang's driver puts these after its own.
            (last if text.startswith("-Xclang") else kept).append((f"-f{limit[1]}={limit[2]}",))
        elif not re.fullmatch(f"{PRODUCT}|{MESSAGES}", text) and not _is_source(text, folder, source):
            kept.append(option)
    return kept + last


def _expanded(words: Iterable[str], compiler: Compiler, folder: Path, *within: Path) -> Iterator[str]:
    """Replaces @FILE with its words. Even in a nested file, a name is relative to `folder`."""
    for word in words:
        if not word.startswith("@") or not (file := folder / word[1:]).is_file():
            yield word
        elif file.resolve() in within:
            raise ValueError(f"the response file {file} includes itself")
        else:
            yield from _expanded(_words_of(file, compiler), compiler, folder, *within, file.resolve())


def _words_of(file: Path, compiler: Compiler) -> list[str]:
    """Of the compilers, only GCC 15 and later quote as a shell does."""
    text = os.fsdecode(file.read_bytes()).removeprefix("\ufeff")
    try:
        return split_words(text, as_shell=compiler.family == "GCC" and compiler.version >= 15)
    except ValueError as fault:
        raise ValueError(f"the response file {file}: {fault}") from fault


def _grouped(words: Iterator[str]) -> Iterator[Option]:
    """-Xclang comes before an option, and again before its value."""
    for word in words:
        option = (word, *islice(words, 1 if re.fullmatch(TAKES_A_VALUE, word) else 0))
        if word == "-Xclang" and re.fullmatch(TAKES_A_VALUE, option[-1]):
            option += tuple(islice(words, 2))
        if len(option) == 1 and re.fullmatch(TAKES_A_VALUE, word):
            raise ValueError(f"the flags end with {word}, which needs a value")
        yield option


def _require(folder: Path, text: str) -> None:
    """A module mapper may also be a program, a pipe or a socket."""
    name = text.removeprefix("@").removeprefix("-fmodule-mapper=")
    if (text[0] == "@" or not re.search("^[|=<]|[:?]", name)) and not (folder / name).is_file():
        raise ValueError(f"the flags need the file {folder / name}, which is missing: "
                         "if your build makes it, build once first")


def _is_source(text: str, folder: Path, source: Path) -> bool:
    return not text.startswith("-") and not (folder / text).is_dir() and (
        bool(re.fullmatch(SOURCE, text)) or is_same(folder / text, folder / source))
