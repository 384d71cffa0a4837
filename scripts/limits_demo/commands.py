"""Takes a file's compile command from a real build."""

import json
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

# A word to leave out: the source file, and whatever would write into the user's build.
WITH_A_VALUE = r"-o|-M[FTQJ]|--output|--serialize-diagnostics"
ALONE = (rf"({WITH_A_VALUE}|-Wp,-MM?D|-fdeps-|-ftime-trace|-save-temps).*|-c|-MM?D|-MP|--"
         r"|[^-].*\.(cpp|cc|cxx|c\+\+|cppm|C)")


def without_files(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(word for before, word in zip(("", *words), words) if before == "-include"
                 or not re.fullmatch(WITH_A_VALUE, before) and not re.fullmatch(ALONE, word))


def command_in(build: Path, file: Path) -> tuple[Path, tuple[str, ...]]:
    """The folder and the words of the first entry for `file`."""
    database = build if build.is_file() else build / "compile_commands.json"
    try:
        for entry in json.loads(database.read_bytes()):
            folder = database.parent.absolute() / entry["directory"]
            if (source := folder / entry["file"]).exists() and source.samefile(file):
                words = entry.get("arguments") or shlex.split(entry["command"])
                program, *flags = without_files([word for word in words if word != entry["file"]])
                # A compiler cache would hide the work.
                program = flags.pop(0) if program.endswith("ccache") else program
                return folder, (str(folder / program) if "/" in program else program, *flags)
    except (ValueError, KeyError, TypeError) as fault:
        raise ValueError(f"{database} is not a list of compile commands: {fault}") from fault
    raise ValueError(f"{database} has no command for {file}")
