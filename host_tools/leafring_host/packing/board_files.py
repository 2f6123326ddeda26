"""The files that an image and `flash` put on a board."""

import sys
from importlib.metadata import version
from pathlib import Path

from leafring.display.picture_file import PATH as PICTURES
from leafring_host import cache, firmware
from leafring_host.packing import bundle, language_files
from leafring_host.packing.short_names import SPARE
from leafring_host.screen_pictures.cached import cached_picture_file


def build() -> dict[str, bytes]:
    """The screen's pictures and languages, the one file of code and main.py, by their paths."""
    modules = firmware.sources()
    main = modules.pop(firmware.MAIN)
    screen = {PICTURES: cached_picture_file()} | language_files.shipped()
    return screen | {bundle.PATH: _cached_code(modules), firmware.MAIN: main}


def _cached_code(modules: dict[str, bytes]) -> bytes:
    """Linking and compiling take over a second, which every command would spend again."""
    packers = [path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py"))]
    ingredients = ascii((modules, packers, SPARE, version("mpy-cross"), sys.version)).encode()
    return cache.kept("code", ingredients, lambda: bundle.build(modules))
