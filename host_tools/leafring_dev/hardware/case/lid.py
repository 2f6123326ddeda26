"""The lid, the backing for a faceplate, the screen's stand and the test piece.

The lid is black but for its top two layers. Each light has a well of its own, up to that skin.
"""

from functools import cache

from manifold3d import Manifold

from leafring.board import BUTTON_COUNT, LED_COUNT
from leafring_dev.hardware import dimensions
from leafring_dev.hardware.case import caps
from leafring_dev.hardware.case.levels import CAP_TOP, LID_TOP, LID_UNDERSIDE, RIM_TOP, WELL_BOTTOM
from leafring_dev.hardware.case.solids import block, moved, rod, swung, turned, union
from leafring_dev.hardware.dimensions import OLED_HEIGHT, SCREWS, offset
from leafring_host.drawing import table
from leafring_host.drawing.table import ORIGIN, SCREEN_CENTRE, SCREEN_WINDOW_CENTRE, Point

SKIN = 0.4  # Over each light: two printed layers.
BACKING = 0.4  # It still bends enough to go under the clips.
PANE_WIDTH, PANE_DEPTH, PANE_THICKNESS = 32.0, 20.0, 0.5
PANE_SEAT = LID_TOP - 0.8
STAND_HEIGHT = OLED_HEIGHT - 3.2  # Under the module's board, tape and glass.

_WALL = 0.9  # Two printed lines.
_PATH_WELL_FOOT = 4.2  # It narrows downwards, to pass the caps' lugs.


@cache
def lid() -> Manifold:
    plate = [
        rod(ORIGIN, 2 * table.RADIUS, LID_UNDERSIDE, LID_TOP),
        *(rod(screw, 7.5, 0, LID_TOP - 1) for screw in SCREWS),
        *(_ring_well(led, _WALL) + _path_well(led, _WALL) for led in range(LED_COUNT)),
        *map(_bore_wall, range(BUTTON_COUNT)),
        _screen_fence(),
    ]
    openings = [
        *(rod(screw, 2.6, -1, LID_TOP - 1.2) for screw in SCREWS),  # The screw cuts its thread.
        *(_ring_well(led) + _path_well(led) for led in range(LED_COUNT)),
        *map(caps.bore, range(BUTTON_COUNT)),
        *_notches(),
        _screen_pocket(),
    ]
    return union(plate) - union(openings)


def trial_piece() -> Manifold:
    """The lid's well, bore and window at twelve o'clock, and a cap, to try before a long print."""
    walls = [_ring_well(0, _WALL), _bore_wall(0), _screen_fence()]
    spine = block(Point(0, -45), 8, 50, LID_TOP - 1, LID_TOP)
    faces = [moved(wall.project().extrude(1), ORIGIN, LID_TOP - 1) for wall in walls]
    openings = [_ring_well(0), caps.bore(0), _screen_pocket()]
    cap = moved(caps.tile_cap(), Point(24, -table.TILE_RADIUS), LID_TOP - CAP_TOP)
    return union([*walls, *faces, spine]) - union(openings) + cap


def backing() -> Manifold:
    """A faceplate may be glued to this, and then cut out along its edges."""
    windows = [
        _ring_pane(led, 0, 0, RIM_TOP)
        + rod(table.path_led_centre(led), table.PATH_WINDOW_DIAMETER, 0, RIM_TOP)
        for led in range(LED_COUNT)
    ]
    return cut_disc(LID_TOP, LID_TOP + BACKING) - union(windows)


def cut_disc(bottom: float, top: float) -> Manifold:
    """With the cuts of a faceplate."""
    cuts = [
        rod(dimensions.KEY, 2 * table.KEY_NOTCH_RADIUS, 0, RIM_TOP),
        *(
            rod(table.button_centre(button), table.CAP_HOLE_DIAMETER, 0, RIM_TOP)
            for button in range(BUTTON_COUNT)
        ),
        _screen_window(),
    ]
    return rod(ORIGIN, 2 * table.RADIUS, bottom, top) - union(cuts)


def screen_stand() -> Manifold:
    """It holds the module by its corners, level and close under the pane."""
    size = table.SCREEN_MODULE_SIZE - 1
    corners = [offset(SCREEN_CENTRE, turn, 11.75, 11.75) for turn in range(0, 360, 90)]
    posts = [block(corner, 3.5, 3.5, 0, STAND_HEIGHT) for corner in corners]
    for_the_header = block(dimensions.OLED_HEADER, 12, 4, -1, 2)
    return union([block(SCREEN_CENTRE, size, size, 0, 0.8), *posts]) - for_the_header


def _notches() -> list[Manifold]:
    return [rod(notch, 2 * table.KEY_NOTCH_RADIUS, 0, RIM_TOP) for notch in dimensions.NOTCHES]


def _ring_well(led: int, wall: float = 0) -> Manifold:
    """Its hollow, or with `wall` the solid round that."""
    return _ring_pane(led, wall, WELL_BOTTOM if wall else 0, LID_TOP - SKIN)


def _ring_pane(led: int, margin: float, bottom: float, top: float) -> Manifold:
    width, height = table.RING_WINDOW_WIDTH + 2 * margin, table.RING_WINDOW_HEIGHT + 2 * margin
    oval = Manifold.cylinder(top - bottom, 0.5, quality=32).scale((width, height, 1))
    return swung(moved(oval, table.ring_window_centre(0), bottom), table.led_angle(led))


def _path_well(led: int, wall: float = 0) -> Manifold:
    foot, head = _PATH_WELL_FOOT + wall, table.PATH_WINDOW_DIAMETER / 2 + wall
    profile = [(foot, WELL_BOTTOM), (head, LID_TOP - SKIN)]
    return turned(table.path_led_centre(led), *([] if wall else [(foot, 0)]), *profile)


def _bore_wall(button: int) -> Manifold:
    outline = caps.bore(button).slice(WELL_BOTTOM).offset(_WALL, quality=12)
    return moved(outline.extrude(LID_TOP - 1 - WELL_BOTTOM), ORIGIN, WELL_BOTTOM)


def _screen_window() -> Manifold:
    size = table.SCREEN_WINDOW_WIDTH, table.SCREEN_WINDOW_HEIGHT
    return block(SCREEN_WINDOW_CENTRE, *size, 0, RIM_TOP)


def _screen_fence() -> Manifold:
    """The lid's own thickness round the pane, which keeps it in place even if its tape fails."""
    size = PANE_WIDTH + 1 + 2 * _WALL, PANE_DEPTH + 1 + 2 * _WALL
    return block(SCREEN_WINDOW_CENTRE, *size, LID_UNDERSIDE, LID_TOP - SKIN)


def _screen_pocket() -> Manifold:
    size = table.SCREEN_MODULE_SIZE + 0.6
    return union(
        [
            block(SCREEN_CENTRE, size, size, 0, OLED_HEIGHT - 0.8),
            block(dimensions.OLED_HEADER, 12, 3.6, 0, OLED_HEIGHT + 0.2),
            block(SCREEN_WINDOW_CENTRE, PANE_WIDTH + 1, PANE_DEPTH + 1, 0, PANE_SEAT),
            _screen_window(),
        ]
    )
