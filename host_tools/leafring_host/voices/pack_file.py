"""Writes a voice pack, and checks all of one. The firmware's `Pack` is what reads it."""

import io
import json
import re
import struct
from binascii import crc32
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path

from leafring.words.language import CONJUNCTIONS, NAME, PEOPLE, PLURALS
from leafring.words.pack import FORMAT, HEADER, HEADER_BYTES, LONGEST_INDEX_BYTES, MAGIC, PackError
from leafring.words.voice import BLOCK_BYTES, FIRST
from leafring_host import games
from leafring_host.errors import UserError
from leafring_host.languages import lines, templates
from leafring_host.languages.translation import Translation
from leafring_host.terminal.quoting import shown
from leafring_host.user_files import input_file
from leafring_host.voices import phrases, script
from leafring_host.whole_pack import Pack

Entry = tuple[str, str]  # A section of the index, and a key.
Spelling = list[str]  # An entry's text, cut at its clips. Every second part is a clip's name.

_LIMIT_BYTES = 5 << 20
_NO_CLIP = "?"
_FIELD = re.compile(r"\{(.*?)\}")


def load(path: Path) -> bytes:
    """The content of a pack that is whole."""
    content = input_file.read(path, _LIMIT_BYTES)
    opened(content, shown(path))
    return content


def opened(content: bytes, name: str) -> Pack:
    try:
        pack = Pack(io.BytesIO(content))
        if crc32(content[pack.sound_offset :]) != pack.sound_crc:
            raise PackError("is damaged")
    except PackError as error:
        raise UserError(
            f"{name} is no voice pack that leafring can use: it {error}. Copy it again, or make "
            "it again with the command `voice`."
        ) from None
    return pack


def head_size(header: bytes) -> int:
    """How much of a pack comes before its sound, going by its first bytes."""
    _, _, clips, index_bytes, *_ = struct.unpack_from(HEADER, header.ljust(HEADER_BYTES, b"\0"))
    return int(HEADER_BYTES + 2 * (clips + 1) + index_bytes)


def build(
    translation: Translation,
    sounds: Mapping[str, bytes],
    maker: str = "",
    carried: Mapping[str, Mapping[Entry, Spelling]] | None = None,
) -> bytes:
    """`sounds` has the encoded clips by name. A line that lacks one is left out.

    `carried` has what an earlier pack held for each game that is not at hand.
    """
    numbers = {name: number for number, name in enumerate(sounds)}
    sections = {"pack": {"language": translation.code, "maker": maker}}
    for line in script.lines(translation):
        spelt = _spelt_line(line.template, numbers)
        if _NO_CLIP not in _FIELD.sub("", spelt):  # A choice may have words that never come up.
            sections.setdefault(line.style, {})[line.key] = spelt
    sections[NAME] = _spelt_names(translation, numbers)
    sections |= {PLURALS: translation.texts.get(PLURALS, {}), PEOPLE: dict(translation.people)}
    owned = {
        known.id: [(kind, key) for kind, key in _entries_of(known) if key in sections.get(kind, {})]
        for known in games.added.values()
    }
    for game, entries in (carried or {}).items():
        owned[game] = list(entries)
        for (section, key), spelling in entries.items():
            sections.setdefault(section, {}).setdefault(key, _numbered(spelling, numbers))
    index = "\n\n".join(
        "\n".join([section, *map("\t".join, entries.items())])
        for section, entries in sections.items()
        if entries
    ).encode()
    if 2 * len(sounds) + len(index) > LONGEST_INDEX_BYTES:
        raise UserError("The games have more spoken lines than a pack can hold. Leave a game out.")
    starts = accumulate((len(sound) // BLOCK_BYTES for sound in sounds.values()), initial=0)
    head = struct.pack(f"<{len(sounds) + 1}H", *starts) + index
    labels = json.dumps({"clips": list(sounds), "games": owned}, separators=(",", ":"))
    rest = b"".join(sounds.values()) + labels.encode()
    header = struct.pack(HEADER, MAGIC, FORMAT, len(sounds), len(index), crc32(head), crc32(rest))
    return header + head + rest


def _entries_of(known: games.Known) -> list[Entry]:
    """Those that a maker's game may look for."""
    members = [str(it) for line in known.lines for each in lines.fields(line) for it in each.group]
    found = [(FIRST, f"intro-{known.id}")]
    found += [(style, line._key) for line in known.lines for style in line._speech]
    found += [(NAME, name) for name in [*script.names_in(known), *members, *CONJUNCTIONS]]
    return list(dict.fromkeys(found))


def _numbered(spelling: Spelling, numbers: Mapping[str, int]) -> str:
    return "".join(f"#{numbers[part]}" if at % 2 else part for at, part in enumerate(spelling))


def _spelt_line(template: str, numbers: Mapping[str, int]) -> str:
    """The line "{0}, find the {1}." becomes "{0}, #7{1}". The last pause is not kept."""
    parts = _FIELD.split(template)
    parts[::2] = [_spelt(phrase, numbers) for phrase in parts[::2]]
    parts[1::2] = [_spelt_field(field, numbers) for field in parts[1::2]]
    return "".join(parts).strip(f" {phrases.COMMA}{phrases.FULL_STOP}")


def _spelt_field(field: str, numbers: Mapping[str, int]) -> str:
    place, _, style = field.partition(":")
    if sign := templates.Field(int(place), style).choice:
        field = f"{place}:{sign.join(_spelt(words, numbers) for words in style.split(sign))}"
    return f"{{{field}}}"


def _spelt_names(translation: Translation, numbers: Mapping[str, int]) -> dict[str, str]:
    """Each name with only those of its forms that are spoken."""
    forms = script.forms(translation)

    def spelt(name: str, form: str) -> str:
        label = f"|{form}:" if form else ""
        return label + _spelt(translation.language.name(name, form), numbers)

    for name in script.own_names():
        if (clips := spelt(name, "")) and _NO_CLIP not in clips:
            forms.setdefault(name, set()).update(templates.forms(translation.look_up(NAME, name)))
    return {
        name: "".join(spelt(name, form) for form in sorted(used | {""}))
        for name, used in forms.items()
    }


def _spelt(text: str, numbers: Mapping[str, int]) -> str:
    spelling = []
    for phrase in phrases.cut(text):
        opening, words, closing = phrases.split(phrase)
        name = phrases.clip_name(words)
        clip = f"#{numbers[name]}" if name in numbers else _NO_CLIP if name else ""
        spelling += [phrases.pause(opening), clip, phrases.pause(closing)]
    return " ".join(filter(None, spelling))
