"""Writes what the built-in font cannot: accents, and lines of more than 16 letters.

Its functions yield between slices, as the canvas does.
"""

from framebuf import MONO_HLSB, FrameBuffer

from leafring.compat import Iterator, const
from leafring.display import LETTER, WIDTH, alphabet

_ABOVE = const(3)  # The rows that an accent may take over a letter's own eight,
_BELOW = const(2)  # and under them.
_SMALL_TOP = const(2)  # The row at which the small letters begin.
_BASELINE = const(7)  # The first row under a letter.
TRANSPARENT = const(0)
_LACKING = ("\x7f", alphabet.OVER, b"")  # The built-in font's chequered square.

_rows = bytearray(_ABOVE + LETTER + _BELOW)
_cell = FrameBuffer(_rows, LETTER, len(_rows), MONO_HLSB)


def write(surface: FrameBuffer, text: str, top: int, height: int) -> Iterator[None]:
    """Centres the text in these rows. It may take two lines where they have room for two."""
    narrow, advances = alphabet.is_narrow(text), []
    for letter in text:
        yield
        advances.append(alphabet.advance(letter) if narrow else LETTER)
    yield
    lines = alphabet.lines(text, advances) if narrow and height >= 2 * LETTER else [(0, len(text))]
    margin = (height - len(lines) * LETTER + 1) // 2
    cramped = margin < _ABOVE
    top += margin
    for start, end in lines:
        yield
        left = max(0, (WIDTH - alphabet.width(advances[start:end])) // 2)
        for place in range(start, end):
            yield
            letter = text[place]
            _cell.fill(0)
            if letter <= "~":
                _cell.text(letter, 0, _ABOVE, 1)
            else:
                yield from _compose(letter, cramped)
            indent = alphabet.indent(letter) if narrow else 0
            surface.blit(_cell, left - indent, top - _ABOVE, TRANSPARENT)
            left += advances[place]
        top += LETTER


def _compose(letter: str, cramped: bool) -> Iterator[None]:
    """Into the cell. A cramped letter keeps to its own eight rows."""
    base, place, rows = alphabet.drawing(letter) or _LACKING
    yield
    _cell.text(base, 0, _ABOVE, 1)
    top = _ABOVE
    if place == alphabet.ABOVE:
        rows = rows[:_SMALL_TOP] if cramped else rows
        top += _make_room_above(base, cramped) - len(rows)
    elif place == alphabet.BELOW:
        rows = rows[-2:-1] if cramped else rows
        top += _BASELINE
    for row in rows:
        _rows[top] |= row
        top += 1
    yield


def _make_room_above(base: str, cramped: bool) -> int:
    """Returns the row at which the letter now begins."""
    if base.isupper() or base == "l":
        if not cramped:
            return 0
        # It shrinks to the height of a small letter, without its second row and its sixth.
        _rows[_ABOVE + 3 : _ABOVE + 6] = _rows[_ABOVE + 2 : _ABOVE + 5]
        _rows[_ABOVE + _SMALL_TOP] = _rows[_ABOVE]
    _cell.fill_rect(0, _ABOVE, LETTER, _SMALL_TOP, 0)  # An i loses its dot.
    return _SMALL_TOP
