"""The path of Egg Hunt, and which animals live in which nest."""

from leafring.board import LED_COUNT, LEDS_PER_TILE

START = "start"
NEST = "nest"
EGGSHELL = "eggshell"
HEART = "heart"
WING = "wing"
CLOUD = "cloud"

SPACE_COUNT = LED_COUNT
_THIRD = (HEART, NEST, EGGSHELL, NEST, HEART, NEST, WING)
PATH = (START,) + _THIRD + (CLOUD,) + _THIRD + (CLOUD,) + _THIRD

NEST_SPACES = [space for space in range(SPACE_COUNT) if PATH[space] == NEST]
NEST_COUNT = len(NEST_SPACES)
NEST_ANIMALS = (
    (1, 2, 3), (4, 5), (6, 7, 8), (9, 10, 11), (12, 13), (14, 15, 16), (17, 18, 19), (20, 21),
    (22, 23),
)  # fmt: skip
ANIMAL_COUNT = NEST_ANIMALS[-1][-1]  # Animal n is at LED n.

# Every nest has a tile beside it. The other three tiles are the eggs of the chosen nest.
NEST_TILES = [space // LEDS_PER_TILE for space in NEST_SPACES]
EGG_TILES = [tile for tile in range(SPACE_COUNT // LEDS_PER_TILE) if tile not in NEST_TILES]


def nest_at(space: int) -> int | None:
    space %= SPACE_COUNT
    return NEST_SPACES.index(space) if PATH[space] == NEST else None
