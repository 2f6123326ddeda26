"""What the tiles do in the lobby and the menu, beside the seats. The sheets have their icons."""

from leafring.compat import Iterable, const
from leafring.games import GAME_IDS

GAME_TILES = (2, 5, 8, 10, 1, 4, 7, 0, 6)  # In the lobby's order. Further games share the last.

GEAR_TILE = const(11)  # Held together with GO, it opens the menu. There it goes to the next entry.
MINUS_TILE = const(9)
PLUS_TILE = const(3)


def in_order(ids: Iterable[str]) -> list[str]:
    return list(GAME_IDS) + sorted([each for each in ids if each not in GAME_IDS])


def tile_of(place: int) -> int:
    """For the game at this place in the lobby's order."""
    return GAME_TILES[min(place, len(GAME_TILES) - 1)]


def games_on(tile: int, ids: list[str], offered: str) -> list[str]:
    """In the order in which its presses offer them."""
    after = ids.index(offered) + 1
    return [each for each in ids[after:] + ids[:after] if tile_of(ids.index(each)) == tile]
