"""Small files that a power cut leaves whole, old or new."""

import os
from binascii import crc32

from leafring.compat import Any, Protocol, const

_NO_SUCH_FILE = const(2)  # ENOENT
_FROM_THE_END = const(2)

# littlefs keeps small files inside their folder, and moves that to the next free sector after 100
# erases. After a power-on, "next" is far too often the one just behind the firmware, which would
# wear out in a few years. A file too large to keep inside takes a sector each time that it is
# written, and so moves "next" along.
WEAR_FILE = "wear.bin"
_WEAR_FILE_BYTES = const(513)
_WRITES_PER_SECTOR = const(16)


class Disk(Protocol):
    """The Pico has `Flash`, and the page its browser's storage. Both may raise OSError."""

    def read(self, name: str, limit_bytes: int) -> bytes:
        """Up to so many bytes, and none where there is no such file."""

    def write(self, name: str, data: bytes) -> None: ...


def crc_of(path: str) -> int:
    crc, block = 0, bytearray(512)
    with open(path, "rb") as file:
        while count := file.readinto(block):
            crc = crc32(memoryview(block)[:count], crc)
    return crc


class Flash:
    """The board's littlefs, which commits a file's new content only when the file is closed.

    So a plain overwrite is as safe as a temporary file and a rename, for far fewer erases.
    """

    def __init__(self, open_file: Any = open, make_folder: Any = os.mkdir) -> None:
        self._open, self._make_folder, self._writes = open_file, make_folder, 0
        self.wear_due = False  # The caller spreads the wear, in a frame of its own.

    def read(self, name: str, limit_bytes: int) -> bytes:
        try:
            with self._open("/" + name, "rb") as file:
                size = file.seek(0, _FROM_THE_END)
                file.seek(0)
                # MicroPython first takes all that is asked for from the heap, in one piece.
                data: bytes = file.read(min(size, limit_bytes))
        except OSError as error:
            if error.errno != _NO_SUCH_FILE:
                raise
            return b""
        return data

    def write(self, name: str, data: bytes) -> None:
        try:
            self._overwrite(name, data)
        except OSError as error:
            if error.errno != _NO_SUCH_FILE:
                raise
            self._make_folder("/" + name.partition("/")[0])
            self._overwrite(name, data)
        self._writes = (self._writes + 1) % _WRITES_PER_SECTOR
        self.wear_due |= self._writes == 0

    def spread_wear(self) -> None:
        """Ctrl-C may cut this short, since nothing reads that file."""
        self.wear_due = False
        try:
            self._overwrite(WEAR_FILE, bytes(_WEAR_FILE_BYTES))
        except OSError:
            pass  # On a full flash there is no other sector to move to.

    def _overwrite(self, name: str, data: bytes) -> None:
        with self._open("/" + name, "wb") as file:
            file.write(data)
