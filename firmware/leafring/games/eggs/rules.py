"""The rules of Egg Hunt: moves in, events out."""

from leafring.api import Chance
from leafring.games.eggs import path
from leafring.games.eggs.path import NEST_ANIMALS, NEST_COUNT, PATH, SPACE_COUNT, nest_at
from leafring.records import IllegalMoveError, Record

DIE_FACES = 6
HAND_SIZE, SHORT_HAND_SIZE = 5, 3

# The moves. `Hunt.expects` is the one that comes next.
ROLL = "roll"
WALK = "walk"
FLY = "fly"
FLIP = "flip"


class Flip:
    """What came of flipping an egg."""

    def __init__(self, player: int, nest: int, egg: int, animal: int, hatched: bool) -> None:
        self.player = player
        self.nest = nest
        self.egg = egg
        self.animal = animal
        self.hatched = hatched


class Hunt:
    score = None

    def __init__(self, hands: list[list[int]], tree: list[list[int | None]]) -> None:
        self.player_count = len(hands)
        self.hands = hands
        self.tree = tree  # The animal in each egg of each nest, or None where it has hatched.
        self.hatched: list[list[int]] = [[] for _ in hands]
        self.positions = [0] * self.player_count
        self.turn = 0
        self.expects: str | None = ROLL
        self.die = 0  # The roll that a walk is waiting on.

    @property
    def winner(self) -> int | None:
        """Whoever has hatched all their cards."""
        for player in range(self.player_count):
            if len(self.hatched[player]) == len(self.hands[player]):
                return player
        return None

    @property
    def finished(self) -> bool:
        return self.expects is None

    @property
    def space(self) -> int:
        """Where the piece whose turn it is stands."""
        return self.positions[self.turn]

    def cards(self, nest: int | None = None) -> list[int]:
        """The animals that the player to move still wants, from one nest or from all."""
        wanted = [card for card in self.hands[self.turn] if card not in self.hatched[self.turn]]
        return [card for card in wanted if nest is None or card in NEST_ANIMALS[nest]]

    def eggs(self, nest: int) -> list[int]:
        """The eggs of a nest that are still on the tree."""
        return [egg for egg, animal in enumerate(self.tree[nest]) if animal is not None]

    def nests_with_eggs(self) -> list[int]:
        return [nest for nest in range(NEST_COUNT) if any(self.tree[nest])]

    def nests_in_reach(self) -> list[int]:
        """The nests on the way of this roll that still have an egg, the nearest first."""
        nests = [nest_at(self.space + steps) for steps in range(1, self.die + 1)]
        return [nest for nest in nests if nest is not None and self.eggs(nest)]

    def steps_to(self, nest: int) -> int:
        return (path.NEST_SPACES[nest] - self.space) % SPACE_COUNT

    def record(self) -> Record:
        record: Record = {
            "hands": [list(hand) for hand in self.hands],
            "tree": [list(nest) for nest in self.tree],
            "turn": self.turn,
            "expects": self.expects,
            "positions": list(self.positions),
            "hatched": [sorted(animals) for animals in self.hatched],
        }
        return dict(record, die=self.die) if self.expects == WALK else record

    def roll(self, die: int) -> None:
        self._expect(ROLL)
        if not 1 <= die <= DIE_FACES:
            raise IllegalMoveError(f"a die shows 1 to {DIE_FACES}")
        self.die = die
        self.expects = WALK

    def walk(self, steps: int) -> str:
        """Walks the full count, or stops early on a nest. Returns the kind of space landed on."""
        self._expect(WALK)
        if not 1 <= steps <= self.die:
            raise IllegalMoveError(f"a roll of {self.die} does not walk {steps} steps")
        if steps < self.die and nest_at(self.space + steps) is None:
            raise IllegalMoveError(f"a piece stops short of its roll of {self.die} only on a nest")
        self.die = 0
        return self._land((self.space + steps) % SPACE_COUNT)

    def fly(self, nest: int) -> None:
        self._expect(FLY)
        _check_nest(nest)
        self._land(path.NEST_SPACES[nest])

    def flip(self, nest: int, egg: int) -> Flip:
        """An animal on one of the player's own cards hatches. Either way the turn passes."""
        self._expect(FLIP)
        _check_nest(nest)
        if PATH[self.space] != path.EGGSHELL and nest != nest_at(self.space):
            raise IllegalMoveError(f"the piece is on nest {nest_at(self.space)}, not nest {nest}")
        animal = self.tree[nest][egg] if 0 <= egg < len(self.tree[nest]) else None
        if animal is None:
            raise IllegalMoveError(f"nest {nest} has no egg {egg} on the tree")
        flip = Flip(self.turn, nest, egg, animal, animal in self.hands[self.turn])
        if flip.hatched:
            self.tree[nest][egg] = None
            self.hatched[self.turn].append(animal)
        if self.winner is None:
            self._pass_turn()
        else:
            self.expects = None
        return flip

    def can_flip(self) -> bool:
        """Whether the piece is on an eggshell, or on a nest that has an egg left."""
        nest = nest_at(self.space)
        return PATH[self.space] == path.EGGSHELL or (nest is not None and bool(self.eggs(nest)))

    def _land(self, space: int) -> str:
        kind = PATH[space]
        self.positions[self.turn] = 0 if kind == path.CLOUD else space
        if kind == path.HEART:
            self.expects = ROLL
        elif kind == path.WING:
            self.expects = FLY
        elif self.can_flip():
            self.expects = FLIP
        else:
            self._pass_turn()
        return kind

    def _pass_turn(self) -> None:
        self.turn = (self.turn + 1) % self.player_count
        self.expects = ROLL

    def _expect(self, move: str) -> None:
        if self.expects is None:
            raise IllegalMoveError(f"the game is over: player {self.winner} has won")
        if move != self.expects:
            raise IllegalMoveError(f"player {self.turn} has to {self.expects} now, not {move}")


def deal(player_count: int, chance: Chance, hand_size: int = HAND_SIZE) -> Hunt:
    cards = chance.mixed(range(1, path.ANIMAL_COUNT + 1))
    hands = [sorted(cards.pop() for _ in range(hand_size)) for _ in range(player_count)]
    return Hunt(hands, [chance.mixed(animals) for animals in NEST_ANIMALS])


def _check_nest(nest: int) -> None:
    if not 0 <= nest < NEST_COUNT:
        raise IllegalMoveError(f"the nests are 0 to {NEST_COUNT - 1}")
