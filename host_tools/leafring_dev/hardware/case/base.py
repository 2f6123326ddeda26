"""The base, with its places for the speaker, the USB plug and BOOTSEL."""

from manifold3d import Manifold

from leafring_dev.hardware import dimensions
from leafring_dev.hardware.case.levels import (
    BOTTOM,
    FIT,
    FLOOR,
    INNER_RADIUS,
    LID_TOP,
    OUTER_RADIUS,
    RIM_TOP,
    SCREW_SEAT,
)
from leafring_dev.hardware.case.solids import block, moved, rod, swung, turned, union
from leafring_dev.hardware.dimensions import (
    BOARD_THICKNESS,
    PICO_FACE,
    SCREWS,
    SPEAKER_ANGLE,
    SPEAKER_HEIGHT,
    SPEAKER_THICKNESS,
    SPEAKER_WIDTH,
    USB_HEIGHT,
    USB_MOUTH,
)
from leafring_host.drawing import table
from leafring_host.drawing.table import ORIGIN, Point

SPEAKER_FACE = INNER_RADIUS - 2.4  # From the middle. A flat speaker cannot lie on a round wall.
ANCHOR_ANGLE = 22.0
ANCHOR_HEIGHTS = USB_HEIGHT - 3, USB_HEIGHT + 3

_PILLAR_RADIUS = table.KEY_NOTCH_RADIUS - 0.5
_THUMB_ANGLE = 112.5
_PICO_PLAY = 1.0  # Sockets and headers differ in height by this much.
_COLLAR_LENGTH = 5.0  # Any longer would leave too little of a plug to hold.
_BOOTSEL_HOLE_DIAMETER = 4.5  # It takes a matchstick, and no finger.
_SLIT_WIDTH, _SLIT_PITCH = 2.2, 3.6


def base() -> Manifold:
    outer = OUTER_RADIUS
    profile = [(outer - 1, BOTTOM), (outer, BOTTOM + 1), (outer, RIM_TOP - 1), (outer - 1, RIM_TOP)]
    outside = turned(ORIGIN, *profile) + _collar() + _anchor()
    fittings = [
        *(rod(screw, 9.6, FLOOR - 1, -BOARD_THICKNESS) for screw in SCREWS),
        rod(dimensions.KEY, 2 * _PILLAR_RADIUS, FLOOR - 1, RIM_TOP),
        *map(_clip, dimensions.CLIPS),
        _speaker_holder(),
        *_under_the_pico(),
    ]
    openings = [
        rod(ORIGIN, 2 * INNER_RADIUS, FLOOR, RIM_TOP + 1) - union(fittings),
        *map(_screw_well, SCREWS),
        rod(dimensions.BOOTSEL, _BOOTSEL_HOLE_DIAMETER, BOTTOM - 1, PICO_FACE),
        _plug_opening(),
        _speaker_openings(),
        _thumb_dip(),
    ]
    return outside - union(openings)


def _clip(centre: Point) -> Manifold:
    """A pillar that fills the notch in the lid, and a sloping lip above the faceplate."""
    start, radius = LID_TOP + 0.3, _PILLAR_RADIUS
    apex = Point(*(along * (INNER_RADIUS + 0.1) / table.RADIUS for along in centre))
    lip = turned(apex, (0.05, start), (radius - 0.5, start + radius - 0.5), (radius - 0.5, RIM_TOP))
    return rod(centre, 2 * radius, FLOOR - 1, LID_TOP) + lip


def _screw_well(centre: Point) -> Manifold:
    shank = dimensions.SCREW_HOLE_DIAMETER / 2 + 0.1
    return turned(centre, (3.3, BOTTOM - 1), (3.3, SCREW_SEAT), (shank, SCREW_SEAT), (shank, 0))


def _thumb_dip() -> Manifold:
    """In the rim, to get a thumbnail under the faceplate."""
    dip = Manifold.cylinder(12, 14, quality=48, center=True).rotate((90, 0, 0))
    return swung(moved(dip, Point(0, -INNER_RADIUS), LID_TOP + 13), _THUMB_ANGLE)


