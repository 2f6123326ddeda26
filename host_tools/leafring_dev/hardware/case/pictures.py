"""Pictures of the case: taken apart, laid out, and cut through."""

import io
import math

import numpy as np
from manifold3d import Manifold
from PIL import Image, ImageColor

from leafring.board import BUTTON_COUNT
from leafring_dev.hardware.board.placing import Placed
from leafring_dev.hardware.case import base, caps, contents, levels, lid
from leafring_dev.hardware.case.solids import block, moved, swung, union
from leafring_dev.hardware.sheet import INK, PALE, label, sheet
from leafring_host.drawing import table
from leafring_host.drawing.svg import line, tag
from leafring_host.drawing.table import Point

_TILT = math.radians(58)
_PIXELS_PER_MM = 3.6
_LIGHT = np.array([-0.35, 0.55, 0.76])
_SECTION_SCALE = 9.0
_SECTION_END = 28.0  # The cut runs from the plug to just past GO.

Layer = tuple[Manifold, str, float]  # A solid, its colour, and how far it is lifted.


def layers(placed: dict[str, Placed]) -> list[Layer]:
    tile, go = caps.tile_cap(), caps.go_cap()
    whole, skin = lid.lid(), levels.LID_TOP - lid.SKIN
    clear, black = whole.split_by_plane((0, 0, 1), skin)
    return [
        (base.base(), "#c99a5b", 0),
        (contents.speaker(), "#30343a", 0),
        (contents.circuit_board(), "#2a7d4c", 100),
        (contents.soldered(placed), "#9a9fa6", 100),
        (contents.pico(), "#58b368", 100),
        (lid.screen_stand(), "#c99a5b", 100),
        (contents.oled(), "#27406e", 100),
        (union(caps.in_place(n, tile, go) for n in range(BUTTON_COUNT)), "#fdf3d0", 128),
        (contents.pane(), "#7cc7ee", 215),
        (black, "#45484d", 215),
        (clear, "#e4e2da", 215),
        (lid.backing(), "#45484d", 330),
        (contents.faceplate(), "#6fae6a", 400),
    ]


def parts_as_printed() -> list[Layer]:
    """The base from its USB side, and the lid and the test print from beneath."""
    over = (0, 180, 0)
    turn, aside = 200, Point(208, 0)
    return [
        (swung(base.base(), turn), "#c99a5b", 0),
        (moved(lid.lid().rotate(over), aside), "#8b9097", 0),
        (moved(swung(lid.trial_piece().rotate(over), 90), Point(92, 150)), "#f3e6b8", 0),
    ]


def exploded(stack: list[Layer]) -> bytes:
    """A PNG, drawn at twice its size for smooth edges."""
    views = [
        (solid.translate((0, 0, lift)).rotate((-math.degrees(_TILT), 0, 0)), colour)
        for solid, colour, lift in stack
    ]
    boxes = np.array([solid.bounding_box() for solid, _ in views])
    left, bottom = np.floor(boxes[:, :2].min(axis=0)) - 4
    right, top = np.ceil(boxes[:, 3:5].max(axis=0)) + 4
    scale = 2 * _PIXELS_PER_MM
    buffer = _DepthBuffer(round((right - left) * scale), round((top - bottom) * scale))
    for solid, colour in views:
        buffer.draw(solid.translate((-left, -top, 0)), scale, colour)
    file = io.BytesIO()
    Image.fromarray(buffer.pixels).reduce(2).save(file, "PNG", optimize=True)
    return file.getvalue()


