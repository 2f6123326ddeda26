"""The icons of the lobby and the menu, each by its tile."""

import math

from leafring.api.seats import SEATS
from leafring.apps.controls import GEAR_TILE, MINUS_TILE, PLUS_TILE, tile_of
from leafring_host import games
from leafring_host.drawing import table
from leafring_host.drawing.collars import TAB_DEGREES, has_tab, in_egg
from leafring_host.drawing.layout import Layout
from leafring_host.drawing.line_art import line_drawing
from leafring_host.drawing.palette import Palette
from leafring_host.drawing.pictures import picture
from leafring_host.drawing.sheet import Faceplate
from leafring_host.drawing.svg import ink, placed, tag
from leafring_host.drawing.table import ICON_SIZE, ORIGIN, Point, polar, tile_angle

_MASCOT_INK = "#1f4d39"
_BESIDE_MM = 16.0  # From an outside tile to its icon.
_SCALE = 1.4  # As large as there is room for beside an inside tile.
_CORNER_TILES = (1, 11)  # The screen's corners leave these less.
_CORNER_SCALE, _CORNER_RADIUS = 1.15, 28.4
_INNER_RADIUS = 19.4  # Past an egg, or past another icon.
_BELOW_GAME_MM = 3.2
_ASIDE = Point(5.9, -24.4)  # The screen leaves no room past an egg at twelve o'clock.


def lobby_icons(plate: Faceplate, layout: Layout, palette: Palette) -> str:
    drawn = []
    for tile, icon in tile_icons(palette).items():
        scale = _icon_scale(plate, layout, tile)
        drawn.append(placed(icon_centre(plate, layout, tile), icon, scale=scale))
    for tile, icon in second_icons(palette).items():
        drawn.append(placed(second_centre(layout, tile), icon))
    return "".join(drawn)


def tile_icons(palette: Palette) -> dict[int, str]:
    """By tile, each round the origin."""
    icons = {GEAR_TILE: _symbol("gear", palette)}
    for seat in SEATS:
        icons[seat.tile] = picture(seat.picture, ORIGIN, ICON_SIZE)
        icons[seat.role_tile] = _symbol("who plays", palette)
    for place, game_id in enumerate(games.GAME_IDS):
        icons[tile_of(place)] = game_icon(games.load(game_id).mascot, palette)
    return icons


def second_icons(palette: Palette) -> dict[int, str]:
    """The menu's signs, and the seats' icon on a tile that also picks a game."""
    names = dict.fromkeys(_shared_tiles(), "who plays") | {MINUS_TILE: "minus", PLUS_TILE: "plus"}
    return {tile: _symbol(name, palette) for tile, name in names.items()}


def _shared_tiles() -> set[int]:
    return {seat.role_tile for seat in SEATS} & set(map(tile_of, range(len(games.GAME_IDS))))


def _symbol(name: str, palette: Palette) -> str:
    return line_drawing(name, ORIGIN, ICON_SIZE, ink(palette.icon))


def game_icon(mascot: str, palette: Palette) -> str:
    """Square, as nothing in a game is."""
    side = ICON_SIZE + 0.6
    box = {"x": -side / 2, "y": -side / 2, "width": side, "height": side, "rx": 1.5}
    badge = tag("rect", **box, fill=ink(palette.badge))
    return badge + line_drawing(mascot, ORIGIN, side - 1.2, _MASCOT_INK)


def _icon_scale(plate: Faceplate, layout: Layout, tile: int) -> float:
    if layout.tiles_outside:
        return _SCALE
    if in_egg(plate, tile) or has_tab(plate, tile) or tile in _shared_tiles():
        return 1
    return _CORNER_SCALE if tile in _CORNER_TILES else _SCALE


def icon_centre(plate: Faceplate, layout: Layout, tile: int) -> Point:
    if layout.tiles_outside:
        return _along(layout.tile_radius - 0.6, tile_angle(tile), -_BESIDE_MM)
    if in_egg(plate, tile):
        return polar(_INNER_RADIUS, tile_angle(tile)) if tile else _ASIDE
    # Seen from the middle, which is twice as far away as the tile, the angle is half as wide.
    aside = TAB_DEGREES / 2 if has_tab(plate, tile) else 0
    radius = _CORNER_RADIUS if tile in _CORNER_TILES else table.ICON_RADIUS
    return polar(radius, tile_angle(tile) - aside)


def second_centre(layout: Layout, tile: int) -> Point:
    if layout.tiles_outside:
        return _along(layout.tile_radius - 0.6, tile_angle(tile), _BESIDE_MM - 1.5)
    if tile in _shared_tiles():  # Between the game's icon and the screen, it would touch one.
        return _along(_INNER_RADIUS - 1.2, tile_angle(tile), -_BELOW_GAME_MM)
    return polar(_INNER_RADIUS, tile_angle(tile))


def _along(radius: float, degrees: float, mm: float) -> Point:
    """The point that lies `mm` further clockwise on a circle."""
    return polar(radius, degrees + math.degrees(mm / radius))
