"""A picture of each stage's wires, drawn from the circuit."""

from typing import NamedTuple

from leafring.board import BUTTON_COUNT, GO
from leafring_dev.hardware.circuit import GROUND, Circuit, Terminal
from leafring_dev.hardware.parts import PICO
from leafring_dev.hardware.plug import wires
from leafring_dev.hardware.plug.circuit import SYSTEM_VOLTS
from leafring_dev.hardware.plug.parts import FUSE
from leafring_dev.hardware.plug.sketches import (
    CIRCUIT,
    CLEAR,
    GREEN,
    METAL,
    ORANGE,
    RED,
    arrow,
    badge,
    centred,
    lines,
    note,
    path,
    pebble,
)
from leafring_dev.hardware.plug.wires import PlugWire, terminal_label, terminal_place
from leafring_dev.hardware.sheet import INK, box, label, sheet
from leafring_host.drawing.svg import disc, line, placed, tag
from leafring_host.drawing.table import Point

_ROW, _FIRST_ROW, _HEIGHT = 36, 96, 860
_HALF_BOARD, _HALF_PICO = 200, 104
_LEFT, _RIGHT, _DOWN = -1, 1, 1j
_COLOURS = {GROUND: INK, "5V": RED, "VBUS": RED, "VSYS": RED, "3V3": RED, "VOICE": "#c9ced3"}
_BLOCK = "#3fae6a"


class _End(NamedTuple):
    at: Point
    outwards: complex  # The way that a wire leaves it, as x + yj.


class _Diagram:
    """Parts are put down one by one, and the stage's wires then find their ends."""

    def __init__(self, circuit: Circuit, stage: str, board_x: float) -> None:
        self._circuit = circuit
        self.wires = [wire for wire in wires.wires(circuit) if wire.stage == stage]
        self._ends: dict[tuple[str, int], _End] = {}
        used = {wire.start.pin for wire in self.wires if wire.start.part.kind == PICO}
        self._drawn = [placed(Point(board_x, 0), _terminal_board(used), _pico())]
        for pin in used:
            x, y = _screw(pin)
            side = _LEFT if x < 0 else _RIGHT
            self._ends["A1", pin] = _End(Point(board_x + side * _HALF_BOARD, y), side)

    def height_of(self, reference: str) -> float:
        """Of the terminal that a part's signal comes from."""
        net = self._circuit.part(reference).nets[1]
        return _screw(self._circuit.nets()[net][0].pin).y

    def put(self, reference: str, at: Point, drawing: str, ends: dict[int, _End]) -> None:
        self._drawn.append(placed(at, drawing))
        for pin, ((x, y), outwards) in ends.items():
            self._ends[reference, pin] = _End(Point(at.x + x, at.y + y), outwards)

    def connector(self, reference: str, at: Point, outwards: complex) -> None:
        """`at` is its first lever, and the others follow below it or to its right."""
        along = _ROW * (_DOWN if outwards == _RIGHT else _RIGHT)
        body = box(-30, -14, 60, 5 * _ROW - 8, "#e6e9ec", rx=6, stroke=INK, stroke_width=1.5)
        levers = [box(-22, _ROW * row - 9, 44, 18, ORANGE, rx=5) for row in range(5)]
        drawing = placed(Point(0, 0), body, *levers, degrees=0 if outwards == _RIGHT else -90)
        letter = self._circuit.part(reference).role[-1]
        drawing += badge(letter, _point(2 * along - 52 * outwards), ORANGE, 16)
        ends = {row + 1: _End(_point(row * along + 30 * outwards), outwards) for row in range(5)}
        self.put(reference, at, drawing, ends)

    def finished(self, width: float, *notes: str) -> str:
        return sheet(width, _HEIGHT, *map(self._wire, self.wires), *self._drawn, *notes)

    def _wire(self, wire: PlugWire) -> str:
        start, end = self._end(wire.start), self._end(wire.end)
        first, last = complex(*start.at), complex(*end.at)
        reach = min(max(abs(last - first) / 2.2, 20), 170)
        bends = (first + reach * start.outwards, last + reach * end.outwards, last)
        if wire.net == SYSTEM_VOLTS:  # It would run along the ground's wire, and crosses it early.
            bends = (first + 70, last - 230, last)
        route = path(start.at)
        if start.outwards == _LEFT and last.real > first.real:  # Round the foot of the board.
            foot = complex(last.real - 150, _HEIGHT - 18)
            route += f"h-10q-16 0-16 16V{foot.imag - 16}q0 16 16 16H{foot.real}"
            bends = (foot + 90, last - 70, last)
        route += "C" + " ".join(f"{bend.real:.1f} {bend.imag:.1f}" for bend in bends)
        colour = _COLOURS.get(wire.net, GREEN)
        return line(route, "#fff", 11) + line(route, INK, 6) + line(route, colour, 4.5)

    def _end(self, terminal: Terminal) -> _End:
        return self._ends[terminal.part.reference, terminal.pin]


