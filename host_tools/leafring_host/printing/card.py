"""The one-page card that tells a parent how to play, made from the game's guide."""

import base64
import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import resvg_py

from leafring.api import RAINBOW
from leafring.words.language import TEXT, Language
from leafring_host import games, guides
from leafring_host.drawing import illustration
from leafring_host.drawing.lobby_icons import game_icon
from leafring_host.drawing.palette import NIGHT
from leafring_host.drawing.svg import disc, ink, placed, tag
from leafring_host.drawing.table import Point
from leafring_host.guides import every_game
from leafring_host.guides.steps import Step
from leafring_host.languages import ENGLISH
from leafring_host.languages.translation import Translation
from leafring_host.printing import INK, ORANGE, SOFT_INK, Paper
from leafring_host.printing.lettering import BOLD, Type
from leafring_host.printing.lobby_picture import lobby_picture
from leafring_host.printing.page import HEADER_HEIGHT, INDENT, page

_HEADING = Type(4.8, ORANGE, BOLD)
_TITLE = Type(3.6, INK, BOLD)
_TEXT = Type(3.15, SOFT_INK)

_FOOTER_HEIGHT = 13.0
_PICTURE_WIDTH = 26.0
_BOARD_SIZE = 34.0
_SIGN_HEIGHT = 11.0
_DOT_SIZE = 4.0
_MENU_COLUMNS = 4
_GAP = 3.0
_GUTTER = 6.0
_PIXELS_PER_MM = 8  # About 200 dpi.


class _Block(NamedTuple):
    """A part of the card, with its top left corner at the origin."""

    drawing: str
    height: float


def card(game_id: str, paper: Paper, translation: Translation = ENGLISH) -> str:
    language, room = translation.language, paper.height - HEADER_HEIGHT - _FOOTER_HEIGHT
    # A long guide makes everything smaller, so that the card stays on one page. Its lines then
    # take more words, so that it still fills the page's width.
    scale, width = 1.0, paper.width - 2 * INDENT
    while scale * (whole := _whole(game_id, translation, width / scale)).height > room:
        scale *= 0.995 * math.sqrt(room / (scale * whole.height))
    title, subtitle = (
        language.name(games.load(game_id).title),
        language.text("A card for the grown-ups"),
    )
    content = placed(Point(INDENT, HEADER_HEIGHT), whole.drawing, scale=scale)
    return page(paper, language, title, subtitle, content)


def _whole(game_id: str, translation: Translation, width: float) -> _Block:
    def translated(steps: Iterable[Step]) -> list[Step]:
        return [
            replace(
                step,
                title=translation.look_up(TEXT, step.title),
                text=translation.look_up(TEXT, step.text),
            )
            for step in steps
        ]

    language, half = translation.language, _column_width(width, 2)
    starting = translated(every_game.LOBBY)
    grown_ups = translated(every_game.GROWN_UPS)
    playing = translated((*guides.own_steps(game_id), every_game.VOICE))
    columns = [
        _stacked(
            [
                _steps(game_id, language.text("How to start"), starting, half),
                _steps(game_id, language.text("For grown-ups"), grown_ups, half),
            ]
        ),
        _steps(game_id, language.text("How to play"), playing, half),
    ]
    signs = _signs(
        game_id, language.text("What the lights mean"), translated(every_game.SIGNS), width
    )
    menu = _menu(language, translated(every_game.ENTRIES), width)
    return _stacked([_games(game_id, language, width), _side_by_side(columns, width), menu, signs])


def _games(game_id: str, language: Language, width: float) -> _Block:
    shown = list(dict.fromkeys([*games.GAME_IDS, game_id]))  # Of a maker's, only the card's own.
    column = _column_width(width, len(shown))
    boards = [_game(games.ids().index(each), language, column) for each in shown]
    heading = language.text("The ring has the colour of the game that you have picked")
    return _stacked([_heading(heading, width), _side_by_side(boards, width)])


