"""Lays a screen out and draws it. CPython has no framebuf, so this runs on MicroPython only."""

from framebuf import MONO_VLSB, FrameBuffer

from leafring.api.lines import Saying
from leafring.compat import Generator, Iterator, const
from leafring.display import HEIGHT, LETTER, PAGE_HEIGHT, WIDTH, lettering
from leafring.display.picture_file import LARGE, MEDIUM, SMALL, PictureFile
from leafring.words.language import ENGLISH, HEADING, Language

_LINE = const(13)  # With room for accents.
_HEADING_HEIGHT = const(16)  # Two-colour OLEDs have these rows in yellow, with a gap below.
_BODY_HEIGHT = HEIGHT - _HEADING_HEIGHT
_STRIP = const(16)  # The columns that the Pico copies in an eighth of a millisecond.
_BITMAPS_BYTES = const(600)  # Of the fullest layout.

# For each number of pictures: their size, and each one's left and top within the body.
_LAYOUTS = (
    (LARGE, ()),
    (LARGE, ((40, 0),)),
    (LARGE, ((10, 0), (70, 0))),
    (MEDIUM, ((0, 4), (44, 4), (88, 4))),
    (SMALL, ((0, 9), (33, 9), (66, 9), (99, 9))),
    (SMALL, ((0, 0), (25, 19), (50, 0), (74, 19), (99, 0))),  # In one row they would be specks.
)


class Canvas:
    def __init__(self, pictures: PictureFile, language: Language = ENGLISH) -> None:
        self.pixels = bytearray(WIDTH * HEIGHT // PAGE_HEIGHT)
        self._surface = FrameBuffer(self.pixels, WIDTH, HEIGHT, MONO_VLSB)
        self._pictures = pictures
        self._room = memoryview(bytearray(_BITMAPS_BYTES))
        self._language = language

    def draw(self, screen: Saying) -> Iterator[None]:
        """Yields after each slice of the work, so that the caller can look at the buttons."""
        for top in range(0, HEIGHT, PAGE_HEIGHT):
            self._surface.fill_rect(0, top, WIDTH, PAGE_HEIGHT, 0)
            yield
        heading = yield from self._heading(screen)
        yield from self._write(heading, 0, _HEADING_HEIGHT)
        names = screen.pictures[: len(_LAYOUTS) - 1]
        size, corners = _LAYOUTS[len(names)]
        bitmaps, room = [], self._room
        for name in names:
            yield
            bitmap = yield from self._pictures.read(name, size, room)
            if bitmap is None:
                yield from self._list(names, heading)
                return
            bitmaps.append(bitmap)
            room = room[len(bitmap) :]
        for bitmap, (left, top) in zip(bitmaps, corners):
            yield from self._stamp(bitmap, size, left, _HEADING_HEIGHT + top)

    def _heading(self, screen: Saying) -> Generator[None, None, str]:
        """Piece by piece, since each may have to be read from the flash."""
        pieces, words = [], self._language.translated(HEADING, screen.line._heading, screen.values)
        yield
        try:
            for piece in words:
                pieces.append(piece)
                yield
        except (IndexError, ValueError):  # The translation has a field that the English lacks.
            return ENGLISH.heading(screen)
        return "".join(pieces)

    def _stamp(self, bitmap: memoryview, size: int, left: int, top: int) -> Iterator[None]:
        for page in range(len(bitmap) // size):
            for x in range(0, size, _STRIP):
                yield
                width = min(_STRIP, size - x)
                strip = FrameBuffer(bitmap[page * size + x :], width, PAGE_HEIGHT, MONO_VLSB)
                self._surface.blit(strip, left + x, top + page * PAGE_HEIGHT, lettering.TRANSPARENT)

    def _list(self, names: list[str], heading: str) -> Iterator[None]:
        """Words for all where one picture lacks, since a name is wider than a picture's place."""
        self._surface.hline(0, _HEADING_HEIGHT, WIDTH, 1)
        words = []
        for name in names:
            yield
            if (word := self._language.name(name)) != heading:
                words.append(word)
        line = min(_LINE, _BODY_HEIGHT // len(names))
        top = _HEADING_HEIGHT + (_BODY_HEIGHT - len(words) * line) // 2
        for number, word in enumerate(words):
            yield from self._write(word, top + number * line, line)

    def _write(self, text: str, top: int, height: int) -> Iterator[None]:
        """In the middle of these rows."""
        yield
        left = (WIDTH - len(text) * LETTER) // 2
        if left >= 0 and len(text.encode()) == len(text):
            self._surface.text(text, left, top + (height - LETTER + 1) // 2, 1)
        else:
            yield from lettering.write(self._surface, text, top, height)
        yield
