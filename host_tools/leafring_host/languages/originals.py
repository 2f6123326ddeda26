"""Every English text that a language file translates, with notes for its translator."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import leafring_host
from leafring.settings import Settings
from leafring.words.language import CAPTION, CONJUNCTIONS, HEADING, NAME, SPOKEN, TEXT
from leafring.words.voice import AGAIN, BRIEF, FIRST, FULL
from leafring_host import games, guides, screen_pictures
from leafring_host.guides import every_game
from leafring_host.languages import extraction, lines, templates
from leafring_host.languages.lines import Filling, Group
from leafring_host.languages.po_file import Key
from leafring_host.languages.translation import OWN_NAME
from leafring_host.virtual_board.texts import page_texts

KINDS = (NAME, CAPTION, HEADING, SPOKEN, TEXT)

_STYLES = {
    BRIEF: "A line of the voice.",
    FULL: "A line of the voice, unless it is set to be brief.",
    AGAIN: "The voice's reminder, when nobody presses.",
    FIRST: "The voice explains a game.",
}
_HOST = Path(leafring_host.__file__).parent


@dataclass
class Original:
    kind: str
    english: str
    notes: list[str] = field(default_factory=list)
    # For each use of it, what may stand in each place, where its line says so.
    uses: list[dict[int, Group]] = field(default_factory=list)


def originals() -> dict[Key, Original]:
    """By kind and English, in the order of a language file."""
    own_name = Original(TEXT, OWN_NAME, ['As its speakers write it, such as "Deutsch".'])
    found = {(TEXT, OWN_NAME): own_name}
    others = [*_names(), *_lines(), *_guides(), *_texts()]
    for each in sorted(others, key=lambda each: KINDS.index(each.kind)):
        if templates.has_words(each.english):
            merged = found.setdefault((each.kind, each.english), Original(each.kind, each.english))
            merged.notes = list(dict.fromkeys(merged.notes + each.notes))
            merged.uses += each.uses
    return found


def is_number(key: Key) -> bool:
    """A language may add a number to the names, to give it forms."""
    return key[0] == NAME and key[1].isdecimal()


def _names() -> Iterator[Original]:
    for word in CONJUNCTIONS:
        yield Original(NAME, word, ["Before the last of a list."])
    named: set[str | int] = set()
    for about, group in dict.fromkeys(
        each for line in lines.every() for each in lines.fields(line)
    ):
        note = f"In the group: {about or f'{group[0]} and the like'}." if group else ""
        yield from (Original(NAME, name, [note]) for name in group if isinstance(name, str))
        named.update(group)
    for known in map(games.load, games.ids()):
        for mark in filter(None, known.faceplate(Settings()).tiles):
            yield Original(NAME, mark.name, ["A button, as a screen reader names it."])
        for words in _said_as_they_are(known):
            yield Original(NAME, words, [f"Said or spoken in {known.title}."])
    for picture in screen_pictures.names():
        if picture not in named:
            yield Original(NAME, picture, ["A picture. A screen that lacks it shows this word."])


def _said_as_they_are(known: games.Known) -> Iterator[str]:
    for path in known.sources if known.is_own else ():
        yield from extraction.arguments(path.read_bytes(), "say", slice(1))
        yield from extraction.arguments(path.read_bytes(), "speak", slice(None))


def _lines() -> Iterator[Original]:
    for line in lines.every():
        yield _of_line(CAPTION, line._caption, "A caption.", lines.fields(line))
        note = f'The screen\'s heading for "{line._caption}".' if line._caption else "A heading."
        yield _of_line(HEADING, line._heading, note, lines.fields(line))
    for spoken in lines.spoken():
        yield _of_line(SPOKEN, spoken.english, _STYLES[spoken.style], spoken.fields)


def _of_line(kind: str, english: str, note: str, fields: tuple[Filling, ...]) -> Original:
    notes = [note]
    groups: dict[int, Group] = {}
    for place in sorted(place for place in templates.places(english) if place < len(fields)):
        about, group = fields[place]
        example = f"such as {group[0]}" if group else ""
        notes.append(f"{{{place}}}: {', '.join(filter(None, (about, example)))}")
        groups |= {place: group} if group else {}
    return Original(kind, english, notes, [groups])


def _guides() -> Iterator[Original]:
    steps = {"every game": every_game.STEPS} | {
        games.load(game_id).title: (
            guides.own_steps(game_id) + guides.tablet_steps(game_id) + guides.ring_steps(game_id)
        )
        for game_id in games.ids()
    }
    for game, own_steps in steps.items():
        for step in own_steps:
            yield Original(TEXT, step.title, [f"A step's title in the guide to {game}."])
            yield Original(TEXT, step.text, [f'The step "{step.title}".'])


def _texts() -> Iterator[Original]:
    for english, note in page_texts():
        yield Original(TEXT, english, [f"On the page. {note}".strip()])
    for path in sorted(_HOST.rglob("*.py")):
        folder = path.relative_to(_HOST).parts[0]
        where = "On the page." if folder in ("page", "virtual_board") else "On the printed sheets."
        for english, note in extraction.texts(path.read_bytes()):
            yield Original(TEXT, english, [f"{where} {note}".strip()])
