"""Lets a user's command finish in the sandbox, by sending what it writes to the temporary folder.

The sandbox is what protects the user's files. An output that is missed here only fails the compile.
"""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from compilers import Compiler

DENIED = r"Permission denied|Operation not permitted"
# GCC does not always say why.
REFUSAL = rf"(?im)(?:error|warning): (.*(?:{DENIED}).*|cannot open [^:\n]*)$"
MAPPER = "-fmodule-mapper="


@dataclass
class Guard:
    """No list has every option that writes, so `outputs` is learnt from the writes that are refused."""

    folder: Path
    source: Path
    outputs: list[str] = field(default_factory=list)

    def divert(self, compiler: Compiler, scratch: Path) -> tuple[str, ...]:
        words = list(compiler.command)
        for number, path in enumerate(self.outputs):
            words = [_with_path(word, path, scratch / f"{number}-{Path(path).name}") for word in words]
        if compiler.family == "Clang" and "-fmodules" in words:
            words.append(f"-fmodules-cache-path={scratch}/modules")
        if compiler.family == "GCC" and {"-fmodules", "-fmodules-ts"} & set(words):
            words += self._own_mapper(words, scratch)
        return tuple(words)

    def learns_from(self, compiler: Compiler, output: str) -> bool:
        """Whether the compiler could not write a path that its command names, and should be run again."""
        refusals = "\n".join(re.findall(REFUSAL, output))
        paths = dict.fromkeys(path for word in compiler.command[1:] for path in _paths_in(word))
        learnt = [path for path in paths if path not in self.outputs and not self._is_unreadable(path)
                  and re.search(rf"(?m)(^|[ ']){re.escape(path)}([':]|$)", refusals)]
        self.outputs += learnt
        return bool(learnt)

    def _is_unreadable(self, path: str) -> bool:
        return os.path.exists(self.folder / path) and not os.access(self.folder / path, os.R_OK)

    def _own_mapper(self, words: Sequence[str], scratch: Path) -> list[str]:
        """GCC takes the files of modules from a map. This one moves the module that the source declares."""
        given = [word.removeprefix(MAPPER) for word in words if word.startswith(MAPPER)]
        declared = re.search(r"(?m)^\s*(?:export\s+)?module\s+(\w[\w.:\s]*)[;\[]",
                             (self.folder / self.source).read_text(encoding="utf-8", errors="replace"))
        if not declared or given and not (self.folder / given[-1]).is_file():
            return []
        name = "".join(declared[1].split())
        # A plain `module m;` reads the module and writes none.
        if "export" not in declared[0].split() and ":" not in name:
            return []
        lines = (os.fsdecode((self.folder / given[-1]).read_bytes()).splitlines() if given
                 else _default_map(self.folder))
        kept = [line for line in lines if line.split()[:1] != [name]]
        (scratch / "modules.map").write_bytes(os.fsencode("\n".join([*kept, f"{name} {scratch}/made.gcm\n"])))
        return [f"{MAPPER}{scratch}/modules.map"]


def _default_map(folder: Path) -> Iterator[str]:
    """What GCC finds with no map: m-part.gcm is m:part, and a header is under its path, with , for a dot."""
    yield "$root gcm.cache"
    for file in (each.relative_to(folder / "gcm.cache") for each in folder.glob("gcm.cache/**/*.gcm")):
        name = str(file.with_suffix(""))
        header = f"/{name}".replace("/,,/", "/../").replace("/,/", "./", 1)
        yield f"{header if '/' in name else name.replace('-', ':')} {file}"


def _paths_in(word: str) -> list[str]:
    """Whatever could be one: the word, its end after any = or comma, or a part between two."""
    ends = [word[each.end():] for each in re.finditer("^|[=,]", word)]
    return [each for each in ends + re.split("[=,]", word) if each and not word.startswith("-D")]


def _with_path(word: str, old: str, new: Path) -> str:
    is_named = old in _paths_in(word)
    return re.sub(rf"(?<![^=,]){re.escape(old)}(?![^=,])", lambda _: str(new), word) if is_named else word
