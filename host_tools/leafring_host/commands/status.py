"""`leafring status`."""

import json

import click

from leafring_host.commands.options import device_option
from leafring_host.errors import UserError
from leafring_host.terminal.programs import LEAFRING


@click.command()
@device_option
@click.option(
    "--json", "as_json", is_flag=True, help=f"Print a game record, for `{LEAFRING} replay`."
)
def status(device: str | None, as_json: bool) -> None:
    """Show the game on a board.

    The board stops for a moment, and then plays on. The drawing gives away no tile; the record
    holds them all.
    """
    from rich.console import Console

    from leafring import settings
    from leafring.storage import saves, settings_file
    from leafring_host import games, saved
    from leafring_host.device import discovery, own_games, saved_games
    from leafring_host.device.link import connected_to_leafring
    from leafring_host.terminal import game_view
    from leafring_host.terminal.quoting import printable

    with (
        connected_to_leafring(discovery.port(device)) as link,
        own_games.stood_in_for(list(own_games.checksums(link))),
    ):
        limits = dict.fromkeys(saved.names(), saves.LIMIT_BYTES)
        limits[settings.FILE] = settings_file.LIMIT_BYTES
        files = dict(zip(limits, link.read(limits), strict=True))
        latest, matches, faults = saved_games.opened(files)
        match, known = matches.get(latest), {each: games.load(each) for each in matches}
    if faults:
        damage = printable(f"The save cannot be read whole: {'; '.join(faults.values())}.")
        if not match:
            raise UserError(f"{damage} Run: {LEAFRING} doctor")
        click.echo(damage, err=True)
    if not match and as_json:
        raise UserError("No game is under way, so there is no record. Start one with GO.")
    if not match:
        click.echo("No game is under way. GO starts one.")
    elif as_json:
        click.echo(json.dumps(saved.record_of(latest, match)))
    elif known[latest].is_own:
        click.echo(f"Your own game {printable(latest)} is under way.")
    else:
        terminal = Console(highlight=False)
        ascii_only = terminal.options.ascii_only
        terminal.print(
            game_view.drawn(latest, match, settings_file.read(files[settings.FILE])[0], ascii_only)
        )
    for other in matches:
        if other != latest and not as_json:
            click.echo(f"{printable(known[other].title)} waits in the lobby.")
