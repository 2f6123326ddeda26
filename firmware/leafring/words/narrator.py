"""Decides what is spoken and when. It cannot hold play up: every press counts meanwhile."""

from leafring.api.lines import Saying, as_data
from leafring.api.match import NEXT, TURN
from leafring.api.stage import SPEAK
from leafring.compat import const
from leafring.console import Console
from leafring.words.voice import AGAIN, BRIEF, FIRST, FULL, Speech, Voice

_BREATH_MS = const(180)  # Between a tune and a sentence. The rests within a tune are shorter.
_LONG_TUNE_MS = const(600)  # The rest of a longer one, such as the fanfare, is worth hearing.
_ASK_AGAIN_MS = (7000, 15_000, 30_000)  # After these it is quiet, so that it does not nag.
_LONGEST_MS = const(60_000)


class Narrator:
    """A shell calls `follow` after each frame, and sounds its `tone_hz` and its `speech`."""

    def __init__(self, voice: Voice) -> None:
        self.speech: Speech | None = None  # Another object is to begin, and None is to stop.
        self.tone_hz = 0  # The console's, unless it would talk over the voice.
        self._voice = voice
        self._news: tuple[Saying, ...] = ()
        self._waiting: list[tuple[str, Saying]] = []  # Each with its style.
        self._explained: set[str] = set()
        self._last: object = None  # Spoken since the last press or move.
        self._left_ms = 0  # Of the speech, and the breath after it.
        self._spoken_ms = 0
        self._toneless_ms = 0
        self._tune_ms = 0  # Since the tune began.
        self._silent_ms = 0  # Since the last speech, press or news.
        self._asked = 0
        self._tune_is_cut = False
        self._calm_ms = self._unseen_ms = 0  # As the console has them.

    def follow(self, console: Console, elapsed_ms: int, may_speak: bool = True) -> None:
        elapsed_ms += self._unseen_ms
        if console.calm and may_speak and elapsed_ms < self._calm_ms:
            self._unseen_ms = elapsed_ms
            return
        settings, self._unseen_ms, self._calm_ms = console.settings, 0, 0
        if not (may_speak and settings.volume) or settings.voice == "off" or console.asleep:
            self._stop()
            self._waiting.clear()
            self._last = None
        else:
            self._count(elapsed_ms, console.tone_hz)
            self._listen(console)
            if not self._left_ms and self._toneless_ms >= _BREATH_MS:
                self._speak_next(console)
            if self._toneless_ms >= _BREATH_MS:
                self._calm_ms = self._left_ms or (0 if self._waiting else self._until_asking_ms())
        style = self._style if self._left_ms else self._waiting and self._waiting[0][0]
        if console.back.explaining != (style == FIRST):
            console.back.explaining = style == FIRST
            console.stir()
        self.tone_hz = 0 if self._tune_is_cut else console.tone_hz

    def tell(self, news: tuple[Saying, ...], wordiness: str) -> None:
        """`follow` does this. A shell may too, for somebody who has only now begun to hear."""
        self._news, self._silent_ms, self._asked, self._calm_ms = news, 0, 0, 0
        styles = (BRIEF,) if wordiness == BRIEF else (FIRST, FULL, BRIEF)
        lines = [(self._style_of(saying, styles), saying) for saying in news]
        lines = [line for line in lines if line[0] and not self._is_needless(line[1], lines)]
        if any(saying.line not in (TURN, NEXT) for _, saying in lines):
            self._replace_waiting(lines)
        else:  # What was said of the last move is still worth hearing.
            self._waiting += lines

    def _is_needless(self, saying: Saying, lines: list[tuple[str, Saying]]) -> bool:
        """What has just been said is, and so is "whose turn" where the game names the player."""
        if saying.line not in (TURN, NEXT):
            return saying.line is not SPEAK and as_data(saying) == self._last
        name = as_data(saying)[1]
        others = [as_data(other) for style, other in lines if style and other is not saying]
        return any(name in (other[1] if other[0] == SPEAK._key else other) for other in others)

    def _count(self, elapsed_ms: int, tone_hz: int) -> None:
        silent_ms = self._silent_ms + max(elapsed_ms - self._left_ms, 0)
        if self.speech and self._left_ms:  # A draft's length is not known when it begins.
            self._spoken_ms += elapsed_ms
            self._left_ms = max(self.speech.ms + _BREATH_MS - self._spoken_ms, 0)
        self._toneless_ms = 0 if tone_hz else min(self._toneless_ms + elapsed_ms, _BREATH_MS)
        self._silent_ms = 0 if self._left_ms else min(silent_ms, _LONGEST_MS)
        in_tune = self._toneless_ms < _BREATH_MS
        self._tune_ms = min(self._tune_ms + elapsed_ms, _LONGEST_MS) if in_tune else 0
        if not self._left_ms and (not in_tune or (tone_hz and self._tune_ms >= _LONG_TUNE_MS)):
            self._tune_is_cut = False

    def _listen(self, console: Console) -> None:
        if console.touched:
            self._stop()
        if console.touched or console.lull:
            self._last, self._silent_ms, self._asked = None, 0, 0
        if console.lull:  # What waits was meant for the position before this move.
            self._replace_waiting([])
        if console.news and console.news is not self._news:
            self.tell(console.news, console.settings.voice)

    def _style_of(self, saying: Saying, styles: tuple[str, ...]) -> str:
        key = saying.line._key
        for style in styles:
            if self._voice.has(style, key) and not (style == FIRST and key in self._explained):
                return style
        return ""

    def _replace_waiting(self, lines: list[tuple[str, Saying]]) -> None:
        """The voice drops what it had no time for, and so never falls behind the game."""
        self._waiting = [line for line in self._waiting if line[0] == FIRST] + lines

    def _speak_next(self, console: Console) -> None:
        if self._waiting:
            style, saying = self._waiting.pop(0)
            if style == FIRST:
                self._explained.add(saying.line._key)
            self._last = as_data(saying)
            self._speak(style, saying)
        elif self._until_asking_ms() <= 0:
            self._asked += 1
            said, asked = console.said, console.back.asked
            if self._voice.has(AGAIN, said.line._key) or not asked:
                self._speak(AGAIN, said)
            else:  # A game that has no reminder of its own gets one.
                self._speak(BRIEF, said if self._voice.has(BRIEF, said.line._key) else TURN(asked))

    def _until_asking_ms(self) -> int:
        is_done = self._asked == len(_ASK_AGAIN_MS)
        return _LONGEST_MS if is_done else _ASK_AGAIN_MS[self._asked] - self._silent_ms

    def _speak(self, style: str, saying: Saying) -> None:
        if speech := self._voice.speech(style, saying):
            self.speech, self._left_ms, self._tune_is_cut = speech, speech.ms + _BREATH_MS, True
            self._spoken_ms, self._style = 0, style

    def _stop(self) -> None:
        self.speech, self._left_ms, self._toneless_ms, self._tune_is_cut = None, 0, 0, False
