"""An egg hunt as it is played: each move is chosen, made, and then shown."""

from leafring.api import GO, HAPPY, MISS, NOTES, TICK, YES, Match, Script, Stage, Win, ramp
from leafring.games.eggs import path, words
from leafring.games.eggs.art import ANIMALS, DIE, EGGS, HABITATS
from leafring.games.eggs.choices import LANDING_MS, Choices, place_at
from leafring.games.eggs.path import EGG_TILES, NEST_SPACES, PATH, SPACE_COUNT, nest_at
from leafring.games.eggs.players import far_behind, place_of
from leafring.games.eggs.rules import DIE_FACES, FLY, ROLL, WALK, Hunt
from leafring.games.eggs.view import HATCH_MS, HuntView
from leafring.games.shared import FADE_MS, NOTE_MS, REVEAL_MS, showing

_RATTLE_MS, _COUNT_MS, _STEP_MS = 360, 300, 240
_FLIGHT_MS, _CRACK_MS, _SCORE_MS = 900, 900, 1400

_NEST_NOTES = (523, 587, 659, 784, 880, 1047, 1175, 1319, 1568)
_RATTLE = ((1319, 20), (0, 40), (1047, 20), (0, 60), (1568, 20), (0, 80), (1047, 20))
_CRACK = ((0, 150), (2093, 20), (0, 130), (2093, 20), (0, 80), (2093, 20))
_CHIRP = ((1568, 60), (2093, 100), (0, 60))
_PEEP = 2 * _CHIRP + ((1047, 90), (1319, 90), (1568, 90), (1760, 90), (2093, 300))
_SOAR = ((784, 120), (1047, 120), (1319, 120), (1568, 300))
_SINK = ((659, 200), (587, 200), (440, 200), (392, 400))
_LANDINGS = {path.HEART: HAPPY, path.WING: _SOAR, path.EGGSHELL: YES, path.CLOUD: _SINK}


class HuntScene:
    def play(self, stage: Stage, match: Match) -> Script[object]:
        self._stage, self._match = stage, match
        self._hunt: Hunt = match.position
        self._view = HuntView(stage, match)
        self._choose, hunt = Choices(stage, match, self._view), self._hunt
        while not hunt.finished:
            yield from self._turn()
        return Win(match.mover, at=hunt.hatched[hunt.turn][-1], behind=far_behind(hunt, match))

    def _turn(self) -> Script[None]:
        """Goes by what the rules expect next, so that a game resumes in the middle of a turn."""
        hunt, choose = self._hunt, self._choose
        self._mover, opens_turn = self._match.mover, True
        self._view.turn_to(hunt.turn)
        self._view.paint_turn()
        yield from self._match.open_turn()
        yield None  # With the question too, this frame would be late.
        while self._match.mover is self._mover and not hunt.finished:
            if hunt.expects == ROLL:
                yield from choose.roll(opens_turn)
                yield from self._roll()
            elif hunt.expects == WALK:
                yield from self._walk((yield from choose.steps()))
            elif hunt.expects == FLY:
                yield from self._fly((yield from choose.nest()))
            else:
                nest, egg = yield from choose.nest_and_egg()
                yield from self._flip(nest, egg)
                self._stage.depict({})
            opens_turn = False

    def _roll(self) -> Script[None]:
        """The die counts out lit spaces ahead of the piece."""
        stage, die = self._stage, 1 + self._stage.chance.below(DIE_FACES)
        self._hunt.roll(die)
        self._match.save()
        stage.say(words.ROLLED, self._mover, die, DIE[die - 1])
        stage.depict({GO: DIE[die - 1]})
        stage.sound(_RATTLE)
        yield from stage.wait(_RATTLE_MS, exact=True)
        for count in range(1, die + 1):
            stage.sound(((NOTES[count - 1], _COUNT_MS // 2),))
            self._view.paint_turn(count)
            yield from stage.wait(_COUNT_MS, exact=True)
        yield from stage.wait(_COUNT_MS, exact=True)

    def _walk(self, steps: int) -> Script[None]:
        stage, start = self._stage, self._hunt.space
        self._hunt.walk(steps)
        self._match.save()
        stage.say(words.WALKS, self._mover, place_at(start + steps))
        for step in range(1, steps + 1):
            stage.sound(TICK)
            self._view.paint_walk(start + step)
            self._view.depict(start + step)
            yield from stage.wait(_STEP_MS, exact=True)
        yield from self._land((start + steps) % SPACE_COUNT)

    def _fly(self, nest: int) -> Script[None]:
        start = self._hunt.space
        self._hunt.fly(nest)
        self._match.save()
        self._stage.say(words.FLIES, self._mover, HABITATS[nest])
        self._stage.sound(_SOAR)
        yield from self._glide(start, (NEST_SPACES[nest] - start) % SPACE_COUNT)
        yield from self._land(NEST_SPACES[nest])

    def _land(self, space: int) -> Script[None]:
        """Each kind of space has its own tune."""
        stage, kind, nest = self._stage, PATH[space], nest_at(space)
        stage.depict({GO: place_at(space)})
        if kind in _LANDINGS:
            stage.say(words.LANDINGS[kind], self._mover)
            stage.sound(_LANDINGS[kind])
        elif nest is not None and self._hunt.eggs(nest):
            stage.sound(((_NEST_NOTES[nest], NOTE_MS),))
        else:
            stage.say(words.NO_EGG, self._mover, place_at(space))
            stage.sound(MISS)
        self._view.paint_walk(space)
        if kind != path.HEART:  # There, GO is to glow while the voice says "Roll again".
            yield from stage.wait(LANDING_MS, exact=True)
        if kind == path.CLOUD:
            yield from self._glide(space, -space)
        stage.depict({})

    def _glide(self, start: int, steps: int) -> Script[None]:
        def paint(ms: int) -> None:
            head = start + ramp(ms, _FLIGHT_MS - _STEP_MS, 0, steps)
            self._view.paint_walk(head, 1 if steps > 0 else -1)

        self._view.depict(start + steps)
        return self._stage.wait(_FLIGHT_MS, paint, exact=True)

    def _flip(self, nest: int, egg: int) -> Script[None]:
        stage, view, cards = self._stage, self._view, self._hunt.cards(nest)
        flip = self._hunt.flip(nest, egg)
        self._match.see(place_of(nest, egg))
        self._match.save()
        animal, note = ANIMALS[flip.animal], ((_NEST_NOTES[nest], NOTE_MS),)
        self._choose.depict(nest, cards, {EGG_TILES[egg]: animal})

        def paint(ms: int) -> None:
            view.paint_flip(ms, flip, cards, ramp(ms - REVEAL_MS, FADE_MS, 100, 0))

        if not flip.hatched:
            stage.say(words.CLOSES, animal, EGGS[egg])
            stage.sound(note + ((0, 450),) + MISS)
            yield from stage.wait(REVEAL_MS + FADE_MS, paint)
            return
        stage.say(words.FINDS if self._mover.computer else words.HATCHES, animal, self._mover)
        stage.sound(note + _CRACK)
        yield from stage.wait(_CRACK_MS, paint)
        stage.sound(_PEEP)
        view.turn_to(flip.player)
        yield from stage.wait(HATCH_MS, lambda ms: view.paint_hatch(ms, flip), exact=True)
        hatched = [ANIMALS[each] for each in self._hunt.hatched[flip.player]]
        stage.say(words.HATCHED, self._mover, len(hatched), len(self._hunt.hands[0]), hatched)
        # The fanfare is not to begin under the voice.
        yield from showing(stage, view.paint_hatched, _SCORE_MS * (2 if self._hunt.finished else 1))
