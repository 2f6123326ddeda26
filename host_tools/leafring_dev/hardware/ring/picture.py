"""The wiring picture. The parts have their places; the wires and their numbers are the table's."""

from itertools import pairwise

from leafring.board import BUTTON_COUNT, LED_COUNT
from leafring_dev.hardware import parts
from leafring_dev.hardware.circuit import FIVE_VOLTS, GROUND, Circuit, CircuitPart, button_net
from leafring_dev.hardware.ring.wires import RingWire, wires
from leafring_dev.hardware.sheet import INK, PALE, box, label, sheet
from leafring_host.drawing.svg import disc, line
from leafring_host.drawing.table import Point, led_angle, polar

_PITCH = 30
_TOP_PIN = 150
_PICO_LEFT, _PICO_RIGHT = 350, 550
_RAILS = {FIVE_VOLTS: 60, GROUND: 95}
_LOW_RAIL = 950  # Ground again, as on a breadboard.
_METAL = "#d8b95a"
_INKS = {
    "black": INK,
    "red": "#d92b2b",
    "orange": "#ee7f1a",
    "yellow": "#d4ae00",
    "blue": "#2563c9",
    "brown": "#8a5a2b",
}


def picture(circuit: Circuit) -> str:
    breadboard = _Breadboard()
    pico = circuit.part("A1")
    breadboard.pico(pico)
    rows = {net: breadboard.pins["A1", pin].y for pin, net in pico.nets.items()}
    for button in range(BUTTON_COUNT):
        breadboard.button(circuit.part(f"SW{button}"), rows[button_net(button)])
    breadboard.capacitor(circuit.part("C2"), 872)
    breadboard.oled(circuit.part("DS2"), 740, rows["SDA"])
    breadboard.resistor(circuit.part("R2"), Point(660, rows["TONE"]))
    breadboard.piezo(circuit.part("BZ1"), Point(770, rows["TONE"]))
    breadboard.shifter(circuit.part("U1"), Point(930, 690))
    breadboard.resistor(circuit.part("R1"), Point(1215, 850))
    breadboard.ring(circuit.part("DS1"), Point(1330, 540))

    routes = [(wire, breadboard.route(wire)) for wire in wires(circuit)]
    notes = "Numbers are the rows of the wiring table. Wires join only at a dot. Seen from above."
    return sheet(
        1500,
        1020,
        *_rails(),
        *(_wire(wire, route) for wire, route in routes),
        *breadboard.shapes,
        *(disc(5, _METAL, *pin, stroke=INK) for pin in breadboard.pins.values()),
        *(_badge(number, wire, route) for number, (wire, route) in enumerate(routes, 1)),
        label(notes, 750, 995, colour=PALE),
    )


