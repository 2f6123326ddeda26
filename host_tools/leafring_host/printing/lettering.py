"""Sets words as outlines in the page's typeface, so that no printer or cutter needs the font."""

import json
from functools import cache, lru_cache
from typing import NamedTuple

from leafring_host import vendored
from leafring_host.drawing.svg import placed, tag
from leafring_host.drawing.table import Point

REGULAR, BOLD = 400, 600

_EM = 1000  # The font's units.
_LEADING = 1.25


class Type(NamedTuple):
    size: float
    colour: str
    weight: int = REGULAR

    @property
    def line_height(self) -> float:
        return _LEADING * self.size

    def width(self, text: str) -> float:
        return sum(_glyph(letter, self.weight).width for letter in text) * self.size / _EM

    def fitted(self, text: str, width: float) -> "Type":
        """Smaller, if that is what it takes to set the text on one line."""
        return self._replace(size=self.size * width / max(self.width(text), width))

    def line(self, text: str, x: float, baseline: float, anchor: float = 0) -> str:
        """`anchor` is the share of the text that lies left of `x`."""
        words = _labelled(text, self.weight, self.colour)
        return placed(Point(x - anchor * self.width(text), baseline), words, scale=self.size / _EM)

    def wrap(self, text: str, width: float) -> list[str]:
        lines: list[str] = []
        for word in text.split(" "):  # A space that does not break stays within its word.
            if lines and self.width(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def height(self, text: str, width: float) -> float:
        return len(self.wrap(text, width)) * self.line_height

    def paragraph(self, text: str, x: float, baseline: float, width: float) -> str:
        return "".join(
            self.fitted(words, width).line(words, x, baseline + number * self.line_height)
            for number, words in enumerate(self.wrap(text, width))
        )


def lacking(text: str) -> str:
    """The letters that would be printed as empty boxes."""
    known = _letters()[str(REGULAR)]
    return "".join(each for each in dict.fromkeys(text) if not each.isspace() and each not in known)


def alone(letter: str, weight: int, colour: str) -> tuple[str, float]:
    """A letter at the origin, and its width, in the font's units."""
    return tag("path", d=_outline(letter, weight), fill=colour), _glyph(letter, weight).width


@lru_cache(maxsize=1024)  # The cards of all games have most of their lines in common.
def _labelled(text: str, weight: int, colour: str) -> str:
    """`pdf` goes by the label and the weight, and sets the line again from letters `alone`."""
    return tag("path", d=_outline(text, weight), fill=colour, aria_label=text, data_weight=weight)


def _outline(text: str, weight: int) -> str:
    outline, advance = "", 0.0
    for letter in text:
        glyph = _glyph(letter, weight)
        outline += glyph.outline.format(*(round(advance + each) for each in glyph.across))
        advance += glyph.width
    return outline


class _Glyph(NamedTuple):
    width: float
    outline: str  # An SVG path, with {} in place of each x.
    across: list[float]  # Those x, for a letter at the start of a line.


@cache
def _glyph(letter: str, weight: int) -> _Glyph:
    known = _letters()[str(weight)]
    return _Glyph._make(known.get(" " if letter.isspace() else letter, known[""]))


@cache
def _letters() -> dict[str, dict[str, list[object]]]:
    """By weight and letter, as the build hook took them out of the fonts."""
    return dict(json.loads(vendored.read("letters.json")))
