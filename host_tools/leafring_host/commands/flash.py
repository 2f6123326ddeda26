"""`leafring flash`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from leafring import VERSION
from leafring_host.commands import installing
from leafring_host.commands.options import (
    board_option,
    device_option,
    from_option,
    language_option,
    runtime_option,
    voice_option,
)
from leafring_host.own_folder import OwnFolder
from leafring_host.terminal.programs import LEAFRING

if TYPE_CHECKING:
    from collections.abc import Iterator

    from leafring.settings import Settings
    from leafring_host.device.board_voice import Change
    from leafring_host.device.update import Outcome
    from leafring_host.languages.translation import Translation


@click.command()
@from_option
@board_option
@language_option("The board's language")
@voice_option
@device_option
@runtime_option
def flash(
    own: OwnFolder | None,
    build: str | None,
    translation: "Translation | None",
    named_voice: str | None,
    device: str | None,
    named_runtime: Path | None,
) -> None:
    """Put the firmware on a board, or update it.

    Settings and the saved game are kept, and a pulled cable leaves the old version or the new.
    Your own games, pictures, words and voice are kept too, and --from adds to them. Whatever of
    yours it replaces is named, and first copied to this computer.

    --board is needed only the first time. If you gave the wrong one, flash again with the right
    one, which may be ring.

    A Pico that is blank, or was plugged in with BOOTSEL held, gets MicroPython first. Only then is
    the runtime needed, and --device can name the Pico's drive.
    """
    from leafring.storage import settings_file
    from leafring_host.device import board_settings, board_voice, discovery, family_files, update
    from leafring_host.device.verdicts import OTHER_BUILDS
    from leafring_host.device.words_checkup import language
    from leafring_host.own_folder.contents import Contents
    from leafring_host.own_folder.use import in_use
    from leafring_host.packing import board_files, voice_file
    from leafring_host.terminal.progress import shown_progress
    from leafring_host.terminal.quoting import printable
    from leafring_host.user_files import settings_text

    click.get_current_context().with_resource(in_use(own))
    contents = Contents(own, translation)
    pack = None if named_voice is None else voice_file.named(named_voice)
    board = discovery.port_or_drive(device)
    with shown_progress() as report:
        report("Compiling the firmware", 0, 0)
        firmware = board_files.build()
        with installing.connected(board, named_runtime, report) as link:
            earlier = partial(family_files.read, link, report)
            files = contents.added_to(earlier) | firmware
            before = board_settings.read(link)
            wanted, settings = installing.chosen_settings(
                before, contents, build, translation, link.machine
            )
            voice = board_voice.change(link, settings, contents.pack(settings, pack, earlier))
            new_settings = None if wanted == before else wanted
            outcome = update.install(link, files, new_settings, voice, report)
            words = language(link, settings)
    where = f"leafring {VERSION} on MicroPython {link.version}"
    changed = outcome.sent or outcome.removed
    if changed:
        click.echo(f"The board on {link.port} now runs {where}.")
        click.echo(f"Files: {outcome.sent} of {len(files)} sent, {outcome.removed} stale removed.")
    else:
        click.echo(f"The board on {link.port} is up to date: {where}.")
    if own:
        click.echo(contents.summary())
    if build:
        click.echo(_about_the_build(build, settings))
        former = settings_file.read(before, link.machine)[0]
        if build == "plug" and settings_text.has_pins(former, settings_text.TWO_STRANDS):
            click.echo(
                "It was set for two strands of lights, and is now set for one. If it still has "
                f"two, run: {LEAFRING} config button_lights_pin 15 path_lights_pin none"
            )
    elif settings.button_lights_pin is None and settings.path_lights_pin is None:
        click.echo(f"It is set for a ring of lights alone. {OTHER_BUILDS}")
    if words.remedy:
        click.echo(f"{words.text} {words.remedy}")
    elif translation:
        click.echo(f"Its language is {words.text}.")
    for line in _about_the_voice(voice, outcome, settings):
        click.echo(printable(line))
    if outcome.had_older_icons:
        click.echo(
            "The icons beside the tiles have changed. "
            f"Print the sheets and their cards again with `{LEAFRING} faceplate`."
        )
    installing.tell_of_other_files(link, outcome)
    if changed:
        click.echo(
            f"A ring that is wired should light now. If it stays dark, run: {LEAFRING} doctor"
        )


def _about_the_build(build: str, settings: "Settings") -> str:
    """`--board ring` undoes another build, but leaves the parts that a maker added by hand."""
    optional = ("path_lights_pin", "button_lights_pin", "voice_pin")
    added = [f"{key} none" for key in optional if getattr(settings, key) is not None]
    if build == "ring" and added:
        return (
            "Its settings have pins of your own beside the ring's, which are kept. "
            f"To switch them off, run: {LEAFRING} config {' '.join(added)}"
        )
    return f"Its settings have the pins of the {build} build."


def _about_the_voice(voice: "Change", outcome: "Outcome", settings: "Settings") -> "Iterator[str]":
    from leafring_host.device import words_checkup
    from leafring_host.packing import voice_file

    if voice.wanted:
        spoken = voice_file.language_of(voice.wanted)
        if outcome.sent_voice:
            yield f"The voice pack was sent ({len(voice.wanted) // 1000} kB)."
        yield from voice_file.other_language(settings, spoken) or ()
    elif outcome.removed_voice:
        yield "leafring's voice pack was removed to make room, since the board does not speak."
    elif voice.keeps_own and settings.voice_pin is not None:
        yield "Its own voice pack is kept."
        for finding in words_checkup.pack(voice.held, settings):
            yield from (finding.text, finding.remedy)