def buttons(circuit: Circuit) -> str:
    diagram = _Diagram(circuit, wires.BUTTONS, 660)
    for button in range(BUTTON_COUNT):
        reference = f"SW{button}"
        drawing = centred(116, 30, CLEAR, rx=15, stroke=INK, stroke_width=1.5)
        drawing += label("any button", 0, 0, 17)
        back = _End(Point(50, -9), _RIGHT) if button == GO else _End(Point(-58, 0), _LEFT)
        at = Point(290, diagram.height_of(reference))
        diagram.put(reference, at, drawing, {1: _End(Point(58, 0), _RIGHT), 2: back})
    for wire in diagram.wires:
        if wire.end.part.reference.startswith("X"):
            diagram.connector(wire.end.part.reference, Point(130, _screw(wire.start.pin).y), _RIGHT)
    return diagram.finished(880, lines("Lever\nconnectors", 130, 100), lines("Buttons", 290, 122))


def lights(circuit: Circuit) -> str:
    diagram = _Diagram(circuit, wires.LIGHTS, 240)
    diagram.connector("X4", Point(540, 80), _DOWN)
    diagram.connector("X5", Point(900, 80), _DOWN)
    holder = [
        centred(150, 44, CIRCUIT, rx=18),
        label(f"{1000 * FUSE.value:.0f} mA", 0, 0, 17, colour="#fff"),
        lines("Fuse: either way round", 0, 44),
    ]
    ends = {1: _End(Point(-75, 0), _LEFT), 2: _End(Point(75, 0), _RIGHT)}
    diagram.put("F1", Point(750, 200), "".join(holder), ends)
    inputs = {pin: _End(Point(-100, _ROW * (pin - 2.5)), _LEFT) for pin in (1, 2, 3, 4)}
    outputs = {pin: _End(Point(100, _ROW * (pin - 6.5)), _RIGHT) for pin in (5, 6, 7, 8)}
    diagram.put("U1", Point(750, 420), _shifter(circuit), inputs | outputs)
    ends = {pin: _End(Point(0, 26 * (pin - 2)), _LEFT) for pin in (1, 2, 3)}
    diagram.put("DS1", Point(1060, 384), _strand(), ends)
    return diagram.finished(1300)


def sound(circuit: Circuit) -> str:
    diagram = _Diagram(circuit, wires.SOUND, 220)
    speaker = [
        box(0, -85, 190, 170, CIRCUIT, rx=12),
        box(-8, -30, 34, 60, "#f4f1e8", stroke=INK),
        tag("ellipse", cx=122, rx=46, ry=70, fill="#4a5259", stroke=METAL, stroke_width=4),
        disc(14, METAL, 24, 60) + line("M15 69L33 51", INK, 3),
        lines("Speaker", 95, -104),
    ]
    ends = {pin: _End(Point(-8, 18 * (pin - 2)), _LEFT) for pin in (1, 2, 3)}
    diagram.put("LS1", Point(630, 430), "".join(speaker), ends)
    piezo = (
        disc(38, CIRCUIT, 38)
        + disc(5, METAL, 38)
        + lines("Piezo:\neither way round", 90, -10, "start")
    )
    ends = {1: _End(Point(2, 10), _LEFT), 2: _End(Point(2, -10), _LEFT)}
    diagram.put("BZ1", Point(590, diagram.height_of("BZ1") - _ROW / 2), piezo, ends)
    return diagram.finished(
        890,
        lines("red", 540, 310, "start", RED),
        lines("white", 490, 450),
        lines("black", 540, 522),
        lines("Cut the pins off its lead,\nand strip the ends", 690, 240),
        note("Volume: an eighth\nof the way up", Point(680, 560), Point(654, 490)),
    )


