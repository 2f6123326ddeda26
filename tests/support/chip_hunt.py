"""Plays Egg Hunt on the emulated table build by pressing what glows."""

from leafring.api.seats import SEATS
from leafring.board import GO
from leafring.games.eggs.path import NEST_ANIMALS
from leafring.storage import crash_log
from leafring_dev.hunt_bot import home_of
from support.chip import BLUEBERRY, RASPBERRY, celebrated, change_sheet, choose

_LOOK_MS = 400
_SHORTEST_ROLL_MS = 800
_FLIP_MS = 2000  # The egg is dark again by then.


def into_hunt(board, helped):
    """From the lobby to the start of a hunt for raspberry and blueberry, on any build."""
    roles = [seat.role_tile for seat in SEATS[:2]] if helped else []
    change_sheet(board, "eggs")
    choose(board, GO, *roles, GO)
    return board


def glowing(board):
    """Each lit button's light."""
    lights = board.chains["buttons"].frames[-1].pixels
    return {button: light for button, light in enumerate(lights) if any(light)}


def roll_until_eggs(board):
    """Helped seats are asked for nothing else. Returns the eggs' lights, or none after a win."""
    for _ in range(300):
        if celebrated(board.frames[-1]) is not None:
            return {}
        if GO in glowing(board):
            board.tap(GO)
            board.skip(_SHORTEST_ROLL_MS)
        elif eggs := glowing(board):
            return eggs
        board.skip(_LOOK_MS)
    raise AssertionError(f"No egg ever glowed. The log: {board.files().get(crash_log.FILE)}")


def cards(frame):
    """How brightly each shines."""
    return {led: r for led, (r, g, b) in enumerate(frame.pixels) if r == g == b > 0}


def choose_egg(eggs, hand, seen):
    """The brightest eggs are the helping hand's, and the brightest cards live in this nest."""
    best = [tile for tile, light in eggs.items() if light == max(eggs.values())]
    wanted = [card for card, light in hand.items() if light == max(hand.values())]
    known = [seen[card] for card in wanted if seen.get(card) in best]
    tried = [seen.get(animal) for card in wanted for animal in NEST_ANIMALS[home_of(card)]]
    return (known or [tile for tile in best if tile not in tried] or best)[0]


def hunt_to_a_win(board):
    """Plays both seats. Returns the winner, and the cards that each seat found."""
    seen, found = {}, ([], [])
    for _ in range(80):
        if not (eggs := roll_until_eggs(board)):
            return celebrated(board.frames[-1]), found
        hand = cards(board.frames[-1])
        tile = choose_egg(eggs, hand, seen)
        board.tap(tile)
        board.run(100)  # A glance. The flash filter may hold a light for a frame or two.
        [animal] = board.next_frame().brightest(1)
        assert seen.setdefault(animal, tile) == tile, "an animal changed its egg"
        if animal in hand:
            red, _, blue = eggs[tile]
            found[RASPBERRY if red > blue else BLUEBERRY].append(animal)
        board.skip(_FLIP_MS)
    raise AssertionError("Nobody won")
