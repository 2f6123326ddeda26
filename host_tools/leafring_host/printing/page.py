"""What all printed pages share. On a page, the origin is the top left corner."""

from leafring.words.language import Language
from leafring_host.drawing.emblem import EMBLEM_SIZE, emblem_leaves
from leafring_host.drawing.svg import document, placed
from leafring_host.drawing.table import Point
from leafring_host.printing import GREEN, ORANGE, SOFT_INK, Paper
from leafring_host.printing.lettering import BOLD, Type

INDENT = 12.0
HEADER_HEIGHT = 27.0


def page(paper: Paper, language: Language, title: str, subtitle: str, *content: str) -> str:
    right, width = paper.width - INDENT, paper.width - 2 * INDENT
    leaf, ring = Type(8, GREEN, BOLD), Type(8, ORANGE, BOLD)
    name_left = right - leaf.width("leafring")
    credit = language.text(
        "Pictures from Noto Emoji, by Google (Apache 2.0 and OFL 1.1). "
        "Lettering in Fredoka and Nunito."
    )
    small = Type(2.4, SOFT_INK).fitted(credit, width)
    drawing = [
        Type(10, GREEN, BOLD).fitted(title, name_left - 15 - INDENT).line(title, INDENT, 17.5),
        Type(4, SOFT_INK).fitted(subtitle, width).line(subtitle, INDENT, 23.8),
        placed(Point(name_left - 7, 14.8), emblem_leaves(), scale=11 / EMBLEM_SIZE),
        leaf.line("leaf", name_left, 17.5),
        ring.line("ring", right, 17.5, anchor=1),
        *content,
        small.line(credit, paper.width / 2, paper.height - 8, anchor=0.5),
    ]
    return document(*paper, placed(Point(-paper.width / 2, -paper.height / 2), *drawing))
