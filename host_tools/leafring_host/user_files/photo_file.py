"""Reads a photo or a drawing, as phones and editors save them, into a small square of pixels.

Only pixels come out. So no place or date of a photo, and no script of an SVG, can go any further.
"""

from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps, ImageStat

from leafring_host.errors import UnusableError
from leafring_host.user_files import bitmap_file, svg_file

SIDE = 256  # Over 350 dpi at the largest size that is printed.

_WORKING_SIDE = 4 * SIDE  # A drawing may fill only a part of its paper.
_PHOTO_SIDE = 2 * SIDE  # A photo fills all of it, and is read in half the time at this size.
_CORNER = 0.45  # Of the side. So round, a photo stays within its leaf.
_FACES_LIE = (0.5, 0.35)  # Across and down: an upright photo loses more below than above.
_PAPER_FROM = 150  # Of 255, in every channel. White paper is grey in a photo.
_INK_FROM = 48  # Of 255, away from the paper's colour.
_PALE_INK_FROM = 8  # Of 255, darker than the paper close by.
_GRAIN_PIXELS = 1.5
_CLOSE_BY_PIXELS = 12
_BLACK = 40  # Of 255. A cut-out so dark would be lost on a leaf, and is put on white paper.
_PAPER_MARGIN = 1.3


def read(path: Path) -> Image.Image:
    """Upright, in RGBA. It goes by what the file holds, whatever its suffix says."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise UnusableError(f"cannot be read: {error.strerror}.") from None
    if not content:
        raise UnusableError("is empty. If it lies in a cloud, download it first.")
    markup = content.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")
    if markup.startswith(b"<") and b"<svg" in markup:
        content = svg_file.rendered(content, _WORKING_SIDE)
    image = bitmap_file.decoded(content, _PHOTO_SIDE)
    if min(image.size) < SIDE or _is_cut_out(image) or _paper(_on_white(image)):
        image = bitmap_file.decoded(content, _WORKING_SIDE)
    square = _squared(image)
    return Image.frombytes("RGBA", square.size, square.tobytes())


def _squared(image: Image.Image) -> Image.Image:
    """A cut-out and a drawing on paper stay whole. Of a photo, the middle is taken."""
    size, alpha = (SIDE, SIDE), image.getchannel("A")
    if not alpha.getbbox():
        raise UnusableError("shows nothing: all of it is transparent. Save it again.")
    if _is_cut_out(image):
        image = image.crop(alpha.getbbox())
        if _lightness(image) > _BLACK:
            return ImageOps.pad(image, size, Image.Resampling.LANCZOS)
        image = ImageOps.expand(image, 1, 0)
    image = _on_white(image)
    square = _on_its_paper(image) or image
    square = ImageOps.fit(square, size, Image.Resampling.LANCZOS, centering=_FACES_LIE)
    outline = Image.new("L", (4 * SIDE, 4 * SIDE))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, *outline.size), _CORNER * 4 * SIDE, 255)
    square.putalpha(outline.reduce(4))
    return square


def _is_cut_out(image: Image.Image) -> bool:
    return _share(image.getchannel("A"), range(128)) > 0.02


def _on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def _share(image: Image.Image, levels: range) -> float:
    """How many of all its channels' values are among the `levels`, from 0 to 1."""
    counts = image.histogram()
    return sum(count for at, count in enumerate(counts) if at % 256 in levels) / sum(counts)


def _lightness(cut_out: Image.Image) -> float:
    """The mean grey, in which a pixel counts as much as it is opaque."""
    alpha = cut_out.getchannel("A")
    weighted = ImageChops.multiply(cut_out.convert("L"), alpha)
    return 255 * ImageStat.Stat(weighted).sum[0] / ImageStat.Stat(alpha).sum[0]


def _edge(image: Image.Image) -> Image.Image:
    """The pixels of all four sides, in one row."""
    width, height = image.size
    rows = [(0, y, width, y + 1) for y in (0, height - 1)]
    columns = [(x, 0, x + 1, height) for x in (0, width - 1)]
    pixels = b"".join(image.crop(side).tobytes() for side in rows + columns)
    return Image.frombytes(image.mode, (2 * (width + height), 1), pixels)


def _paper(image: Image.Image) -> tuple[int, ...] | None:
    """Its colour, where all the edge is plain and light."""
    edge = _edge(image)
    paper = tuple(ImageStat.Stat(edge).median)
    away = ImageChops.difference(edge, Image.new("RGB", edge.size, paper))
    is_plain = _share(away, range(_INK_FROM + 1)) >= 0.99
    return paper if is_plain and min(paper) >= _PAPER_FROM else None


def _on_its_paper(image: Image.Image) -> Image.Image | None:
    """What is drawn, in the middle of a square. None where there is no paper, or nothing on it."""
    if not (paper := _paper(image)) or not (box := _ink(image, paper).getbbox()):
        return None
    left, top, right, bottom = box
    side = round(_PAPER_MARGIN * max(right - left, bottom - top))
    square = Image.new("RGB", (side, side), paper)
    square.paste(image, ((side - left - right) // 2, (side - top - bottom) // 2))
    return square


def _ink(image: Image.Image, paper: tuple[int, ...]) -> Image.Image:
    """Black where nothing is drawn. Pale crayon is as faint as a shadow, but has an edge."""
    away = ImageChops.difference(image, Image.new("RGB", image.size, paper))
    darker = ImageChops.subtract(
        image.filter(ImageFilter.GaussianBlur(_CLOSE_BY_PIXELS)),
        image.filter(ImageFilter.GaussianBlur(_GRAIN_PIXELS)),
    )
    return ImageChops.lighter(
        away.point(lambda distance: distance > _INK_FROM),
        darker.point(lambda distance: distance > _PALE_INK_FROM),
    )
