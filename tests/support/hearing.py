"""A table whose board has the English voice, and all that it was heard to say."""

import io
from dataclasses import dataclass

from leafring.settings import Settings
from leafring.words.narrator import Narrator
from leafring_dev.table import Table
from leafring_host import languages, voices
from leafring_host.voices import script
from leafring_host.whole_pack import Pack
from support import games


@dataclass
class Heard:
    words: str
    start_ms: int
    end_ms: int
    is_cut: bool = False


class WordedPack(Pack):
    def __init__(self, content, translation):
        super().__init__(io.BytesIO(content))
        self._language = translation.language
        self._lines = {(line.style, line.key): line.template for line in script.lines(translation)}

    def speech(self, style, saying):
        if speech := super().speech(style, saying):
            line = self._lines.get((style, saying.line._key), "{0}")
            speech.words = "".join(self._language.pieces(line, saying.values))
        return speech


class SpeakingTable(Table):
    def __init__(self, settings=None, voice="full", pack=None, words=languages.ENGLISH, **more):
        """`words` are those that the `pack` was made with."""
        self.narrator = Narrator(WordedPack(pack or voices.shipped("en").read_bytes(), words))
        self.heard = []
        self.tones = []  # The times at which the piezo sounded.
        settings = settings or Settings()
        settings.voice = voice
        super().__init__(settings=settings, **{"lit": False} | more)

    def step(self, elapsed_ms, pressed=0):
        super().step(elapsed_ms, pressed)
        before = self.narrator.speech
        self.narrator.follow(self.console, elapsed_ms)
        if self.narrator.tone_hz:
            self.tones.append(self.ms)
        if (speech := self.narrator.speech) is not before:
            if self.is_speaking:
                self.heard[-1].end_ms, self.heard[-1].is_cut = self.ms, True
            if speech:
                self.heard.append(Heard(speech.words, self.ms, self.ms + speech.ms))

    @property
    def is_speaking(self):
        return bool(self.heard) and self.ms < self.heard[-1].end_ms

    def words(self, since_ms=0):
        return [each.words for each in self.heard if each.start_ms >= since_ms]

    def listen(self):
        """Waits until there has been no word for a second and a half."""
        start = self.ms
        self.wait_until(
            lambda: self.ms > 1500 + max([start, *(each.end_ms for each in self.heard[-1:])])
        )

    def hear(self, ms):
        start = self.ms
        self.wait(ms)
        return self.words(start)

    def start(self, game_id, *roles):
        return games.start(self, game_id, roles)
