"""A build's schematic. Pins with the same label are joined."""

import re
import string
from itertools import pairwise

import schemdraw
from schemdraw import elements
from schemdraw.types import Halign

from leafring_dev.hardware import parts
from leafring_dev.hardware.board.circuit import CHAINS
from leafring_dev.hardware.circuit import FIVE_VOLTS, GROUND, THREE_VOLTS, Circuit, CircuitPart
from leafring_dev.hardware.sheet import FONT, INK

_ROW = 0.9
_CHIP_WIDTH = 3.6
_RAIL_COLOURS = {GROUND: INK, FIVE_VOLTS: "#d92b2b", THREE_VOLTS: "#c96400"}
_SIGNAL_COLOUR = "#2563c9"
# By the letters of a part's reference.
_SYMBOLS: dict[str, type[elements.Element2Term]] = {
    "SW": elements.Button,
    "R": elements.ResistorIEC,
    "C": elements.Capacitor,
    "F": elements.FuseIEC,
    "BZ": elements.Crystal,
}


def schematic(circuit: Circuit) -> str:
    sheet = _Sheet(circuit)
    sheet.column("A1", 0, 0)
    sheet.column(r"U1|C1|DS\d|JP\d", 20, 0)
    if circuit.name == "table":
        for row, chain in enumerate(CHAINS):
            sheet.chain(chain.leds, -7, -21.5 - 5.2 * row)
        sheet.column(r"U2|[CR]\d|J3", 25, -21.5)
    sheet.column(".*", 28, 0)  # Whatever has not been given a place.
    svg = sheet.drawing.get_imagedata("svg").decode()
    # The last digits differ from one computer to the next.
    return re.sub(r"-?\d+\.\d{3,}(e-\d+)?", lambda n: f"{round(float(n[0]) + 1e-6, 2):g}", svg)


def _symbol_of(part: CircuitPart) -> type[elements.Element2Term] | None:
    return _SYMBOLS.get(part.reference.rstrip(string.digits))


class _Sheet:
    def __init__(self, circuit: Circuit) -> None:
        schemdraw.svgconfig.text = "text"
        self.drawing = schemdraw.Drawing(canvas="svg", show=False)
        self.drawing.config(font=FONT, lw=1.3, color=INK, bgcolor="white", margin=0.6)
        self._undrawn = {part.reference: part for part in circuit.parts}
        self._nets = circuit.nets()

    def chain(self, leds: range, x: float, y: float) -> None:
        """Its first two LEDs and its last."""
        for led, across in [(leds[0], 0), (leds[1], 7.6), (leds[-1], 18.4)]:
            self.column(f"D{led}|C{100 + led}", x + across, y)
        self._text("and so on", x + 14.8, y - 0.9, "center")
        for led in leds[2:-1]:
            del self._undrawn[f"D{led}"], self._undrawn[f"C{100 + led}"]

    def column(self, pattern: str, x: float, y: float) -> None:
        for reference in [name for name in self._undrawn if re.fullmatch(pattern, name)]:
            if not (part := self._undrawn.pop(reference, None)):
                continue  # It was drawn on the end of another.
            if _symbol_of(part):
                self._net(part.nets[1], x, y, -1)
                self._symbol(part, x, y, 1)
                y -= 1.5
            else:
                y = self._chip(part, x, y) - 1.3

    def _chip(self, part: CircuitPart, left: float, top: float) -> float:
        """Draws a box with its pins anticlockwise from the top left, and gives its bottom."""
        count = len(part.kind.pins)
        rows = (count + 1) // 2
        right, bottom = left + _CHIP_WIDTH, top - rows * _ROW
        self._line((left, top), (right, top), (right, bottom), (left, bottom), (left, top))
        self._text(f"{part.reference} {part.kind.name}", (left + right) / 2, top + 0.35, "center")
        for pin, name in enumerate(part.kind.pins, 1):
            x, outwards, row = (left, -1, pin - 1) if pin <= rows else (right, 1, count - pin)
            y = top - (row + 0.5) * _ROW
            # The ring's pads have no numbers, and the screen's order varies.
            number = "" if part.kind in (parts.RING, parts.OLED) else str(pin)
            words = f"{name} {number}" if outwards > 0 else f"{number} {name}"
            self._text(words.strip(), x - 0.15 * outwards, y, _away(-outwards), 9)
            if pin in part.nets:
                self._line((x, y), (x + 0.4 * outwards, y))
                self._net(part.nets[pin], x + 0.4 * outwards, y, outwards)
        return bottom

    def _net(self, net: str, x: float, y: float, outwards: int) -> None:
        """Goes on through the one part that a signal leads to, or else ends in a label."""
        for part, pin in self._nets[net] if len(self._nets[net]) == 2 else []:
            if pin == 1 and part.reference in self._undrawn and _symbol_of(part):
                self._symbol(self._undrawn.pop(part.reference), x, y, outwards)
                return
        colour = _RAIL_COLOURS.get(net, _SIGNAL_COLOUR)
        self._text(net, x + 0.1 * outwards, y, _away(outwards), 10, colour)

    def _symbol(self, part: CircuitPart, x: float, y: float, outwards: int) -> None:
        """Draws a part with two ends, from its first, and whatever follows its second."""
        symbol = _symbol_of(part)
        assert symbol
        if symbol is elements.Button:
            self._line((x, y), (x + 4.6 * outwards, y))
            self._text(f"{part.reference}: {part.role}", x, y + 0.25, _away(outwards), 10)
            x, length = x + 4.6 * outwards, 1.6
        else:
            length = _CHIP_WIDTH if part.nets[1] in _RAIL_COLOURS else 5
            words = f"{part.reference} {part.kind.name}"
            self._text(words, x + length / 2 * outwards, y + 0.55, "center", 10)
        end = x + length * outwards
        self.drawing.add(symbol().endpoints((min(x, end), y), (max(x, end), y)))
        self._net(part.nets[2], end, y, outwards)

    def _line(self, *points: tuple[float, float]) -> None:
        for start, end in pairwise(points):
            self.drawing.add(elements.Line().endpoints(start, end))

    def _text(
        self, words: str, x: float, y: float, align: Halign, size: float = 11, colour: str = INK
    ) -> None:
        text = elements.Label().at((x - 0.1, y - 0.08)).theta(0)  # It draws a little off.
        self.drawing.add(
            text.label(words, "center", 0, align, "center", fontsize=size, color=colour)
        )


def _away(outwards: int) -> Halign:
    return "left" if outwards > 0 else "right"
