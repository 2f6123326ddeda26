"""`leafring config`."""

import re
from pathlib import Path

import click

from leafring.settings import FILE as SETTINGS_FILE
from leafring.settings import Settings
from leafring.settings.declared import DECLARED, Setting
from leafring_host.commands.options import FILE, device_option
from leafring_host.terminal.programs import examples


# Unknown options pass, so that -1 is refused as a value, with the setting's range.
@click.command(
    context_settings={"ignore_unknown_options": True},
    epilog=examples(
        "config brightness 2", "config ring_pin 17 piezo_pin 16", "config --save my-board.txt"
    ),
)
@device_option
@click.option("--save", type=FILE, metavar="FILE", help="Write all the settings to a file.")
@click.option("--restore", type=FILE, metavar="FILE", help="Replace them with those in a file.")
@click.argument("words", nargs=-1, metavar="[KEY [VALUE]]...")
def config(
    device: str | None, save: Path | None, restore: Path | None, words: tuple[str, ...]
) -> None:
    """List, read or change a board's settings.

    With no KEY it lists them all, with KEY it prints that one, and with VALUE it changes it.
    Several changes are made together, so two parts can swap pins.
    """
    from leafring.storage import settings_file
    from leafring_host.device import board_settings, discovery, family_files, words_checkup
    from leafring_host.device.link import connected_to_leafring
    from leafring_host.device.verdicts import Verdict
    from leafring_host.terminal.quoting import printable, shown
    from leafring_host.user_files import output, settings_backup, settings_text

    for word in words:
        if re.match(r"--?[a-z]", word):
            raise click.NoSuchOption(word)
    if sum(map(bool, (save, restore, words))) > 1:
        raise click.UsageError("Give only one of KEY, --save and --restore.")
    # All that can be checked without the board comes first, so that a slip stops no game.
    named = settings_text.assignments(words) if words else {}
    is_reading = list(named.values()) == [None]
    changes = {
        setting: settings_text.value_of(setting, text or "")
        for setting, text in named.items()
        if not is_reading
    }
    restored = restore and settings_backup.load(restore)

    with connected_to_leafring(discovery.port(device)) as link:
        data = before = board_settings.read(link)
        if restore and restored:
            settings_backup.check(restore, restored, link.machine)
            data = restored
            whole = family_files.read(link, lambda *_: None, SETTINGS_FILE)
            family_files.keep({SETTINGS_FILE: whole}, {SETTINGS_FILE: data})
        elif changes:
            data = settings_text.with_values(before, changes, link.machine)
        if data != before:
            board_settings.write(link, data)
        settings = settings_file.read(data, link.machine)[0]
        findings = [words_checkup.language(link, settings)]
        if restore or any(setting.key in ("language", "voice_pin") for setting in changes):
            findings += words_checkup.voice(link, settings)

    if str(save) == "-":
        click.echo(settings_text.written_out(settings).decode(), nl=False)
    elif save:
        output.write(save, settings_text.written_out(settings), "--save")
        click.echo(f"Saved the settings to {shown(save)}.")
    elif restore:
        click.echo("Restored the settings.")
    elif named:
        for setting in named:
            value = _value(setting, settings)
            click.echo(value if is_reading else f"{setting.key} = {value}")
    else:
        _list(settings)
    earlier = settings_file.read(before, link.machine)[0]
    for setting in changes:
        if setting.key in vars(earlier) and _value(setting, earlier) != _value(setting, settings):
            click.echo(f"Until now, {setting.key} was {_value(setting, earlier)}.", err=True)
    if "Pico" in link.machine and any("GP29" in _value(setting, settings) for setting in changes):
        click.echo("GP29 is for a board such as the RP2040-Zero. A real Pico has none.", err=True)
    for fault in settings_text.faults(data, link.machine, link.names):
        click.echo(f"Ignored on the board: {fault}", err=True)
    for each in findings:
        if each.verdict is not Verdict.FINE:
            click.echo(printable(f"{each.text} {each.remedy}"), err=True)


def _value(setting: Setting, settings: Settings) -> str:
    return setting.kind.write(getattr(settings, setting.key))


def _list(settings: Settings) -> None:
    from leafring_host.user_files import settings_text

    for setting in DECLARED:
        value, default = _value(setting, settings), _value(setting, Settings())
        about = f"{settings_text.about(setting)} Allowed: {settings_text.allowed(setting.kind)}."
        if value != default:
            about += f" Default: {default}."
        click.secho(f"{setting.key} = {value}", bold=True)
        click.secho(click.wrap_text(about, 96, "    # ", "    # "), dim=True)
