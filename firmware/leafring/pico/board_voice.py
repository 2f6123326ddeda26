"""The narrator, the pack and the pin, put together."""

from binascii import crc32

from leafring import words
from leafring.console import Console
from leafring.pico.clip_player import ClipPlayer
from leafring.pico.drivers.audio import LOW, Audio
from leafring.settings import Settings
from leafring.storage.disk import Disk
from leafring.words import table
from leafring.words.narrator import Narrator
from leafring.words.voice import Voice


class BoardVoice:
    """Call `follow` after each frame, and `work` for as long as it is `busy` and there is time."""

    def __init__(self, settings: Settings, pin: int, disk: Disk) -> None:
        """Raises OSError or ValueError if the pack is missing or damaged."""
        path = "/" + words.VOICE_FILE
        file = open(path, "rb")  # noqa: SIM115 - The clips are read from it.
        stamp = crc32(file.read(32)) ^ file.seek(0, 2)  # The header has the lines' checksum.
        lines = table.Table(table.LINES_FILE, stamp, disk, path, "leafring.words.pack")
        self._voice = Voice(lines.entry)
        self.busy = False
        self.narrator = Narrator(self._voice)
        self.audio = Audio(pin)
        self._player = ClipPlayer(file, self.audio, settings)

    def follow(self, console: Console, elapsed_ms: int) -> None:
        self.narrator.follow(console, elapsed_ms, self._voice.language == console.settings.language)
        if console.asleep:
            self._player.silence = LOW
        self._pass_on()

    def work(self) -> bool:
        """Does one short slice. The next can always follow at once."""
        if self._voice.busy:
            self._voice.work()
            self._pass_on()
        else:
            self.busy = self._player.work()
        return True

    def _pass_on(self) -> None:
        drafting = self._voice.busy
        self._player.play(None if drafting else self.narrator.speech)
        self.busy = drafting or self._player.has_work()
