"""A voice pack with all its lines in memory, which the chip has no room for. The page uses it."""

import struct

from leafring.api.lines import Saying
from leafring.compat import BinaryIO
from leafring.words.pack import HEADER, HEADER_BYTES, entries
from leafring.words.voice import Speech, Voice


class Pack(Voice):
    def __init__(self, file: BinaryIO) -> None:
        lines = {(section, key): text for section, key, text in entries(file)}
        super().__init__(lambda section, key: lines.get((section, key)))
        self.file, self.sound_offset = file, file.tell()
        file.seek(0)
        self.sound_crc = struct.unpack(HEADER, file.read(HEADER_BYTES))[-1]

    def speech(self, style: str, saying: Saying) -> Speech | None:
        """All at once, and None for a sentence that lacks a clip."""
        speech = super().speech(style, saying)
        while self.busy:
            self.work()
        return speech if speech and speech.parts else None
