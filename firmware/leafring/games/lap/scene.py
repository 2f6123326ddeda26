"""A lap is played as a race is, with its computers and its helping hand. Only the path differs."""

from leafring.api import LED_COUNT, WHITE, Line, Score
from leafring.games.hedgehogs.baskets import Baskets
from leafring.games.hedgehogs.players import LATE_FLIPS
from leafring.games.hedgehogs.scene import RaceScene
from leafring.games.lap.rules import Lap, LapScore
from leafring.games.shared import FAINT, RULEBOOK

FLIPS = Line("{0} {0:flip|flips}", key="flips", fields=["the number of flips"])
SO_FAR = Line(
    "Leaves behind: {0} of {1}. Flips so far: {2}", "Flips: {2}", key="so-far",
    fields=["the leaves hopped", "all the leaves", "the number of flips"],
)  # fmt: skip


class Trail(Baskets):
    _race: Lap

    def paint(self, level: int) -> None:
        """The way that the hedgehog has come."""
        path, lap = self._stage.path, self._race
        self._stage.depict(won=lap.steps)
        path.fill(self._players[0].colour, 2 * level // 3)
        for leaf in range(LED_COUNT if lap.finished else lap.positions[0] + 1, LED_COUNT):
            path.set(leaf, WHITE, FAINT)


class LapScene(RaceScene):
    on_the_path = Trail

    def ending(self) -> Score:
        score: LapScore = self._match.position.score
        helped = score.flips > LATE_FLIPS and self._match.option != RULEBOOK
        return Score(score.flips, FLIPS, stars=score.stars, low_is_best=True, helped=helped)

    def say_standing(self) -> None:
        lap: Lap = self._match.position
        self._stage.say(SO_FAR, lap.steps, len(lap.leaves), lap.flips)
