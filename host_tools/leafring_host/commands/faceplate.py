"""`leafring faceplate`: a game's faceplate, to print at true size."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from leafring.settings import Settings
from leafring.settings.declared import declared
from leafring.storage.settings_file import read_value
from leafring.words.language import NAME, TEXT
from leafring_host import games
from leafring_host.commands.measures import millimetres, plug_top, top_options
from leafring_host.commands.options import (
    BUILD,
    OUTPUT_FILE,
    from_option,
    language_option,
    paper_option,
)
from leafring_host.drawing import ring
from leafring_host.drawing.layout import TABLE, Layout
from leafring_host.drawing.plug import Top
from leafring_host.drawing.sheet import LEAF
from leafring_host.errors import UserError
from leafring_host.own_folder import OwnFolder
from leafring_host.printing import PAPERS
from leafring_host.terminal.progress import counted
from leafring_host.terminal.quoting import amount, printable, shown
from leafring_host.user_files.output import check_folder, write

if TYPE_CHECKING:
    from leafring_host.languages.translation import Translation

_RING_DIAMETERS = (57, 200)  # Any smaller leaves GO no room inside.


@click.command(context_settings={"allow_extra_args": True})
@click.argument("game_id", metavar="GAME")
@click.option(
    "-o",
    "--output",
    required=True,
    type=OUTPUT_FILE,
    help="The file to write, ending in .pdf or .svg.",
)
@click.option(
    "--board",
    "--build",
    "build",
    type=BUILD,
    help="The board that it is for.  "
    "[default: the one whose sizes are given, or the folder's, or table]",
)
@paper_option
@click.option(
    "--ring-diameter",
    metavar="MM",
    help="For a ring of another size: from the middle of one LED to that of the opposite one."
    f"  [default: {ring.LED_CIRCLE_DIAMETER}]",
)
@top_options
@click.option("--leaf-order", metavar="NUMBERS", help="The board's leaf_order setting, in quotes.")
@click.option("--dark", is_flag=True, help="The virtual board's dark colours. They take more ink.")
@click.option(
    "--cut-file",
    type=OUTPUT_FILE,
    help="Also write the cuts alone to this .svg file, for a cutting machine.",
)
@from_option
@language_option("The language of the sheets and the card", default="en")
def faceplate(
    game_id: str,
    output: Path,
    build: str | None,
    paper: str,
    ring_diameter: str | None,
    leaf_order: str | None,
    dark: bool,
    cut_file: Path | None,
    own: OwnFolder | None,
    translation: "Translation",
    **measures: str | None,
) -> None:
    """Draw a game's faceplate at true size.

    A PDF also has a card that tells a parent how to play. Print it at 100%.
    """
    from leafring_host.drawing.palette import DAY, NIGHT
    from leafring_host.own_folder.settings import build as build_of
    from leafring_host.own_folder.use import in_use
    from leafring_host.printing import cuts
    from leafring_host.printing.builds import printed
    from leafring_host.printing.lettering import lacking
    from leafring_host.printing.sheets import CHECK_BAR, paper_for

    context = click.get_current_context()
    context.with_resource(in_use(own))
    game_id = _game_id(game_id, context)
    chosen, translation = _from_folder(own, translation, context)
    if extra := context.args:
        raise UserError(
            f"{' '.join(extra)!r} is left over. Name one game, and put quotes round a "
            "leaf order, or anything else that has spaces."
        )
    ending = _ending(output)
    if cut_file:
        _check_cut_file(cut_file, output)
    language = translation.language
    has_sizes = any(size is not None for size in (ring_diameter, *measures.values()))
    board = _board(build or (None if has_sizes else build_of(own)), ring_diameter, measures)
    game, size = games.load(game_id), PAPERS[paper]
    plate = game.faceplate(_with_leaf_order(chosen, leaf_order))
    if leaf_order is not None and all(band.shape != LEAF for band in plate.circles):
        raise UserError(f"{game.title} has no leaves. Leave out --leaf-order.")
    drawn = printed(plate, board, NIGHT if dark else DAY, language)
    if ending == ".svg":
        size = paper_for(drawn.radius, size)
    title = language.name(game.title)
    pages = drawn.sheets(size, language, title)
    if ending == ".svg":
        content, holds = pages[0].encode(), f"one sheet of {size.width:.0f} by {size.height:.0f} mm"
    else:
        from leafring_host.printing.card import card
        from leafring_host.printing.pdf import pdf

        with_card = counted("Drawing the pages", [*pages, card(game_id, size, translation)])
        content = pdf(with_card, size, f"leafring: {title}")
        holds = f"{amount(len(pages), 'page')}, and a card for a parent"
    write(output, content, "-o", can_be_remade=True)
    click.echo(
        f"Wrote {shown(output)}: {game.title}'s faceplate on {holds}.\n"
        f"Print it at 100%, and check that its bar is {CHECK_BAR} mm long."
    )
    if cut_file:
        lines = cuts.cut_file(drawn.outlines, paper_for(drawn.radius, size))
        write(cut_file, lines.encode(), "--cut-file", can_be_remade=True)
        click.echo(f"Wrote {shown(cut_file)}: its cuts, for a cutting machine.")
    words = [*translation.texts.get(TEXT, {}).values(), translation.look_up(NAME, game.title)]
    if letters := lacking("".join(words)):
        click.echo(
            f"The lettering lacks {printable(letters)}, and prints a box for each. It has the "
            "letters of western and central Europe.",
            err=True,
        )


def _game_id(typed: str, context: click.Context) -> str:
    """The choices are known only when the folder's games are."""
    [argument] = [each for each in context.command.params if each.name == "game_id"]
    return click.Choice(games.ids(), case_sensitive=False).convert(typed, argument, context)


