"""An egg hunt from a game record."""

from leafring import records
from leafring.games.eggs import rules
from leafring.games.eggs.path import ANIMAL_COUNT, NEST_ANIMALS, NEST_COUNT, PATH, SPACE_COUNT, WING
from leafring.games.eggs.rules import FLIP, FLY, ROLL, WALK, Hunt
from leafring.records import Record, RecordError, items, number, numbers, quoted, required

_MOVE_FORMS = '["roll", die], ["walk", steps], ["fly", nest] or ["flip", nest, egg]'


def from_record(record: Record) -> Hunt:
    count = number(required(record, "players"), '"players"', 2, 4)
    hunt = Hunt(_hands(required(record, "hands"), count), _tree(required(record, "tree")))
    hunt.hatched = _hatched(record.get("hatched", hunt.hatched), hunt)
    hunt.turn = number(record.get("turn", hunt.turn), '"turn"', 0, count - 1)
    spaces = record.get("positions", hunt.positions)
    hunt.positions = numbers(spaces, '"positions"', 0, SPACE_COUNT - 1, count)
    _read_next_move(record, hunt)
    records.play_moves(record, lambda move: _play(hunt, move))
    return hunt


def result(hunt: Hunt) -> Record:
    record = hunt.record()
    keys = ("turn", "expects", "positions", "hatched")
    return dict({key: record[key] for key in keys}, winner=hunt.winner)


def _hands(value: object, count: int) -> list[list[int]]:
    lists = items(value, '"hands"', count)
    hands = [numbers(hand, 'a hand in "hands"', 1, ANIMAL_COUNT) for hand in lists]
    if {len(hand) for hand in hands} not in ({rules.HAND_SIZE}, {rules.SHORT_HAND_SIZE}):
        raise RecordError('each hand in "hands" must have 5 entries, or each must have 3')
    _refuse_doubles([card for hand in hands for card in hand], '"hands"')
    return hands


def _tree(value: object) -> list[list[int | None]]:
    tree = []
    for nest, eggs in enumerate(items(value, '"tree"', NEST_COUNT)):
        name, own = f'nest {nest} of "tree"', NEST_ANIMALS[nest]
        animals = [
            None if animal is None else number(animal, "an animal in " + name, own[0], own[-1])
            for animal in items(eggs, name, len(own))
        ]
        _refuse_doubles([animal for animal in animals if animal is not None], name)
        tree.append(animals)
    return tree


def _hatched(value: object, hunt: Hunt) -> list[list[int]]:
    lists = items(value, '"hatched"', hunt.player_count)
    hatched = [numbers(animals, 'a list in "hatched"', 1, ANIMAL_COUNT) for animals in lists]
    for player, animals in enumerate(hatched):
        for animal in animals:
            if animal not in hunt.hands[player]:
                raise RecordError(f'"hatched" has animal {animal}, no card of player {player}')
    out = [animal for animals in hatched for animal in animals]
    _refuse_doubles(out, '"hatched"')
    for nest, eggs in enumerate(hunt.tree):
        for animal in NEST_ANIMALS[nest]:
            if animal in eggs and animal in out:
                raise RecordError(f'animal {animal} is in "hatched" but still on the "tree"')
            if animal not in eggs and animal not in out:
                raise RecordError(f'animal {animal} is neither on the "tree" nor in "hatched"')
    if [len(animals) for animals in hatched].count(len(hunt.hands[0])) > 1:
        raise RecordError('"hatched" has two winners, but the game ends with the first')
    return hatched


def _read_next_move(record: Record, hunt: Hunt) -> None:
    expects = record.get("expects", ROLL)
    if not (expects is None or (isinstance(expects, str) and expects in (ROLL, WALK, FLY, FLIP))):
        known = '"roll", "walk", "fly" or "flip"'
        raise RecordError(f'"expects" must be {known}, not {quoted(expects)}')
    if expects == WALK:
        hunt.die = number(required(record, "die"), '"die"', 1, rules.DIE_FACES)
    elif record.get("die") is not None:
        raise RecordError('"die" belongs only where "expects" is "walk"')
    if hunt.winner is not None:
        hunt.turn, hunt.expects, hunt.die = hunt.winner, None, 0
    elif expects is None:
        raise RecordError('"expects" is null, but nobody has won')
    elif (expects == FLY and PATH[hunt.space] != WING) or (expects == FLIP and not hunt.can_flip()):
        raise RecordError(f'"expects" is "{expects}", which nobody can do from space {hunt.space}')
    else:
        hunt.expects = expects


def _play(hunt: Hunt, move: object) -> None:
    parts = move if isinstance(move, list) else []
    form = (parts[0], len(parts)) if parts and all(type(n) is int for n in parts[1:]) else None
    if form not in ((ROLL, 2), (WALK, 2), (FLY, 2), (FLIP, 3)):
        raise RecordError("a move is " + _MOVE_FORMS)
    getattr(hunt, parts[0])(*parts[1:])


def _refuse_doubles(animals: list[int], name: str) -> None:
    for animal in animals:
        if animals.count(animal) > 1:
            raise RecordError(f"{name} has animal {animal} twice; there is one of each")
