"""The file of one-bit pictures, which the host makes and a plain copy of the firmware lacks.

It begins with the length of its names in two bytes, and the names, one on each line. Then each
picture follows in every size, as a checksum and a bitmap. It stays in flash.
"""

from binascii import crc32

from leafring.compat import Any, Generator, const
from leafring.display import PAGE_HEIGHT

PATH = "leafring/display/pictures.bin"
OWN_PATH = "pictures.bin"  # A family's, which go first and which no update touches.
LARGE = const(48)
MEDIUM = const(40)
SMALL = const(29)
SIZES = (LARGE, MEDIUM, SMALL)
LENGTH_BYTES = const(2)

_CHECKSUM_BYTES = const(4)
# A file with more than these is ignored, so that it cannot use up the memory.
_LONGEST_NAMES = const(4096)
_MOST_NAMES = const(400)


def checksum(name: str, bitmap: bytes | memoryview) -> bytes:
    """It covers the name too, so that damaged names never fetch the wrong picture."""
    crc: int = crc32(bitmap, crc32(name.encode()))
    return crc.to_bytes(_CHECKSUM_BYTES, "little")


def _bitmap_bytes(size: int) -> int:
    return size * ((size + PAGE_HEIGHT - 1) // PAGE_HEIGHT)


class PictureFile:
    """Kept open, since opening a file takes too long to fit between two looks at the buttons."""

    def __init__(self, path: str = "/" + PATH, fallback: "PictureFile | None" = None) -> None:
        self._fallback = fallback  # For the names that this file lacks.
        self._file = None
        self._keys = b""  # Each name's checksum, which takes far less of the heap than the name.
        try:
            self._file = open(path, "rb")  # noqa: SIM115
            length = int.from_bytes(self._file.read(LENGTH_BYTES), "little")
            names = self._file.read(length) if length <= _LONGEST_NAMES else b""
        except OSError:
            return
        self._first = LENGTH_BYTES + length
        if names and names.count(b"\n") < _MOST_NAMES:
            self._keys = b"".join([checksum("", name) for name in names.split(b"\n")])

    def read(self, name: str, size: int, room: memoryview) -> Generator[None, None, Any]:
        """A square bitmap, or None for one that is missing or damaged. Yields between slices.

        It lies at the start of `room`. Finding so much in a full heap can take a millisecond.
        """
        at = self._keys.find(checksum("", name.encode()))
        if at < 0 or at % _CHECKSUM_BYTES or self._file is None:
            yield
            return (yield from self._fallback.read(name, size, room)) if self._fallback else None
        lengths = [_CHECKSUM_BYTES + _bitmap_bytes(each) for each in SIZES]
        start = at // _CHECKSUM_BYTES * sum(lengths) + sum(lengths[: SIZES.index(size)])
        bitmap = room[: _bitmap_bytes(size)]
        yield
        try:
            self._file.seek(self._first + start)
            expected = self._file.read(_CHECKSUM_BYTES)
            self._file.readinto(bitmap)
        except OSError:
            return None
        yield
        return bitmap if checksum(name, bitmap) == expected else None
