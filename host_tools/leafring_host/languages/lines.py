"""Every line of the firmware and of the games that are in use, and what can fill its fields."""

import pkgutil
from dataclasses import replace
from functools import cache
from itertools import product
from typing import NamedTuple

from leafring import apps, loader
from leafring.api import Line
from leafring.api.seats import SEATS
from leafring.words.language import CAPTION, PEOPLE, SPOKEN
from leafring.words.voice import FIRST
from leafring_host import games
from leafring_host.errors import UserError
from leafring_host.languages import people, templates
from leafring_host.languages.translation import Translation

Group = tuple[str | int, ...]


class Filling(NamedTuple):
    about: str  # For a translator.
    group: Group  # All that can stand there, where that is known.


class Spoken(NamedTuple):
    key: str
    style: str
    english: str
    fields: tuple[Filling, ...]


def every() -> list[Line]:
    found = [*of_the_console(), *(line for each in games.ids() for line in games.load(each).lines)]
    return list(dict.fromkeys(found))


def spoken() -> list[Spoken]:
    known = map(games.load, games.ids())
    found = [Spoken(f"intro-{each.id}", FIRST, each.game._intro, ()) for each in known]
    found += [
        Spoken(line._key, style, english, fields(line))
        for line in every()
        for style, english in line._speech.items()
    ]
    by_key: dict[tuple[str, str], Spoken] = {}
    for each in (each for each in found if each.english):
        if not templates.is_template(each.english):
            raise UserError(f'"{each.english}" has a stray brace. Write each field like {{0}}.')
        if by_key.setdefault((each.key, each.style), each).english != each.english:
            raise UserError(f'Two lines have the key "{each.key}". Leave the key out of yours.')
    return list(dict.fromkeys(each for each in found if each.english))


def as_shown(translation: Translation) -> Translation:
    """With captions and spoken lines that leave out "the" before a person."""
    if not translation.people:
        return translation
    texts = {kind: dict(each) for kind, each in translation.texts.items()}
    for line in every():
        for kind, english in [(CAPTION, line._caption), *product([SPOKEN], line._speech.values())]:
            usual = translation.look_up(kind, english)
            if (template := people.allowed_for(usual, templates.places(usual))) != usual:
                texts.setdefault(kind, {})[english] = template
    return replace(translation, texts=texts | {PEOPLE: translation.people})


def fields(line: Line) -> tuple[Filling, ...]:
    return tuple(map(_field, line._fields))


def _field(given: object) -> Filling:
    if isinstance(given, str):
        return Filling(given, _named_groups().get(given, ()))
    if not isinstance(given, list | tuple | range):
        raise UserError(f"Each of a Line's fields is some words or a list, not {given!r}.")
    return Filling("", tuple(each if isinstance(each, int | str) else each.name for each in given))


def _named_groups() -> dict[str, Group]:
    known = [games.load(game_id) for game_id in games.ids()]
    return {
        "player": tuple(seat.name for seat in SEATS),
        "fruit": tuple(seat.picture for seat in SEATS),
        "game": tuple(each.title for each in known),
        "house rule": tuple(dict.fromkeys(rule for it in known for rule in it.game._options)),
        "hour": tuple(range(1, 13)),
    }


@cache
def of_the_console() -> tuple[Line, ...]:
    names = [f"apps.{module.name}" for module in pkgutil.iter_modules(apps.__path__)]
    names = ["apps.lobby", *names, "api.match", "console"]
    return games.lines_in([loader.bring(f"leafring.{name}") for name in names])
