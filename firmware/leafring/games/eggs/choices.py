"""Where an egg hunt waits: for a person's press, the helping hand's steering or a computer."""

from leafring.api import GO, TICK, Match, Picture, Script, Stage
from leafring.games.eggs import players, words
from leafring.games.eggs.art import ANIMALS, DIE, EGGS, HABITATS
from leafring.games.eggs.path import CLOUD, EGG_TILES, EGGSHELL, NEST_TILES, PATH, nest_at
from leafring.games.eggs.rules import Hunt
from leafring.games.eggs.view import HuntView
from leafring.games.shared import CALL_MS, POINT_MS, RULEBOOK, THINK_MS, showing, until_pressed

LANDING_MS, _CARDS_MS, _TOO_SOON_MS, _STEERING_MS = 1200, 2000, 400, 2000


class Choices:
    """One method for each question. Each shows it, waits, and returns the answer."""

    def __init__(self, stage: Stage, match: Match, view: HuntView) -> None:
        self._stage, self._match, self._view = stage, match, view
        self._hunt: Hunt = match.position
        self._slips = [0] * len(match.players)  # How often each has taken a wrong way.

    def roll(self, opens_turn: bool) -> Script[None]:
        """GO rolls, from the moment that the turn opens. Any tile shows the cards again."""
        stage, mover = self._stage, self._match.mover
        stage.depict({GO: "game die"})
        if not mover.computer:
            yield from stage.ask((GO,), quick=True, meanwhile=self._invite_roll(opens_turn))
            return
        if opens_turn:
            stage.say(words.COMPUTERS_TURN, mover)
        yield from self._show_cards(calls=True) if opens_turn else stage.wait(LANDING_MS)
        yield from showing(stage, self._view.paint_turn, THINK_MS)

    def steps(self) -> Script[int]:
        """A nest's button stops there, and GO walks the full count."""
        stage, hunt, mover = self._stage, self._hunt, self._match.mover
        nests = hunt.nests_in_reach()
        if not nests or hunt.steps_to(nests[0]) == hunt.die:
            return hunt.die
        if (yield from self._is_steered()):
            return players.steered_steps(hunt)
        if mover.computer:
            return players.computers_steps(hunt, mover.computer, stage.chance)
        stops = [_button_of(nest) for nest in nests if hunt.steps_to(nest) < hunt.die]
        end, in_reach = place_at(hunt.space + hunt.die), [HABITATS[nest] for nest in nests]
        homes = self._nests_with_cards()
        named = [HABITATS[nest] for nest in homes]
        stage.depict({GO: DIE[hunt.die - 1]})
        stage.say(words.STOP, stops, end, DIE[hunt.die - 1], in_reach, mover, named)
        answers, wanted = _tiles_of(nests) + [GO], [nest for nest in nests if nest in homes]
        best = _tiles_of(wanted) or (_tiles_of(nests) if end == CLOUD else [GO])
        painting = showing(stage, lambda: self._view.paint_stops(nests, best))
        hint = best if stage.buttons.fitted else None  # Folded brightly, they would bury the piece.
        button = yield from stage.ask(answers, hint=hint, keep=not hint, meanwhile=painting)
        steps = hunt.die if button == GO else hunt.steps_to(NEST_TILES.index(button))
        self._slips[mover.number] += players.is_slip(hunt, steps)
        return steps

    def nest(self) -> Script[int]:
        """After a wing or an eggshell, a nest's button picks the nest."""
        stage, hunt, mover = self._stage, self._hunt, self._match.mover
        if (yield from self._is_steered()):
            return players.steered_nest(hunt)
        if mover.computer:
            return players.computers_nest(hunt, mover.computer)
        nests, homes = hunt.nests_with_eggs(), self._nests_with_cards()
        line = words.PEEK if PATH[hunt.space] == EGGSHELL else words.WHERE_TO
        stage.say(line, [_button_of(n) for n in homes], [HABITATS[n] for n in homes], mover)
        best, painting = _tiles_of(homes), showing(stage, self._view.paint_cards)
        tile: int = yield from stage.ask(_tiles_of(nests), hint=best, meanwhile=painting)
        self._slips[mover.number] += tile not in best
        return NEST_TILES.index(tile)

    def nest_and_egg(self) -> Script[tuple[int, int]]:
        """On an eggshell, whoever picks a nest with none of their cards may think again."""
        nest = nest_at(self._hunt.space)
        if nest is None:
            nest = yield from self.nest()
        if self._match.mover.computer:
            return nest, (yield from self._computers_egg(nest))
        while (tile := (yield from self._ask_egg(nest))) in NEST_TILES:
            nest = NEST_TILES.index(tile)
        return nest, EGG_TILES.index(tile)

    def _is_steered(self) -> Script[bool]:
        """The board says so when it first steers somebody who has not asked for help."""
        mover = self._match.mover
        if self._slips[mover.number] < players.SLIPS_TO_STEER or self._match.option == RULEBOOK:
            return mover.helped
        if self._slips[mover.number] == players.SLIPS_TO_STEER:
            self._slips[mover.number] += 1
            self._stage.say(words.STEERS, mover)
            yield from self._stage.wait(_STEERING_MS)
        return True

    def depict(self, nest: int, cards: list[int], buttons: dict[int, object]) -> None:
        """The animals that are wanted from a nest, amid the eggs that are left in it."""
        buttons[GO] = [ANIMALS[card] for card in cards] or HABITATS[nest]
        for egg in range(len(EGG_TILES)):
            if egg not in self._hunt.eggs(nest):
                buttons.setdefault(EGG_TILES[egg], None)
        self._stage.depict(buttons)

    def _invite_roll(self, opens_turn: bool) -> Script[None]:
        stage = self._stage

        def counts(_tile: int) -> bool:
            return stage.ms - invited_ms >= _TOO_SOON_MS

        heart = showing(stage, self._view.paint_turn, LANDING_MS)  # After which one rolls again.
        opening = self._show_cards(calls=True) if opens_turn else heart
        yield from until_pressed(stage, opening, lambda _tile: False)
        while True:
            stage.say(words.YOUR_ROLL, self._match.mover)
            invited_ms = stage.ms
            yield from until_pressed(stage, showing(stage, self._view.paint_turn), counts)
            yield from until_pressed(stage, self._show_cards(), lambda _tile: False)

    def _show_cards(self, calls: bool = False) -> Script[None]:
        stage, animals = self._stage, [ANIMALS[card] for card in self._hunt.cards()]
        stage.say(words.CARDS, self._match.mover, animals)
        if calls:
            yield from stage.wait(CALL_MS, self._view.paint_call, exact=True)
        yield from showing(stage, self._view.paint_cards, _CARDS_MS)

    def _ask_egg(self, nest: int) -> Script[int]:
        hunt, cards = self._hunt, self._hunt.cards(nest)
        right = players.helping_egg(hunt, nest, self._match.mover, self._match.hint_chance())
        answers = [EGG_TILES[egg] for egg in hunt.eggs(nest)]
        best = [] if right is None else [EGG_TILES[right]]
        if PATH[hunt.space] == EGGSHELL and not cards:
            best = _tiles_of(self._nests_with_cards())
            answers += best
        self._say_nest(nest, right)
        painting = showing(self._stage, lambda: self._view.paint_nest(nest, cards))
        return self._stage.ask(answers, hint=best, meanwhile=painting)

    def _computers_egg(self, nest: int) -> Script[int]:
        stage, mover, cards = self._stage, self._match.mover, self._hunt.cards(nest)
        remembered = self._match.remembered(players.MEMORY_SPANS[mover.computer - 1])
        egg = players.computers_egg(self._hunt, nest, remembered, stage.chance)
        self._say_nest(nest)
        yield from showing(stage, lambda: self._view.paint_nest(nest, cards), THINK_MS)
        stage.say(words.PICKS_EGG, mover, EGGS[egg])
        stage.sound(TICK)
        stage.buttons.set(EGG_TILES[egg], mover.colour)
        yield from stage.wait(POINT_MS)
        return egg

    def _nests_with_cards(self) -> list[int]:
        return sorted(players.wanted_nests(self._hunt))

    def _say_nest(self, nest: int, hint: int | None = None) -> None:
        stage, mover = self._stage, self._match.mover
        animals = [ANIMALS[card] for card in self._hunt.cards(nest)]
        eggs = [EGGS[egg] for egg in self._hunt.eggs(nest)]
        values = mover, HABITATS[nest], eggs, animals
        self.depict(nest, self._hunt.cards(nest), {})
        if hint is not None:
            stage.say(words.TRY_EGG, *values + (EGGS[hint],))
        elif mover.computer:
            stage.say(words.SEARCHES if animals else words.LOOKS, *values)
        else:
            no_card = words.OTHER_NEST if PATH[self._hunt.space] == EGGSHELL else words.ANY_EGG
            stage.say(words.FIND_EGG if animals else no_card, *values)
        stage.say(words.WHICH_EGG, animals[:2], eggs)  # With three cards here, any egg is right.


def _tiles_of(nests: list[int]) -> list[int]:
    return [NEST_TILES[nest] for nest in nests]


def _button_of(nest: int) -> object:
    return words.NEST_BUTTON(HABITATS[nest], HABITATS[nest].picture)


def place_at(space: int) -> Picture | str:
    nest = nest_at(space)
    return PATH[space % len(PATH)] if nest is None else HABITATS[nest]
