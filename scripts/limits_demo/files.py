"""Writes a result whole or not at all, and never over a file that is something else."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

STDOUT = Path("/dev/stdout")


def is_same(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)


def check_output(name: Path, in_use: list[Path], is_own_kind: Callable[[bytes], object]) -> None:
    """A run takes minutes, so a path that must not take its results is refused before it starts."""
    path = Path(os.path.realpath(name))
    if clash := [other for other in in_use if is_same(name, other)]:
        raise ValueError(f"cannot write {name}: this run also uses it, as {clash[0]}")
    if is_same(name, STDOUT):
        return
    if os.path.lexists(path) and not path.is_file() or name.is_fifo():
        raise ValueError(f"cannot write {name}: it is not a regular file")
    if not path.parent.is_dir():
        raise ValueError(f"cannot write {name}: there is no folder {os.path.relpath(path.parent)}")
    if not all(os.access(each, os.W_OK) for each in (path.parent, path) if each.exists()):
        raise ValueError(f"cannot write {name}: it or its folder is read-only")
    if path.exists() and (old := path.read_bytes()) and not is_own_kind(old):
        raise ValueError(f"cannot write {name}: it holds something other than this option's own output")


def write_whole(name: Path, text: str) -> None:
    if is_same(name, STDOUT):
        return print(text, end="", flush=True)
    path = name.resolve()
    draft = path.with_name(f".limits-{os.urandom(8).hex()}")
    try:
        with draft.open("x", encoding="utf-8", errors="backslashreplace") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(text)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
