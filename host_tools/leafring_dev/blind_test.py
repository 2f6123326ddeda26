"""Photographs each question of the race, the hunt and the lap with no words, and marks answers.

docs/fairness.md has the method. The pictures go into build/blind/table and build/blind/ring, and
their key beside them. To mark a set, put an answers.json into its folder, with a list of entries
like ["3", "blueberry", ["cow"]], and run the command again.
"""

import json
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from leafring.board import GO, TILE_COUNT, hour
from leafring.games.eggs.art import EGGS
from leafring.games.eggs.path import EGG_TILES, EGGSHELL, PATH
from leafring_dev import ROOT
from leafring_dev.browser import launch
from leafring_dev.hunt_bot import EGG_PROMPTS, TILE_OF_HABITAT, HuntBot
from leafring_dev.listener import AFTER_A_WIN, Said
from leafring_dev.manual.tours import Flipper
from leafring_dev.table import Table
from leafring_dev.visitor import Visitor, served_board
from leafring_host import saved

FOLDER = ROOT / "build" / "blind"

_SEED = 11
_SHARE_PICTURED = 0.15  # Of the questions that come up, so that the pictures spread over a game.
_SEATING = (9, 6, 4)  # Mirabelle and Gooseberry join, and Blueberry is helped.
_WANTED = {  # How many pictures of each question.
    "hedgehogs": {"find": 4, "try-tiles": 2},
    "eggs": {"roll": 4, "stop": 4, "fly": 2, "peek": 2, "find-egg": 4, "try-egg": 1, "any-egg": 1},
    "lap": {"find": 2},
}


class Key(NamedTuple):
    """What is right for one picture."""

    question: str
    buttons: list[str]
    turn: str
    cards: list[str]
    cards_here: list[str]  # At a nest, those that live in it.

    def marks(self, button: str, turn: str, animals: list[str]) -> dict[str, bool]:
        named = sorted(animals)
        wanted = not self.cards or named in (self.cards, self.cards_here or self.cards)
        marks = {"button": button in self.buttons, "turn": turn == self.turn, "animals": wanted}
        return marks | {"all three": all(marks.values())}


def main() -> None:
    """Marks each build's `answers.json`, and photographs a build that has none."""
    for build in ("table", "ring"):
        if (FOLDER / build / "answers.json").exists():
            _mark(build)
        else:
            _photograph(build)


def _photograph(build: str) -> None:
    """The page is switched on with each question's save, and looked at at a random moment."""
    rng, questions = random.Random(build), [each for game in _WANTED for each in _questions(game)]
    rng.shuffle(questions)
    (FOLDER / build).mkdir(parents=True, exist_ok=True)
    with served_board() as url, sync_playwright() as playwright:
        browser = launch(playwright)
        for number, (key, files) in enumerate(questions, 1):
            with browser.new_page(viewport={"width": 1600, "height": 1050}) as page:
                page.add_init_script(f"Object.assign(localStorage, {json.dumps(files)})")
                visitor = Visitor(page)
                visitor.open(url, build)
                visitor.wait_for(key.question)
                visitor.wait(rng.randrange(1000, 2500))
                visitor.photograph().save(FOLDER / build / f"{number:02}.png")
    _key_file(build).write_text(json.dumps([key for key, _ in questions]), encoding="utf-8")
    print(f"{len(questions)} pictures are in {FOLDER / build}")


def _questions(game_id: str) -> Iterator[tuple[Key, dict[str, str]]]:
    """Out of real games, each with what a browser would have stored by then."""
    rng, left = random.Random(_SEED), Counter(_WANTED[game_id])
    cards: list[str] = []
    table = None
    while +left:
        if not table or table.says(*AFTER_A_WIN):  # In a rematch, a loser is steered and not asked.
            table = Table(rng.randrange(1 << 16), lit=False)
            table.pick(game_id)
            table.choose(GO, *_SEATING[: 1 if game_id == "lap" else None], GO)
            answer = HuntBot().answer if game_id == "eggs" else Flipper()
        saying, said = table.now.saying, table.said
        cards = said[2] if table.says("cards") else cards
        if (button := answer(said)) is not None:
            table.wait(1000)
            files = dict(table.console.progress.unwritten)
            if left[said[0]] and rng.random() < _SHARE_PICTURED and _resumes_at(said, files):
                left[said[0]] -= 1
                yield _key(said, cards), {f"leafring.{name}": files[name].hex() for name in files}
            table.tap(button)
        table.wait_until(lambda: table.now.saying is not saying)  # noqa: B023


def _resumes_at(said: Said, files: dict[str, bytes]) -> bool:
    """On an eggshell, a board that is switched on asks for the nest again, and not for the egg."""
    match = saved.read(files).match
    return said[0] not in EGG_PROMPTS or bool(match and PATH[match.position.space] != EGGSHELL)


def _key(said: Said, cards: list[str]) -> Key:
    turn, here = said[1], []
    if said[0] == "roll":
        buttons = [GO]
    elif said[0] == "stop":
        turn, buttons = said[5], [GO, *(TILE_OF_HABITAT[name] for name in said[4])]
    elif said[0] in ("fly", "peek"):
        turn, buttons = said[3], [TILE_OF_HABITAT[name] for name in said[2]]
    elif said[0] in EGG_PROMPTS:
        here, buttons = said[4], [EGG_TILES[EGGS.index(egg)] for egg in said[3]]
    elif said[0] == "try-tiles":
        buttons = [(said[3] + step) % TILE_COUNT for step in range((said[4] - said[3]) % 12 + 1)]
    else:
        buttons = list(range(TILE_COUNT))
    names = ["GO" if button == GO else str(hour(button)) for button in buttons]
    return Key(said[0], names, turn.lower(), sorted(cards), sorted(here))


def _mark(build: str) -> None:
    """The answers are a list with the button, the fruit and the animals for each picture."""
    keys = [Key(*key) for key in json.loads(_key_file(build).read_bytes())]
    answers = json.loads((FOLDER / build / "answers.json").read_bytes())
    right: Counter[str] = Counter()
    for number, (key, answer) in enumerate(zip(keys, answers, strict=True), 1):
        marks = key.marks(*answer)
        right.update(name for name in marks if marks[name])
        if not all(marks.values()):
            print(f"{number:02}.png: {answer}, but {key}")
    print(f"{build}, of {len(keys)}: {dict(right)}")


def _key_file(build: str) -> Path:
    return FOLDER / f"key-{build}.json"
