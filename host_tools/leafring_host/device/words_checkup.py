"""Finds whether a board has the language and the voice that its settings ask for."""

from collections.abc import Iterator

from leafring import words
from leafring.settings import Settings
from leafring.words import VOICE_FILE
from leafring.words.language import ENGLISH
from leafring_host import languages
from leafring_host.device import board_voice
from leafring_host.device.board_voice import Held
from leafring_host.device.calls import call
from leafring_host.device.link import Link
from leafring_host.device.verdicts import FLASH, Finding, Verdict
from leafring_host.packing import voice_file
from leafring_host.terminal.programs import LEAFRING
from leafring_host.voices import script

_OWN_PACK = f"Give a pack to `{LEAFRING} flash --voice`, or take leafring's with `--voice en`."
_COMPLETE_IT = (
    f"If your folder made it, run `{LEAFRING} flash --from DIR`. Otherwise record what "
    f"`{LEAFRING} voice --lines --keep PACK` lists, and give the new pack to --voice."
)


def language(link: Link, settings: Settings) -> Finding:
    code = settings.language
    if code == ENGLISH.code:
        return Finding(Verdict.FINE, "Language", f"{code}, which is built in")
    paths = [words.path(folder, code) for folder in words.FOLDERS]
    starts = link.run(*(call("reading.read", f"/{path}", 1) for path in paths))
    for path, start in zip(paths, starts, strict=True):
        if start:
            return Finding(Verdict.FINE, "Language", f"{code}, from {path}")
    remedy = (
        f"Choose {' or '.join(languages.shipped())} with `{LEAFRING} config language`, "
        f"or send a translator's file with `{LEAFRING} flash --language {code}.po`."
    )
    text = f"The board has no language {code}, so its screen is in English."
    return Finding(
        Verdict.FAULT, "Language", text, FLASH if code in languages.shipped() else remedy
    )


def voice(link: Link, settings: Settings) -> Iterator[Finding]:
    if settings.voice_pin is None:
        text = (
            "none is set. To add one to a ring build, run "
            f"`{LEAFRING} config voice_pin {voice_file.USUAL_PIN}` and then `{LEAFRING} flash`."
        )
        yield Finding(Verdict.FINE, "Voice", text)
        return
    held = board_voice.read(link)
    findings = list(pack(held, settings)) if held or voice_file.can_speak(link.machine) else []
    findings += _silenced(link, settings)
    whose = "leafring's" if held and held.is_leafrings else "your own"
    text = f"{settings.voice} on GP{settings.voice_pin}, with {whose} pack intact"
    yield from findings or [Finding(Verdict.FINE, "Voice", text)]


def pack(held: Held | None, settings: Settings) -> Iterator[Finding]:
    """Nothing for a pack that can say every line."""
    if held is None:
        text = f"The board has no voice pack ({VOICE_FILE}), so the voice is silent."
        yield Finding(Verdict.FAULT, "Voice", text, FLASH)
    elif held.fault or held.pack is None:
        text = f"The voice pack ({VOICE_FILE}) {held.fault}."
        yield Finding(Verdict.FAULT, "Voice", text, FLASH if held.is_leafrings else _OWN_PACK)
    elif mismatch := voice_file.other_language(settings, held.pack.language):
        yield Finding(Verdict.NOTE, "Voice", *mismatch)
    elif lacking := script.lacking(held.pack):
        text = "The voice pack lacks some lines, which stay unsaid."
        remedy = FLASH if held.is_leafrings else _COMPLETE_IT
        yield Finding(Verdict.NOTE, "Voice", text, remedy, lacking)


def _silenced(link: Link, settings: Settings) -> Iterator[Finding]:
    if settings.voice == "off":
        remedy = f"To hear it, run `{LEAFRING} config voice full`."
        yield Finding(Verdict.NOTE, "Voice", "It is switched off in the settings.", remedy)
    if settings.volume == 0:
        remedy = f"To hear it, run `{LEAFRING} config volume {Settings.volume}`."
        yield Finding(Verdict.NOTE, "Voice", "The volume is 0.", remedy)
    if not voice_file.can_speak(link.machine):
        text = "The Pico W's own MicroPython leaves too little memory to speak."
        remedy = (
            f"The Pico's runs on it too, but clears its files. So run `{LEAFRING} backup FILE`, "
            f"hold BOOTSEL while you plug it in again, and run `{LEAFRING} restore FILE`."
        )
        yield Finding(Verdict.NOTE, "Voice", text, remedy)
