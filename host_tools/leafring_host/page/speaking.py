"""Puts the firmware's narrator to work on a page, where often nobody can hear it."""

from leafring.api.lines import Saying
from leafring.api.stage import SPEAK
from leafring.console import Console
from leafring.words.language import Language
from leafring.words.narrator import Narrator
from leafring.words.voice import BRIEF, Speech, Voice


class Utterance(Speech):
    def __init__(self, words: str) -> None:
        self.words = words
        self.ms = 0  # Nobody knows beforehand, so the narrator's time stands still meanwhile.


class BrowserVoice(Voice):
    """A voice whose sentences the browser reads out."""

    def __init__(self, language: Language, lines: dict[str, str]) -> None:
        self._language = language
        self._lines = lines
        lines[f"{BRIEF} {SPEAK._key}"] = "{0}"

    def has(self, style: str, key: str) -> bool:
        return f"{style} {key}" in self._lines

    def speech(self, style: str, saying: Saying) -> Utterance | None:
        line = self._lines.get(f"{style} {saying.line._key}")
        return Utterance("".join(self._language.pieces(line, saying.values))) if line else None


class Speaking:
    def __init__(self) -> None:
        self.tone_hz = 0
        self._narrator: Narrator | None = None
        self._speech: Speech | None = None
        self._news: tuple[Saying, ...] = ()  # The latest, for whoever begins to hear.
        self._was_heard = False

    def use(self, voice: Voice) -> None:
        self._narrator = Narrator(voice)
        self._was_heard = False

    def follow(self, console: Console, elapsed_ms: int, heard: bool) -> dict[str, object] | None:
        """Returns what is to be said from now on, where that has changed. Silence is {}."""
        narrator = self._narrator
        is_stale = console.touched or console.lull  # It has been answered.
        self._news = console.news or (() if is_stale else self._news)
        self.tone_hz = console.tone_hz
        if narrator:
            if heard and not self._was_heard:
                narrator.tell(self._news, console.settings.voice)
            narrator.follow(console, elapsed_ms, heard)
            self.tone_hz = narrator.tone_hz
        self._was_heard = heard
        before, self._speech = self._speech, narrator.speech if narrator else None
        return None if self._speech is before else _as_data(self._speech)


def _as_data(speech: Speech | None) -> dict[str, object]:
    if isinstance(speech, Utterance):
        return {"words": speech.words}
    return {"parts": speech.parts} if speech else {}
