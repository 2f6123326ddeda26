"""The flags that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from leafring_host.builds import BUILDS
from leafring_host.own_folder import WORDS, OwnFolder
from leafring_host.own_folder.strays import strays
from leafring_host.printing import PAPERS
from leafring_host.terminal.programs import LEAFRING

if TYPE_CHECKING:
    from leafring_host.languages.translation import Translation

# Opened by the code that uses it, which has the better messages. `-` is standard input or output.
PATH = click.Path(readable=False, path_type=Path)
FILE = click.Path(allow_dash=True, readable=False, path_type=Path)
OUTPUT_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)
BUILD = click.Choice(BUILDS, case_sensitive=False)

device_option = click.option(
    "--device",
    metavar="D",
    help="The board's port, such as /dev/ttyACM0 or COM3. By default the one board plugged in.",
)

runtime_option = click.option(
    "--runtime",
    "named_runtime",
    metavar="FILE",
    type=PATH,
    help="MicroPython's UF2, 1.23 or later. By default the file that LEAFRING_RUNTIME names, "
    "or else the official one for the Pico, which is downloaded once.",
)

board_option = click.option(
    "--board",
    "build",
    type=BUILD,
    help="Which build it is. The plug and table builds have more lights than the ring build, "
    "and a voice.",
)

paper_option = click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
)

voice_option = click.option(
    "--voice",
    "named_voice",
    metavar="PACK",
    help=f"A pack from `{LEAFRING} voice` in place of leafring's own, or en to go back to that.",
)


def _own_folder(_context: click.Context, _option: object, path: Path | None) -> OwnFolder | None:
    if path is None:
        return None
    own = OwnFolder.at(path)
    for sentence in strays(own):
        click.echo(sentence, err=True)
    return own


from_option = click.option(
    "--from",
    "own",
    metavar="DIR",
    type=PATH,
    is_eager=True,  # --language may name one of its languages.
    callback=_own_folder,
    help="Your own folder, with any of settings.txt, games, pictures, words and voice.",
)


def language_option(purpose: str, default: str | None = None) -> Callable[..., Any]:
    """Gives the command a `translation`, which is None where there is no flag and no default."""
    return click.option(
        "--language",
        "translation",
        metavar="CODE|FILE",
        default=default,
        show_default=True,
        callback=_load,
        help=f"{purpose}: a code such as en or de, or a .po file.",
    )


def _load(context: click.Context, _option: object, choice: str | None) -> "Translation | None":
    if choice is None:
        return None
    from leafring_host import languages

    own = context.params.get("own")
    if isinstance(own, OwnFolder) and choice.lower() not in languages.shipped():
        named = (path for path in own.files(WORDS) if path.name.lower() == f"{choice.lower()}.po")
        return languages.load(next(named, choice))
    return languages.load(choice)
