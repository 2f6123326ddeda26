"""`leafring new`."""

import shutil
from pathlib import Path

import click

from leafring_host.commands.options import PATH
from leafring_host.errors import UserError
from leafring_host.terminal.programs import LEAFRING
from leafring_host.terminal.quoting import shown

_STARTER = Path(__file__).parents[1] / "own_folder" / "starter"


@click.command(short_help="Make a folder for your own games, pictures and voice.")
@click.argument("folder", metavar="DIR", type=PATH)
@click.option("--pairs", is_flag=True, help="Begin with a copy of Pairs, which speaks and helps.")
def new(folder: Path, pairs: bool) -> None:
    """Make the folder DIR for your own games, pictures and voice, with one small game in it."""
    from leafring import settings
    from leafring_host import games, own_folder

    game = games.shipped("pairs").path if pairs else _STARTER / own_folder.GAMES / "echo.py"
    copy = folder / own_folder.GAMES / game.name
    try:
        if folder.exists() and any(not each.name.startswith(".") for each in folder.iterdir()):
            raise UserError(f"{shown(folder)} is not empty. Name a new folder.")
        for part in (own_folder.GAMES, own_folder.PICTURES, own_folder.WORDS, own_folder.VOICE):
            (folder / part).mkdir(parents=True)
        shutil.copyfile(_STARTER / settings.FILE, folder / settings.FILE)
        shutil.copyfile(game, copy)
    except OSError as error:
        raise UserError(
            f"{shown(folder)} could not be made ({error.strerror}). Name a new folder in a place "
            "that is yours to write in."
        ) from None
    click.echo(
        f"Made {shown(folder)}, with the game {shown(copy)}.\n"
        f"To play it: {LEAFRING} play --from {shown(folder)}"
    )
