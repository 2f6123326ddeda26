"""Gives real MicroPython the presses that a table has had."""

from leafring.words.language import ENGLISH
from support import micropython

_PLAY_BACK = """
import json, os
from leafring.console import Console
from leafring.words.language import ENGLISH
from leafring.settings import Settings

given = json.load(open("given.json"))
os.mkdir("games")
for name, source in given["games"].items():
    with open("games/" + name, "w") as file:
        file.write(source)
settings = Settings()
for key, value in given["settings"].items():
    setattr(settings, key, value)
console, said = Console(settings, given["seed"]), None
for step in given["steps"]:
    console.step(*step)
    if console.said is not said:
        said, caption = console.said, ENGLISH.caption(console.said)
    print(console.pixels.hex(), console.tone_hz, caption)
"""


def assert_micropython_agrees(table, games=None):
    """In every frame's lights, tone and words. `games` has a maker's files by their names."""
    given = {"seed": table.seed, "steps": [moment.step for moment in table.film]}
    given |= {"settings": vars(table.console.settings), "games": games or {}}
    captions = {saying: ENGLISH.caption(saying) for saying in {each.saying for each in table.film}}
    for line, moment in zip(micropython.run(_PLAY_BACK, given), table.film, strict=True):
        assert line == f"{moment.pixels.hex()} {moment.tone_hz} {captions[moment.saying]}", (
            moment.ms
        )
