"""What the writing and the reading of saves agree on. See docs/formats.md."""

import json
from binascii import crc32

from leafring.compat import const

FILE = "save.txt"
FOLDER = "saves"
VERSION = const(2)
HEADING = b"leafring save "
MOST_MOVES = const(1_000_000)

LATER = "it is from a later leafring"


def match_file(game_id: str) -> str:
    return f"{FOLDER}/{game_id}.txt"


def sealed(*texts: bytes) -> bytes:
    """A heading with the format, and then lines of JSON that each have a checksum."""
    lines = [f"{crc32(text):08x} ".encode() + text + b"\n" for text in texts]
    return HEADING + f"{VERSION}\n".encode() + b"".join(lines)


def as_json(part: object) -> bytes:
    return json.dumps(part, separators=(",", ":")).encode()
