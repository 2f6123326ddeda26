"""The steps that `flash`, `image` and `restore` share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from leafring_host.errors import UserError
from leafring_host.terminal.quoting import printable

if TYPE_CHECKING:
    from leafring.settings import Settings
    from leafring_host.device.link import Link
    from leafring_host.device.update import Outcome
    from leafring_host.languages.translation import Translation
    from leafring_host.own_folder.contents import Contents
    from leafring_host.terminal.progress import Report


@contextmanager
def connected(board: str | Path, named_runtime: Path | None, report: "Report") -> Iterator["Link"]:
    """A board that shows its boot drive gets MicroPython first."""
    from leafring_host.device import boot_drive, link
    from leafring_host.packing import runtime

    if named_runtime:  # A mistake in the flag is named even if the file is not needed.
        runtime.find(named_runtime)
    if isinstance(board, Path):
        micropython = runtime.obtain(named_runtime, report)
        report("Installing MicroPython", 0, 0)
        board = boot_drive.install(board, micropython)
    with link.connected(board) as connection:
        report("Checking the board", 0, 0)
        yield connection


def chosen_settings(
    text: bytes,
    contents: "Contents",
    build: str | None,
    translation: "Translation | None",
    machine: str,
) -> "tuple[bytes, Settings]":
    """A settings file with the folder's lines and then the flags. Refuses games that cannot fit."""
    from leafring.storage import settings_file
    from leafring_host.user_files import settings_text

    text = contents.with_settings(text, machine, build)
    text = settings_text.with_flags(text, build, translation.code if translation else None, machine)
    settings = settings_file.read(text, machine)[0]
    contents.check_room(settings, machine)
    return text, settings


def tell_of_other_files(link: "Link", outcome: "Outcome") -> None:
    from leafring_host.device.link import MAKE_ROOM

    if outcome.kept_main_as:
        click.echo(f"The main.py that it had is kept on the board as {outcome.kept_main_as}.")
    for path in outcome.kept:
        click.echo(f"Kept, since it is not leafring's: {printable(path)}")
    if "boot.py" in link.names:
        click.echo("Its boot.py is kept, and runs first. leafring starts only when that has ended.")
    if outcome.is_full:
        raise UserError(f"The board's flash is full, so games may not be saved. {MAKE_ROOM}")