def seating() -> str:
    """The Pico, about to go into the terminal board."""
    return sheet(
        1000,
        _HEIGHT,
        placed(Point(130, 0), _pico()),
        arrow(Point(255, 430), Point(345, 430)),
        placed(Point(570, 0), _terminal_board(set())),
        note("USB", Point(200, 30), Point(130, 62)),
        note("BOOTSEL", Point(250, 210), Point(90, 210)),
        note("USB goes at this end, over the small socket", Point(600, 30), Point(570, 84)),
        note("The reset button is at the other end", Point(620, 836), Point(570, 812)),
    )


def _terminal_board(used: set[int]) -> str:
    """With its middle at x = 0. Terminals that are `used` stand out."""
    top, length = _FIRST_ROW - _ROW / 2, 20 * _ROW
    drawn = [
        box(-_HALF_BOARD, top - 8, 2 * _HALF_BOARD, length + 16, CIRCUIT, rx=10),
        *(box(x, top, 36, length, _BLOCK) for x in (-_HALF_BOARD, _HALF_BOARD - 36)),
        *(box(x, top, 14, length, "#59636b") for x in (4 - _HALF_PICO, _HALF_PICO - 18)),
        box(-20, top - 6, 40, 26, "#f4f1e8"),
        box(-14, top + length, 28, 20, METAL),
    ]
    for pin in range(1, len(PICO.pins) + 1):
        x, y = _screw(pin)
        drawn.append(disc(12, "#ffe14d" if pin in used else METAL, x, y))
        drawn.append(line(f"M{x - 6} {y + 6}l12-12", INK, 2))
        if pin in used:
            drawn.append(label(terminal_label(pin), 0.74 * x, y, 19, colour="#fff"))
    return "".join(drawn)


def _pico() -> str:
    top, length = _FIRST_ROW - _ROW / 2, 20 * _ROW
    pads = [
        disc(5, "#e5c468", side * (_HALF_PICO - 11), top + _ROW * (row + 0.5))
        for side in (-1, 1)
        for row in range(20)
    ]
    return "".join(
        [
            box(-_HALF_PICO, top, 2 * _HALF_PICO, length, "#1c7a45", rx=6),
            *pads,
            box(-40, top - 22, 80, 64, METAL, rx=4, stroke=INK),
            label("USB", 0, top + 8, 16),
            box(-56, 188, 32, 44, "#fff", rx=10),
            box(-38, 400, 76, 76, INK),
        ]
    )


def _point(place: complex) -> Point:
    return Point(place.real, place.imag)


def _screw(pin: int) -> Point:
    side, row = terminal_place(pin)
    x = (_HALF_BOARD - 18) * (_LEFT if side == "left" else _RIGHT)
    return Point(x, _FIRST_ROW + _ROW * (row - 1))


def _shifter(circuit: Circuit) -> str:
    drawn = [centred(200, 4 * _ROW + 16, CIRCUIT, rx=10), lines("Shifter", 0, 98)]
    for number, name in enumerate(circuit.part("U1").kind.pins):
        side, y = (_LEFT if number < 4 else _RIGHT), _ROW * (number % 4 - 1.5)
        is_used = number + 1 in circuit.part("U1").nets
        drawn += [
            placed(Point(84 * side, y), centred(32, _ROW, _BLOCK)),
            disc(11, "#ffe14d" if is_used else METAL, 84 * side, y),
            label(name.split()[-1], 40 * side, y, 17, colour="#fff"),
        ]
    return "".join(drawn)


def _strand() -> str:
    """Its plug at the origin, with the marked wire at the top."""
    return "".join(
        [
            line("M60 0H225", METAL, 12),
            line("M60-5H225", RED, 2.5, stroke_dasharray="3 6"),
            *(pebble(Point(x, 0), scale=1.2) for x in (120, 190)),
            box(0, -42, 84, 84, CIRCUIT, rx=5),
            label("5 V", 8, -26, 17, "start", "#ff9b9b"),
            label("data", 8, 0, 17, "start", "#fff"),
            label("ground", 8, 26, 17, "start", "#fff"),
            lines("Strand", 42, 62),
        ]
    )
