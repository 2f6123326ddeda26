"""The rules of Hedgehog Race: moves in, events out."""

from leafring.api import Chance
from leafring.board import LED_COUNT, TILE_COUNT
from leafring.records import IllegalMoveError, Record

LEAF_COUNT = LED_COUNT
PICTURE_COUNT = TILE_COUNT


class Flip:
    """What came of flipping a tile."""

    def __init__(self, player: int, tile: int, picture: int, start: int, target: int) -> None:
        self.player = player
        self.tile = tile
        self.picture = picture
        self.start = start  # The leaf that the hedgehog stood on.
        self.target = target
        self.matched = False
        self.jumped: list[int] = []  # The players passed, nearest first.
        self.taken: list[int] = []  # Their fruit.


class Race:
    score: object = None  # Only a game for one has a score.

    def __init__(self, player_count: int, leaves: list[int], tiles: list[int]) -> None:
        self.player_count = player_count
        self.leaves = list(leaves)
        self.tiles = list(tiles)
        self.turn = 0
        self.positions = [player * LEAF_COUNT // player_count for player in range(player_count)]
        self.fruit = [[player] for player in range(player_count)]

    @property
    def winner(self) -> int | None:
        """Whoever holds all the fruit."""
        for carried in self.fruit:
            if len(carried) == self.player_count:
                return self.fruit.index(carried)
        return None

    @property
    def finished(self) -> bool:
        return self.winner is not None

    def target(self) -> int:
        """The first free leaf clockwise from the hedgehog whose turn it is."""
        leaf = self.positions[self.turn]
        while leaf in self.positions:
            leaf = (leaf + 1) % LEAF_COUNT
        return leaf

    def wanted(self) -> int:
        """The picture on the target."""
        return self.leaves[self.target()]

    def record(self) -> Record:
        fruit = [sorted(carried) for carried in self.fruit]
        standing = {"turn": self.turn, "positions": list(self.positions), "fruit": fruit}
        return dict(standing, leaves=list(self.leaves), tiles=list(self.tiles))

    def flip(self, tile: int) -> Flip:
        """A match moves the hedgehog, whose player flips again. A miss passes the turn."""
        if self.winner is not None:
            raise IllegalMoveError(f"the game is over: player {self.winner} has won")
        if not 0 <= tile < TILE_COUNT:
            raise IllegalMoveError(f"there is no tile {tile}")
        flip = Flip(self.turn, tile, self.tiles[tile], self.positions[self.turn], self.target())
        flip.matched = flip.picture == self.leaves[flip.target]
        if flip.matched:
            self._jump(flip)
        else:
            self.turn = (self.turn + 1) % self.player_count
        return flip

    def _jump(self, flip: Flip) -> None:
        """Moves to the target, taking all the fruit of every hedgehog on the way."""
        leaf = (flip.start + 1) % LEAF_COUNT
        while leaf != flip.target:
            rival = self.positions.index(leaf)
            flip.jumped.append(rival)
            flip.taken.extend(self.fruit[rival])
            self.fruit[rival] = []
            leaf = (leaf + 1) % LEAF_COUNT
        self.fruit[flip.player].extend(flip.taken)
        self.positions[flip.player] = flip.target


def deal(player_count: int, chance: Chance, leaves: list[int]) -> Race:
    return Race(player_count, leaves, chance.mixed(range(TILE_COUNT)))
