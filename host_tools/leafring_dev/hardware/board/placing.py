"""Where each part goes. All that the board house places is on the front."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from leafring.board import BUTTON_COUNT, LED_COUNT
from leafring_dev.hardware import dimensions
from leafring_dev.hardware.board import footprints, parts
from leafring_dev.hardware.board.circuit import CAPS, PATH, RING
from leafring_dev.hardware.board.footprints import Footprint
from leafring_dev.hardware.circuit import Circuit
from leafring_dev.hardware.dimensions import PICO_CENTRE, PICO_ROW_X, offset
from leafring_dev.hardware.parts import PartKind
from leafring_host.drawing import table
from leafring_host.drawing.table import Point, polar

# Unevenly spaced, so that the placing machine cannot take the board the wrong way round.
FIDUCIALS = [polar(86, angle) for angle in (70, 160, 250)]

_AMPLIFIER_ANGLE = 297.0
# Each part's x, y and turn, on the amplifier's own axes. Its inputs face the Pico.
_ROUND_THE_AMPLIFIER = {
    "U2": (0, 0, 0),
    "C2": (5.2, 0, -90),
    "C5": (-6.5, 0.635, 0),
    "C6": (-6.5, 2.9, 180),
    "R7": (-9.7, 3.2, 90),
    "C4": (-12.1, 3.2, 90),
    "R5": (-15.3, 0.635, 0),
    "R6": (-15.3, -1.9, 0),
    "C3": (-18.4, 3.2, 90),
    "R4": (-21.5, 0.635, 0),
}


class Placed(NamedTuple):
    reference: str
    kind: PartKind
    nets: dict[int, str]
    centre: Point
    degrees: float = 0  # Clockwise, seen from the front.
    on_back: bool = False

    @property
    def footprint(self) -> Footprint:
        return footprints.BY_KIND[self.kind]

    def at(self, x: float, y: float) -> Point:
        """A point of the footprint, on the board."""
        return offset(self.centre, self.degrees, -x if self.on_back else x, y)

    def pads(self, pin: int | str) -> list[Point]:
        """By the pin's number or its name."""
        number = self.kind.pin(pin) if isinstance(pin, str) else pin
        return [self.at(pad.x, pad.y) for pad in self.footprint.pads if pad.number == number]

    def pad(self, pin: int | str) -> Point:
        return self.pads(pin)[0]


class _Placement(NamedTuple):
    reference: str
    centre: Point
    degrees: float = 0
    on_back: bool = False


def place(circuit: Circuit) -> dict[str, Placed]:
    placed = {}
    for reference, centre, degrees, on_back in [*_lights(), *_others()]:
        part = circuit.part(reference)
        placed[reference] = Placed(reference, part.kind, part.nets, centre, degrees, on_back)
    pico = circuit.part("A1").nets
    for reference, before, x, degrees in [("J1", 0, PICO_ROW_X, 0), ("J2", 20, -PICO_ROW_X, 180)]:
        nets = {pin - before: net for pin, net in pico.items() if before < pin <= before + 20}
        centre = Point(x, PICO_CENTRE.y)
        placed[reference] = Placed(reference, parts.SOCKET, nets, centre, degrees, on_back=True)
    return placed


def holes(placed: dict[str, Placed]) -> list[tuple[Point, float]]:
    """The holes with no copper, and their diameters."""
    switches = [part for part in placed.values() if part.kind == parts.SWITCH]
    pegs = [switch.at(*peg) for switch in switches for peg in footprints.SWITCH_PEGS]
    return [(peg, footprints.SWITCH_PEG_HOLE_DIAMETER) for peg in pegs] + [
        (screw, dimensions.SCREW_HOLE_DIAMETER) for screw in dimensions.SCREWS
    ]


def _lights() -> Iterator[_Placement]:
    """Each LED has its supply pad towards a pour of 5 V, and a capacitor astride its data."""
    for leaf, (ring, path) in enumerate(zip(RING.leds, PATH.leds, strict=True)):
        centre, angle = table.led_centre(leaf), table.led_angle(leaf)
        yield _Placement(f"D{ring}", centre, angle + 180)
        yield _Placement(f"C{100 + ring}", offset(centre, angle, 4.7, 0), angle - 90)
        centre = table.path_led_centre(leaf)
        away_from_the_pico = 4.7 if leaf < LED_COUNT // 2 else -4.7
        yield _Placement(f"D{path}", centre, angle)
        yield _Placement(f"C{100 + path}", offset(centre, angle, away_from_the_pico, 0), angle + 90)
    for button, led in enumerate(CAPS.leds):
        centre, angle = dimensions.button_led_centre(button), dimensions.button_angle(button)
        yield _Placement(f"D{led}", centre, angle + 180)
        yield _Placement(f"C{100 + led}", offset(centre, angle, -3.3, 0), angle - 90)


def _others() -> Iterator[_Placement]:
    for button in range(BUTTON_COUNT):
        yield _Placement(
            f"SW{button}", table.button_centre(button), dimensions.button_angle(button)
        )
    yield _Placement("F1", Point(-14, -87.5), 90)
    yield _Placement("U1", Point(0, -83))
    yield _Placement("C1", Point(1.525, -89.8), 180)
    for chain, x in [(PATH, -4.7), (RING, -2.2), (CAPS, 2.475)]:
        yield _Placement(chain.resistor, Point(x, -75), 90)
    centre, degrees = polar(82, _AMPLIFIER_ANGLE), _AMPLIFIER_ANGLE - 180
    for reference, (x, y, turn) in _ROUND_THE_AMPLIFIER.items():
        yield _Placement(reference, offset(centre, degrees, x, y), degrees + turn)
    header = dimensions.SPEAKER_HEADER
    yield _Placement("J3", header, bearing(header) - 90, on_back=True)
    yield _Placement("DS2", dimensions.OLED_HEADER, -90)
    yield _Placement("JP1", Point(-5, -19.5), 180, on_back=True)
    yield _Placement("JP2", Point(1.4, -19.5), on_back=True)


def bearing(point: Point) -> float:
    """Degrees clockwise from twelve o'clock."""
    return math.degrees(math.atan2(point.x, -point.y)) % 360
