"""Joins a pack's clips into sentences, by the lines that `pack` reads."""

from leafring.api.lines import Saying
from leafring.api.stage import SPEAK
from leafring.compat import Iterator, const
from leafring.words.language import NAME, Language, Translate

# The styles in which a line may be spoken.
BRIEF = "brief"
FULL = "full"  # Takes the place of the brief one, unless the voice is set to be brief.
AGAIN = "again"  # Asks once more, when nobody has pressed.
FIRST = "first"  # Explains a game, once after each switching on.

RATE_HZ = const(14_000)
BLOCK_BYTES = const(64)
BLOCK_SAMPLES = const(224)
BLOCK_MS = const(16)
BLOCK_SUM = const(0x55)  # Of its bytes. Neither an erased nor a zeroed block has this.

PAUSE = const(0)  # In place of an offset.
_PAUSE_BLOCKS = {",": 10, ".": 24}


class Speech:
    def __init__(self) -> None:
        self.parts: list[tuple[int, int]] = []  # Each an offset or PAUSE, and a number of blocks.
        self.ms = 0


class Voice:
    """Its speech is empty at first: call `work` for as long as it is `busy`.

    All at once, a sentence would keep a Pico from a press for 13 ms.
    """

    def __init__(self, entry: Translate) -> None:
        self.entry = entry
        self.language = entry("pack", "language") or ""
        self.busy = False
        self._words = Language(self.language, entry)

    def has(self, style: str, key: str) -> bool:
        return style == BRIEF if key == SPEAK._key else self.entry(style, key) is not None

    def speech(self, style: str, saying: Saying) -> Speech | None:
        if not self.has(style, saying.line._key):
            return None
        self._speech, self._pieces, self.busy = Speech(), self._pieces_of(style, saying), True
        return self._speech

    def work(self) -> None:
        """A sentence is left unsaid if a name has no clip, or its line is for other values."""
        speech = self._speech
        try:
            for word in next(self._pieces).split():
                offset, _, blocks = word[1:].partition("+")
                is_clip = word[0] == "#"
                part = (int(offset), int(blocks)) if is_clip else (PAUSE, _PAUSE_BLOCKS[word])
                speech.parts.append(part)
                speech.ms += BLOCK_MS * part[1]
        except StopIteration:
            self.busy = False
        except (LookupError, ValueError):
            speech.parts, speech.ms, self.busy = [], 0, False

    def _pieces_of(self, style: str, saying: Saying) -> Iterator[str]:
        key = saying.line._key
        if key == "rule" and "?" in (self.entry(NAME, str(saying.values[1])) or "?"):
            key = "level"  # The menu's line with the number, for a house rule that has no clip.
        if saying.line is not SPEAK:
            yield from self._words.pieces(self.entry(style, key) or "", saying.values)
            return
        for name in saying.values[0]:
            clips = self._words.name(str(name))
            if clips[0] == "#" and "?" not in clips and clips != str(name):
                yield ", " + clips if self._speech.parts else clips
