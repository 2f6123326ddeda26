"""The words on the board, which should be enough to finish it by."""

from collections.abc import Iterator
from typing import NamedTuple

from leafring.board import GO, TILE_COUNT, hour
from leafring_dev.hardware.board.circuit import CAPS, PATH, RING
from leafring_dev.hardware.board.placing import Placed, bearing
from leafring_dev.hardware.dimensions import offset, pico_pin
from leafring_host.drawing import table
from leafring_host.drawing.table import Point, polar

_STEPS = [
    "1 FRONT: the 13 switches",
    "2 BACK: two sockets and J3. Test",
    "3 BACK: JP1 and JP2",
    "4 FRONT: the OLED",
]
_PICO_LABELS = {1: "1 GP0", 36: "36 3V3", 38: "38 GND", 40: "40 VBUS"}
# Where a part's name goes, on its own axes.
_NAMES = {
    "U1": (5.6, -1, -90),
    "C1": (-3.2, 0, 180),
    "F1": (0, 2.6, -90),
    "U2": (0, 4, 0),
    "C2": (-4.2, 0, 90),
}


class Legend(NamedTuple):
    words: str
    centre: Point
    size: float = 1.2
    degrees: float = 0
    on_back: bool = False


def texts(placed: dict[str, Placed]) -> list[Legend]:
    return [*_front(placed), *(text._replace(on_back=True) for text in _back(placed))]


def screen_outline() -> list[Point]:
    """Open where the header is."""
    half = table.SCREEN_MODULE_SIZE / 2 - 0.5
    left = [(-6, -half), (-half, -half), (-half, half)]
    corners = left + [(-x, y) for x, y in reversed(left)]
    return [offset(table.SCREEN_CENTRE, 0, x, y) for x, y in corners]


def _front(placed: dict[str, Placed]) -> Iterator[Legend]:
    for leaf, (ring, path) in enumerate(zip(RING.leds, PATH.leds, strict=True)):
        angle = table.led_angle(leaf)
        yield Legend(f"D{ring}", polar(72.3, angle), 1, angle)
        yield Legend(f"D{path}", polar(54.6, angle), 1, angle)
    for tile in range(TILE_COUNT):
        angle = table.tile_angle(tile)
        yield Legend(f"{hour(tile)} o'clock", polar(50.3, angle), 1.1, angle)
        yield Legend(f"D{CAPS.leds[tile]}", polar(31.2, angle), 1, angle)
    yield Legend(f"D{CAPS.leds[GO]}", offset(table.GO_CENTRE, 0, 0, 11), 1)
    yield Legend("GO", offset(table.GO_CENTRE, 0, 11, 0), 2)
    for reference, (x, y, turn) in _NAMES.items():
        part = placed[reference]
        yield Legend(reference, part.at(x, y), 1, part.degrees + turn)
    for number, name in enumerate(["JP1", "JP2", "SCL", "SDA"], 1):
        yield Legend(name, offset(placed["DS2"].pad(number), 0, 0, 3.6), 1, -90)
    advice = ["OLED, fitted last", "Set JP1 and JP2 on", "the back to match it"]
    for row, words in enumerate(advice):
        yield Legend(words, offset(table.SCREEN_CENTRE, 0, 0, 2.6 * row))
    yield Legend("leafring", polar(85, 180), 5)
    yield Legend("A dot is pin 1. A large LED's cut corner goes to the angle", polar(79, 180), 1.1)


def _back(placed: dict[str, Placed]) -> Iterator[Legend]:
    yield Legend("USB", Point(0, -92.6), 1.5)
    yield Legend("Pico, chips facing you", Point(0, -66), 1.6, 90)
    for pin, words in _PICO_LABELS.items():
        x, y = pico_pin(pin)
        yield Legend(words, Point(x * 1.72, y), 1.1)
    angle = bearing(placed["J3"].centre)
    yield Legend("J3 speaker", offset(placed["J3"].centre, angle, 0, -4.2), 1.3, angle)
    for jumper in (placed["JP1"], placed["JP2"]):
        yield Legend(jumper.reference, offset(jumper.centre, 0, 0, 7.3), 1)
        yield Legend("GND", offset(jumper.pad(1), 0, 0, 4), 1, 90)
        yield Legend("VCC", offset(jumper.pad(3), 0, 0, 4), 1, 90)
    advice = [
        "Bridge each middle pad to ONE",
        "side: the one that its OLED",
        "pin is labelled with",
    ]
    for row, words in enumerate(advice):
        yield Legend(words, Point(0, -8.5 + 2.2 * row), 1.1)
    yield Legend("leafring, revision 2", Point(0, 62), 3)
    for row, words in enumerate(_STEPS):
        yield Legend(words, Point(0, 77 + 3 * row), 1.6)
