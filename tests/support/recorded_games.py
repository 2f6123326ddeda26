"""Plays the presses of a recorded game again, at the same moments, and notes what comes of it."""

import json
from functools import cache
from itertools import groupby
from pathlib import Path

from leafring.api.lines import Line, Saying, as_data
from leafring.settings import Settings
from leafring.words.narrator import Narrator
from leafring.words.voice import BLOCK_BYTES
from leafring_dev.listener import in_a_line
from leafring_dev.table import table_build
from leafring_host import languages, voices
from leafring_host.voices import pack_file, pack_parts
from support.hearing import SpeakingTable, WordedPack

# What has been changed on purpose since. Other tests hold the new words.
_FORMER_KEYS = {
    "finds": "hatches",
    "hatches": "hatches",
    "computer-won": "won",
    "other-nest": "any-egg",
}
_FORMERLY_SILENT = ("hatched", "help-next")
_FORMER_WORDS = {"None of yours is here. ": "", "them all": "all five", "a bright": "the brightest"}


def _as_it_was(saying):
    if (key := _FORMER_KEYS.get(saying.line._key)) is None:
        return saying
    values = saying.values[:1] if key == "hatches" else saying.values
    return Saying(Line(key=key), values)


def _reworded(words):
    for new, former in _FORMER_WORDS.items():
        words = words.replace(new, former)
    return words


@cache
def _as_slow_as_it_was():
    """The English pack with the lengths that its clips had, since those time the reminders."""
    sounds = pack_parts.of(voices.shipped("en").read_bytes(), languages.ENGLISH).sounds
    blocks = json.loads(Path(__file__).with_name("clip-blocks-0.2.0.json").read_text())
    for name in sounds.keys() & blocks.keys():
        sounds[name] = sounds[name][:BLOCK_BYTES] * blocks[name]
    return pack_file.build(languages.ENGLISH, sounds)


class FormerPack(WordedPack):
    def has(self, style, key):
        return key not in _FORMERLY_SILENT and super().has(style, _FORMER_KEYS.get(key, key))

    def speech(self, style, saying):
        if self.has(style, saying.line._key):
            return super().speech(style, _as_it_was(saying))
        return None


class Witness(SpeakingTable):
    """From "Ready, steady" on."""

    began_ms = None

    def step(self, elapsed_ms, pressed=0):
        before_hz = self.console.tone_hz
        super().step(elapsed_ms, pressed)
        news = [in_a_line(as_data(_as_it_was(saying))) for saying in self.console.news]
        news = [line for line in news if not line.startswith("help-next")]
        if self.began_ms is None and any(line.startswith("ready") for line in news):
            self.began_ms, self.lines, self.notes, before_hz = self.ms, [], [], 0
        if self.began_ms is not None:
            self.lines += [line.removeprefix("intro-") for line in news]
            if self.console.tone_hz not in (0, before_hz):
                self.notes.append(self.console.tone_hz)


def played_again(recorded):
    settings = table_build() if recorded["build"] == "table" else Settings()
    settings.pace = recorded["pace"]
    table = Witness(settings, seed=recorded["seed"])
    table.narrator = Narrator(FormerPack(_as_slow_as_it_was(), languages.ENGLISH))
    table.start(recorded["game"], *recorded["roles"])
    table.match._seed = recorded["hints"]
    for ms, button in recorded["presses"]:
        table.wait(table.began_ms + ms - table.ms)
        table.tap(button)
    table.wait_until(lambda: table.says("wins"), limit_ms=600_000)
    table.wait(9000)
    return {
        "moves": table.match.moves,
        "said": [line for line, _ in groupby(table.lines)],
        "spoken": [_reworded(words) for words in table.words(table.began_ms)],
        "tones": table.notes,
    }
