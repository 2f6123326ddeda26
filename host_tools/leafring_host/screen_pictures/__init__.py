"""Makes the file of one-bit pictures that `leafring.display.picture_file` reads."""

import io
import math
from collections.abc import Iterable, Mapping
from functools import cache

import resvg_py
from PIL import Image, ImageDraw, ImageFont, ImageOps

from leafring.display import PAGE_HEIGHT
from leafring.display.picture_file import LENGTH_BYTES, SIZES, checksum
from leafring_host import vendored
from leafring_host.drawing import catalogue
from leafring_host.drawing.line_art import character_in_font
from leafring_host.drawing.pictures import own_pictures, picture
from leafring_host.drawing.svg import document
from leafring_host.drawing.table import ORIGIN
from leafring_host.screen_pictures.drawings import DRAWINGS
from leafring_host.screen_pictures.photos import one_bit

_MASTER_SIZE = 240  # Each picture is drawn this large, and scaled down.
_LIT_FROM = 118  # Of 255. A little under half, so that thin lines stay whole.
_LIT_OR_DARK = [255 * (grey >= _LIT_FROM) for grey in range(256)]
_PICTURE_BYTES = sum(len(checksum("", b"")) + s * math.ceil(s / PAGE_HEIGHT) for s in SIZES)


@cache
def picture_file() -> bytes:
    return packed({name: _master(name) for name in names()})


def names() -> list[str]:
    return sorted({*catalogue.shipped(), *DRAWINGS})


def own_picture_file(wanted: Iterable[str]) -> bytes:
    """The family's pictures, and those of the wanted ones that `picture_file` lacks."""
    own = sorted({*own_pictures, *set(wanted).difference(names())})
    return packed({name: own_pictures.get(name) or _master(name) for name in own})


def packed(masters: Mapping[str, Image.Image]) -> bytes:
    """The file for these pictures. Each is in RGBA, or is greyscale in which white is lit."""
    return repacked({name: _in_every_size(name, master) for name, master in masters.items()})


def unpacked(file: bytes) -> dict[str, bytes]:
    """Each picture in all its sizes, by its name. Empty for a file that is not whole."""
    start = LENGTH_BYTES + int.from_bytes(file[:LENGTH_BYTES], "little")
    names = file[LENGTH_BYTES:start].decode(errors="replace").split("\n")
    if len(file) != start + len(names) * _PICTURE_BYTES:
        return {}
    places = range(start, len(file), _PICTURE_BYTES)
    return {name: file[at : at + _PICTURE_BYTES] for name, at in zip(names, places, strict=True)}


def repacked(pictures: Mapping[str, bytes]) -> bytes:
    """The file for pictures as `unpacked` gives them."""
    index = "\n".join(pictures).encode()
    return len(index).to_bytes(LENGTH_BYTES, "little") + index + b"".join(pictures.values())


def joined(files: Iterable[bytes]) -> bytes:
    """One file in place of several. Of two pictures with one name, it has the later."""
    return repacked({name: each for file in files for name, each in unpacked(file).items()})


def _in_every_size(name: str, master: Image.Image) -> bytes:
    bitmaps = [_bitmap(master, size) for size in SIZES]
    return b"".join(checksum(name, bitmap) + bitmap for bitmap in bitmaps)


def _master(name: str) -> Image.Image:
    if name in DRAWINGS:
        return _rendered(DRAWINGS[name]).convert("L")
    if not (character := character_in_font(name)):
        return _rendered(document(1, 1, picture(name, ORIGIN, 1))).convert("RGBA")
    master = Image.new("L", (2 * _MASTER_SIZE, 2 * _MASTER_SIZE))
    centre = (_MASTER_SIZE, _MASTER_SIZE)
    ImageDraw.Draw(master).text(centre, character, 255, _font(), anchor="mm")
    return master.crop(master.getbbox())


def _rendered(svg: str) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=_MASTER_SIZE, dpi=96, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png)))


def _bitmap(master: Image.Image, size: int) -> bytes:
    if master.mode == "RGBA":
        return in_pages(one_bit(master, size))
    grey = ImageOps.pad(master, (size, size), Image.Resampling.LANCZOS)
    return in_pages(grey.point(_LIT_OR_DARK, "1"))


def in_pages(picture: Image.Image) -> bytes:
    """A one-bit picture as the OLED takes it: each byte is a column of a page, top pixel lowest."""
    columns = picture.transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R")
    page_count = math.ceil(picture.height / PAGE_HEIGHT)
    return b"".join(columns[page::page_count] for page in range(page_count))


@cache
def _font() -> ImageFont.FreeTypeFont:
    font = io.BytesIO(vendored.read("noto-emoji.woff"))
    return ImageFont.truetype(font, _MASTER_SIZE * 3 // 4, layout_engine=ImageFont.Layout.BASIC)
