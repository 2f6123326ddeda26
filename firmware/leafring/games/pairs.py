"""Six pairs of pictures hide under the twelve tiles. Press two tiles to turn them over.
If they match, the pair is yours and you go again. Whoever finds the most pairs wins.
"""

from leafring.api import GO, HAPPY, MISS, NOTES, ORCHARD, PINK, TILES
from leafring.api import Game, Line, Match, Score, Script, Stage, State, Win

PAIRS = {"six pairs": 6, "four pairs": 4, "three pairs": 3}
MEMORY_SPANS = (2, 5, 12)  # The tiles that a computer of each strength remembers.

GAME = Game(
    "Pairs",
    players=(1, 4),
    mascot="cherries",
    colour=PINK,
    helps=True,
    computers=True,
    sheet="orchard",
    intro="Each button hides a picture. Find two that are the same!",
    options=["six pairs", "four pairs", "three pairs"],
)

WHO = ["player", ORCHARD, range(1, 7)]  # What the lines' fields can hold.
PICK = Line("{0}'s turn: press a tile", "{0}", 0, spoken="{0}, pick a button.", fields=WHO)
TWIN = Line(
    "{0}'s turn: find the other {1}", "{0}, find", 0, 1, spoken="Find the other {1}.", fields=WHO
)
THINKS = Line("{0} is looking for a pair", "{0}", 0, fields=WHO)
SEEKS = Line("{0} is looking for the {1}", "{0}, find", 0, 1, fields=WHO)
FOUND = Line("A pair! {0} has {2}", "A pair!", 1, 1, spoken="A pair! {0} has {2}.", fields=WHO)
OTHER = Line("That is the {0}, not the {1}", "{0}", 0, spoken="That's the {0}.", fields=[ORCHARD])
TRIES = Line("{0} {0:try|tries}")


def play(stage: Stage, match: Match) -> Script[object]:
    if match.moves and not hasattr(match.state(), "cards"):  # The board then puts it aside.
        raise ValueError("the match that waits is of another game called pairs")
    pictures = stage.chance.mixed(range(len(ORCHARD)))[: PAIRS[match.option]]
    cards = stage.chance.mixed(pictures * 2 + [None] * (len(TILES) - 2 * len(pictures)))
    # `cards` has the picture under each tile, or None, and `up` the tiles that lie face up.
    state = match.state(cards=cards, up=[], found=[[] for _ in match.players], tries=0)
    while any(card is not None for card in state.cards):
        paint(stage, match, state)
        depict(stage, state)
        if len(state.up) == 2:
            yield from compare(stage, match, state)
            continue
        tile = yield from choose(stage, match, state)
        state.up.append(tile)
        match.see(tile)
        match.save()
        stage.sound([(NOTES[state.cards[tile]], 350)])
    depict(stage, state)
    if len(match.players) == 1:
        # Who forgets nothing needs about three tries for every two pairs.
        stars = 12 - (state.tries - 3 * len(pictures) // 2) // 2
        return Score(state.tries, TRIES, stars=stars, low_is_best=True)
    pairs = [len(found) for found in state.found]
    winners = [each for each in match.players if pairs[each.number] == max(pairs)]
    behind = [each for each in match.players if pairs[each.number] <= max(pairs) - 3]
    return Win(*winners, behind=behind)


def choose(stage: Stage, match: Match, state: State) -> Script[int]:
    mover = match.mover
    down = [tile for tile in TILES if state.cards[tile] is not None and tile not in state.up]
    wanted = state.cards[state.up[0]] if state.up else None
    if wanted is not None:
        stage.say(SEEKS if mover.computer else TWIN, mover, ORCHARD[wanted])
    else:
        stage.say(THINKS if mover.computer else PICK, mover)
    twin = [tile for tile in down if state.cards[tile] == wanted]
    if mover.computer:
        yield from stage.wait(1800)
        return stage.chance.pick(likely(match, state, down, twin))
    # The more help a player gets, the fewer other tiles glow as brightly as the twin.
    others = match.hint_chance().mixed([tile for tile in down if tile not in twin])
    hint = twin + others[: (11 - mover.help_level) * len(others) // 20]
    is_helped = twin and mover.help_level
    tile: int = yield from stage.ask(down, hint=hint if is_helped else [], keep=True)
    return tile


def likely(match: Match, state: State, down: list[int], twin: list[int]) -> list[int]:
    """Where a computer looks: for a pair that it remembers, or else at a tile that is new to it."""
    remembered = match.remembered(MEMORY_SPANS[match.mover.computer - 1])
    known = [tile for tile in down if tile in remembered]
    seen = [state.cards[tile] for tile in known]
    pairs = twin if state.up else [tile for tile in known if seen.count(state.cards[tile]) == 2]
    sure = [tile for tile in pairs if tile in known]
    return sure or [tile for tile in down if tile not in known] or down


def compare(stage: Stage, match: Match, state: State) -> Script[None]:
    """Both tiles stay face up until everybody has seen them."""
    mover, (first, second) = match.mover, state.up
    wanted, picture = state.cards[first], state.cards[second]
    state.up, state.tries = [], state.tries + 1
    if picture == wanted:
        state.cards[first] = state.cards[second] = None
        state.found[mover.number].append(picture)
        stage.say(FOUND, mover, ORCHARD[picture], len(state.found[mover.number]))
        stage.sound(((NOTES[picture], 350), (0, 100)) + HAPPY)
        yield from stage.wait(1500)
        paint(stage, match, state)
        yield from stage.wait(500)
        match.save()
    else:
        stage.say(OTHER, ORCHARD[picture], ORCHARD[wanted])
        stage.sound(((NOTES[picture], 350), (0, 100)) + MISS)
        yield from stage.wait(2200)
        yield from match.next_turn()


def depict(stage: Stage, state: State) -> None:
    """For the page: the tiles that are gone or face up, and each player's pairs."""
    buttons: dict[int, object] = {tile: None for tile in TILES if state.cards[tile] is None}
    for tile in state.up:
        buttons[tile], buttons[GO] = ORCHARD[state.cards[tile]], ORCHARD[state.cards[state.up[0]]]
    stage.depict(buttons, won=[[ORCHARD[each] for each in found] for found in state.found])


def paint(stage: Stage, match: Match, state: State) -> None:
    """A picture that is face up shines on its two leaves. A pair has its finder's colour there."""
    lights = {picture: (ORCHARD[picture].colour, 10) for picture in stage.leaf_order}
    for player in match.players:
        for picture in state.found[player.number]:
            lights[picture] = player.colour, 70
    for tile in TILES:  # Those still in play show whose turn it is.
        stage.buttons.set(tile, match.mover.colour, 0 if state.cards[tile] is None else 30)
    for tile in state.up:
        colour = ORCHARD[state.cards[tile]].colour
        lights[state.cards[tile]] = colour, 100
        stage.buttons.set(tile, colour, 100 if stage.buttons.fitted else 50)
    for leaf, picture in enumerate(stage.leaf_order):
        stage.ring.set(leaf, *lights[picture])
