"""One game under way: who plays it, and how it stands."""

import json

from leafring.api import arguments, seats, tunes
from leafring.api.backstage import TURN_GAP_MS
from leafring.api.chance import Chance, seeded
from leafring.api.lines import Line
from leafring.api.seats import Seat
from leafring.compat import TYPE_CHECKING, Any, Script, Sequence, const

if TYPE_CHECKING:
    from leafring.api.stage import Stage

# With the rest of a match, both stay within what a save may have.
_MOST_STATE_BYTES = const(2000)
_MOST_LISTS = const(80)
_LONGEST_MEMORY = const(14)  # Of a computer, in places.
_LONGEST_WAIT_MS = const(8000)  # For hands to come off. A child may drum for ever.

TURN = Line(spoken="{0}, it's your turn.", fields=["player"], key="turn")
NEXT = Line(full="{0} is next.", fields=["player"], key="computers-turn")
_HANDS_OFF = Line(
    "Hands off: {0} is next",
    spoken="Wait, please. {0} is next.",
    fields=["player"],
    key="hands-off",
)


class Player:
    def __init__(self, number: int, seat: Seat, role: int, help_level: int = 0) -> None:
        self.number = number
        self.name, self.picture, self.colour = seat.name, seat.picture, seat.colour
        self.tile = seat.tile
        self.helped = role == seats.HELPED
        self.help_level = help_level if self.helped else 0
        self.computer = seats.strength(role)
        self._seat, self._role, self._help = seat, role, help_level

    def __repr__(self) -> str:
        return self.name


class State:
    """Its attributes are the game's own."""

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...
        def __setattr__(self, name: str, value: object) -> None: ...


class PlainPosition:
    """The position of a game that has no class of its own for that."""

    def __init__(self, record: dict[str, Any] | None) -> None:
        self.turn: int = record["turn"] if record else 0
        self.values = State()
        for name, value in (record["state"] if record else {}).items():
            setattr(self.values, name, value)

    def record(self) -> dict[str, Any]:
        return {"turn": self.turn, "state": _copied(self.values.__dict__)}


class Match:
    position: Any

    def __init__(
        self, stage: "Stage", players: Sequence[Player], seed: int = 0, option: str = ""
    ) -> None:
        self._stage, self._players, self._option = stage, tuple(players), option
        self._seed = seed  # Of its hints.
        self._implied = ""  # The house rules that a save need not name.
        self._moves = 0
        self._seen: list[int] = []  # Each place once, the latest last.
        self._saved = b""  # The position's record at the last save, as JSON.
        stage._match = self

    @property
    def players(self) -> tuple[Player, ...]:
        return self._players

    @property
    def mover(self) -> Player:
        turn: int = self.position.turn
        return self._players[turn]

    @property
    def moves(self) -> int:
        return self._moves

    @property
    def option(self) -> str:
        return self._option

    def state(self, **first_values: Any) -> State:
        if type(self.position) is not PlainPosition:
            raise ValueError("a game with `position=` has no state. Use match.position")
        values = self.position.values
        for name, value in _copied(first_values).items():
            if not hasattr(values, name):
                setattr(values, name, value)
        return values

    def save(self) -> None:
        self._take_record()
        self._moves += 1
        self._stage._back.begin_lull()

    def next_turn(self, player: Player | None = None) -> Script[None]:
        players = self._players
        if player is None:
            player = players[(self.position.turn + 1) % len(players)]
        elif player not in players:
            arguments.refuse("what next_turn() gets", "one of match.players", player)
        self.position.turn = players.index(player)
        self.save()
        if players[1:]:
            yield from self.open_turn()
            self._announce()

    def open_turn(self) -> Script[None]:
        """Waits for the pressing to stop, so that no child spends another's turn."""
        stage, back, mover = self._stage, self._stage._back, self.mover
        said, end = back.said, stage._ms + _LONGEST_WAIT_MS * (len(self._players) > 1)
        while back.quiet_ms < TURN_GAP_MS and stage._ms < end and not mover.computer:
            if back.press is not None:
                back.say(_HANDS_OFF(mover))
            yield None
        back.said, back.settled = said, True
        back.play(tunes.CALLS[mover._seat.number])

    def hint_chance(self) -> Chance:
        """The same until the next move, even after a power cut: two hints would tell too much."""
        return seeded(self._seed | self._moves % 4096 << 16)

    def see(self, place: int) -> None:
        others = [seen for seen in self._seen if seen != place]
        self._seen = (others + [arguments.whole(place, "a place", 0, 999)])[-_LONGEST_MEMORY:]

    def remembered(self, span: int) -> list[int]:
        return self._seen[-arguments.whole(span, "span", 1, _LONGEST_MEMORY) :]

    def _announce(self) -> None:
        if self._players[1:]:
            self._stage._back.say((NEXT if self.mover.computer else TURN)(self.mover))

    def _take_record(self) -> None:
        position, last = self.position, len(self._players) - 1
        arguments.whole(getattr(position, "turn", None), "the position's turn", 0, last)
        if type(record := position.record() if hasattr(position, "record") else None) is not dict:
            arguments.refuse("what the position's record() returns", "a dict", record)
        text = json.dumps(record, separators=(",", ":")).encode()
        frame = len('{"turn":0,"state":}')
        lists = text.count(b"[") + text.count(b"{") - 1
        if len(text) - frame > _MOST_STATE_BYTES or lists > _MOST_LISTS:
            limits = f"{_MOST_STATE_BYTES} characters and {_MOST_LISTS} lists"
            raise ValueError("the state is too large to save. Keep it to " + limits)
        self._saved = text


def _copied(value: Any) -> Any:
    """It refuses what would not come back from a save as it went in."""
    if value is None or type(value) in (int, bool, str):
        return value
    if isinstance(value, list):
        return [_copied(item) for item in value]
    if not (isinstance(value, dict) and all(isinstance(key, str) for key in value)):
        plain = "whole numbers, text, True, False, None, lists, and dicts with text as keys"
        arguments.refuse("the state", "made of " + plain, value)
    return {key: _copied(item) for key, item in value.items()}
