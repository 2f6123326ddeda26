"""Pictures by name: a family's, leafring's own, and Noto Emoji's."""

import difflib
from typing import TYPE_CHECKING

from leafring_host.drawing import noto
from leafring_host.drawing.die import FACES
from leafring_host.drawing.eggs import EGGS
from leafring_host.drawing.fruit import FRUITS
from leafring_host.drawing.svg import placed, tag
from leafring_host.drawing.table import Point
from leafring_host.errors import UserError

if TYPE_CHECKING:
    from PIL import Image

DRAWN = FRUITS | EGGS | FACES

# Squares of pixels, which go before any other picture. `own_folder.use` puts them here.
own_pictures: "dict[str, Image.Image]" = {}
ADDRESS = "data address"  # The key under which each has itself as a PNG, among its `info`.

_DRAWN_SIZE = 100


def picture(name: str, centre: Point, size: float) -> str:
    """A picture, upright, in a square of `size`. With no name, nothing."""
    if not name:
        return ""
    check(name)
    corner = Point(centre.x - size / 2, centre.y - size / 2)
    if name in own_pictures:
        return placed(corner, _embedded(own_pictures[name], size))
    if name in DRAWN:
        return placed(centre, DRAWN[name], scale=size / _DRAWN_SIZE)
    return placed(corner, noto.drawing(name), scale=size / noto.SIZE)


def exists(name: str) -> bool:
    return name in own_pictures or name in DRAWN or noto.has(name)


def check(name: str) -> None:
    if not exists(name):
        raise UserError(
            f"There is no picture named {name!r}. {near_names(name)}"
            "Any of Noto's names will do: https://icon-sets.iconify.design/noto/"
        )


def near_names(name: str) -> str:
    return did_you_mean(name, [*own_pictures, *DRAWN, *noto.names()])


def did_you_mean(name: str, known: list[str]) -> str:
    """A sentence and a space, or nothing. To "apple", "red-apple" is nearer than "maple"."""
    wanted = name.lower()
    longer = sorted((each for each in known if wanted in each.split("-")), key=len)
    near = list(dict.fromkeys(longer[:2] + difflib.get_close_matches(wanted, known)))[:3]
    return f"Did you mean {' or '.join(map(repr, near))}? " if near else ""


def _embedded(image: "Image.Image", size: float) -> str:
    return tag("image", width=size, height=size, href=image.info[ADDRESS])
