"""A player of Egg Hunt who knows only what the board has said."""

from leafring.board import GO
from leafring.games.eggs.art import ANIMALS, EGGS, HABITATS
from leafring.games.eggs.path import EGG_TILES, NEST_ANIMALS, NEST_TILES
from leafring_dev.listener import Said
from leafring_dev.table import Table

EGG_PROMPTS = ("find-egg", "try-egg", "any-egg", "other-nest")

TILE_OF_HABITAT = {habitat.name: tile for habitat, tile in zip(HABITATS, NEST_TILES, strict=True)}


def home_of(animal: int) -> int:
    return next(nest for nest, animals in enumerate(NEST_ANIMALS) if animal in animals)


class HuntBot:
    """Hears a message and says which button to press, for a table, a page or a chip alike."""

    def __init__(self) -> None:
        self._homes: set[str] = set()  # Where the player to move has cards.
        self._seen: dict[tuple[str, str], str] = {}  # The animal in each habitat's eggs.
        self._last_egg = ("", "")

    def answer(self, said: Said) -> int | None:
        """Call this with every message. None where there is nothing to press."""
        match said:
            case ["cards", _, animals]:
                self._homes = {HABITATS[home_of(ANIMALS.index(each))].name for each in animals}
            case ["closes", animal, _]:
                self._seen[self._last_egg] = animal
            case ["picks-egg", *_]:
                self._last_egg = ("", "")
            case ["roll", _]:
                return GO
            case ["stop", _, _, _, in_reach, *_]:
                return next((TILE_OF_HABITAT[name] for name in in_reach if name in self._homes), GO)
            case ["fly" | "peek", _, homes, _]:
                return TILE_OF_HABITAT[homes[0]]
            case [key, _, nest, names, animals, *_] if key in EGG_PROMPTS:
                eggs = [(nest, egg) for egg in names]
                right = [egg for egg in eggs if self._seen.get(egg) in animals]
                unseen = [egg for egg in eggs if egg not in self._seen]
                self._last_egg = (right or unseen or eggs)[0]
                return EGG_TILES[EGGS.index(self._last_egg[1])]
        return None

    def play_to_the_win(self, table: Table, think_ms: int = 500) -> None:
        while not table.says("wins"):
            saying = table.now.saying
            button = self.answer(table.said)
            if button is not None:
                table.wait(think_ms)
                table.tap(button)
            table.wait_until(lambda: table.now.saying is not saying)  # noqa: B023
