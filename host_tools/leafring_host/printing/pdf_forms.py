"""Turns a piece of SVG into a form, which is what PDF calls a drawing that pages can place."""

import hashlib
import io
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Any

from PIL.Image import Image
from reportlab.graphics import renderPDF
from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import SvgRenderer, load_svg_file

from leafring_host.printing.pdf_file import ContentStream, PdfObject, numbers

# Four of SVG's pixels are three of PDF's points, so svglib keeps the scale within this frame. It
# turns y upwards, which the form's matrix undoes.
_FRAME = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4" viewBox="0 0 3 3">{}</svg>'
_FORM = "/Subtype/Form/Matrix[1 0 0 -1 0 3]/BBox[-9999 -9999 9999 9999]/Resources {}"
_LINEAR, _RADIAL = 2, 3  # PDF's types of shading.

# By the digests of what they were made from, since a photo's SVG is larger than its form.
_forms: dict[bytes, PdfObject] = {}
_images: dict[bytes, PdfObject] = {}


def form(svg: str) -> PdfObject:
    """On the SVG's own axes. Converting is slow, so each piece is converted once."""
    digest = hashlib.sha256(svg.encode()).digest()
    if digest not in _forms:
        canvas = _Recorder()
        root = load_svg_file(io.BytesIO(_FRAME.format(svg).encode()))
        renderPDF.draw(SvgRenderer("").render(root), canvas, 0, 0)
        canvas.content.operators.append(canvas.getCurrentPageContent())
        _forms[digest] = canvas.content.stream(_FORM, canvas.content.resources())
    return _forms[digest]


class _Recorder(Canvas):  # type: ignore[misc]
    """It writes no file, so whatever an operator names goes into `content`."""

    def __init__(self) -> None:
        self.content = ContentStream()
        super().__init__(None)

    def setFont(self, *_font: object) -> None:  # noqa: N802
        """Words come as outlines."""

    def setFillAlpha(self, alpha: float) -> None:  # noqa: N802
        self._apply("gs", "ExtGState", _opacity("ca", alpha))

    def setStrokeAlpha(self, alpha: float) -> None:  # noqa: N802
        self._apply("gs", "ExtGState", _opacity("CA", alpha))

    def linearGradient(self, x0: float, y0: float, x1: float, y1: float, *stops: Any) -> None:  # noqa: ANN401, N802
        self._apply("sh", "Shading", _gradient(_LINEAR, (x0, y0, x1, y1), *stops[:2]))

    def radialGradient(self, x: float, y: float, radius: float, *stops: Any) -> None:  # noqa: ANN401, N802
        self._apply("sh", "Shading", _gradient(_RADIAL, (x, y, 0, x, y, radius), *stops[:2]))

    def drawInlineImage(  # noqa: N802
        self, image: Image, x: float, y: float, width: float, height: float
    ) -> None:
        """Not inline after all: such an image would be black where it is transparent."""
        self.transform(width, 0, 0, height, x, y)
        self._apply("Do", "XObject", _image(image.convert("RGBA")))

    def _apply(self, operator: str, kind: str, resource: PdfObject) -> None:
        self.addLiteral(f"{self.content.named(kind, resource)} {operator}")


@cache
def _opacity(key: str, alpha: float) -> PdfObject:
    return PdfObject(f"/{key} {numbers(alpha)}")


def _gradient(
    kind: int, place: Sequence[float], colours: Sequence[Color], shares: Sequence[float]
) -> PdfObject:
    """Before its first stop and after its last, it has their colours."""
    stops = list(zip(shares, (numbers(*colour.rgb()) for colour in colours), strict=True))
    spans = pairwise([(0, stops[0][1]), *stops, (1, stops[-1][1])])
    blends = {
        end: f"<</FunctionType 2/Domain[0 1]/N 1/C0[{first}]/C1[{last}]>>"
        for (start, first), (end, last) in spans
        if end > start
    }
    return PdfObject(
        f"/ShadingType {kind}/ColorSpace/DeviceRGB/Coords[{numbers(*place)}]/Extend[true true]"
        f"/Function<</FunctionType 3/Domain[0 1]/Functions[{''.join(blends.values())}]"
        f"/Bounds[{numbers(*list(blends)[:-1])}]/Encode[{'0 1 ' * len(blends)}]>>"
    )


def _image(image: Image) -> PdfObject:
    """A photo comes in several sizes, and its pixels are stored once."""
    digest = hashlib.sha256(repr(image.size).encode() + image.tobytes()).digest()
    if digest not in _images:
        entries = f"/Subtype/Image/Width {image.width}/Height {image.height}/BitsPerComponent 8"
        alpha, colours = image.getchannel("A").tobytes(), image.convert("RGB").tobytes()
        masks = []
        if min(alpha) < 255:
            masks.append(PdfObject(f"{entries}/ColorSpace/DeviceGray", stream=alpha))
        entries += "/ColorSpace/DeviceRGB" + ("/SMask {}" if masks else "")
        _images[digest] = PdfObject(entries, *masks, stream=colours)
    return _images[digest]
