"""Which voice pack goes onto a board."""

import io
from pathlib import Path

from leafring.settings import Settings
from leafring.words.language import ENGLISH
from leafring_host import voices
from leafring_host.builds import BOARDS
from leafring_host.errors import UserError
from leafring_host.packing.storage import FILE_BYTES_PER_BLOCK, SAVE_BLOCKS
from leafring_host.terminal.programs import LEAFRING
from leafring_host.voices import pack_file
from leafring_host.whole_pack import Pack

USUAL_PIN = BOARDS["table"]["voice_pin"]
FIRMWARE_BLOCKS = 70  # The most that an image without a voice may take.
_PICO_BLOCKS = 352  # A Pico W has as many under the Pico's MicroPython, which it needs to speak.
# The largest pack that is sure to fit beside the compiled firmware and the saves.
ROOM_BYTES = (_PICO_BLOCKS - FIRMWARE_BLOCKS - SAVE_BLOCKS) * FILE_BYTES_PER_BLOCK


def named(choice: str) -> bytes:
    """A pack by the path of its file, or a shipped one by its language's code."""
    is_code = choice.isalpha() and not Path(choice).is_file()
    return pack_file.load((is_code and voices.shipped(choice.lower())) or Path(choice))


def can_speak(machine: str) -> bool:
    """By MicroPython's name for the board. A Pico W's own has too little memory."""
    return "Pico W" not in machine


def chosen(settings: Settings, given: bytes | None, machine: str) -> bytes | None:
    """The pack that `--voice` gave, or else the shipped one. None for a board with no voice."""
    if settings.voice_pin is not None and not can_speak(machine):
        return given
    if settings.voice_pin is not None:
        return given or pack_file.load(voices.shipped(settings.language) or _english())
    if given:
        raise UserError(
            "The settings have no voice_pin, so the pack could not be heard. Add --board table, "
            f"or set the pin first, as in `{LEAFRING} config voice_pin {USUAL_PIN}`."
        )
    return None


def language_of(content: bytes) -> str:
    return Pack(io.BytesIO(content)).language


def other_language(settings: Settings, spoken: str) -> tuple[str, str] | None:
    """Why a pack that speaks this language stays silent, if it does, and the remedy."""
    if spoken == settings.language:
        return None
    return (
        f"The voice pack speaks {spoken} and the language is {settings.language}, "
        "so the voice is silent.",
        f"Make a pack in {settings.language} with `{LEAFRING} voice` and give it to --voice, "
        f"or change the language to {spoken}.",
    )


def _english() -> Path:
    path = voices.shipped(ENGLISH.code)
    if path is None:
        raise UserError("leafring's voice pack is missing. Install leafring again.")
    return path
