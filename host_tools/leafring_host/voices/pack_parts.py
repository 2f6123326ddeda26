"""Takes a pack apart, so that its clips and its makers' lines can go into a new one."""

import io
import json
import re
import struct
from itertools import pairwise
from typing import NamedTuple

from leafring.words.language import NAME
from leafring.words.pack import HEADER, HEADER_BYTES, entries
from leafring.words.voice import BLOCK_BYTES, PAUSE
from leafring_host.languages.translation import Translation
from leafring_host.voices import pack_file, script
from leafring_host.voices.pack_file import Entry, Spelling
from leafring_host.whole_pack import Pack

_LOCATED = re.compile(r"#([0-9]+)\+[0-9]+")
SOME_GAME = ""  # The first packs do not say which game a title belongs to.


class PackParts(NamedTuple):
    sounds: dict[str, bytes]  # By their clips' names.
    games: dict[str, dict[Entry, Spelling]]  # What is there for each game of a maker's.


NONE = PackParts({}, {})


def of(content: bytes, translation: Translation) -> PackParts:
    """Of a pack that is whole. `translation` has the words that it was made with."""
    count = struct.unpack_from(HEADER, content)[2]
    head_bytes = pack_file.head_size(content)
    starts = struct.unpack_from(f"<{count + 1}H", content, HEADER_BYTES)
    offsets = [head_bytes + BLOCK_BYTES * start for start in starts]
    index = {(section, key): text for section, key, text in entries(io.BytesIO(content))}
    if labels := content[offsets[-1] :]:
        stated = json.loads(labels)
        names, games = dict(zip(offsets, stated["clips"], strict=False)), stated["games"]
    else:
        names, games = _worked_out(content, translation, offsets), _titles(index)

    def spelling(text: str) -> Spelling:
        parts = _LOCATED.split(text)
        parts[1::2] = [names[int(offset)] for offset in parts[1::2]]
        return parts

    return PackParts(
        {names[start]: content[start:end] for start, end in pairwise(offsets)},
        {
            game: {(section, key): spelling(index[section, key]) for section, key in own}
            for game, own in games.items()
        },
    )


def _titles(index: dict[Entry, str]) -> dict[str, list[Entry]]:
    usual = script.forms(Translation("", {}))
    return {SOME_GAME: [(NAME, key) for kind, key in index if kind == NAME and key not in usual]}


def _worked_out(content: bytes, translation: Translation, offsets: list[int]) -> dict[int, str]:
    """The first packs do not name their clips. A twin with a block for each shows which is which.

    A clip that the twin lacks gets a name that no words have.
    """
    names = [clip.name for clip in script.clips(translation)]
    twin = Pack(io.BytesIO(pack_file.build(translation, dict.fromkeys(names, bytes(BLOCK_BYTES)))))
    pack, found = Pack(io.BytesIO(content)), {offset: f"@{offset}" for offset in offsets}
    for line in script.lines(translation):
        for saying in line.sayings():
            numbered, heard = (each.speech(line.style, saying) for each in (twin, pack))
            if numbered and heard and len(numbered.parts) == len(heard.parts):
                for (place, _), (start, _) in zip(numbered.parts, heard.parts, strict=True):
                    if PAUSE not in (place, start):
                        found[start] = names[(place - twin.sound_offset) // BLOCK_BYTES]
    return found
