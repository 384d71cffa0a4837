"""Runs a command under a cap on time and on memory, and says what it cost."""

import contextlib
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from process_group import process_group
from sandbox import sandboxed_group

Cap = Literal["time", "memory"]

# Messages are in English, and ccache, which may go by the compiler's name, skips no work.
ENVIRONMENT = {"LC_ALL": "C", "CCACHE_DISABLE": "1"}

SECONDS_BETWEEN_LOOKS = 0.01
SECONDS_BETWEEN_WEIGHINGS = 0.25
LARGEST_PIPE = 2**20
BYTES_PER_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Caps:
    """Seconds by the clock, and the resident memory of the command and its children together."""

    seconds: float
    megabytes: float

    def size_of(self, cap: Cap) -> float:
        return self.seconds if cap == "time" else self.megabytes


@dataclass(frozen=True)
class Finished:
    """`output` is stdout and stderr together. `peak_megabytes` is that of the largest process."""

    exit_code: int
    output: str
    cpu_seconds: float
    peak_megabytes: float


@dataclass(frozen=True)
class Capped:
    """The command was stopped, so nobody knows what it would have cost."""

    cap: Cap


def measure(command: Sequence[str | Path], caps: Caps,
            writable: Sequence[Path] | None = None) -> Finished | Capped:
    """Leaves no process and no temporary file behind, even on Ctrl-C.

    If `writable` is given, the command can write only in those folders and in its TMPDIR.
    The kernel counts the caller's own peak as a floor for the command's, so import large modules afterwards.
    """
    with tempfile.TemporaryDirectory(prefix="dongtan-") as scratch:
        # A pipe, because a command may open /dev/stderr afresh: that would empty a file, or be refused.
        options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT,
                   "env": {**os.environ, **ENVIRONMENT, "TMPDIR": scratch}}
        # A compiler driver works through children and temporary files, and tidies neither when it is killed.
        with (process_group(command, **options) if writable is None
              else sandboxed_group(command, [Path(scratch), *writable], **options)) as process:
            return _wait(process, caps)


def peak_megabytes_of(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss * BYTES_PER_MAXRSS_UNIT / 2**20


def _wait(process: subprocess.Popen[bytes], caps: Caps) -> Finished | Capped:
    assert process.stdout
    os.set_blocking(pipe := process.stdout.fileno(), False)
    output = bytearray()
    started = weighed = time.monotonic()
    while True:
        ended, status, usage = os.wait4(process.pid, os.WNOHANG)
        with contextlib.suppress(BlockingIOError):
            output += os.read(pipe, LARGEST_PIPE)
        if ended:
            process.returncode = os.waitstatus_to_exitcode(status)
            return Finished(process.returncode, output.decode(errors="replace"),
                            usage.ru_utime + usage.ru_stime, peak_megabytes_of(usage))
        now = time.monotonic()
        if now - started > caps.seconds:
            return Capped("time")
        if now - weighed > SECONDS_BETWEEN_WEIGHINGS:
            weighed = now
            if _resident_megabytes(process.pid) > caps.megabytes:
                return Capped("memory")
        time.sleep(SECONDS_BETWEEN_LOOKS)


def _resident_megabytes(group: int) -> float:
    """Watched from outside: under an rlimit a compiler crashes, and the cap looks like any other failure."""
    listing = subprocess.run(["ps", "-A", "-o", "pgid=", "-o", "rss="], capture_output=True, check=True)
    rows = (line.split() for line in listing.stdout.splitlines())
    return sum(int(kilobytes) for member_of, kilobytes in rows if int(member_of) == group) / 1024
