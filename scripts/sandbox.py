"""Has the system refuse a command's writes, except in a few folders. It needs no root, and costs no time.

Landlock does not stop a change of a file's mode or times, nor, before Linux 6.2, `truncate`.
"""

import contextlib
import ctypes
import json
import os
import struct
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from process_group import process_group

# From <linux/landlock.h>. The numbers of the calls are the same on every common processor.
CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
ASK_VERSION = PATH_BENEATH = 1
WRITE_FILE, REMOVE_AND_MAKE, MOVE, TRUNCATE = 1 << 1, 0b111111111 << 4, 1 << 13, 1 << 14
PR_SET_NO_NEW_PRIVS = 38

LIBC = ctypes.CDLL(None, use_errno=True)


def is_available() -> bool:
    return sys.platform == "darwin" or sys.platform == "linux" and _landlock_version() > 0


@contextlib.contextmanager
def sandboxed_group(command: Sequence[str | Path], folders: Sequence[Path],
                    **options: object) -> Iterator[subprocess.Popen[bytes]]:
    """`process_group`, for a command that may write only in `folders`, pipes and /dev/null."""
    with contextlib.ExitStack() as stack:
        if sys.platform == "darwin":
            command = ["sandbox-exec", "-p", _seatbelt_profile(folders), *command]
        else:
            rules = stack.enter_context(_landlock_rules(folders))
            options["preexec_fn"] = lambda: _obey(rules)
        yield stack.enter_context(process_group(command, **options))


def _seatbelt_profile(folders: Sequence[Path]) -> str:
    allowed = (f"(subpath {json.dumps(str(each.resolve()), ensure_ascii=False)})" for each in folders)
    return ("(version 1) (allow default) (deny file-write*) "
            f'(allow file-write* (regex #"^/dev/(null|stdout|stderr|fd/[12])$") {" ".join(allowed)})')


@contextlib.contextmanager
def _landlock_rules(folders: Sequence[Path]) -> Iterator[int]:
    version = _landlock_version()
    writes = WRITE_FILE | REMOVE_AND_MAKE | (MOVE if version >= 2 else 0) | (TRUNCATE if version >= 3 else 0)
    with contextlib.ExitStack() as opened:
        rules = _checked(_syscall(CREATE_RULESET, struct.pack("=Q", writes), 8, 0))
        opened.callback(os.close, rules)
        for path, allowed in ((Path(os.devnull), WRITE_FILE), *((each, writes) for each in folders)):
            opened.callback(os.close, place := os.open(path, os.O_RDONLY))
            _checked(_syscall(ADD_RULE, rules, PATH_BENEATH, struct.pack("=Qi", allowed, place), 0))
        yield rules


def _obey(rules: int) -> None:
    _checked(LIBC.prctl(PR_SET_NO_NEW_PRIVS, *map(ctypes.c_ulong, (1, 0, 0, 0))))
    _checked(_syscall(RESTRICT_SELF, rules, 0))


def _landlock_version() -> int:
    return _syscall(CREATE_RULESET, 0, 0, ASK_VERSION)


def _syscall(*arguments: int | bytes) -> int:
    return int(LIBC.syscall(*(ctypes.c_long(each) if isinstance(each, int) else each for each in arguments)))


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), f"Landlock: {os.strerror(ctypes.get_errno())}")
    return result
