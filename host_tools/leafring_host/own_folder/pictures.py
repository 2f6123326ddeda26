"""Which picture each of a folder's files stands for, and which pictures its games name."""

import ast
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from leafring_host import games
from leafring_host.drawing import catalogue, pictures
from leafring_host.errors import UnusableError, UserError
from leafring_host.own_folder import PICTURES, OwnFolder
from leafring_host.terminal.progress import counted
from leafring_host.terminal.quoting import shown
from leafring_host.user_files.suffixes import PICTURE_SUFFIXES

if TYPE_CHECKING:
    from PIL.Image import Image

# A board reads 400 names in 4,096 bytes. On the page, leafring's own pictures share that room.
MOST_PICTURES = 300
MOST_NAME_BYTES = 3000

_NOTES = (".txt", ".md")


class QuotedText(NamedTuple):
    """A text in quotes, in a game's source."""

    text: str
    place: str
    is_said_as_picture: bool


def take_in(own: OwnFolder) -> list[str]:
    """Fills `pictures.own_pictures`. Returns what is wrong with the files that it left out."""
    by_name: dict[str, list[Path]] = {}
    for path in own.files(PICTURES):
        if path.suffix.lower() not in _NOTES:
            by_name.setdefault(name_of(path), []).append(path)
    known = catalogue.shipped() | _named_by_games(own)
    named = counted("Reading the pictures", by_name.items())
    return [fault for name, paths in named for fault in _take(name, paths, known)]


def unknown_names(own: OwnFolder) -> list[str]:
    """Where a game asks for a picture that there is none of."""
    declared = {
        name: game_id for game_id, game in games.added.items() for name in catalogue.of_game(game)
    }
    places = {name: f"The game {game_id}" for name, game_id in declared.items()}
    for literal in reversed(list(literals(own))):
        if literal.is_said_as_picture or literal.text in declared:
            places[literal.text] = literal.place
    mistakes = []
    for name, place in places.items():
        try:
            pictures.check(name)
        except UserError as error:
            mistakes.append(f"{place}: {error.message}")
    return sorted(mistakes)


def too_many(own: OwnFolder) -> list[str]:
    """Its own pictures count, and those of leafring's that only its games show."""
    names = {*pictures.own_pictures, *shown_by_games(own) - catalogue.shipped()}
    name_bytes = sum(len(name.encode()) + 1 for name in names)
    if len(names) <= MOST_PICTURES and name_bytes <= MOST_NAME_BYTES:
        return []
    return [
        f"{shown(own.path)} has {len(names):,} pictures, whose names take {name_bytes:,} bytes. A "
        f"board takes up to {MOST_PICTURES} pictures and {MOST_NAME_BYTES:,} bytes of names. Let "
        "the games show fewer, or give the pictures shorter names."
    ]


def shown_by_games(own: OwnFolder) -> set[str]:
    """A game may keep a name in a list until it says it, so any text that is one counts."""
    return set(filter(pictures.exists, _named_by_games(own)))


def literals(own: OwnFolder) -> Iterator[QuotedText]:
    for path in own.game_sources().values():
        yield from _literals_in(path.read_bytes(), path)


@cache  # A command asks for those of every game once for each game.
def _literals_in(source: bytes, path: Path) -> list[QuotedText]:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):  # A file that no game imports.
        return []
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    says = [call for call in calls if ast.unparse(call.func).endswith("stage.say")]
    worded = [call for call in says if call.args and _is_words(call.args[0])]
    said = [argument for call in worded for argument in call.args[1:]]
    return [
        QuotedText(node.value, f"{shown(path)}, line {node.lineno}", node in said)
        for node in nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]


def _is_words(node: ast.expr) -> bool:
    """After a Line come its values, which need be no pictures."""
    return isinstance(node, ast.Constant | ast.JoinedStr | ast.IfExp | ast.BinOp)


def name_of(path: Path) -> str:
    """The plain name of a file's picture. Windows hides a suffix, so that people add a second."""
    name = path.stem.strip()
    return name_of(Path(name)) if name.lower().endswith(PICTURE_SUFFIXES) else plain(name)


def plain(name: str) -> str:
    """Water_Lily is "water lily". A Mac stores an accent apart from its letter."""
    return re.sub(r"[\s_-]+", " ", unicodedata.normalize("NFC", name).casefold()).strip()


def _named_by_games(own: OwnFolder) -> set[str]:
    declared = {name for game in games.added.values() for name in catalogue.of_game(game)}
    return declared | {literal.text for literal in literals(own) if "\n" not in literal.text}


def _is_heic(path: Path) -> bool:
    return path.suffix.lower() in (".heic", ".heif")


def _take(name: str, paths: list[Path], known: set[str]) -> list[str]:
    from leafring_host.own_folder import cached  # It is slow to load.

    if not (meant := [each for each in known if plain(each) == name]):
        near = pictures.did_you_mean(name, sorted(filter(pictures.exists, known)))
        remedy = "Name it after the picture that it replaces, as in snail.jpg."
        return [
            f"{shown(path)}: no game shows a picture {name!r}. {near}{remedy}" for path in paths
        ]
    usable: dict[Path, Image] = {}
    faults = []
    for path in sorted(paths, key=_is_heic):
        if usable and _is_heic(path):  # Beside its JPEG, it is not worth installing an extra for.
            break
        try:
            usable[path] = cached.photo(name, path)
        except UnusableError as error:
            faults.append(f"{shown(path)} {error}")
    if len(usable) > 1:
        return [f"{' and '.join(map(shown, usable))} are for the same picture. Keep one."]
    if not usable:
        return faults
    [(taken, image)] = usable.items()
    for path in (path for path in paths if path != taken):
        click.echo(f"Took {shown(taken)}, and not {shown(path)}.", err=True)
    pictures.own_pictures |= dict.fromkeys(meant, image)
    return []
