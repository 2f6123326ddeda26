"""`leafring words`: a translator's three steps with a language file."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from leafring_host.commands.options import from_option
from leafring_host.errors import UserError
from leafring_host.own_folder import WORDS, OwnFolder
from leafring_host.terminal.programs import LEAFRING, examples
from leafring_host.terminal.quoting import printable, shown

if TYPE_CHECKING:
    import polib

    from leafring_host.languages.checking import Finding
    from leafring_host.languages.originals import Original
    from leafring_host.languages.po_file import Key

_QUOTED_LETTERS = 60

_language_argument = click.argument("choice", metavar="CODE|FILE")


@click.group(epilog=examples("words new fr", "words check fr.po", "play --language fr.po"))
def words() -> None:
    """Start, update or check a translation.

    A language is one gettext PO file, which Poedit, Weblate or a text editor can fill in.
    With --from, the file is in that folder's words/, and has the texts of its games too.
    """


@words.command()
@_language_argument
@from_option
def new(choice: str, own: OwnFolder | None) -> None:
    """Write a file of all the English texts, such as fr.po for the code fr."""
    from leafring_host.languages import po_file, updating
    from leafring_host.own_folder.words import file_for, wanted

    path = Path(choice if choice.lower().endswith(".po") else f"{choice}.po")
    try:
        code = po_file.clean_code(path.stem)
    except ValueError:
        raise UserError(
            f"{path.stem!r} is no language's code. Give one such as fr, pl or pt-br."
        ) from None
    if own and path.name != choice and path.parent == Path():
        path = file_for(own, code)
    if os.path.lexists(path):
        raise UserError(f"{shown(path)} exists. `{LEAFRING} words update` adds whatever it lacks.")
    file = updating.new(code, wanted(own, code))
    if not file:
        raise UserError(f"The folder's games have no texts that leafring lacks in {code}.")
    if own and path.parent.parent == own.path:
        path.parent.mkdir(exist_ok=True)
    po_file.write(file, path)
    click.echo(f"Wrote {shown(path)}, with {len(file)} texts to translate.")


@words.command()
@_language_argument
@from_option
def update(choice: str, own: OwnFolder | None) -> None:
    """Add the texts that a file lacks. No translation is lost."""
    from leafring_host import kept
    from leafring_host.languages import po_file, updating
    from leafring_host.languages.translation import is_finished

    path = _path(choice, own)
    file = po_file.read(path)
    wanted = _wanted(file, path, own)
    updating.update(file, wanted)
    if str(file).encode() != path.read_bytes():  # polib drops some of what a person may add.
        kept.keep_file(path)
    po_file.write(file, path)
    left = sum(not entry.obsolete and not is_finished(entry) for entry in file)
    click.echo(f"Updated {shown(path)}. Left to translate or review: {left} of {len(wanted)}.")
    _suggest_the_folder(path, own)


@words.command()
@_language_argument
@from_option
def check(choice: str, own: OwnFolder | None) -> None:
    """Name what a file lacks, and what is wrong in it."""
    from leafring_host.languages import po_file
    from leafring_host.languages.checking import Check
    from leafring_host.languages.translation import Translation
    from leafring_host.own_folder.words import shipped

    path = _path(choice, own)
    file = po_file.read(path)
    wanted = _wanted(file, path, own)
    base = shipped(po_file.code_of(file, path)) if own else None
    checked = Check(file, Translation.of(file, path, base), wanted, base)
    lacking, wrong = list(checked.lacking()), checked.wrong()
    _report(path, "Lacking", lacking)
    _report(path, "Wrong", wrong)
    if lacking or wrong:
        click.echo(
            f"{len(lacking)} of {len(wanted)} lacking, and {len(wrong)} wrong. The file works "
            "even so: a text that is lacking or cannot be filled in stays in English."
        )
        _suggest_the_folder(path, own)
        raise click.exceptions.Exit(1)
    click.echo(f"{shown(path)} has all {len(wanted)} texts, and nothing was found wrong.")


def _wanted(file: "polib.POFile", path: Path, own: OwnFolder | None) -> "dict[Key, Original]":
    from leafring_host.languages import po_file
    from leafring_host.own_folder.words import wanted

    held = [po_file.key_of(entry) for entry in file if entry.msgstr]
    return wanted(own, po_file.code_of(file, path) if own else "", held)


def _path(choice: str, own: OwnFolder | None) -> Path:
    """A file in the current folder comes first, as `words new fr` leaves it there."""
    from leafring_host import languages
    from leafring_host.languages import po_file
    from leafring_host.own_folder.words import file_for

    if own and not choice.lower().endswith(".po"):
        with suppress(ValueError):
            if not (found := file_for(own, po_file.clean_code(choice))).exists():
                raise UserError(f"There is no {shown(found)}. `{LEAFRING} words new` starts it.")
            return found
        raise UserError(f"{choice!r} is no language's code. Give one such as de, or a .po file.")
    path = Path(f"{choice}.po") if os.path.isfile(f"{choice}.po") else languages.find(choice)
    if path is None:
        raise UserError("English is in the source, and has no file. Name another language.")
    return path


def _suggest_the_folder(path: Path, own: OwnFolder | None) -> None:
    """It is not used unasked, since that runs its games. leafring's own words/ is a package."""
    if not own and path.parent.name == WORDS and not path.with_name("__init__.py").exists():
        click.echo(
            "The file was taken for a whole language. To count your games' texts, and none that "
            f"leafring has translated, add: --from {shown(path.parent.parent)}"
        )


def _report(path: Path, title: str, findings: Sequence["Finding"]) -> None:
    if findings:
        click.echo(f"{title}:")
        for line, (kind, english), advice in findings:
            place = f"{shown(path)}:{line}" if line else shown(path)
            quoted = english[:_QUOTED_LETTERS] + "..." * (len(english) > _QUOTED_LETTERS)
            click.echo(f"  {place}: " + printable(f'{kind} "{quoted}": {advice}'))
        click.echo()
