"""The box, and where things are fixed under its top, in millimetres as seen from above."""

from typing import NamedTuple

from leafring.board import GO, LED_COUNT, TILE_COUNT
from leafring_host.drawing.plug import Top
from leafring_host.drawing.table import Point, polar, tile_angle

TOP = Top()

BOX_SIZE, BOX_DEPTH = 304.8, 50.8
WALL = 19.0  # An allowance for the frame's plywood.
NUT_DIAMETER = 30.0  # An allowance.

# Where the table build has its screen, with as much room for wires on one side as on the other.
# USB points between the tiles at nine and ten o'clock.
TERMINAL_BOARD = Point(1.5, -20)
TERMINAL_BOARD_SIZE = (52.1, 43.2)  # With the ears at its corners.
TERMINALS_APART = 33.0  # From where the wires enter on one side to where they do on the other.
NOTCH = Point(-BOX_SIZE / 2, -16.6)

# They carry the middle, which hangs on the narrow wood between the buttons.
POSTS = [Point(-29, 22), Point(29, 22)]


class Mounting(NamedTuple):
    centre: Point
    width: float
    height: float


# The lights take all the room between the buttons and the walls.
MOUNTINGS = {
    "X1": Mounting(Point(52, -124), 30, 18),
    "X2": Mounting(Point(124, 52), 18, 30),
    "X3": Mounting(Point(-52, -124), 30, 18),
    "X4": Mounting(Point(52, 124), 30, 18),
    "F1": Mounting(Point(0, 127), 48, 11),
    "X5": Mounting(Point(-52, 124), 30, 18),
    "U1": Mounting(Point(-120, 60), 26, 15),
    "BZ1": Mounting(Point(38.5, 6.5), 14, 14),
    "LS1": Mounting(TOP.speaker_centre, 31, 37),
}

_EDGE = (BOX_SIZE - WALL) / 2
FLOOR_SCREWS = [
    Point(*place)
    for along in (-90, 90)
    for side in (-_EDGE, _EDGE)
    for place in ((along, side), (side, along))
]


def strand() -> list[Point]:
    """Each light in turn, as the guide lays them: the buttons', the ring's and the path's.

    The tiles end beside GO, and the strand leaves them through the gap that is nearest to it.
    """
    tiles = [(TILE_COUNT // 2 + step) % TILE_COUNT for step in range(TILE_COUNT)]
    leds = [(LED_COUNT // 2 - 1 + step) % LED_COUNT for step in range(LED_COUNT)]
    return [
        *map(button_light, [*tiles, GO]),
        *map(TOP.light_centre, leds),
        *map(TOP.path_centre, [leds[-1], *leds[:-1]]),
    ]


def button_light(button: int) -> Point:
    """On the barrel's inner side, and GO's towards six o'clock."""
    x, y = TOP.button_centre(button)
    dx, dy = polar(TOP.button_hole / 2 + 3, 180 if button == GO else tile_angle(button) + 180)
    return Point(x + dx, y + dy)
