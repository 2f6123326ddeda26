"""The rules of Memory Lap: a race with one hedgehog, which counts its flips."""

from leafring.games.hedgehogs.rules import LEAF_COUNT, Flip, Race
from leafring.records import IllegalMoveError as IllegalMoveError
from leafring.records import Record

# Each of these that a lap stays within earns one more star after the first. A player who forgets
# nothing takes about 33 flips, and one who remembers nothing about 288.
STAR_FLIPS = (240, 180, 140, 110, 88, 72, 60, 50, 43, 38, 34)


class LapScore:
    def __init__(self, flips: int) -> None:
        self.flips = flips
        self.stars = 1 + sum(flips <= most for most in STAR_FLIPS)


class Lap(Race):
    def __init__(self, leaves: list[int], tiles: list[int], steps: int = 0, flips: int = 0) -> None:
        super().__init__(1, leaves, tiles)
        self.steps = steps
        self.flips = flips
        self.positions = [steps % LEAF_COUNT]

    @property
    def winner(self) -> int | None:
        """The player, once the hedgehog is back on the leaf that it started from."""
        return 0 if self.steps == LEAF_COUNT else None

    @property
    def score(self) -> LapScore | None:  # type: ignore[override]
        return LapScore(self.flips) if self.finished else None

    def record(self) -> Record:
        layout = {"leaves": list(self.leaves), "tiles": list(self.tiles)}
        return dict(layout, steps=self.steps, flips=self.flips)

    def flip(self, tile: int) -> Flip:
        """A match hops on. A miss costs nothing but the flip."""
        flip = super().flip(tile)
        self.flips += 1
        self.steps += flip.matched
        return flip