class _Breadboard:
    """Draws the parts, and keeps where their pins are."""

    def __init__(self) -> None:
        self.shapes: list[str] = []
        self.pins: dict[tuple[str, int], Point] = {}

    def route(self, wire: RingWire) -> list[Point]:
        start = self.pins[wire.start.part.reference, wire.start.pin]
        kind = wire.start.part.kind
        if wire.end is None:
            rail = _RAILS[wire.net] if start.y < 700 else _LOW_RAIL
            rail = _LOW_RAIL if kind == parts.PIEZO else rail
            aside = {parts.PICO: 45 if wire.net == FIVE_VOLTS else 85, parts.OLED: -50}.get(kind, 0)
            return [start, Point(start.x + aside, start.y), Point(start.x + aside, rail)]
        end = self.pins[wire.end.part.reference, wire.end.pin]
        if wire.end.part.kind == parts.SHIFTER:
            below = [Point(600, start.y), Point(600, 880), Point(end.x, 880)]
            return [start, *below, end]
        if wire.end.name == "VCC":
            return [start, Point(650, start.y), Point(650, end.y), end]
        corner = Point(start.x, end.y) if kind == parts.SHIFTER else Point(end.x, start.y)
        return [start, corner, end]

    def pico(self, part: CircuitPart) -> None:
        middle = (_PICO_LEFT + _PICO_RIGHT) / 2
        self.shapes += [
            box(_PICO_LEFT - 8, _TOP_PIN - 25, 216, 20 * _PITCH + 20, "#1c7a45", rx=8),
            box(middle - 30, _TOP_PIN - 40, 60, 30, "#b9bec4", rx=3),
            label("USB", middle, _TOP_PIN - 25),
            label(part.kind.name, middle, _TOP_PIN + 20 * _PITCH + 14, 16),
        ]
        for pin, name in enumerate(part.kind.pins, 1):
            left = pin <= 20
            x, y = _PICO_LEFT if left else _PICO_RIGHT, (pin - 1 if left else 40 - pin) * _PITCH
            self.pins[part.reference, pin] = Point(x, _TOP_PIN + y)
            words, colour = f"{pin} {name}" if left else f"{name} {pin}", "#7fbf9a"
            colour = "#fff" if pin in part.nets else colour
            inset, anchor = (12, "start") if left else (-12, "end")
            self.shapes.append(label(words, x + inset, _TOP_PIN + y, 13, anchor, colour))

    def button(self, part: CircuitPart, y: float) -> None:
        self._pins(part, Point(260, y), Point(200, y))
        self.shapes += [
            box(200, y - 5, 60, 10, PALE),
            disc(12, "#e8602c" if part.role == "GO" else "#ecc890", 234, y, stroke=INK),
            label(part.role, 180, y, 14, "end"),
        ]

    def capacitor(self, part: CircuitPart, x: float) -> None:
        self._pins(part, Point(x - 16, 170), Point(x + 16, 170))
        self.shapes += [
            box(x - 26, 170, 52, 30, "#d98e32", rx=8),
            label(f"{part.reference} {part.kind.name}", x, 218),
            label(part.role, x, 236, 13, colour=PALE),
        ]

    def oled(self, part: CircuitPart, x: float, sda_y: float) -> None:
        rows = [sda_y - _PITCH * (3 - row) for row in range(4)]
        self._pins(part, *(Point(x, y) for y in rows))
        self.shapes += [
            box(x - 8, rows[0] - 22, 160, 134, "#27508f", rx=6),
            box(x + 52, rows[0] - 10, 90, 110, "#11151c"),
            label("OLED", x + 97, rows[0] + 45, 16, colour="#fff"),
            label("Go by its labels:", x + 72, rows[0] - 56, 13, colour="#c2402a"),
            label("the order varies", x + 72, rows[0] - 38, 13, colour="#c2402a"),
        ]
        for name, y in zip(part.kind.pins, rows, strict=True):
            self.shapes.append(label(name, x + 12, y, 13, "start", "#fff"))

    def resistor(self, part: CircuitPart, centre: Point) -> None:
        x, y = centre
        self._pins(part, Point(x - 32, y), Point(x + 32, y))
        self.shapes += [
            box(x - 32, y - 1.5, 64, 3, PALE),
            box(x - 21, y - 9, 42, 18, "#dcc49a", rx=7, stroke=INK),
            label(f"{part.reference} {part.kind.name}", x, y - 24),
        ]

    def piezo(self, part: CircuitPart, left: Point) -> None:
        x, y = left.x + 28, left.y
        self._pins(part, left, Point(x, y + 28))
        self.shapes += [disc(28, "#30343a", x, y), disc(4, "#fff", x, y)]
        self.shapes.append(label(f"{part.reference} {part.kind.name}", x, y - 42))

    def shifter(self, part: CircuitPart, corner: Point) -> None:
        x, y = corner
        columns = [x + _PITCH * column for column in range(7)]
        self._pins(
            part, *(Point(c, y + 84) for c in columns), *(Point(c, y) for c in columns[::-1])
        )
        self.shapes += [
            box(x - 22, y, 224, 84, "#30343a", rx=4),
            disc(9, "#fff", x - 22, y + 42),
            label(f"{part.reference} {part.kind.name}", x + 90, y + 42, 16, colour="#fff"),
        ]
        for pin in range(1, len(part.kind.pins) + 1):
            column = self.pins[part.reference, pin].x
            self.shapes.append(
                label(str(pin), column, y + (68 if pin <= 7 else 17), 12, colour="#fff")
            )

    def ring(self, part: CircuitPart, centre: Point) -> None:
        x, y = centre
        pads = [Point(x - 25, y - 128), Point(x + 25, y - 128), Point(x, y + 130)]
        self._pins(part, *pads)
        self.shapes.append(disc(115, "none", x, y, stroke="#30343a", stroke_width=34))
        for led in range(LED_COUNT):
            along = polar(113, led_angle(led))
            self.shapes.append(disc(8, "#fff6d8", x + along.x, y + along.y))
        for name, pad in zip(part.kind.pins, pads, strict=True):
            self.shapes.append(label(name, pad.x, y + (pad.y - y) * 0.6))
        self.shapes.append(label(part.kind.name, x, y, 16))

    def _pins(self, part: CircuitPart, *points: Point) -> None:
        self.pins |= {(part.reference, pin): point for pin, point in enumerate(points, 1)}


def _rails() -> list[str]:
    five, ground = _RAILS[FIVE_VOLTS], _RAILS[GROUND]
    return [
        line(f"M580 {five}H1440", _INKS["red"], 7),
        line(f"M185 {ground}H1480V{_LOW_RAIL}H780", INK, 7),
        label("5V rail", 570, five, 16, "end", _INKS["red"]),
        label("GND rail", 1420, ground + 22, 16),
        label("GND rail", 1420, _LOW_RAIL - 22, 16),
    ]


def _wire(wire: RingWire, route: list[Point]) -> str:
    path, colour = "M" + "L".join(f"{x:g} {y:g}" for x, y in route), _ink(wire)
    joint = disc(7, colour, *route[-1]) if wire.end is None else ""
    return line(path, "#fff", 8) + line(path, colour, 3) + joint


def _badge(number: int, wire: RingWire, route: list[Point]) -> str:
    """On the wire's longest stretch, or for a wire to a rail, near its part."""
    start, end = max(pairwise(route), key=lambda ends: abs(complex(*ends[0]) - complex(*ends[1])))
    x, y = (start.x + end.x) / 2, (start.y + end.y) / 2
    if wire.end is None:
        y = start.y + (32 if end.y > start.y else -32)
    elif wire.start.part.kind == parts.PUSH_BUTTON:
        y = start.y - _PITCH / 2
    return disc(10, "#fff", x, y, stroke=_ink(wire), stroke_width=1.5) + label(
        str(number), x, y, 11
    )


def _ink(wire: RingWire) -> str:
    return _INKS.get(wire.colour, wire.colour)
