"""Tells beforehand whether a maker's game fits the board's memory.

A game needs the most while the board compiles it, since a whole file is held as a tree. The figures
are from the emulator, and tests/chip/test_room.py holds them to it.
"""

import io
import re
import tokenize
from collections.abc import Iterator, Mapping

from leafring_host.packing.voice_file import can_speak

_BYTES_FOR_ANY_FILE = 5000
_BYTES_PER_TOKEN = 14
_BYTES_PER_LETTER = 1.2  # Of each different name and text.
_SHARE_THAT_STAYS = 0.4  # Of a file, while the next is compiled.
_COSTLESS = (tokenize.COMMENT, tokenize.NL)

# What the lobby leaves free, with a screen, photos and ten games, after all have been played.
# That is on MicroPython 1.23, whose heap is the smallest of a Pico's.
_ROOM_BYTES = 95_000
_VOICE_BYTES = 15_000
_RADIO_BYTES = 48_000  # A Pico W's own MicroPython has a smaller heap, and no voice.


def faults(sources: Mapping[str, bytes], room: int) -> Iterator[str]:
    """`sources` are by their paths on the board."""
    for game in sorted({_game_of(path) for path in sources}):
        files = [sources[path] for path in sources if _game_of(path) == game]
        words = set(re.findall(rb"\w+", b" ".join(files)))
        shared = [path for path in sources if _is_shared(path) and _module_of(path) in words]
        needed = needed_bytes(files + [sources[path] for path in shared if _game_of(path) != game])
        if needed > room:
            yield (
                f"{game} will not fit: it needs about {needed // 1000} kB of the board's memory, "
                f"which has {room // 1000}. Make it shorter, or make it a folder of smaller files."
            )


def room_bytes(has_voice: bool = True, machine: str = "Pico") -> int:
    """`machine` is MicroPython's name for the board."""
    if not can_speak(machine):
        return _ROOM_BYTES - _RADIO_BYTES
    return _ROOM_BYTES - _VOICE_BYTES if has_voice else _ROOM_BYTES


def needed_bytes(files: list[bytes]) -> int:
    """For a game of these files."""
    *others, largest = sorted(map(_compiling_bytes, files))
    return round(_BYTES_FOR_ANY_FILE + largest + _SHARE_THAT_STAYS * sum(others))


def _compiling_bytes(source: bytes) -> float:
    lines = io.StringIO(source.decode(), newline=None)
    tokens = [
        each for each in tokenize.generate_tokens(lines.readline) if each.type not in _COSTLESS
    ]
    letters = sum(map(len, {token.string for token in tokens}))
    return _BYTES_PER_TOKEN * len(tokens) + _BYTES_PER_LETTER * letters


def _game_of(path: str) -> str:
    return "/".join(path.split("/")[:2])


def _module_of(path: str) -> bytes:
    return path.split("/")[1].removesuffix(".py").encode()


def _is_shared(path: str) -> bool:
    return _module_of(path).startswith(b"_")
