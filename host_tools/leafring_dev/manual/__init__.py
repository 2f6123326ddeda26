"""Writes the players' manual into docs/: how to play, a page for each game, and their pictures.

Each page is a template here, with the guides' steps and the sights of a game's tour filled in.
"""

import textwrap
from collections.abc import Iterable
from html import escape
from pathlib import Path
from string import Template

from leafring_dev import ROOT
from leafring_dev.manual.tours import SEATS_TAKEN, TOURS, Sight
from leafring_host import games, guides
from leafring_host.guides import every_game
from leafring_host.guides.steps import Step

DOCS = ROOT / "docs"
PLAYING = DOCS / "playing.md"

_TEMPLATES = Path(__file__).parent
_NOTE = "<!-- Written by `python run.py dev manual`. Edit host_tools/leafring_dev/manual. -->\n"
_GALLERY_HEAD = "| The board | What it means |\n|---|---|"
_LINE_LENGTH = 100
_QUALITY = 68


def main() -> None:
    from leafring_dev.manual.photographer import photograph
    from leafring_dev.manual.specimens import specimens

    specimens().save(DOCS / "images" / "faceplates.webp", quality=_QUALITY)
    PLAYING.write_text(playing_page(), encoding="utf-8", newline="\n")
    for game_id in TOURS:
        page_path(game_id).write_text(page(game_id), encoding="utf-8", newline="\n")
        for sight, picture in photograph(game_id):
            picture.save(DOCS / picture_path(game_id, sight), quality=_QUALITY, method=6)
        print(f"Wrote {page_path(game_id)} and its pictures")


def page_path(game_id: str) -> Path:
    return DOCS / f"{games.load(game_id).title.lower().replace(' ', '-')}.md"


def picture_path(game_id: str, sight: Sight) -> str:
    return f"images/{game_id}-{sight.name}.webp"


def playing_page() -> str:
    return _filled(
        "playing",
        lobby=_numbered(every_game.LOBBY),
        signs=_bulleted(every_game.SIGNS),
        grown_ups="\n\n".join(map(_paragraph, every_game.GROWN_UPS)),
        entries=_bulleted(every_game.ENTRIES),
        seats=f"{_picture('hedgehogs', SEATS_TAKEN)}\n\n{_paragraph(SEATS_TAKEN)}",
    )


def page(game_id: str) -> str:
    return _filled(game_id, steps=_numbered(guides.own_steps(game_id)), sights=_gallery(game_id))


def _filled(name: str, **parts: str) -> str:
    template = (_TEMPLATES / f"{name}.md").read_text(encoding="utf-8")
    return _NOTE + Template(template).substitute(parts)


def _lead(title: str) -> str:
    return f"**{title}**" if title.endswith("?") else f"**{title}.**"


def _paragraph(step: Step | Sight) -> str:
    return textwrap.fill(f"{_lead(step.title)} {step.text}", _LINE_LENGTH)


def _bulleted(steps: Iterable[Step]) -> str:
    return "\n".join(f"- {_lead(step.title)} {step.text}" for step in steps)


def _numbered(steps: Iterable[Step]) -> str:
    items = []
    for number, step in enumerate(steps, 1):
        item = f"{number}. {_lead(step.title)} {step.text}"
        items.append(textwrap.fill(item, _LINE_LENGTH, subsequent_indent="   "))
    return "\n".join(items)


def _picture(game_id: str, sight: Sight) -> str:
    return f'<img src="{picture_path(game_id, sight)}" alt="{escape(sight.title)}" width="360">'


def _gallery(game_id: str) -> str:
    rows = [
        f"| {_picture(game_id, sight)} | {_lead(sight.title)} {sight.text} |"
        for sight in TOURS[game_id].sights
        if sight is not SEATS_TAKEN
    ]
    return "\n".join([_GALLERY_HEAD, *rows])
