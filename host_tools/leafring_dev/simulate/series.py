"""Plays games through the real rules, the real computers and the real helping hand."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from leafring.api import TILES, Match, Player, Score, Stage, Win
from leafring.api.match import PlainPosition
from leafring.api.seats import FIRST_HELP, HELPED, SEATS
from leafring.apps import helping_hand
from leafring.games import imported
from leafring.games.eggs import players as egg_players
from leafring.games.eggs.path import NEST_COUNT, nest_at
from leafring.games.eggs.rules import DIE_FACES, FLY, ROLL, WALK, Hunt
from leafring.games.hedgehogs import players as race_players
from leafring.games.hedgehogs.rules import Race
from leafring.games.shared import RULEBOOK
from leafring_dev.simulate import pace
from leafring_dev.simulate.people import Mind, Model, guess
from leafring_host import games, saved

# How a person finds the way in Egg Hunt.
TO_OWN_NESTS = "goes to the nearest nest with a card, which is also the brightest button"
ONLY_GO = "never stops early, and picks any nest"
ANYWHERE = "presses any button that glows"


@dataclass(frozen=True)
class Guest:
    role: int
    remembers: int = 0  # Flips, for a person.
    walks: str = TO_OWN_NESTS
    begins: bool = False  # Joins first. If nobody does, the guests begin in turn.


@dataclass(frozen=True)
class Outcome:
    winners: list[int]  # Which of the guests.
    minutes: float  # It leaves out the time that computers take to choose.


def series(
    game_id: str, guests: Sequence[Guest], model: Model, seed: int, length: int, rules: str = ""
) -> Iterator[Outcome]:
    """Games in a row on one board. Unless a guest `begins`, the seed decides who does."""
    rng, game = random.Random(seed), games.load(game_id).game
    first = next((number for number, guest in enumerate(guests) if guest.begins), seed)
    order = [(first + place) % len(guests) for place in range(len(guests))]
    seated, levels = [guests[number] for number in order], [FIRST_HELP] * len(SEATS)
    roles, stage = [guest.role for guest in seated], saved.stage(rng.randrange(1 << 29))
    for _ in range(length):
        players = [Player(n, SEATS[n], role, levels[n]) for n, role in enumerate(roles)]
        minds = [model(guest.remembers or 1, rng) for guest in seated]
        match = Match(stage, players, rng.randrange(1 << 16), rules or game._options[0])
        match.position = game._position(stage, match, None) if game._position else PlainPosition({})
        playing = _Game(seated, minds, rng, stage, match)
        ending, winners = _PLAY[game_id](playing, match.position), players
        if isinstance(ending, Score):
            helping_hand.adjust_alone(levels, players[0], ending._stars)
        else:
            winners = list(ending._players)
            newly = helping_hand.newly_helped(players, winners, ending._behind)
            helping_hand.adjust(levels, players, winners, newly)
            roles = [HELPED if player in newly else player._role for player in players]
        yield Outcome([order[winner.number] for winner in winners], playing.ms / 60_000)


@dataclass
class _Game:
    guests: list[Guest]
    minds: list[Mind]
    rng: random.Random
    stage: Stage
    match: Match
    ms: int = 0

    def show(self, place: int, thing: int) -> None:
        self.match.see(place)
        for mind in self.minds:
            mind.see(place, thing)


def _race(game: _Game, race: Race) -> Win | Score:
    match, chance, flips = game.match, game.stage.chance, 0
    while race.winner is None:
        if strength := match.mover.computer:
            remembered = match.remembered(race_players.MEMORY_SPANS[strength - 1])
            tile = race_players.computers_tile(race, remembered, chance)
        else:
            arc = race_players.helping_arc(race, match, flips, chance)
            tile = guess(game.minds[race.turn], arc or list(TILES), [race.wanted()], game.rng)
        flip = race.flip(tile)
        flips += 1
        game.show(tile, flip.picture)
        game.ms += pace.THOUGHT_MS + pace.tile_ms(flip)
    if score := match.position.score:
        return Score(flips, "flips", stars=score.stars)
    return Win(match.mover, behind=race_players.far_behind(race, match, flips))


def _hunt(game: _Game, hunt: Hunt) -> Win:
    match, slips = game.match, [0] * hunt.player_count
    while hunt.winner is None:
        if hunt.expects == ROLL:
            hunt.roll(1 + game.stage.chance.below(DIE_FACES))
            game.ms += pace.THOUGHT_MS + pace.roll_ms(hunt.die)
        elif hunt.expects == WALK:
            steps = _steps(game, hunt, slips)
            game.ms += pace.walk_ms(steps, hunt.walk(steps))
        elif hunt.expects == FLY:
            hunt.fly(_nest(game, hunt, slips))
            game.ms += pace.FLIGHT_MS
        else:
            nest = nest_at(hunt.space)
            nest = _nest(game, hunt, slips) if nest is None else nest
            flip = hunt.flip(nest, _egg(game, hunt, nest))
            game.show(egg_players.place_of(nest, flip.egg), flip.animal)
            game.ms += pace.CHOICE_MS + pace.egg_ms(flip.hatched)
    return Win(match.mover, behind=egg_players.far_behind(hunt, match))


def _way(game: _Game, slips: list[int]) -> str:
    """A person who is not steered takes the time to choose."""
    mover = game.match.mover
    if slips[mover.number] >= egg_players.SLIPS_TO_STEER and game.match.option != RULEBOOK:
        game.ms += pace.STEERING_MS * (slips[mover.number] == egg_players.SLIPS_TO_STEER)
        slips[mover.number] += 1
    elif not mover.helped:
        game.ms += pace.CHOICE_MS
        return game.guests[mover.number].walks
    return TO_OWN_NESTS


def _steps(game: _Game, hunt: Hunt, slips: list[int]) -> int:
    if strength := game.match.mover.computer:
        return egg_players.computers_steps(hunt, strength, game.stage.chance)
    nests = hunt.nests_in_reach()
    if not nests or hunt.steps_to(nests[0]) == hunt.die:
        return hunt.die
    if (way := _way(game, slips)) == TO_OWN_NESTS:
        return egg_players.steered_steps(hunt)
    steps = hunt.die if way == ONLY_GO else game.rng.choice([*map(hunt.steps_to, nests), hunt.die])
    slips[hunt.turn] += egg_players.is_slip(hunt, steps)
    return steps


def _nest(game: _Game, hunt: Hunt, slips: list[int]) -> int:
    if strength := game.match.mover.computer:
        return egg_players.computers_nest(hunt, strength)
    if _way(game, slips) == TO_OWN_NESTS:
        return egg_players.steered_nest(hunt)
    nest = game.rng.choice(hunt.nests_with_eggs())
    slips[hunt.turn] += not hunt.cards(nest)
    return nest


def _egg(game: _Game, hunt: Hunt, nest: int) -> int:
    mover, chance = game.match.mover, game.stage.chance
    if mover.computer:
        remembered = game.match.remembered(egg_players.MEMORY_SPANS[mover.computer - 1])
        return egg_players.computers_egg(hunt, nest, remembered, chance)
    if (pointed := egg_players.helping_egg(hunt, nest, mover, chance)) is not None:
        return pointed
    places = [egg_players.place_of(nest, egg) for egg in hunt.eggs(nest)]
    return guess(game.minds[hunt.turn], places, hunt.cards(nest), game.rng) // NEST_COUNT


def _pairs(game: _Game, _position: object) -> Win | Score:
    """Its rules are its script, so that is run, with the people's answers in place of `ask`."""
    stage, match = game.stage, game.match

    def ask(down: list[int], hint: list[int], **_look: object) -> Iterator[int]:
        yield pace.CHOICE_MS
        state, mind = match.state(), game.minds[match.mover.number]
        seen = [picture for tile, picture in mind.recall().items() if tile in down]
        wanted = [state.cards[tile] for tile in state.up] or [p for p in seen if seen.count(p) > 1]
        tile = guess(mind, hint or down, wanted, game.rng)
        game.show(tile, state.cards[tile])
        return tile  # type: ignore[return-value]

    stage.ask = ask  # type: ignore[assignment, method-assign]
    script = imported("pairs", is_own=False).play(stage, match)
    try:
        while True:
            rest_ms = next(script)
            stage._back.advance(rest_ms or 0, None, pace.THOUGHT_MS, 0)
            game.ms += rest_ms or 0
    except StopIteration as end:
        ending: Win | Score = end.value
        return ending


_PLAY: dict[str, Callable[..., Win | Score]] = {
    "hedgehogs": _race,
    "eggs": _hunt,
    "lap": _race,
    "pairs": _pairs,
}
