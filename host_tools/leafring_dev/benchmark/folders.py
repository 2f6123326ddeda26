"""A family's folder of the usual size or of ten times that, with files as a phone makes them."""

import wave
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from leafring.api import ORCHARD
from leafring.words.voice import RATE_HZ
from leafring_dev.benchmark.family import further_photos, own_game
from leafring_host import languages
from leafring_host.packing import voice_file
from leafring_host.voices import codec, pack_parts, script

USUAL_PHOTOS, USUAL_GAMES = 12, 3
LARGE = 10  # Times the usual size. Such a folder has a recording of every line.

_PHOTO_SIZE = (4032, 3024)
_PHONE_HZ = 48_000
_SILENCE_S = 0.5  # Before the words, and after them.


def write(folder: Path, times: int) -> None:
    for part in ("games", "pictures", "voice"):
        (folder / part).mkdir(parents=True)
    (folder / "settings.txt").write_text("board = table\n", encoding="utf-8")
    further = further_photos(USUAL_PHOTOS * times)
    for number in range(count := USUAL_GAMES * times):
        (folder / "games" / f"own{number}.py").write_bytes(own_game(number, further[number::count]))
    _write_photos(folder / "pictures", [each.name for each in ORCHARD] + further)
    _write_recordings(folder / "voice", every=LARGE // times)


def _write_photos(folder: Path, names: list[str]) -> None:
    """The grain makes each about 3 MB."""
    slope = Image.linear_gradient("L").resize(_PHOTO_SIZE)
    grainy = Image.blend(slope, Image.effect_noise(_PHOTO_SIZE, 20), 0.3)
    photo = Image.merge("RGB", (grainy, grainy, grainy.rotate(180)))
    for number, name in enumerate(names):
        centre, colour = (800 + 20 * number, 1500), (number * 53 % 256, number * 101 % 256, 90)
        each = photo.copy()
        ImageDraw.Draw(each).circle(centre, 700, colour)
        each.save(folder / f"{name}.jpg", quality=90)


def _write_recordings(folder: Path, every: int) -> None:
    """leafring's own voice stands in for a person's."""
    sounds = pack_parts.of(voice_file.named("en"), languages.ENGLISH).sounds
    for clip in script.clips(languages.ENGLISH)[::every]:
        samples = np.pad(codec.decode(sounds[clip.name]), round(_SILENCE_S * RATE_HZ))
        places = np.arange(0, len(samples), RATE_HZ / _PHONE_HZ)
        recorded = np.interp(places, np.arange(len(samples)), samples).astype("<i2")
        with wave.open(str(folder / f"{clip.name}.wav"), "wb") as file:
            file.setparams((1, 2, _PHONE_HZ, 0, "NONE", ""))
            file.writeframes(recorded.tobytes())
