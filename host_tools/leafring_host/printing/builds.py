"""What differs between the builds on a faceplate's sheets."""

from typing import NamedTuple

from leafring.words.language import Language
from leafring_host.drawing.layout import Layout
from leafring_host.drawing.palette import Palette
from leafring_host.drawing.plug import Top
from leafring_host.drawing.sheet import Faceplate
from leafring_host.printing import Paper, cuts, plug
from leafring_host.printing.plate import printed_plate
from leafring_host.printing.sheets import sheets


class Printed(NamedTuple):
    """A faceplate for one build, with the words and the cuts that go with it."""

    drawing: str
    radius: float  # Of the room that it takes round the origin.
    outlines: list[str]
    subtitle: str
    advice: str  # Or "", for the usual.

    def sheets(self, paper: Paper, language: Language, title: str) -> list[str]:
        return sheets(self.drawing, self.radius, paper, language, title, self.subtitle, self.advice)


def printed(plate: Faceplate, build: Layout | Top, palette: Palette, language: Language) -> Printed:
    if isinstance(build, Top):
        drawing, radius = plug.off_the_joins(plug.plug_plate(plate, build, palette), build)
        # Translators: {0} is the faceplate's width.
        subtitle = language.text("Faceplate for the plug build ({0} mm)", round(build.size))
        return Printed(drawing, radius, plug.outlines(build), subtitle, plug.advice(language))
    return Printed(
        printed_plate(plate, build, palette),
        build.radius,
        cuts.outlines(build),
        _subtitle(build, language),
        cuts.advice(language) if build.windows else "",
    )


def _subtitle(layout: Layout, language: Language) -> str:
    if not layout.tiles_outside:
        return language.text("Faceplate for the table build")
    whole, _, fraction = f"{2 * layout.led_radius:g}".partition(".")
    # Translators: a number with a fraction, such as 58.4.
    number = language.text("{0}.{1}", whole, fraction) if fraction else whole
    # Translators: {0} is the diameter of the ring of lights.
    return language.text("Faceplate for the ring build ({0} mm)", number)
