"""A race as it is played, from the first call to the winning leap."""

from leafring.api import HAPPY, MISS, NOTES, ORCHARD, TICK, TILES, Match, Script, Stage, Win, ramp
from leafring.board import GO, hour
from leafring.games import shared
from leafring.games.hedgehogs import players, words
from leafring.games.hedgehogs.baskets import Baskets
from leafring.games.hedgehogs.orchard import FRUIT_FLIGHT_MS, Orchard
from leafring.games.hedgehogs.rules import Flip, Race
from leafring.games.shared import FADE_MS, NOTE_MS, REVEAL_MS, showing, until_pressed

_STANDING_MS, _BEFORE_HOP_MS, _TOO_SOON_MS = 2500, 600, 400

_LEAP = ((523, 80), (659, 80), (784, 80), (1047, 80), (1319, 80), (1568, 160))
_FRUIT = ((0, FRUIT_FLIGHT_MS - 200), (1568, 60), (2093, 140))


class RaceScene:
    on_the_path = Baskets

    def play(self, stage: Stage, match: Match) -> Script[object]:
        self._stage, self._match = stage, match
        self._orchard = Orchard(stage, match, self.on_the_path(stage, match))
        self._race: Race = match.position
        while not self._race.finished:
            self._orchard.paint_ground()
            self._orchard.paint_fruit()
            yield from self._match.open_turn()
            yield from self._turn()
        return self.ending()

    def ending(self) -> object:
        match, race = self._match, self._race
        behind = players.far_behind(race, match, match.moves)
        return Win(match.mover, at=race.positions[race.turn], behind=behind)

    def _turn(self) -> Script[None]:
        """Flips until the turn passes."""
        match, mover = self._match, self._match.mover
        tile, opens_turn = None, True
        while match.mover is mover and not self._race.finished:
            if tile is None:
                choosing = self._computers_tile if mover.computer else self._persons_tile
                tile = yield from choosing(opens_turn)
            flip, opens_turn = self._race.flip(tile), False
            match.see(tile)
            match.save()
            wanted = ORCHARD[self._race.leaves[flip.target]]
            self._stage.depict({GO: wanted, tile: ORCHARD[flip.picture]})
            tile = yield from self._show(flip)
            self._stage.depict({GO: match.mover})
            self._orchard.baskets.catch_up()
            self._orchard.paint_fruit()

    def _show(self, flip: Flip) -> Script[int | None]:
        """Where buttons have no lights, a quick player's next tile cuts it short."""
        stage, mover, began = self._stage, self._match.mover, self._stage.ms
        script = self._hop(flip) if flip.matched else self._miss(flip)
        goes_on = mover.number == flip.player and not (mover.computer or self._race.finished)
        if stage.buttons.fitted or not goes_on:
            yield from script
            return None

        def counts(button: int) -> bool:
            return button not in (GO, flip.tile) and stage.ms - began >= _TOO_SOON_MS

        return (yield from until_pressed(stage, script, counts))

    def _computers_tile(self, opens_turn: bool) -> Script[int]:
        stage, match, orchard = self._stage, self._match, self._orchard
        if opens_turn:
            yield from self._call()
        self._say_turn()
        orchard.paint_turn()
        yield from showing(stage, orchard.paint_fruit, shared.THINK_MS)
        remembered = match.remembered(players.MEMORY_SPANS[match.mover.computer - 1])
        tile = players.computers_tile(self._race, remembered, stage.chance)
        stage.say(words.PICKS_TILE, match.mover, hour(tile))
        stage.sound(TICK)
        orchard.paint_pointing(tile)
        yield from stage.wait(shared.POINT_MS)
        return tile

    def _persons_tile(self, opens_turn: bool) -> Script[int]:
        match = self._match
        arc = players.helping_arc(self._race, match, match.moves, match.hint_chance())
        waiting = self._wait(opens_turn, arc)
        return self._stage.ask(TILES, hint=arc, quick=True, meanwhile=waiting)

    def _call(self) -> Script[None]:
        self._say_turn()
        return self._stage.wait(shared.CALL_MS, self._orchard.paint_call, exact=True)

    def _wait(self, opens_turn: bool, arc: list[int]) -> Script[None]:
        """A tap on GO shows how the race stands."""
        stage, orchard = self._stage, self._orchard
        tapped = opens_turn and (yield from until_pressed(stage, self._call(), bool))
        while True:
            self._say_turn(arc)
            orchard.paint_turn(bare=bool(arc) and not stage.buttons.fitted)
            while not tapped:
                tapped = yield from until_pressed(stage, showing(stage, orchard.paint_fruit), bool)
            stage.sound(TICK)
            self.say_standing()
            standing = showing(stage, orchard.paint_standing, _STANDING_MS)
            tapped = yield from until_pressed(stage, standing, lambda _button: False)

    def _hop(self, flip: Flip) -> Script[None]:
        stage, orchard, everybody = self._stage, self._orchard, self._match.players
        player, rest_ms = everybody[flip.player], REVEAL_MS - _BEFORE_HOP_MS
        stage.say(words.MATCH, ORCHARD[flip.picture].name)
        stage.sound(((NOTES[flip.picture], NOTE_MS),))
        orchard.paint_flip(flip, 100)
        yield from stage.wait(_BEFORE_HOP_MS)
        if flip.jumped:
            stage.say(words.LEAP, player, [everybody[rival] for rival in flip.jumped])
        stage.sound(_LEAP if flip.jumped else HAPPY)
        orchard.baskets.follow()
        orchard.paint_fruit()
        yield from stage.wait(
            rest_ms, lambda ms: orchard.paint_hop(ms, flip, ramp(rest_ms - ms, FADE_MS, 0, 100))
        )
        for fruit in flip.taken:
            yield from self._take(flip, fruit)

    def _take(self, flip: Flip, fruit: int) -> Script[None]:
        stage, orchard, everybody = self._stage, self._orchard, self._match.players
        stage.say(words.TAKES, everybody[flip.player], everybody[fruit].picture)
        stage.sound(_FRUIT)
        orchard.baskets.hand_over(fruit, None)
        yield from stage.wait(
            FRUIT_FLIGHT_MS, lambda ms: orchard.paint_fruit_flight(ms, flip, fruit), exact=True
        )
        orchard.baskets.hand_over(fruit, flip.player)

    def _miss(self, flip: Flip) -> Script[None]:
        stage, wanted = self._stage, self._race.leaves[flip.target]
        stage.say(words.OTHER, ORCHARD[flip.picture].name, ORCHARD[wanted].name)
        stage.sound(((NOTES[flip.picture], NOTE_MS), (0, 450)) + MISS)
        return stage.wait(
            REVEAL_MS + FADE_MS,
            lambda ms: self._orchard.paint_flip(flip, ramp(ms - REVEAL_MS, FADE_MS, 100, 0)),
        )

    def say_standing(self) -> None:
        """Who carries which fruit."""
        everybody, mover = self._match.players, self._match.mover
        fruit = [[everybody[each].picture for each in carried] for carried in self._race.fruit]
        standing = [
            (words.CARRIES if carried else words.CARRIES_NOTHING)(player, carried)
            for player, carried in zip(everybody, fruit)
        ]
        line = words.FRUIT if fruit[mover.number] else words.NO_FRUIT
        self._stage.say(line, standing, mover, fruit[mover.number])

    def _say_turn(self, arc: list[int] | None = None) -> None:
        mover, wanted = self._match.mover, ORCHARD[self._race.wanted()].name
        self._stage.depict({GO: wanted})
        self._stage.say(words.LOOKS_FOR if mover.computer else words.FIND, mover, wanted)
        if arc:
            hint = words.TRY_TILES if arc[1:] else words.TRY_TILE
            self._stage.say(hint, mover, wanted, hour(arc[0]), hour(arc[-1]))
