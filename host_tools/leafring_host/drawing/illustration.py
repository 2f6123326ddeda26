"""Illustrates a step of a guide with the board's own parts."""

from leafring.board import GO
from leafring.settings import Settings
from leafring_host import games
from leafring_host.drawing import caps, collars, glow, table
from leafring_host.drawing.line_art import line_drawing
from leafring_host.drawing.lobby_icons import tile_icons
from leafring_host.drawing.palette import NIGHT
from leafring_host.drawing.pictures import picture
from leafring_host.drawing.shapes import SHAPES
from leafring_host.drawing.sheet import STONE, Faceplate
from leafring_host.drawing.spots import home_spot
from leafring_host.drawing.svg import disc, document, ink, line, placed, tag
from leafring_host.drawing.table import ORIGIN, Point
from leafring_host.drawing.windows import path_window, ring_window
from leafring_host.errors import UserError
from leafring_host.guides.steps import (
    Arrow,
    Button,
    Fruit,
    Lights,
    LobbyTile,
    LonePicture,
    Place,
    Sign,
    Step,
    Thing,
)

WIDTH, HEIGHT = 73.5, 44.0
GROUND = "#173d31"

_ROW = 69.0
_PITCH = 23.0
_BULB_PITCH = 12.5


def illustration(game_id: str, step: Step, height: float = HEIGHT, corner: float = 0) -> str:
    plate = games.load(game_id).faceplate(Settings())
    try:
        drawn = [_draw(plate, thing, f"t{number}") for number, thing in enumerate(step.things)]
    except UserError as error:
        raise UserError(f"{step.source}: {error.message}") from None
    widths = list(map(_width, step.things))
    row = [
        placed(Point(sum(widths[:number]) + (widths[number] - sum(widths)) / 2, 0), drawing)
        for number, drawing in enumerate(drawn)
    ]
    box = {"x": -WIDTH / 2, "y": -height / 2, "width": WIDTH, "height": height, "rx": corner}
    ground = tag("rect", **box, fill=GROUND)
    frame = tag("clipPath", ground, id="frame")
    fitted = placed(ORIGIN, *row, scale=min(_ROW / sum(widths), 1))
    return document(WIDTH, height, frame, ground, tag("g", fitted, clip_path="url(#frame)"))


def lit(light: str, colour: int | None, share: float = 1) -> str:
    """One of `glow`'s lights, or nothing where it is off."""
    return "" if colour is None else tag("g", light, color=ink(colour), opacity=share)


def _width(thing: Thing) -> float:
    return _BULB_PITCH * len(thing.shares) if isinstance(thing, Lights) else _PITCH


def _draw(plate: Faceplate, thing: Thing, key: str) -> str:
    match thing:
        case Place(shape) if shape == STONE:
            return placed(ORIGIN, _stone(plate, thing, key), scale=1.55)
        case Place():
            return placed(Point(0, -4.6), _place(thing, key))
        case LonePicture(name):
            return picture(name, ORIGIN, 19)
        case Button():
            return _button(plate, thing, key)
        case LobbyTile(number, light):
            icon = placed(Point(0, -10.5), tile_icons(NIGHT)[number], scale=2.3)
            return placed(Point(0, 9.5), _cap(number, light, key), scale=0.85) + icon
        case Sign(name):
            return line_drawing(name, ORIGIN, 17, ink(NIGHT.icon))
        case Fruit(colour):
            fruit = lit(glow.lit_path_window(key), colour)
            return placed(ORIGIN, path_window(NIGHT), fruit, scale=1.2)
        case Lights():
            return _lights(thing, key)
        case Arrow():
            return line("M-7 2Q0-8 7 2M7.4-2.6L7 2L2.5 1", "#fbf0d5", 1.4)


def _place(place: Place, key: str) -> str:
    shape, led = SHAPES[place.shape], Point(0, table.BAND_RADII[0] - table.RING_WINDOW_RADIUS)
    return (
        shape.draw(place.mark.colour, NIGHT)
        + placed(led, ring_window(NIGHT), lit(glow.lit_ring_window(key), place.light))
        + shape.picture(place.mark.picture, ORIGIN, shape.picture_size)
    )


def _stone(plate: Faceplate, place: Place, key: str) -> str:
    shape, mark = SHAPES[STONE], place.mark
    is_nest = any(tile and tile.picture == mark.picture for tile in plate.tiles)
    return (
        (collars.nest(table.STONE_DIAMETER / 2, mark.colour, NIGHT) if is_nest else "")
        + path_window(NIGHT, engraved=True)
        + lit(glow.lit_path_window(key), place.light)
        + shape.picture(mark.picture, ORIGIN, shape.picture_size)
    )


def _button(plate: Faceplate, button: Button, key: str) -> str:
    """With what is printed round it, as it lies at twelve o'clock, but for an egg's tip."""
    cap = _cap(button.number, button.light, key)
    mark = None if button.plain or button.number == GO else plate.tiles[button.number]
    if mark is None:
        return cap
    if collars.in_egg(plate, button.number):
        return placed(Point(0, 3.4), collars.egg(mark, NIGHT), cap, scale=0.96)
    if (home := home_spot(plate, button.number)) is None:
        return placed(Point(0, 3.4), collars.tab(mark, table.CAP_HOLE_DIAMETER / 2, 0, NIGHT), cap)
    stone = _stone(plate, Place(STONE, home.mark), key)
    nest = collars.nest(table.CAP_HOLE_DIAMETER / 2, mark.colour, NIGHT)
    return placed(Point(0, -10.4), stone) + placed(Point(0, 6.6), nest, cap)


def _cap(button: int, light: int | None, key: str) -> str:
    cap = disc(table.CAP_HOLE_DIAMETER / 2, ink(NIGHT.well)) + caps.unlit()
    letters = caps.go_letters(caps.PALE_LETTERS) if light is None else caps.go_letters()
    return cap + lit(glow.lit_cap(key), light) + (letters if button == GO else "")


def _lights(lights: Lights, key: str) -> str:
    bulbs = []
    for number, share in enumerate(lights.shares):
        centre = Point((number - (len(lights.shares) - 1) / 2) * _BULB_PITCH, 0)
        light = lit(glow.lit_ring_window(f"{key}-{number}"), lights.colour, share)
        bulbs.append(placed(centre, ring_window(NIGHT), light, scale=0.7))
    return "".join(bulbs)