def _game(number: int, language: Language, width: float) -> _Block:
    game, size = games.load(games.ids()[number]), min(_BOARD_SIZE, width)
    indent = 10
    icon = placed(Point(4, 4), game_icon(game.mascot, NIGHT), scale=1.15)
    rules = [f"{language.name(rule)} ({place})" for place, rule in enumerate(game.game._options, 1)]
    # Translators: {0} lists a game's house rules, each with its number.
    about = language.text("Rules: {0}", ", ".join(rules)) if rules[1:] else ""
    words = _words(language.name(game.title), about, width - indent)
    label = _Block(icon + placed(Point(indent, 0), words.drawing), words.height)
    return _stacked([_Block(_board(game.id, size), size - 1), label])


def _menu(language: Language, entries: Sequence[Step], width: float) -> _Block:
    column, left, blocks = _column_width(width, _MENU_COLUMNS), _DOT_SIZE + 1.5, []
    for entry, colour in zip(entries, RAINBOW, strict=True):
        words = _words(entry.title, entry.text, column - left)
        dot = disc(_DOT_SIZE / 2, ink(colour), _DOT_SIZE / 2, _DOT_SIZE / 2)
        blocks.append(_Block(dot + placed(Point(left, 0), words.drawing), words.height))
    rows = [blocks[at : at + _MENU_COLUMNS] for at in range(0, len(blocks), _MENU_COLUMNS)]
    heading = language.text("The menu's entries. The gear skips any that offers no choice")
    return _stacked([_heading(heading, width), *(_side_by_side(row, width) for row in rows)])


def _steps(game_id: str, heading: str, steps: Sequence[Step], width: float) -> _Block:
    return _stacked([_heading(heading, width), *(_step(game_id, step, width) for step in steps)])


def _step(game_id: str, step: Step, width: float) -> _Block:
    left, height = _PICTURE_WIDTH + _GAP, _PICTURE_WIDTH * illustration.HEIGHT / illustration.WIDTH
    words = _words(step.title, step.text, width - left)
    picture = _illustration(game_id, step, _PICTURE_WIDTH, height)
    return _Block(picture + placed(Point(left, 0), words.drawing), max(height, words.height))


def _signs(game_id: str, heading: str, signs: Sequence[Step], width: float) -> _Block:
    column = _column_width(width, len(signs))
    blocks = [
        _stacked(
            [
                _Block(_illustration(game_id, sign, column, _SIGN_HEIGHT), _SIGN_HEIGHT - 1.5),
                _words(sign.title, sign.text, column),
            ]
        )
        for sign in signs
    ]
    return _stacked([_heading(heading, width), _side_by_side(blocks, width)])


def _heading(text: str, width: float) -> _Block:
    return _Block(_HEADING.fitted(text, width).line(text, 0, _HEADING.size), _HEADING.size)


def _words(title: str, text: str, width: float) -> _Block:
    drawing, top = "", 0.0
    for style, words in ((_TITLE, title), (_TEXT, text)):
        drawing += style.paragraph(words, 0, top + 0.8 * style.size, width)
        top += style.height(words, width)
    return _Block(drawing, top)


def _stacked(blocks: Iterable[_Block]) -> _Block:
    drawing, top = "", 0.0
    for block in blocks:
        drawing += placed(Point(0, top), block.drawing)
        top += block.height + _GAP
    return _Block(drawing, top - _GAP)


def _side_by_side(blocks: Sequence[_Block], width: float) -> _Block:
    pitch = _column_width(width, len(blocks)) + _GUTTER
    drawn = [placed(Point(number * pitch, 0), block.drawing) for number, block in enumerate(blocks)]
    return _Block("".join(drawn), max(block.height for block in blocks))


def _column_width(width: float, count: int) -> float:
    return (width + _GUTTER) / count - _GUTTER


def _board(game_id: str, size: float) -> str:
    return _as_pixels(lobby_picture(game_id), size, size)


def _illustration(game_id: str, step: Step, width: float, height: float) -> str:
    drawing = illustration.illustration(game_id, step, illustration.WIDTH * height / width, 5)
    return _as_pixels(drawing, width, height)


@cache
def _as_pixels(drawing: str, width: float, height: float) -> str:
    """A PDF would lose the lights' soft edges."""
    png = resvg_py.svg_to_bytes(
        svg_string=drawing,
        width=round(width * _PIXELS_PER_MM),
        dpi=96,
        background="#fff",
        skip_system_fonts=True,
    )
    href = f"data:image/png;base64,{base64.b64encode(bytes(png)).decode()}"
    return tag("image", width=width, height=height, href=href)
