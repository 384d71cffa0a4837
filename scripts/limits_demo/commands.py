"""Takes a file's compile command from a real build."""

import json
import os
import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from limits_demo.files import is_same
from limits_demo.options import SOURCE, TAKES_A_VALUE
from limits_demo.quoting import split_words

COMPILER_NAME = r"(.*-)?(g\+\+|gcc|c\+\+|cc|clang|clang\+\+)(-[\d.]+|-posix|-win32)*"
# These would skip the work, or do it where it cannot be measured.
CACHES = ("ccache", "sccache", "buildcache", "distcc", "icecc")
ASSIGNMENT = r"\w+=.*"
# The folder of its objects, or its way to quote a dollar sign.
FROM_CMAKE = r"CMakeFiles/|\\\$\$"


@dataclass(frozen=True)
class Entry:
    """`source` is spelt as in the build, since __FILE__ shows it. `program` ends with the compiler."""

    folder: Path
    source: Path
    program: tuple[str, ...]
    arguments: tuple[str, ...]

    @property
    def environment(self) -> tuple[str, ...]:
        """A launcher that sets the same variables, for another compiler."""
        variables = [word for word in self.program if re.fullmatch(ASSIGNMENT, word)]
        return ("env", *variables) if variables else ()


def entry_for(build: Path, file: Path) -> Entry:
    """The first one, if there are several."""
    database = build if build.is_file() else build / "compile_commands.json"
    try:
        entries = json.loads(database.read_bytes())
    except FileNotFoundError as fault:
        raise ValueError(f"there is no {database}: configure that build with "
                         "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON") from fault
    except ValueError as fault:
        raise ValueError(f"{database} is not a list of compile commands: {fault}") from fault
    if not isinstance(entries, list):
        raise ValueError(f"{database} is not a list of compile commands")
    for number, entry in enumerate(entries, 1):
        try:
            folder = database.parent.absolute() / _text(entry, "directory")
            if is_same(folder / (source := Path(_text(entry, "file"))), file):
                return Entry(folder, source, *split_command(_words(entry), folder))
        except ValueError as fault:
            raise ValueError(f"{database}, entry {number}: {fault}, in {json.dumps(entry):.200}") from fault
    raise ValueError(f"{database} has no command for {file}")


def split_command(words: Sequence[str], folder: Path) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The words up to the compiler, made to run from any folder, and its arguments.

    The compiler is the first word that is named like one, or else the last before any option.
    """
    found = [str(folder / word) if "/" in word and os.path.isfile(folder / word) else word for word in words]
    free = [at for at, (before, word) in enumerate(zip(("", *words), words))
            if not re.fullmatch(TAKES_A_VALUE, before) and _may_be_a_program(word, folder)]
    named = [at for at in free if re.fullmatch(COMPILER_NAME, Path(words[at]).name)]
    first_option = next((at for at, word in enumerate(words) if word.startswith(("-", "@"))), len(words))
    at = min(named, default=max((at for at in free if at < first_option), default=0))
    launcher = [word for word in found[:at] if Path(word).name not in CACHES]
    if launcher and re.fullmatch(ASSIGNMENT, launcher[0]):
        launcher.insert(0, "env")
    return (*launcher, found[at]), tuple(words[at + 1:])


def _may_be_a_program(word: str, folder: Path) -> bool:
    if re.fullmatch(f"[-@].*|{ASSIGNMENT}|{SOURCE}", word):
        return False
    return bool(shutil.which(word) or shutil.which(str(folder / word)) or not os.path.exists(folder / word))


def _text(entry: Any, key: str) -> str:
    if isinstance(entry, dict) and isinstance(text := entry.get(key), str):
        return text
    raise ValueError(f'"{key}" must be a string')


def _for_the_shell(command: str) -> str:
    """CMake gives the command as it stands in the file for Make or Ninja, where $$ means $."""
    return command.replace("$$", "$") if re.search(FROM_CMAKE, command) else command


def _words(entry: dict[str, Any]) -> list[str]:
    words = entry.get("arguments") or split_words(_for_the_shell(_text(entry, "command")))
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise ValueError('"arguments" must be a list of strings')
    if not words:
        raise ValueError("the command is empty")
    return words