class _DepthBuffer:
    def __init__(self, width: int, height: int) -> None:
        self.pixels = np.full((height, width, 3), 255, np.uint8)
        self._nearest = np.full((height, width), -np.inf)

    def draw(self, solid: Manifold, scale: float, colour: str) -> None:
        mesh = solid.to_mesh64()
        corners = mesh.vert_properties[mesh.tri_verts] * scale
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        facing = normals[:, 2] > 1e-6
        ink = np.array(ImageColor.getrgb(colour))
        for triangle, normal in zip(corners[facing], normals[facing], strict=True):
            shade = 0.5 + 0.5 * max(normal @ _LIGHT / np.linalg.norm(normal), 0)
            left, low = np.floor(triangle[:, :2].min(axis=0)).astype(int)
            right, high = np.ceil(triangle[:, :2].max(axis=0)).astype(int)
            area = slice(-high, -low), slice(left, right)
            x, y = np.arange(left, right) + 0.5, np.arange(high, low, -1)[:, None] - 0.5
            x0, y0, z0 = triangle[0]
            depth = z0 - (normal[0] * (x - x0) + normal[1] * (y - y0)) / normal[2]
            seen = depth > self._nearest[area]
            for (ax, ay, _), (bx, by, _) in zip(triangle, triangle[[1, 2, 0]], strict=True):
                seen &= (bx - ax) * (y - ay) >= (by - ay) * (x - ax)
            self._nearest[area][seen] = depth[seen]
            self.pixels[area][seen] = ink * shade


def section(stack: list[Layer]) -> str:
    """An SVG of a cut from twelve o'clock towards six."""
    shown = block(Point(0, _SECTION_END - 100), 20, 200, -50, 50)
    solids = [(solid, colour) for solid, colour, _ in stack] + [(contents.plug(), "#30343a")]
    # Just off the middle, where round parts have their corners.
    cuts = [(_outline((solid ^ shown).translate((-0.2, 0, 0))), colour) for solid, colour in solids]
    shapes = [tag("path", d=d, fill=fill, stroke=INK, stroke_width=0.5) for d, fill in cuts if d]
    notes = [
        ("Faceplate, on its backing", -86, levels.LID_TOP + 0.5, 20),
        ("The ring's well and the path's, under a clear skin", -69, levels.LID_TOP - 1, 24),
        ("", -table.PATH_LED_RADIUS, levels.LID_TOP - 1, 24),
        ("Translucent cap, held in by two lugs", -table.TILE_RADIUS + 3, levels.CAP_TOP, 20),
        ("Clear pane, over the screen on its stand", -14, lid.PANE_SEAT, 24),
        ("GO", table.GO_CENTRE.y + 5, levels.CAP_TOP, 20),
        ("USB plug, in its collar", -103, -17, -28),
        ("A rest under the socket", -90.5, -20, -31),
        ("Pico, face down in its sockets", -66, -13.5, -28),
        ("Switch", -table.TILE_RADIUS, 1, -28),
        ("Circuit board", -18, -1, -28),
    ]
    for words, along, height, end in notes:
        (x, y), (_, y_end) = _on_sheet(along, height), _on_sheet(along, end)
        shapes.append(line(f"M{x:.1f} {y:.1f}V{y_end:.1f}", "#c2402a", 1))
        shapes.append(label(words, x, y_end + (-10 if end > 0 else 12)))
    for height in (levels.RIM_TOP, levels.LID_TOP, 0, levels.FLOOR, levels.BOTTOM):
        x, y = _on_sheet(_SECTION_END + 1, height)
        shapes.append(label(f"{height:g} mm", x, y, anchor="start", colour=PALE))
    return sheet(1380, 590, *shapes)


def _on_sheet(along: float, height: float) -> Point:
    return Point((along + 114) * _SECTION_SCALE, (29 - height) * _SECTION_SCALE)


def _outline(solid: Manifold) -> str:
    """The cut at x = 0, as a path that does not depend on how the solid is meshed."""
    cut = solid.rotate((0, 0, 90)).rotate((-90, 0, 0)).slice().simplify(0.01)
    loops = []
    for polygon in cut.to_polygons():
        corners = [tuple(round(v + 1e-4, 1) for v in _on_sheet(*corner)) for corner in polygon]
        first = corners.index(min(corners))
        loops.append("M" + "L".join(f"{x:g} {y:g}" for x, y in corners[first:] + corners[:first]))
    return "".join(f"{loop}Z" for loop in sorted(loops))
