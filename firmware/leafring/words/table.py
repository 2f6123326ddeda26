"""Words that stay in the flash: a language's for the screen, and a pack's lines for the voice.

A table is made from its source at the first start after that has changed. It has the source's
checksum, the ends of its buckets, and then the buckets, each with lines of a key and a text.
"""

import struct
from binascii import crc32

from leafring import VERSION, loader, words
from leafring.compat import Iterable, const
from leafring.storage.disk import Disk, crc_of

SCREEN_FILE = "words.bin"
LINES_FILE = "lines.bin"

_BUCKETS = const(64)
_HEAD_BYTES = const(4 + 2 * (_BUCKETS + 1))
_MOST_BYTES = const(32_000)


class Table:
    """Kept open, since opening a file takes too long to fit between two looks at the buttons."""

    def __init__(self, name: str, stamp: int, disk: Disk, source: str, reader: str) -> None:
        """`reader` is the module whose `entries` reads that file. It may raise ValueError."""
        head = struct.pack("<I", crc32(VERSION.encode(), stamp))
        if disk.read(name, len(head)) != head:
            with loader.Loan(), open(source, "rb") as file:
                disk.write(name, head + _body(loader.bring(reader).entries(file)))
        self._file = open("/" + name, "rb")  # noqa: SIM115
        self._head = self._file.read(_HEAD_BYTES)

    def entry(self, kind: str, english: str) -> str | None:
        key = _key(kind, english)
        try:
            start, end = struct.unpack_from("<HH", self._head, 4 + 2 * (crc32(key) % _BUCKETS))
            self._file.seek(_HEAD_BYTES + start)
            _, found, rest = self._file.read(max(end - start, 0)).rpartition(key)
            return rest.partition(b"\n")[0].decode() if found else None
        except (OSError, ValueError):
            return None


def of_language(code: str, disk: Disk) -> Table | None:
    """None for a language that has no file, or where the flash has no room for its table."""
    for folder in words.FOLDERS:
        try:
            source = "/" + words.path(folder, code)
            return Table(SCREEN_FILE, crc_of(source), disk, source, "leafring.words.po_reader")
        except OSError:
            pass
    return None


def _key(kind: str, english: str) -> bytes:
    return f"\n{kind} {english}\t".encode()


def _body(entries: Iterable[tuple[str, str, str]]) -> bytes:
    buckets, ends, size = [b""] * _BUCKETS, [0], 0
    for kind, english, text in entries:
        key = _key(kind, english)
        if (size := size + len(key) + len(text.encode())) <= _MOST_BYTES:
            buckets[crc32(key) % _BUCKETS] += key + text.encode()
    for bucket in buckets:
        ends.append(ends[-1] + len(bucket))
    return struct.pack(f"<{_BUCKETS + 1}H", *ends) + b"".join(buckets)
