"""What a command costs, when it runs in a terminal."""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from leafring_host.errors import UserError

LEAFRING = [sys.executable, "-m", "leafring_host"]

# A process counts the memory of the one that started it as its own, so a small one starts it.
_STARTER = """
import os, sys
_, status, used = os.wait4(os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ), 0)
with open(sys.argv[1], "w") as file:
    print(used.ru_utime + used.ru_stime, used.ru_maxrss, file=file)
sys.exit(bool(status))
"""
_RSS_PER_MB = 1e6 if sys.platform == "darwin" else 1e6 / 1024


class Cost(NamedTuple):
    seconds: float  # Of the processor, with the processes that the command starts.
    peak_mb: float  # Of the largest of those.
    silent_s: float  # The part of `seconds` that falls in its longest time without any output.


@contextlib.contextmanager
def cached_bytecode() -> Iterator[dict[str, str]]:
    """An environment in which every run but the first has bytecode, as if installed."""
    with tempfile.TemporaryDirectory() as folder:
        yield os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}


def cost(command: Sequence[str], folder: Path, environment: Mapping[str, str]) -> Cost:
    screen, terminal = os.openpty()
    with tempfile.NamedTemporaryFile("r") as figures, open(screen, "rb", buffering=0) as output:
        process = subprocess.Popen(
            [sys.executable, "-S", "-c", _STARTER, figures.name, *command],
            cwd=folder,
            env={**environment, "TERM": "xterm"},
            stdin=subprocess.DEVNULL,
            stdout=terminal,
            stderr=terminal,
        )
        os.close(terminal)
        shown, times = b"", [time.perf_counter()]
        with contextlib.suppress(OSError):  # As Linux ends a terminal's output.
            while more := output.read(1 << 16):
                shown += more
                times.append(time.perf_counter())
        times.append(time.perf_counter())
        if process.wait():
            raise UserError(
                f"{' '.join(command)} failed:\n{shown[-2000:].decode(errors='replace')}"
            )
        seconds, peak = map(float, figures.read().split())
    silent_share = max(end - start for start, end in pairwise(times)) / (times[-1] - times[0])
    return Cost(seconds, peak / _RSS_PER_MB, seconds * silent_share)
