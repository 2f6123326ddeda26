"""The voice pack on a board, judged without fetching its sound."""

import io
from dataclasses import dataclass

from leafring.settings import Settings
from leafring.words import VOICE_FILE as FILE
from leafring.words.pack import HEADER_BYTES, PackError
from leafring_host import voices
from leafring_host.device.calls import call
from leafring_host.device.link import Link
from leafring_host.packing import uf2, voice_file
from leafring_host.voices import pack_file
from leafring_host.whole_pack import Pack

_LONGEST_HEAD_BYTES = 16_100  # A damaged header must not use up the board's memory.


@dataclass(frozen=True)
class Held:
    size_bytes: int
    head: bytes  # All that comes before the sound, with the sound's checksum.
    pack: Pack | None  # Its clips are blank. There is none where the head cannot be read.
    fault: str  # Ends the sentence "The voice pack ...".

    @property
    def is_leafrings(self) -> bool:
        """Whether it was shipped, with any release. What cannot be read may be a family's own."""
        maker = self.pack and self.pack.entry("pack", "maker")
        return maker == voices.MAKER or not self.size_bytes


@dataclass(frozen=True)
class Change:
    """What `flash` is to do about the pack."""

    held: Held | None
    wanted: bytes | None  # None leaves the board without one, or with its own.

    @property
    def is_needed(self) -> bool:
        held = self.held
        return bool(
            self.wanted and not (held and not held.fault and self.wanted.startswith(held.head))
        )

    @property
    def keeps_own(self) -> bool:
        return bool(self.held and not self.held.is_leafrings and not self.wanted)


def read(link: Link) -> Held | None:
    if FILE not in link.names:
        return None
    [header] = link.read({FILE: HEADER_BYTES})
    [head] = link.read({FILE: min(pack_file.head_size(header), _LONGEST_HEAD_BYTES)})
    [(sound_bytes, sound_crc)] = link.run(call("surveying.fingerprint", f"/{FILE}", len(head)))
    size_bytes = len(head) + sound_bytes
    try:
        pack = Pack(io.BytesIO(head.ljust(uf2.MOST_FLASH_BYTES, b"\0")))
    except PackError as error:
        return Held(size_bytes, head, None, str(error))
    return Held(size_bytes, head, pack, "" if sound_crc == pack.sound_crc else "is damaged")


def change(link: Link, settings: Settings, given: bytes | None) -> Change:
    """Only `--voice` replaces a family's own pack."""
    wanted, held = voice_file.chosen(settings, given, link.machine), read(link)
    return Change(held, None if held and not held.is_leafrings and not given else wanted)
