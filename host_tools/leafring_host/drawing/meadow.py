"""The ground of the tablet game: a faceplate laid out for a screen, which needs no windows.

Its lengths are the table build's millimetres, so that the same leaves and nests fit.
"""

from itertools import groupby
from typing import NamedTuple

from leafring.board import LED_COUNT, TILE_COUNT
from leafring_host.drawing import collars, table
from leafring_host.drawing.faceplate import sheet
from leafring_host.drawing.palette import DAY, PAPER
from leafring_host.drawing.shapes import SHAPES, WOOD
from leafring_host.drawing.sheet import LEAF, Circle, Faceplate
from leafring_host.drawing.spots import home_spot
from leafring_host.drawing.svg import disc, ink, line, mix, placed, sector, tag
from leafring_host.drawing.table import Point, led_angle, polar

_HEDGE, _MOSS, _LAWN, _CLEARING = "#2f7a4a", "#62b25c", "#8fcf6a", "#a9de80"
_PALETTE = DAY._replace(foliage=0xC4E89A, accent_share=0.85)
# Nothing round a path is white, so that whatever is marked in white stands out.
_HAZE, _ROAD, _KERB, _STRAW, _TWIGS = 0xE9E6D6, "#d9a95f", "#7d4f1f", "#fbeab4", 0x4F2C0C
_FIELD_DEGREES = 4.2  # Beyond its outermost cards.
_ROAD_WIDTH, _NEST_SIZE, _STONE_SIZE = 16.4, 17.4, 14.6
_FEW_TILES = 4


class Ring(NamedTuple):
    """Things of one size, at one distance from the middle."""

    radius: float
    size: float


class Plan(NamedTuple):
    ring: Ring
    path: Ring
    tiles: Ring  # Those that stand for no place. The others lie on theirs.
    go_size: float


def plan(plate: Faceplate) -> Plan:
    if not plate.circles[1:]:
        return Plan(Ring(83.8, 18), Ring(65.5, 3.6), Ring(49.5, 24.4), 58)
    is_roomy = len(set(range(TILE_COUNT)) - homes(plate).keys()) <= _FEW_TILES
    tiles, go_size = (Ring(35.5, 31), 38) if is_roomy else (Ring(43, 21), 50)
    return Plan(Ring(85.8, 15.6), Ring(65, _STONE_SIZE), tiles, go_size)


def homes(plate: Faceplate) -> dict[int, int]:
    """The light of each tile that stands for a stone of the path."""
    spots = {tile: home_spot(plate, tile) for tile in range(TILE_COUNT) if plate.circles[1:]}
    return {tile: spot.led for tile, spot in spots.items() if spot}


def fields(circle: Circle) -> list[list[int]]:
    """The runs of neighbouring cards that have one colour."""
    colours = [mark.colour if mark else None for mark in circle.marks]
    runs = groupby(range(LED_COUNT), colours.__getitem__)
    return [list(run) for colour, run in runs if colour is not None]


def ground(plate: Faceplate) -> str:
    layers = _path(plate) if plate.circles[1:] else _wreath(plate.circles[0])
    return sheet(disc(table.RADIUS, _HEDGE), *layers, aria_hidden="true")


def _wreath(leaves: Circle) -> list[str]:
    blade = "M0 0C1.4-1.9 4.2-1.9 6 0C4.2 1.9 1.4 1.9 0 0Z"
    shoot = placed(Point(-3, 0), tag("path", d=blade, fill="#62b64a"), degrees=-32)
    layers = [disc(65.5, _LAWN), disc(35, _CLEARING)]
    for led, mark in enumerate(leaves.marks):
        leaf = SHAPES[LEAF].draw(mark.colour if mark else PAPER, _PALETTE)
        inside = tag("g", leaf, clip_path="url(#meadow-leaf)")
        layers.append(placed(polar(83.8, led_angle(led)), inside, degrees=led_angle(led)))
    layers.append(disc(65.5, "none", stroke=WOOD, stroke_width=1.6))
    between = [led_angle(2 * led + 1) / 2 for led in range(LED_COUNT)]
    return layers + [placed(polar(65.5, angle), shoot, degrees=angle) for angle in between]


def tile_back() -> str:
    """An oak leaf, as if burnt into the wood, in a square of 100. No picture is so plain."""
    half = "M0-44C12-44 15-34 11-26C26-32 32-18 19-8C36-10 38 8 19 14C28 22 18 34 0 30Z"
    blade = tag("path", d=half, fill="#d9a864")
    mirrored = tag("g", tag("path", d=half, fill="#e6bd80"), transform="scale(-1 1)")
    return placed(Point(0, 0), blade, mirrored, line("M0-28V44", "#b07c3c", 4), degrees=25)


def definitions() -> str:
    """What every ground uses. It cuts a leaf's stalk off at the wreath."""
    return tag("clipPath", tag("rect", x=-12, y=-12, width=24, height=30.4), id="meadow-leaf")


def _path(plate: Faceplate) -> list[str]:
    """One unbroken road, which is all that has a dark edge. Its joints point the way."""
    nests, radius = homes(plate).values(), plan(plate).path.radius
    joint = line(f"M-1.6 {-_ROAD_WIDTH / 2}L1.6 0L-1.6 {_ROAD_WIDTH / 2}", _KERB, 0.6)
    between = [led_angle(2 * led + 1) / 2 for led in range(LED_COUNT)]
    nest = disc(_NEST_SIZE / 2, _STRAW) + placed(
        Point(0, 0), collars.nest(3.3, _TWIGS, _PALETTE), scale=2.1
    )
    return [
        disc(table.RADIUS, _MOSS),
        disc(radius, _CLEARING),
        *(_field(plate, run, radius) for run in fields(plate.circles[0])),
        disc(radius, "none", stroke=_KERB, stroke_width=_ROAD_WIDTH + 2),
        disc(radius, "none", stroke=_ROAD, stroke_width=_ROAD_WIDTH),
        *(placed(polar(radius, angle), joint, degrees=angle) for angle in between),
        *(placed(polar(radius, led_angle(led)), nest) for led in nests),
    ]


def _field(plate: Faceplate, run: list[int], path_radius: float) -> str:
    """Pale, with a neck that leads to its nest."""
    colour = next(mark.colour for led in run if (mark := plate.circles[0].marks[led]))
    fill = ink(mix(_HAZE, colour, 0.24))
    necks = [_spoke(led, path_radius, 80) for led in run if led in homes(plate).values()]
    # An arc is less than half a turn, so a field is put together from its cards.
    ends = [(led_angle(led) - 7.5, led_angle(led) + 7.5) for led in run]
    first, last = led_angle(run[0]) - _FIELD_DEGREES, led_angle(run[-1]) + _FIELD_DEGREES
    outline = "".join(sector(81, 90.6, max(a, first), min(b, last)) for a, b in ends)
    return (
        line("".join(necks), fill, 11) + line(outline, fill, 6) + tag("path", d=outline, fill=fill)
    )


def _spoke(led: int, inner: float, outer: float) -> str:
    start, end = polar(inner, led_angle(led)), polar(outer, led_angle(led))
    return "M{:.2f} {:.2f}L{:.2f} {:.2f}".format(*start, *end)
