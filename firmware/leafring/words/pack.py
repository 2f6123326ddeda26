"""Reads the lines of a voice pack. docs/formats.md has the format."""

import struct
from binascii import crc32

from leafring.compat import BinaryIO, Iterator, const
from leafring.words.voice import BLOCK_BYTES, BRIEF, FIRST

MAGIC = b"LFVC"
FORMAT = const(1)
HEADER = "<4sHHHII"  # Magic, format, clips, the index's bytes and its CRC, the sound's CRC.
HEADER_BYTES = const(18)
LONGEST_INDEX_BYTES = const(16_000)  # A damaged header must not use up the heap.


class PackError(ValueError):
    """Its text ends the sentence "The voice pack ..."."""


def entries(file: BinaryIO) -> Iterator[tuple[str, str, str]]:
    """Each section, key and text. A clip is given by its offset in the file and its blocks."""
    size = file.seek(0, 2)
    file.seek(0)
    header = file.read(HEADER_BYTES)
    if len(header) < HEADER_BYTES or not header.startswith(MAGIC):
        raise PackError("is empty or another kind of file")
    _, version, clips, index_bytes, index_crc, _ = struct.unpack(HEADER, header)
    if version != FORMAT:
        raise PackError("needs a later leafring")
    if 2 * clips + index_bytes > LONGEST_INDEX_BYTES:
        raise PackError("is damaged")
    table, index = file.read(2 * clips + 2), file.read(index_bytes)
    if not index or crc32(index, crc32(table)) != index_crc:
        raise PackError("is damaged")
    starts, sound_offset = struct.unpack(f"<{clips + 1}H", table), file.tell()
    if size < sound_offset + BLOCK_BYTES * starts[-1]:
        raise PackError("is cut short")
    yield BRIEF, "turn", "{0}"  # The first packs lack this line. A later entry takes its place.
    for section in index.decode().split("\n\n"):
        name, *lines = section.split("\n")
        for line in lines:
            key, _, text = line.partition("\t")
            if name == FIRST and not key.startswith("intro-"):  # As the first packs have it.
                key = "intro-" + key
            yield name, key, _located(text, starts, sound_offset)


def _located(text: str, starts: tuple[int, ...], sound_offset: int) -> str:
    text, *clips = text.split("#")
    for clip in clips:
        rest = clip.lstrip("0123456789")
        number = int(clip[: len(clip) - len(rest)] or len(starts))
        if number + 1 < len(starts):
            start = starts[number]
            text += f"#{sound_offset + BLOCK_BYTES * start}+{starts[number + 1] - start}{rest}"
        else:
            text += "?" + rest
    return text
