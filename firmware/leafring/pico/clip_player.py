"""Streams a speech's clips from the pack's file to the pin, one block at a time."""

from array import array

from leafring.compat import Any
from leafring.pico.drivers.audio import LOW, Audio
from leafring.pico.fast_voice import MIDDLE, PAST_SAMPLES, decode
from leafring.settings import Settings
from leafring.words.voice import BLOCK_BYTES, BLOCK_SAMPLES, PAUSE, Speech

# Of 256, for each volume. A small speaker needs all of the PWM's range for ordinary speech, so the
# loudest gains its 5 dB by clipping the peaks, which are under 1% of the samples.
_GAINS = (0, 112, 256, 448)


class ClipPlayer:
    """Call `work` for as long as it `has_work` and there is time."""

    def __init__(self, file: Any, audio: Audio, settings: Settings) -> None:
        self._file = file
        self._audio = audio
        self._settings = settings
        self.silence = LOW  # Its level. The first speech raises it to the middle.
        self._speech: Speech | None = None
        self._parts: list[tuple[int, int]] = []  # Those still to begin, the next one last.
        self._in_pause = False
        self._blocks_left = 0  # Of the part that has begun.
        self._coded = bytearray(BLOCK_BYTES)
        self._past = array("i", [0] * PAST_SAMPLES)

    def play(self, speech: Speech | None) -> None:
        """Another speech cuts the last one off, and so does None."""
        if speech is self._speech:
            return
        self._speech = speech
        self._drop_the_rest()
        self._audio.cut()
        if speech:
            self.silence = MIDDLE
            self._parts = list(reversed(speech.parts))
            if away := abs(self._audio.level - MIDDLE):
                self._parts.append((PAUSE, away // BLOCK_SAMPLES + 1))

    def has_work(self) -> bool:
        audio = self._audio
        unsent = self._blocks_left or self._parts or audio.level != self.silence
        return audio.has_room() if unsent else False

    def work(self) -> bool:
        """Returns `has_work`. The sound starts only with a full queue, since a save may come."""
        if self._parts and not self._blocks_left:
            self._begin_part()
        if self._blocks_left and not self._in_pause:
            self._send_sound()
        else:
            self._audio.send_glide(self.silence)
        if self._blocks_left:
            self._blocks_left -= 1
        if not (has_work := self.has_work()):
            self._audio.play()
        return has_work

    def _begin_part(self) -> None:
        offset, self._blocks_left = self._parts.pop()
        self._in_pause = offset == PAUSE
        self._file.seek(offset)
        for age in range(PAST_SAMPLES):
            self._past[age] = 0

    def _send_sound(self) -> None:
        """Damage ends the speech, since it could be a loud noise."""
        coded, gain = self._coded, _GAINS[self._settings.volume]
        try:
            is_whole = self._file.readinto(coded) == BLOCK_BYTES
        except OSError:
            is_whole = False
        if is_whole and decode(coded, self._past, gain, self._audio.block):
            self._audio.send()
        else:
            self._drop_the_rest()

    def _drop_the_rest(self) -> None:
        self._parts.clear()
        self._blocks_left = 0
