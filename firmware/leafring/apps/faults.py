"""Says where a game went wrong and why, and keeps that for `leafring doctor`."""

import os

from leafring import games
from leafring.api.backstage import Backstage
from leafring.apps import guard
from leafring.compat import App, const, traceback_of
from leafring.storage import crash_log
from leafring.storage.disk import crc_of
from leafring.storage.saves import UNPLAYABLE, Progress, match_file

_LONGEST_REASON = const(200)
HANGS = "it runs on and on. Every loop that waits needs a `yield` or a `yield from` in it"
_TOO_LARGE = "it needs more memory than the board has. Make the game or its lists smaller"


def run(
    back: Backstage, progress: Progress, game_id: str, name: str, error: BaseException, stuck: bool
) -> App:
    """A match that is `stuck` has got no further, and GO would only lead back to the same fault."""
    if name:
        note(progress, name, *explained(error))
    else:
        report = traceback_of(error)
        progress.game_faults[game_id] = f"{game_id}: {report.strip().splitlines()[-1]}", 0
        crash_log.keep(progress, report)
        progress.tell(report)
    if stuck:
        progress.faults[match_file(game_id)] = UNPLAYABLE
    back.begin_lull()
    yield None
    return "lobby", game_id, False


def fault_file(name: str) -> str:
    return f"game-faults/{name}.txt"


def note(progress: Progress, name: str, reason: str, place: str = "", report: str = "") -> None:
    """`name` is that of a maker's file or folder."""
    text, stamp = f"{place or games.folder + '/' + name}: {reason}", checksum(name)
    progress.game_faults[name] = text, stamp
    progress.told.discard((text, stamp))
    progress.write(fault_file(name), f"{stamp} {text}\n".encode())
    progress.tell(report + text)


def explained(error: BaseException) -> tuple[str, str, str]:
    """The reason, the last place in the game's own code, and the whole traceback."""
    reason, place, report = type(error).__name__, "", ""
    try:
        with guard:  # The error's words are the game's too.
            report = traceback_of(error)
            reason = f"{reason}: {error}"[:_LONGEST_REASON]
    except BaseException as another:
        if not guard.is_fault(another):
            raise
    for line in report.split("\n"):
        path, _, rest = line.strip()[len('File "') :].partition('", ')
        if path.replace("\\", "/").startswith(games.folder.replace("\\", "/") + "/"):
            place = f"{path}, {rest.partition(',')[0]}"
    if isinstance(error, (KeyboardInterrupt, MemoryError)):
        reason = _TOO_LARGE if isinstance(error, MemoryError) else HANGS
    return reason, place, report


def checksum(name: str) -> int:
    """Tells whether a maker's game has been changed."""
    path = f"{games.folder}/{name}"
    try:
        if name != games.id_of(name):
            return crc_of(path)
        parts = [part for part in os.listdir(path) if part[-3:] == ".py"]
        return checksum_of([crc_of(f"{path}/{part}") for part in parts])
    except OSError:
        return 0


def checksum_of(crcs: list[int]) -> int:
    """Of a game, from those of its Python files in any order."""
    return sum(crcs) & 0xFFFFFFFF
