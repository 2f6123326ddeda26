"""Makes the files that `downloads` links to, in each of the site's languages."""

import itertools
from collections.abc import Callable
from functools import partial

import click

from leafring import settings
from leafring.settings import Settings
from leafring.storage import settings_file
from leafring.words import VOICE_FILE
from leafring.words.language import Language
from leafring_host import games
from leafring_host.drawing import ring
from leafring_host.drawing.layout import TABLE, Layout
from leafring_host.drawing.palette import DAY
from leafring_host.drawing.plug import Top
from leafring_host.games import Known
from leafring_host.languages.translation import Translation
from leafring_host.own_folder import OwnFolder
from leafring_host.own_folder.contents import Contents
from leafring_host.packing import board_files, image
from leafring_host.printing import PAPERS, Paper
from leafring_host.printing.builds import printed
from leafring_host.printing.card import card
from leafring_host.printing.pdf import pdf
from leafring_host.printing.plug import template_sheets
from leafring_host.terminal.progress import counted
from leafring_host.virtual_board import Site, Wishes
from leafring_host.virtual_board.downloads import (
    BUILDS,
    card_name,
    faceplate_name,
    image_name,
    template_name,
)
from leafring_host.virtual_board.offer import Offer

_ANY_PAPER = Paper(*map(min, *PAPERS.values()))  # As narrow as A4 and as short as Letter.
_USUAL_SIZES: dict[str, Layout | Top] = {"ring": ring.layout(), "plug": Top(), "table": TABLE}


def faceplates(wishes: Wishes, offered: Offer, chosen: Settings) -> Site:
    """With each game's card for a parent, and the drilling template."""
    drawings: dict[str, tuple[str, Callable[[], list[str]]]] = {}
    known = [games.load(game_id) for game_id in games.ids()]
    for build, game, each in itertools.product(BUILDS, known, offered.translations.values()):
        draw = partial(_faceplate, game, build, chosen, each.language)
        drawings[faceplate_name(game.id, build, each.code)] = each.language.name(game.title), draw
    for each in offered.translations.values():
        draw = partial(template_sheets, Top(), _ANY_PAPER, each.language)
        drawings[template_name(each.code)] = "", draw
        for game in known:
            draw = partial(_card, game, each)
            drawings[card_name(game.id, each.code)] = each.language.name(game.title), draw
    return {
        name: pdf(draw(), _ANY_PAPER, f"leafring: {title}" if title else "leafring")
        for name, (title, draw) in counted("Drawing the faceplates", list(drawings.items()))
        if wishes.faceplates is None or name in wishes.faceplates
    }


def _card(game: Known, translation: Translation) -> list[str]:
    return [card(game.id, _ANY_PAPER, translation)]


def _faceplate(game: Known, build: str, chosen: Settings, language: Language) -> list[str]:
    drawn = printed(game.faceplate(chosen), _USUAL_SIZES[build], DAY, language)
    return drawn.sheets(_ANY_PAPER, language, language.name(game.title))


def images(wishes: Wishes, offered: Offer) -> Site:
    """Each has one of the page's languages, and the page's voice pack in it."""
    if not wishes.runtime:
        return {}
    own = OwnFolder(wishes.folder) if wishes.folder else None
    files, firmware, machine = {}, board_files.build(), wishes.runtime.machine
    for code, translation in offered.translations.items():
        contents, pack = Contents(own, translation), offered.packs.get(code)
        common = contents.files() | firmware
        if not pack:
            click.echo(
                f"There is no voice pack in {code}, so its UF2 files do not speak.", err=True
            )
        for build in BUILDS:
            text = contents.first_settings(build, code, machine)
            content = common | {settings.FILE: text}
            if pack and settings_file.read(text, machine)[0].voice_pin is not None:
                content[VOICE_FILE] = pack
            files[image_name(build, code)] = image.build(wishes.runtime, content)
    return files
