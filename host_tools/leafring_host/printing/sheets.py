"""Puts a faceplate on one sheet, or tiles it over several."""

import itertools
import math

from leafring.words.language import Language
from leafring_host.drawing.svg import line, placed, tag
from leafring_host.drawing.table import Point
from leafring_host.printing import INK, MARGIN, SOFT_INK, Paper
from leafring_host.printing.lettering import BOLD, Type
from leafring_host.printing.page import HEADER_HEIGHT, INDENT, page

CHECK_BAR = 100

_FOOTER_HEIGHT = 46.0
_OVERLAP = 10.0
_ADVICE_HEIGHT = 15.5  # Between the check bar's words and the credit.


def paper_for(radius: float, paper: Paper) -> Paper:
    """The paper, made larger where it has to be to take the faceplate whole."""
    width, height = _window(paper)
    return Paper(
        paper.width + max(2 * radius - width, 0), paper.height + max(2 * radius - height, 0)
    )


def middle_of(paper: Paper) -> Point:
    """Where a faceplate's centre lies, from the sheet's top left corner."""
    return Point(paper.width / 2, HEADER_HEIGHT + _window(paper)[1] / 2)


def sheets(
    drawing: str,
    radius: float,
    paper: Paper,
    language: Language,
    title: str,
    subtitle: str,
    advice: str = "",
) -> list[str]:
    """`advice` takes the place of the usual words on what to cut."""
    advice = advice or language.text(
        "Cut along the rim, and cut or drill each circle that has a cross. The dashed box in the "
        "middle is the screen's window: cut it out only if you fit one."
    )
    width, height = _window(paper)
    columns, rows = _centres(2 * radius, width), _centres(2 * radius, height)
    middle = middle_of(paper)
    if len(columns) == len(rows) == 1:
        footer = _footer(paper, language, advice)
        return [page(paper, language, title, subtitle, placed(middle, drawing), footer)]

    joining = language.text(
        "Trim each later page to its frame, and glue it over its neighbour, up to the ticks."
    )
    footer = _footer(paper, language, f"{joining} {advice}")
    frame = {"x": -width / 2, "y": -height / 2, "width": width, "height": height}
    window = " ".join(f"{mm:g}" for mm in frame.values())
    pages = []
    for (row, y), (column, x) in itertools.product(enumerate(rows, 1), enumerate(columns, 1)):
        part = placed(
            middle,
            tag("svg", placed(Point(-x, -y), drawing), **frame, viewBox=window),
            tag("rect", **frame, fill="none", stroke=SOFT_INK, stroke_width=0.15),
            _ticks(width, height, right=column < len(columns), below=row < len(rows)),
        )
        place = language.text(
            "Row {0} of {1}, column {2} of {3}", row, len(rows), column, len(columns)
        )
        pages.append(page(paper, language, title, f"{subtitle}. {place}", part, footer))
    return pages


def _window(paper: Paper) -> tuple[float, float]:
    return paper.width - 2 * MARGIN, paper.height - HEADER_HEIGHT - _FOOTER_HEIGHT


def _centres(length: float, window: float) -> list[float]:
    """Of the fewest overlapping windows that cover a length round the origin."""
    step = window - _OVERLAP
    count = max(math.ceil(round((length - _OVERLAP) / step, 6)), 1)
    return [(number - (count - 1) / 2) * step for number in range(count)]


def _ticks(width: float, height: float, right: bool, below: bool) -> str:
    """Just outside the frame, where the edges of the next pages come to lie."""
    x, y = width / 2 - _OVERLAP, height / 2 - _OVERLAP
    ticks = f"M{x} {-height / 2}v-2M{x} {height / 2}v2" if right else ""
    ticks += f"M{-width / 2} {y}h-1.5M{width / 2} {y}h1.5" if below else ""
    return line(ticks, INK, 0.3) if ticks else ""


def _footer(paper: Paper, language: Language, advice: str) -> str:
    top, middle = paper.height - _FOOTER_HEIGHT, paper.width / 2
    left = middle - CHECK_BAR / 2
    blocks = [
        tag("rect", x=left + mm, y=top + 5, width=10, height=2.5, fill=fill)
        for mm, fill in zip(range(0, CHECK_BAR, 10), itertools.cycle((INK, "#c9a56a")))
    ]
    check = language.text(
        "This bar must be {0} mm long. If not, print again at 100%, or actual size.", CHECK_BAR
    )
    width = paper.width - 4 * INDENT
    bold, plain = Type(3.6, INK, BOLD).fitted(check, width), Type(3.4, SOFT_INK)
    while plain.height(advice, width) > _ADVICE_HEIGHT:
        plain = plain._replace(size=0.97 * plain.size)
    heading = bold.line(check, middle, top + 13, anchor=0.5)
    paragraph = plain.paragraph(advice, 2 * INDENT, top + 20.5, width)
    return "".join([*blocks, heading, paragraph])
