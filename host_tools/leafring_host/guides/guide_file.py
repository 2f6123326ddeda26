"""Reads a game's guide: a section for each step, with its `text` and what it `shows`."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from leafring.api.bands import WHITE
from leafring.api.seats import SEATS
from leafring.board import GO
from leafring_host.drawing.sheet import Faceplate, Mark
from leafring_host.errors import UserError
from leafring_host.guides.steps import (
    Arrow,
    Button,
    Fruit,
    LonePicture,
    Place,
    Step,
    Thing,
    pointer,
)
from leafring_host.user_files import ini_file

_KEYS = ("text", "shows")
_LAYOUT = "A step is a [title] of its own, then text = ... and shows = ..., once each."
_LIGHTS = {"white": WHITE} | {seat.picture: seat.colour for seat in SEATS}

_Found = TypeVar("_Found")


def read(path: Path, plate: Faceplate) -> tuple[Step, ...]:
    steps = []
    for section in ini_file.sections(path, _LAYOUT):
        source = f"{path}, step [{section.name}]"
        try:
            text, shows = _values(section)
            things = tuple(_thing(words.strip(), plate) for words in shows.split(","))
        except UserError as error:
            raise UserError(f"{source}: {error}") from None
        steps.append(Step(section.name, text, things, source))
    return tuple(steps)


def _values(section: Mapping[str, str]) -> list[str]:
    for key in section:
        if key not in _KEYS:
            raise UserError(
                f"{key!r} is neither text nor shows. Indent the lines that carry a text on."
            )
    for key in _KEYS:
        if not section.get(key):
            raise UserError(f"Add a line {key} = ..., which every step needs.")
    return [" ".join(section[key].split()) for key in _KEYS]


def _thing(words: str, plate: Faceplate) -> Thing:
    match words.split():
        case ["place", *rest] if rest:
            name, light = _lighting(rest)
            place = _place(name, plate)
            return Place(place.shape, place.mark, _colour(light, place.mark, plate))
        case ["button", *rest] if rest:
            name, light = _lighting(rest)
            button = _look_up("button", name, _buttons(plate))
            mark = None if button == GO else plate.tiles[button]
            return Button(button, _colour(light, mark, plate))
        case ["fruit", *name] if name:
            return Fruit(_look_up("light", " ".join(name), _lights(plate)))
        case ["pointer", *name] if name:
            return pointer(_look_up("light", " ".join(name), _lights(plate)))
        case ["picture", *name] if name:
            return LonePicture(" ".join(name))
        case ["arrow"]:
            return Arrow()
    raise UserError(
        f"Cannot show {words!r}. Between commas, write: place NAME, button NAME, fruit COLOUR, "
        "pointer COLOUR, picture NAME or arrow. A place or a button may end in: lit, or lit COLOUR."
    )


def _lighting(words: list[str]) -> tuple[str, str | None]:
    """The name before "lit" and the colour after it, which is None where there is no "lit"."""
    if "lit" not in words:
        return " ".join(words), None
    at = words.index("lit")
    return " ".join(words[:at]), " ".join(words[at + 1 :])


def _colour(light: str | None, mark: Mark | None, plate: Faceplate) -> int | None:
    if light is None:
        return None
    if light:
        return _look_up("light", light, _lights(plate))
    return mark.colour if mark else WHITE


def _lights(plate: Faceplate) -> dict[str, int]:
    marks = [mark for band in plate.circles for mark in band.marks if mark]
    return _LIGHTS | {mark.picture: mark.colour for mark in marks if mark.picture not in _LIGHTS}


def _place(name: str, plate: Faceplate) -> Place:
    """Where a picture is printed more than once, the outermost band's is taken."""
    places: dict[str, Place] = {}
    for band in plate.circles:
        for mark in filter(None, band.marks):
            places.setdefault(mark.picture, Place(band.shape, mark))
    return _look_up("place", name, places)


def _buttons(plate: Faceplate) -> dict[str, int]:
    numbers = {str(tile): tile for tile in range(len(plate.tiles))}
    pictures = {mark.picture: tile for tile, mark in enumerate(plate.tiles) if mark}
    return {"GO": GO} | numbers | pictures


def _look_up(kind: str, name: str, known: Mapping[str, _Found]) -> _Found:
    if name not in known:
        raise UserError(f"This game has no {kind} {name!r}. Choose from: {', '.join(known)}.")
    return known[name]
