"""Paints a race. Each method paints one moment."""

from leafring.api import LED_COUNT, ORCHARD, WHITE, Match, Stage, ramp
from leafring.games.hedgehogs.baskets import Baskets
from leafring.games.hedgehogs.rules import Flip, Race
from leafring.games.shared import DIMMED, FAINT, RESTING, WATCHING, paint_call

FRUIT_FLIGHT_MS = 800

_HOP_MS, _LEAP_MS = 300, 500


class Orchard:
    def __init__(self, stage: Stage, match: Match, baskets: Baskets) -> None:
        self._stage, self._ring, self._players = stage, stage.ring, match.players
        self._race: Race = match.position
        self.baskets = baskets
        self._leaves, self._dark = stage.ring.copy(), stage.ring.copy()
        for leaf, picture in enumerate(self._race.leaves):
            self._leaves.set(leaf, ORCHARD[picture].colour, FAINT)

    def paint_ground(self, level: int = DIMMED, but: int = -1, bare: bool = False) -> None:
        """Every hedgehog but one, among faint leaves. On `bare` ground, what is lit stands out."""
        self._stage.lead = self._ring
        self._stage.buttons.clear()
        self._ring.show(self._dark if bare else self._leaves)
        if self.baskets.take_turns:
            self.paint_fruit()
        for player in self._players:
            if player.number != but:
                self._ring.set(self._race.positions[player.number], player.colour, level)

    def paint_fruit(self) -> None:
        """A little below the hedgehogs."""
        if self._stage.path.fitted:
            self.baskets.paint(55)

    def paint_call(self, ms: int) -> None:
        turn = self._race.turn
        self.paint_ground()
        paint_call(self._ring, ms, self._players[turn], self._race.positions[turn])

    def paint_turn(self, bare: bool = False) -> None:
        """The hedgehog to move pulses, and its light seems to flow to the white target."""
        turn = self._race.turn
        self.paint_ground(RESTING, turn, bare)
        self._ring.set(self._race.positions[turn], self._players[turn].colour, pulse=RESTING)
        self._ring.set(self._race.target(), WHITE, 55, pulse=80)

    def paint_pointing(self, tile: int) -> None:
        """A computer shows which tile it is about to flip."""
        self.paint_ground()
        self._ring.set(self._race.target(), WHITE, DIMMED)
        self._stage.buttons.set(tile, self._players[self._race.turn].colour)

    def paint_flip(self, flip: Flip, level: int) -> None:
        """The flipped tile and the two leaves with its picture shine, before anybody has moved."""
        self.paint_ground(WATCHING, flip.player, True)
        self._ring.set(flip.start, self._players[flip.player].colour, WATCHING)
        self._ring.set(flip.target, WHITE, DIMMED)
        self._paint_picture(flip, level)

    def paint_hop(self, ms: int, flip: Flip, twin_level: int) -> None:
        """The hedgehog crosses to its target, over whoever is in the way."""
        colour = self._players[flip.player].colour
        self.paint_ground(ramp(ms, _HOP_MS, WATCHING, RESTING), flip.player, True)
        self._paint_picture(flip, twin_level)
        if flip.jumped:
            self._ring.set(flip.start + ramp(ms, _LEAP_MS, 0, len(flip.jumped) + 1), colour)
        else:
            self._ring.brighten(flip.start, colour, ramp(ms, _HOP_MS, RESTING, 0))
            self._ring.set(flip.target, colour)

    def paint_fruit_flight(self, ms: int, flip: Flip, fruit: int) -> None:
        """One taken fruit flies the long way round, from behind its new carrier."""
        self.paint_ground()
        self.paint_fruit()
        head = flip.target - 1 - ramp(ms, FRUIT_FLIGHT_MS, 0, LED_COUNT - 1)
        self._ring.set(flip.target, self._players[flip.player].colour, RESTING)
        band = self._stage.path if self._stage.path.fitted else self._ring
        band.comet(head, -1, self._players[fruit].colour)

    def paint_standing(self) -> None:
        """The path shines, even on a board where it has to borrow the ring."""
        self.paint_ground()
        self.baskets.paint(100)
        self._stage.lead = self._stage.path

    def _paint_picture(self, flip: Flip, level: int) -> None:
        colour, leaves = ORCHARD[flip.picture].colour, self._race.leaves
        if self._stage.buttons.fitted:
            self._stage.buttons.set(flip.tile, colour, level)
        first = leaves.index(flip.picture)
        self._ring.brighten(first, colour, level)
        self._ring.brighten(leaves.index(flip.picture, first + 1), colour, level)
