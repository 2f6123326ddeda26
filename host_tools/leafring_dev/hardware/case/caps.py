"""The translucent caps, and the bores in the lid that they slide in."""

from manifold3d import CrossSection, Manifold, OpType

from leafring.board import GO
from leafring_dev.hardware.case.levels import CAP_TOP, FIT, RIM_TOP
from leafring_dev.hardware.case.solids import block, moved, rod, stroke, swung, turned
from leafring_dev.hardware.dimensions import OLED_HEIGHT, PLUNGER_HEIGHT, offset
from leafring_host.drawing import table
from leafring_host.drawing.table import ORIGIN, Point, polar

CAP_PLAY = 0.5  # How far a cap can rise off its switch. It allows for 0.4 on the switch's height.

_RADIUS = table.CAP_DIAMETER / 2
_UNDERSIDE = PLUNGER_HEIGHT + 0.8  # A nub bridges this, and keeps the cap off the rivets.
# Two lugs hold a cap in. A flange all round would leave no room for a wall between two caps.
_LUG_LENGTH, _LUG_WIDTH = 1.3, 6.0
_LUG_EDGE = _UNDERSIDE + 0.8  # Above this it slopes at 45°, to print without support.


def tile_cap() -> Manifold:
    """Round the origin, resting on its switch, as at twelve o'clock."""
    nub = [(2.5, PLUNGER_HEIGHT), (2.5, _UNDERSIDE)]
    sides = [(_RADIUS, _UNDERSIDE), (_RADIUS, CAP_TOP - 0.8), (_RADIUS - 0.8, CAP_TOP)]
    return turned(ORIGIN, *nub, *sides) + _lugs(_UNDERSIDE, _LUG_EDGE, 0)


def go_cap() -> Manifold:
    """Its lugs point sideways, and it is cut back where it passes the screen's edge."""
    strokes = [stroke(line, 1.4) for line in _go_letters()]
    letters = CrossSection.batch_boolean(strokes, OpType.Add).extrude(1)
    cut_back = block(Point(0, -_RADIUS), 2 * _RADIUS, 2, 0, OLED_HEIGHT - 0.6)
    return swung(tile_cap(), 90) - moved(letters, ORIGIN, CAP_TOP - 0.6) - cut_back


def in_place(button: int, tile: Manifold, go: Manifold) -> Manifold:
    cap = go if button == GO else swung(tile, table.tile_angle(button))
    return moved(cap, table.button_centre(button))


def bore(button: int) -> Manifold:
    shaft = rod(ORIGIN, 2 * (_RADIUS + FIT), 0, RIM_TOP) + _lugs(0, _LUG_EDGE + CAP_PLAY - FIT, FIT)
    return in_place(button, shaft, swung(shaft, 90))


def _lugs(bottom: float, edge: float, margin: float) -> Manifold:
    reach = _RADIUS + _LUG_LENGTH + margin
    cone = turned(ORIGIN, (reach, bottom), (reach, edge), (reach - 2, edge + 2))
    return cone ^ block(ORIGIN, _LUG_WIDTH + 2 * margin, 4 * _RADIUS, -1, RIM_TOP)


def _go_letters() -> list[list[Point]]:
    return [
        [*_arc(Point(-3.75, 0), 2.6, 30, -270), Point(-3.2, 0)],
        _arc(Point(3.75, 0), 2.6, 0, 360),
    ]


def _arc(centre: Point, radius: float, first: float, last: float) -> list[Point]:
    return [offset(centre, 0, *polar(radius, first + (last - first) * n / 14)) for n in range(15)]
