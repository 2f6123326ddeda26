"""`leafring image`: one drag-and-drop file for a Pico."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from leafring import VERSION
from leafring_host.commands.installing import chosen_settings
from leafring_host.commands.options import (
    FILE,
    OUTPUT_FILE,
    board_option,
    from_option,
    language_option,
    runtime_option,
    voice_option,
)
from leafring_host.errors import UserError
from leafring_host.own_folder import OwnFolder
from leafring_host.terminal.programs import LEAFRING

if TYPE_CHECKING:
    from leafring_host.languages.translation import Translation


@click.command()
@click.option(
    "-o",
    "--output",
    required=True,
    type=OUTPUT_FILE,
    help="The file to write, such as leafring.uf2.",
)
@from_option
@board_option
@language_option("The board's language")
@voice_option
@runtime_option
@click.option(
    "--settings",
    "settings_path",
    metavar="FILE",
    type=FILE,
    help=f"Settings to put into the image, as `{LEAFRING} config --save` writes them.",
)
@click.option(
    "--restore",
    "backup_path",
    metavar="FILE",
    type=FILE,
    help=f"A file from `{LEAFRING} backup` to put into the image. The other flags add to it.",
)
def image(
    output: Path,
    own: OwnFolder | None,
    build: str | None,
    translation: "Translation | None",
    named_voice: str | None,
    named_runtime: Path | None,
    settings_path: Path | None,
    backup_path: Path | None,
) -> None:
    """Write one UF2 with MicroPython and the firmware.

    Hold BOOTSEL while you plug the Pico in, and copy the file to the drive that appears. It
    replaces every file on the board, so run the command `backup` first if it has been played on.
    """
    from leafring import settings, words
    from leafring.words import VOICE_FILE
    from leafring.words.language import ENGLISH
    from leafring_host.own_folder.contents import Contents
    from leafring_host.own_folder.use import in_use
    from leafring_host.packing import board_files, runtime, voice_file
    from leafring_host.packing.image import build as build_image
    from leafring_host.packing.restoring import Backup
    from leafring_host.terminal.progress import shown_progress
    from leafring_host.terminal.quoting import printable, shown
    from leafring_host.user_files import settings_backup
    from leafring_host.user_files.output import write

    saved = Backup.at(backup_path) if backup_path else Backup({})
    text = settings_backup.load(settings_path) if settings_path else saved.settings
    click.get_current_context().with_resource(in_use(own))
    contents = Contents(own, translation)
    files = saved.beside(contents.added_to(saved.read))
    pack = None if named_voice is None else voice_file.named(named_voice)
    if str(output) == "-":
        raise UserError(
            "An image cannot go to standard output. Give -o a name, such as leafring.uf2."
        )
    with shown_progress() as report:
        micropython = runtime.obtain(named_runtime, report)
        if settings_path:
            settings_backup.check(settings_path, text, micropython.machine)
        text, chosen = chosen_settings(text, contents, build, translation, micropython.machine)
        if text:
            files[settings.FILE] = text
        given = contents.pack(chosen, pack, saved.read)
        if saved.pack and not given:
            files[VOICE_FILE] = saved.pack
        elif pack := voice_file.chosen(chosen, given, micropython.machine):
            files[VOICE_FILE] = pack
        report("Compiling the firmware", 0, 0)
        files |= board_files.build()
    inputs = {
        "settings file": settings_path,
        "backup": backup_path,
        "runtime": micropython.path,
        "language file": translation and translation.path,
        "voice pack": named_voice and Path(named_voice),
    }
    for what, path in inputs.items():
        if path and _is_same(output, path):
            raise UserError(f"{shown(output)} is the {what} itself. Give -o another name.")
    content = build_image(micropython, files)
    write(output, content, "-o", can_be_remade=True)
    click.echo(
        f"Wrote {shown(output)} ({len(content) // 1000} kB): "
        f"leafring {VERSION} on MicroPython {micropython.version}."
    )
    if backup_path:
        click.echo(f"It holds the backup {shown(backup_path)}.")
    for remark in saved.remarks():
        click.echo(remark)
    if own:
        click.echo(contents.summary())
    paths = {words.path(folder, chosen.language) for folder in words.FOLDERS}
    if chosen.language != ENGLISH.code and paths.isdisjoint(files):
        click.echo(
            f"The image has no language {chosen.language}, so the screen will be in English. "
            "Give a translator's file to --language."
        )
    if pack and (mismatch := voice_file.other_language(chosen, voice_file.language_of(pack))):
        click.echo("\n".join(map(printable, mismatch)))
    click.echo(
        "The image replaces every file on a board: settings, saved games, pictures and voice.\n"
        f"To keep those, first run: {LEAFRING} backup my-board.zip\n"
        "Hold BOOTSEL while you plug the Pico in, then copy the file to the RPI-RP2 drive."
    )


def _is_same(path: Path, other: Path) -> bool:
    try:
        return path.samefile(other)
    except OSError:
        return False
