"""The crash log: plain text that says what last went wrong, for a maker to read."""

from leafring import VERSION
from leafring.compat import const
from leafring.storage.disk import Disk

FILE = "crash.txt"
HANG = "The board hung, and its watchdog restarted it."  # Where there is no traceback.

_LONGEST_LINE = const(160)
_LINES_AT_EACH_END = const(10)


def keep(disk: Disk, report: str) -> None:
    """Replaces the log, unless it says so already. A disk that fails costs only the log."""
    lines = [line[:_LONGEST_LINE] for line in report.strip().split("\n")]
    if len(lines) > 2 * _LINES_AT_EACH_END:
        lines = lines[:_LINES_AT_EACH_END] + ["  ..."] + lines[-_LINES_AT_EACH_END:]
    data = "\n".join([f"leafring {VERSION}"] + lines + [""]).encode()
    try:
        if disk.read(FILE, len(data) + 1) != data:
            disk.write(FILE, data)
    except OSError:
        pass
