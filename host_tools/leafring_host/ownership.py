"""Whose a file on a board is: leafring's, or the family's."""

import posixpath
import zlib
from functools import cache
from pathlib import Path

from leafring.display.picture_file import PATH as PICTURES
from leafring_host import firmware
from leafring_host.packing import finisher, language_files

DRAFT = ".flash-new"  # Ends the name of a file on its way in.
RELEASED = Path(__file__).with_name("released_files.txt")

# What a board writes for itself, and does as well without.
_BOOKKEEPING = ("wear.bin", "power-ons.bin", "crash.txt", "game-faults", finisher.RECEIPT)
# What it makes out of other files, and makes again when it is gone.
CACHES = ("games.json", "words.bin", "lines.bin", "settings.bin")


def is_leafrings(path: str) -> bool:
    """Whether any release has a file there, as source or compiled."""
    if posixpath.basename(posixpath.dirname(path)) == "__pycache__":
        return path.startswith(f"{firmware.PACKAGE}/") and path.endswith(".pyc")
    return as_source(path) in _known() or path == PICTURES


def is_in_leafrings_way(path: str) -> bool:
    """Whether leafring needs that place for a file or a folder of its own."""
    is_folder = any(known.startswith(f"{path}/") for known in _known())
    return is_folder or any(map(is_leafrings, (path, *firmware.folders_of(path))))


def is_familys(path: str, size_bytes: int, crc: int) -> bool:
    """One of leafring's own text files is the family's once it has been edited."""
    if path.endswith(DRAFT) or path.partition("/")[0] in (*_BOOKKEEPING, *CACHES):
        return False
    if not is_leafrings(path):
        return True
    return bool(size_bytes) and path in _known() and crc not in _known()[path]


def as_source(path: str) -> str:
    return path.removesuffix(".mpy") + ".py" if path.endswith(".mpy") else path


def released() -> dict[str, set[int]]:
    """The CRC-32 of each text file in each earlier release, by its path."""
    lines = RELEASED.read_text(encoding="utf-8").splitlines()
    rows = [line.split() for line in lines if not line.startswith("#")]
    return {path: {int(crc, 16) for crc in crcs} for path, *crcs in rows}


def with_this_release() -> dict[str, set[int]]:
    """As a plain copy has them, as `flash` shortens the languages, and as mip leaves main.py."""
    crcs = released()
    for files in (
        firmware.plain_copy(),
        language_files.shipped(),
        {firmware.MAIN: finisher.script()},
    ):
        for path, content in files.items():
            crcs.setdefault(path, set()).add(zlib.crc32(content))
    return crcs


_known = cache(with_this_release)