def _under_the_pico() -> list[Manifold]:
    """A rest that keeps it from being levered out of its sockets, and a tube up to BOOTSEL."""
    under_the_socket = 2 * USB_HEIGHT - PICO_FACE - _PICO_PLAY
    under_the_button = PICO_FACE - dimensions.BOOTSEL_HEIGHT - _PICO_PLAY
    return [
        block(Point(0, USB_MOUTH.y + 3.4), 8, 5, FLOOR - 1, under_the_socket),
        rod(dimensions.BOOTSEL, _BOOTSEL_HOLE_DIAMETER + 2.4, FLOOR - 1, under_the_button),
    ]


def _collar() -> Manifold:
    """Round the plug's moulding. It takes a knock that would otherwise bend the socket."""
    top = USB_HEIGHT + dimensions.PLUG_THICKNESS / 2 + _PICO_PLAY + 2.4
    side, end = dimensions.PLUG_WIDTH / 2 + 1.4, OUTER_RADIUS + _COLLAR_LENGTH - 2
    corners = [Point(x, -end) for x in (-side, side)]
    corners += [Point(x, 4 - OUTER_RADIUS) for x in (-side - 4, side + 4)]
    return Manifold.batch_hull([rod(corner, 4, BOTTOM, top) for corner in corners])


def _plug_opening() -> Manifold:
    half = dimensions.PLUG_THICKNESS / 2 + _PICO_PLAY
    centre, width = Point(0, USB_MOUTH.y - 10), dimensions.PLUG_WIDTH + 1
    return block(centre, width, 20, USB_HEIGHT - half, USB_HEIGHT + half)


def _anchor() -> Manifold:
    """An eye on the wall, to which a cable tie holds the cable. It takes a pull."""
    low, high = ANCHOR_HEIGHTS
    eye = block(Point(0, -OUTER_RADIUS - 1.5), 10, 5, low, high)
    slope = block(Point(0, -OUTER_RADIUS + 0.8), 10, 0.4, low - 4.6, high)  # It needs no support.
    tunnel = block(Point(0, -OUTER_RADIUS - 0.9), 3.6, 1.8, BOTTOM, 0)
    return swung(Manifold.batch_hull([eye, slope]) - tunnel, ANCHOR_ANGLE)


def _speaker_holder() -> Manifold:
    """It keeps the sound of the speaker's back from cancelling that of its front."""
    back = SPEAKER_FACE - SPEAKER_THICKNESS - 2 * FIT - 1.6
    centre, depth = Point(0, -(back + INNER_RADIUS) / 2), INNER_RADIUS - back
    holder = block(centre, SPEAKER_WIDTH + 4, depth, FLOOR - 1, -BOARD_THICKNESS - FIT)
    return swung(holder, SPEAKER_ANGLE)


def _speaker_openings() -> Manifold:
    """The speaker drops into its slot from above, and the circuit board keeps it there."""
    middle, thickness = FLOOR + SPEAKER_HEIGHT / 2, SPEAKER_THICKNESS + FIT
    slot = block(
        Point(0, thickness / 2 - SPEAKER_FACE), SPEAKER_WIDTH + 2 * FIT, thickness, FLOOR, 0
    )
    for_the_lead = block(Point(0, thickness - SPEAKER_FACE), SPEAKER_WIDTH - 6, 6, FLOOR + 2, 0)
    half = SPEAKER_HEIGHT / 2 - 2
    before_it = block(Point(0, -SPEAKER_FACE), SPEAKER_WIDTH - 4, 3, middle - half, middle + half)
    slits = [
        block(Point(n * _SLIT_PITCH, -INNER_RADIUS), _SLIT_WIDTH, 8, middle - half, middle + half)
        for n in range(-3, 4)
    ]
    return swung(union([slot, for_the_lead, before_it, *slits]), SPEAKER_ANGLE)
