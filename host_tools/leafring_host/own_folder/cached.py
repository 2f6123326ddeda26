"""Keeps what is slow to make of a folder's files, which every command and reload would repeat."""

import base64
import functools
import hashlib
import io
import json
from collections.abc import Callable, Iterable
from pathlib import Path

from PIL import Image

import leafring_host
from leafring_host import cache
from leafring_host.drawing.pictures import ADDRESS


def photo(name: str, path: Path) -> Image.Image:
    """The file's square of pixels. The cache has only the latest for each picture's name."""

    def make() -> bytes:
        from leafring_host.user_files import photo_file  # It is slow to load.

        png = io.BytesIO()
        photo_file.read(path).save(png, "PNG", compress_level=3)  # 6 takes thrice as long.
        return png.getvalue()

    place = f"photos/{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:16]}"
    png = cache.kept(place, _code("user_files") + _digest([path]), make)
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    image.info[ADDRESS] = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    return image


def clips(
    paths: Iterable[Path], wanted: object, make: Callable[[], tuple[dict[str, bytes], list[str]]]
) -> tuple[dict[str, bytes], list[str]]:
    """The sounds that `make` gives for these recordings and `wanted` lines, and its remarks."""

    def as_json() -> bytes:
        sounds, remarks = make()
        texts = {name: base64.b64encode(sound).decode() for name, sound in sounds.items()}
        return json.dumps([texts, remarks]).encode()

    ingredients = _code("voices") + _digest(paths) + ascii(wanted).encode()
    texts, remarks = json.loads(cache.kept("recordings", ingredients, as_json))
    return {name: base64.b64decode(text) for name, text in texts.items()}, remarks


@functools.cache
def _code(package: str) -> bytes:
    """A change to the code that reads a file outdates what was made of it."""
    return _digest(sorted(Path(leafring_host.__file__).with_name(package).glob("*.py")))


def _digest(paths: Iterable[Path]) -> bytes:
    digest = hashlib.sha256()
    for path in paths:
        try:
            facts = path, path.stat().st_mtime_ns  # Of two takes of a line, the later wins.
            digest.update(ascii(facts).encode() + hashlib.sha256(path.read_bytes()).digest())
        except OSError as error:  # Its reader will say so.
            digest.update(ascii((path, error.errno)).encode())
    return digest.digest()