def _from_folder(
    own: OwnFolder | None, given: "Translation", context: click.Context
) -> tuple[Settings, "Translation"]:
    """The settings and the language of the board that the folder makes."""
    from leafring_host.own_folder import settings, words

    is_default = context.get_parameter_source("translation") == click.core.ParameterSource.DEFAULT
    return settings.read(own), words.in_force(own, None if is_default else given)


def _ending(output: Path) -> str:
    """Of a file that there is a place for."""
    if output.suffix.lower() not in (".pdf", ".svg"):
        raise UserError(f"{shown(output)} is no PDF or SVG. End the name in .pdf or .svg.")
    check_folder(output)
    return output.suffix.lower()


def _check_cut_file(cut_file: Path, output: Path) -> None:
    if cut_file.suffix.lower() != ".svg":
        raise UserError(f"{shown(cut_file)} is no SVG. End --cut-file's name in .svg.")
    if os.path.realpath(cut_file).lower() == os.path.realpath(output).lower():
        raise UserError("-o and --cut-file name the same file. Give each a name of its own.")
    check_folder(cut_file)


def _board(
    build: str | None, ring_diameter: str | None, measures: dict[str, str | None]
) -> Layout | Top:
    """A build's sizes name it too."""
    if build == "plug" or any(text is not None for text in measures.values()):
        if ring_diameter is not None or build not in (None, "plug"):
            raise UserError(
                "--size, --button-hole and --light-hole are for the plug build, and "
                "--ring-diameter is for the ring build. Keep to one build's flags."
            )
        return plug_top(**measures)
    if ring_diameter is None:
        return ring.layout() if build == "ring" else TABLE
    if build == "table":
        raise UserError("--ring-diameter is for the ring build. Leave it out, or use --board ring.")
    advice = "Measure from the middle of one LED to the middle of the opposite one."
    return ring.layout(millimetres("--ring-diameter", ring_diameter, _RING_DIAMETERS, advice))


def _with_leaf_order(chosen: Settings, leaf_order: str | None) -> Settings:
    from leafring_host.user_files.settings_text import allowed

    setting = declared("leaf_order")
    assert setting is not None
    if leaf_order is not None:
        try:
            setattr(chosen, setting.key, read_value(setting, leaf_order.encode(errors="replace")))
        except ValueError:
            raise UserError(
                f"--leaf-order takes {allowed(setting.kind)}, in quotes. "
                f'The usual order is "{setting.kind.write(setting.default)}".'
            ) from None
    return chosen
