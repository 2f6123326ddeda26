"""Binds pages of SVG into a PDF.

Most of a page is on other pages too: its pictures, its leaves and its letters. So a page is taken
apart wherever `svg.placed` has put it together, and each distinct piece becomes one form.
"""

import math
import re
from collections.abc import Iterable
from functools import cache
from itertools import groupby

from lxml import etree
from lxml.etree import _Element as Element

from leafring_host.printing import Paper, lettering, pdf_file
from leafring_host.printing.pdf_file import POINTS_PER_MM, ContentStream, PdfObject, numbers
from leafring_host.printing.pdf_forms import form

_PARSER = etree.XMLParser(recover=True)  # A maker's title may hold a control character.
_PLACED = re.compile(r"translate\((\S+) (\S+)\) rotate\((\S+)\) scale\((\S+)\)")
_DEFINES_AN_ID = etree.XPath("boolean(descendant-or-self::*[@id])")


def pdf(pages: Iterable[str], paper: Paper, title: str) -> bytes:
    return pdf_file.written([_page(page, paper) for page in pages], paper, title)


def _page(svg: str, paper: Paper) -> ContentStream:
    """From here on the axes are the SVG's: in millimetres from the middle, with y downwards."""
    content, (x, y) = ContentStream(), (POINTS_PER_MM * mm / 2 for mm in paper)
    content.operators.append(f"{numbers(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, x, y)} cm")
    _draw_children(etree.fromstring(svg.encode(), _PARSER), content)
    return content


def _draw_children(parent: Element, content: ContentStream) -> None:
    runs = [(list(run), is_art) for is_art, run in groupby(parent, _is_art)]
    if any(_DEFINES_AN_ID(each) for run, is_art in runs if is_art for each in run):
        runs = [(list(parent), True)]  # Any of the others may refer to it.
    for run, is_art in runs:
        if is_art:
            piece = form("".join(etree.tostring(each, encoding="unicode") for each in run))
            content.operators.append(f"{content.named('XObject', piece)} Do")
        else:
            for element in run:
                content.operators.append("q")
                _draw_layout(element, content)
                content.operators.append("Q")


def _is_art(element: Element) -> bool:
    """Anything but a placed group, a window and a line of lettering."""
    is_placed = element.keys() == ["transform"] and _PLACED.fullmatch(element.get("transform"))
    return not (is_placed or element.tag.endswith("}svg") or element.get("data-weight"))


def _draw_layout(element: Element, content: ContentStream) -> None:
    if weight := element.get("data-weight"):
        for letter in element.get("aria-label"):
            piece, step = _letter(letter, int(weight), element.get("fill"))
            content.operators.append(f"{content.named('XObject', piece)} Do {step}")
        return
    if window := element.get("viewBox"):
        content.operators.append(f"{window} re W n")
    else:
        [place] = _PLACED.findall(element.get("transform"))
        x, y, degrees, scale = map(float, place)
        cos, sin = (scale * part(math.radians(degrees)) for part in (math.cos, math.sin))
        content.operators.append(f"{numbers(cos, sin, -sin, cos, x, y)} cm")
    _draw_children(element, content)


@cache
def _letter(letter: str, weight: int, colour: str) -> tuple[PdfObject, str]:
    """Its form, and the step to the next."""
    drawing, width = lettering.alone(letter, weight, colour)
    return form(drawing), f"1 0 0 1 {numbers(width)} 0 cm"
