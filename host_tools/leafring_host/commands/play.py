"""`leafring play`: the virtual board."""

import contextlib
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlencode

import click

from leafring_host import extras
from leafring_host.commands.options import (
    PATH,
    board_option,
    from_option,
    language_option,
    runtime_option,
)
from leafring_host.errors import UserError
from leafring_host.own_folder import VOICE, OwnFolder
from leafring_host.terminal.programs import LEAFRING, MPREMOTE
from leafring_host.terminal.quoting import shown
from leafring_host.user_files.suffixes import SOUND_SUFFIX
from leafring_host.virtual_board import MIP_FOLDER, Wishes
from leafring_host.virtual_board.afresh import build_afresh
from leafring_host.virtual_board.export import export, refuse_to_harm
from leafring_host.virtual_board.server import USUAL_PORT, listen

if TYPE_CHECKING:
    from leafring_host.languages.translation import Translation


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"Serve on this port. Without it: {USUAL_PORT}, or a free one if that is taken.",
)
@click.option("--no-browser", is_flag=True, help="Print the address, and open no browser.")
@click.option(
    "--export",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write the board as a static site instead, into a new or empty folder or over an "
    "earlier export.",
)
@click.option(
    "--uf2",
    "with_images",
    is_flag=True,
    help="Let the exported site also offer each build's UF2, ready to drop on a Pico.",
)
@runtime_option
@from_option
@board_option
@language_option("The language that the page opens in")
@click.option(
    "--voice",
    type=PATH,
    metavar="PACK",
    help="Speak with this voice pack, which the command `voice` makes.",
)
def play(
    port: int | None,
    no_browser: bool,
    folder: Path | None,
    with_images: bool,
    named_runtime: Path | None,
    own: OwnFolder | None,
    build: str | None,
    translation: "Translation | None",
    voice: Path | None,
) -> None:
    """Play on the virtual board, in your browser.

    The page runs the same firmware as the Pico, and needs no internet. Only this computer can
    reach it. After an edit to your folder, the firmware or a language, reload the page to try it.

    It opens as a game for a tablet, in your browser's language, until you choose otherwise in its
    settings. --board opens the twin of a build instead, and --language sets the language.
    """
    if folder is not None and port is not None:
        raise click.UsageError("--export serves nothing, so it takes no --port.")
    if with_images and folder is None:
        raise click.UsageError(f"--uf2 is for a site. Add --export DIR, or use `{LEAFRING} image`.")
    if named_runtime and not with_images:
        raise click.UsageError("--runtime is for the site's UF2 files. Add --uf2, or leave it out.")
    if own and any(SOUND_SUFFIX.search(path.name) for path in own.files(VOICE)):
        extras.need(extras.RECORDINGS)  # The site's builder would install it out of sight.
    wishes = Wishes((translation.path or translation.code) if translation else None, voice)
    asked = {"board": build or _build_of(own), "language": _opening(wishes)}
    wishes = wishes._replace(folder=own.path if own else None)  # The page shows its mistakes.
    query = urlencode({key: value for key, value in asked.items() if value})
    query = query and f"?{query}"
    if folder is None:
        _serve(port, wishes, query, open_browser=not no_browser)
        return
    wishes = wishes._replace(root_package=asked["board"] or "ring")
    _export(folder, wishes, with_images, named_runtime)
    click.echo(
        f"Wrote the virtual board to {shown(folder)}. Put that folder on any static web host."
    )
    package = shown(folder / MIP_FOLDER / f"{asked['board'] or 'BUILD'}.json")
    builds = "" if asked["board"] else ", where BUILD is ring, plug or table"
    click.echo(f"It also installs on a Pico{builds}:\n  {MPREMOTE} mip install {package} + reset")
    if query:
        click.echo(f"To overrule a visitor's own choice, end its address in {query}")


def _build_of(own: OwnFolder | None) -> str | None:
    if own:
        from leafring_host.own_folder import settings  # A plain start is quicker without it.

        with contextlib.suppress(UserError):  # The page shows the folder's mistakes.
            return settings.build(own)
    return None


def _opening(wishes: Wishes) -> str | None:
    """The language's code. A bad pack is named here, at the terminal, before a browser opens."""
    if not any(wishes):
        return None
    from leafring_host.virtual_board.offer import offer  # A plain start is quicker without it.

    return offer(wishes).opening


def _export(folder: Path, wishes: Wishes, with_images: bool, named_runtime: Path | None) -> None:
    from leafring_host.packing import runtime
    from leafring_host.terminal.progress import shown_progress

    refuse_to_harm({}, folder)  # Before the wait.
    with shown_progress() as report:
        micropython = runtime.obtain(named_runtime, report) if with_images else None
        report("Building the site", 0, 0)
        site = build_afresh(wishes._replace(faceplates=None, runtime=micropython, offline=True))
    export(site, folder)


def _serve(port: int | None, wishes: Wishes, query: str, open_browser: bool) -> None:
    with listen(port, wishes) as server, contextlib.suppress(KeyboardInterrupt):
        server.build_ahead()
        url = server.url + query
        click.echo(f"The virtual board is at {url} (Ctrl-C stops it)")
        if open_browser:
            # A browser that runs in the terminal does not return until it has been served.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()
