"""The room that the things in the case take up, for the drawings and the tests of fit."""

from manifold3d import Manifold

from leafring_dev.hardware import dimensions
from leafring_dev.hardware.board import parts
from leafring_dev.hardware.board.placing import Placed
from leafring_dev.hardware.case import base, lid
from leafring_dev.hardware.case.levels import FLOOR, LID_TOP
from leafring_dev.hardware.case.solids import block, moved, rod, swung, union
from leafring_dev.hardware.dimensions import BOARD_THICKNESS, PICO_FACE, USB_HEIGHT, USB_MOUTH
from leafring_host.drawing import table
from leafring_host.drawing.table import ORIGIN, Point

_LEAD = 2.0  # What sticks out of the board's other side.


def circuit_board() -> Manifold:
    notches = [rod(notch, 2 * table.KEY_NOTCH_RADIUS, -5, 5) for notch in dimensions.NOTCHES]
    holes = [rod(screw, dimensions.SCREW_HOLE_DIAMETER, -5, 5) for screw in dimensions.SCREWS]
    return rod(ORIGIN, 2 * table.RADIUS, -BOARD_THICKNESS, 0) - union(notches + holes)


def soldered(placed: dict[str, Placed]) -> Manifold:
    return union(_part(part) for part in placed.values() if part.kind != parts.JUMPER)


def pico() -> Manifold:
    size = dimensions.PICO_WIDTH, dimensions.PICO_LENGTH
    socket = block(Point(0, USB_MOUTH.y + 2.8), 8, 5.6, 2 * USB_HEIGHT - PICO_FACE, PICO_FACE)
    button = block(dimensions.BOOTSEL, 3.4, 4.3, PICO_FACE - dimensions.BOOTSEL_HEIGHT, PICO_FACE)
    return block(dimensions.PICO_CENTRE, *size, PICO_FACE, PICO_FACE + 1) + socket + button


def plug() -> Manifold:
    half = dimensions.PLUG_THICKNESS / 2
    centre = Point(0, USB_MOUTH.y - 8)
    return block(centre, dimensions.PLUG_WIDTH, 16, USB_HEIGHT - half, USB_HEIGHT + half)


def speaker() -> Manifold:
    width, thickness = dimensions.SPEAKER_WIDTH, dimensions.SPEAKER_THICKNESS
    centre, top = Point(0, thickness / 2 - base.SPEAKER_FACE), FLOOR + dimensions.SPEAKER_HEIGHT
    return swung(block(centre, width, thickness, FLOOR, top), dimensions.SPEAKER_ANGLE)


def oled() -> Manifold:
    size, low, top = table.SCREEN_MODULE_SIZE, lid.STAND_HEIGHT, dimensions.OLED_HEIGHT
    glass = block(table.SCREEN_CENTRE, 26.7, 19.3, low, top)
    pins = block(dimensions.OLED_HEADER, 9, 1, low, top)
    return block(table.SCREEN_CENTRE, size, size, low, low + 1.2) + glass + pins


def pane() -> Manifold:
    heights = lid.PANE_SEAT - lid.PANE_THICKNESS, lid.PANE_SEAT
    return block(table.SCREEN_WINDOW_CENTRE, lid.PANE_WIDTH, lid.PANE_DEPTH, *heights)


def faceplate() -> Manifold:
    """Paper, on its backing."""
    return lid.cut_disc(LID_TOP + lid.BACKING, LID_TOP + lid.BACKING + 0.1)


def _part(part: Placed) -> Manifold:
    width, depth, height = part.footprint.body
    bottom = -BOARD_THICKNESS - height if part.on_back else 0
    body = block(ORIGIN, width, depth, bottom, bottom + height)
    if part.kind == parts.SWITCH:
        body += rod(ORIGIN, 7, 0, dimensions.PLUNGER_HEIGHT)
    pads = [] if part.footprint.surface_mounted else part.footprint.pads
    leads = [block(part.at(x, y), 1, 1, -BOARD_THICKNESS - _LEAD, _LEAD) for _, x, y, *_ in pads]
    return union([moved(body.rotate((0, 0, -part.degrees)), part.centre), *leads])
