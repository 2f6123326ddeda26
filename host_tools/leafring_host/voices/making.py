"""Makes a pack out of recordings, or of any other sounds."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from leafring_host.errors import UnusableError, UserError
from leafring_host.languages.translation import Translation
from leafring_host.terminal.programs import LEAFRING
from leafring_host.terminal.progress import counted
from leafring_host.terminal.quoting import printable, shown
from leafring_host.voices import pack_file, recordings, script

if TYPE_CHECKING:
    from leafring_host.voices.tidying import Sound

Tell = Callable[[str], object]

_WINDOWS_DEVICES = re.compile(r"aux|con|nul|prn|(com|lpt)[0-9]")  # No file can be named so there.


def from_recordings(
    folder: Path,
    translation: Translation,
    tell: Tell,
    skip_missing: bool = False,
    kept: Mapping[str, bytes] | None = None,
) -> bytes:
    """Tells of every line that is still to record, and of every file that is not used."""
    clips = script.clips(translation)
    sounds = {**(kept or {}), **encoded(recorded(folder, script.wanted(translation), tell, tell))}
    if missing := [listed(clip) for clip in clips if clip.name not in sounds]:
        tell("\n".join(["Still to record:", *missing]))
        if not (skip_missing and sounds):
            raise UserError(
                f"{shown(folder)} has no usable recording for {len(missing)} of the {len(clips)} "
                "lines, so no pack was made. Record what is listed above, or try what you have "
                f"with `{LEAFRING} voice --skip-missing`."
            )
    return packed(sounds, translation)


def encoded(sounds: Mapping[str, "Sound"]) -> dict[str, bytes]:
    if not sounds:
        return {}
    from leafring_host.voices import codec, tidying  # They need the extra that made the sounds.

    finished = [tidying.finished(sound) for sound in sounds.values()]
    return dict(zip(sounds, codec.encode(finished), strict=True))


def packed(sounds: Mapping[str, bytes], translation: Translation, maker: str = "") -> bytes:
    """Without the clips that are no longer wanted."""
    names = [clip.name for clip in script.wanted(translation) if clip.name in sounds]
    return pack_file.build(translation, {name: sounds[name] for name in names}, maker)


def recorded(folder: Path, clips: list[script.Clip], tell: Tell, warn: Tell) -> dict[str, "Sound"]:
    """The usable recordings, by their clips' names. It warns of each file that is to be mended."""
    found = recordings.Folder(folder, {clip.name for clip in clips})
    sounds = {}
    for clip in counted("Reading the recordings", [c for c in clips if c.name in found.takes]):
        *others, take = found.takes[clip.name]
        if others:
            tell(f"Took {shown(take)}, and not {' or '.join(map(shown, others))}.")
        try:
            sounds[clip.name] = recordings.read(take, clip)
        except UnusableError as error:
            warn(f"{shown(take)} {error}")
    for stray in found.strays:
        warn(f"{shown(stray)} is named after no line. Rename it, or check the language.")
    return sounds


def listed(clip: script.Clip) -> str:
    """The name for its file, and its words within their sentence."""
    name = f"{clip.name}_" if _WINDOWS_DEVICES.fullmatch(clip.name) else clip.name
    return printable(f"  {name:26}  {clip.before}[{clip.words}]{clip.after.rstrip()}")
