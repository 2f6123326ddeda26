"""The lobby's seats: who plays, and who begins."""

from leafring.api import GO, HAPPY, NO, TICK, WHITE, Game, Line, Script, Stage, seats
from leafring.api.backstage import LEAVE_MS, SETTLE_MS, TAP_MS, Backstage
from leafring.api.seats import EMPTY, HELPED, PERSON, SEATS, Seat, strength, taken_seats
from leafring.api.stage import glow
from leafring.api.tunes import CALLS, LEAVE
from leafring.apps.signs import paint_gauge, paint_seat
from leafring.compat import const
from leafring.storage.saves import Progress

# fmt: off
_PLAYER = ("player",)
_READY, _WHO = "Ready? Press the middle button.", "Who is playing? Press your fruit."
TAKE_SEATS = Line(key="take-seats", spoken=_WHO)
PLAYING = Line(
    key="playing", fields=_PLAYER, spoken="{0:and} {0:is playing|are playing}. " + _READY,
    full="{0:and} {0:is playing|are playing}. Who else? Press your fruit. " + _READY,
)
JOINS = Line(key="joins", fields=_PLAYER, spoken="Hello, {0}!")
LEAVES = Line(key="leaves", fields=_PLAYER, spoken="Goodbye, {0}!")
WHO_PLAYS = Line("", "Who plays?", 0, key="who-plays")
WHO_ELSE = Line("Who else plays? Press your fruit", key="who-else", again=_WHO)
SEATED = Line(
    "{0:and} {0:plays|play}. {1} GO starts", key="seated", again=_READY,
    fields=("the players with their roles", "who begins and what the tiles do"),
)
BEGINS = Line("{0} begins.", key="begins", fields=_PLAYER)
TO_JOIN = Line("Press your fruit to join in.", key="to-join")
TO_ADD = Line(
    "The tile after it adds {0:or}.", key="to-add",
    fields=('"help" and "a computer" or one of them',),
)
SOME_HELP = Line("help", key="some-help")
A_COMPUTER = Line("a computer", key="a-computer")
ROLES = (  # From PERSON on.
    Line("{0}", "Person", 0, "person", key="person", fields=_PLAYER, spoken="{0}."),
    Line("{0} (helped)", "Helped", 0, "helping hand", key="helped", fields=_PLAYER,
         spoken="{0}, with help."),
    Line("{0} (easy computer)", "Easy computer", 0, "robot", key="easy", fields=_PLAYER,
         spoken="An easy computer."),
    Line("{0} (fair computer)", "Fair computer", 0, "robot", key="fair", fields=_PLAYER,
         spoken="A fair computer."),
    Line("{0} (hard computer)", "Hard computer", 0, "robot", key="hard", fields=_PLAYER,
         spoken="A hard computer."),
)
# fmt: on

_COMPUTER = const(0xB040FF)
_PIP_LEVEL = const(60)
_LESSER_PEAKS = (64, 64, 80, 64)  # For each seat's colour, a good third of the brightest's light.


class Seating:
    def __init__(self, back: Backstage, progress: Progress, game: Game) -> None:
        self._back, self._progress, self._game = back, progress, game
        self._roles = progress.roles_in(game)
        self._newcomers: list[Seat] = []  # In the order in which they pressed their fruit.
        self._players: list[Seat] = []  # In the order of their turns.
        back.place = "seats"

    def choose(self) -> Script[bool]:
        """True to start. Saying and painting are slow, and so each has a step of its own."""
        back = self._back
        self._line_up()
        self._stage = stage = Stage(back)
        self._paint()
        yield None
        self._tell()
        stage.say(PLAYING if self._ready() else TAKE_SEATS, self._players)
        while True:
            press, is_open = stage.pressed(), stage.ms >= SETTLE_MS
            if press == GO and is_open:
                yield from self._until_go_is_up()
                if back.go_ms >= LEAVE_MS:
                    break
                if self._ready():
                    if self._players[1:]:
                        self._progress.first_seat = self._players[0].number
                    return True
                stage.sound(NO)
            elif press is not None and press != GO:
                yield from self._change(press)
            if press is not None:
                self._paint()
            if is_open and self._ready():
                glow(stage.buttons, GO, self._players[0].colour)
            yield 1000 if is_open else SETTLE_MS - stage.ms
        stage.sound(LEAVE)
        return False

    def _ready(self) -> bool:
        return self._game._fewest <= len(self._players) <= self._game._most

    def _change(self, tile: int) -> Script[None]:
        """A fruit's tile joins. The tile after it steps through the roles, and last to nobody."""
        stage, seat = self._stage, SEATS[tile // seats.TILES_PER_SEAT]
        role = self._roles[seat.number]
        if tile == seat.tile:
            self._join(seat)
            stage.sound(CALLS[seat.number])
        elif tile == seat.role_tile and role != EMPTY:
            later = [other for other in self._game._roles if other > role]
            role = self._roles[seat.number] = later[0] if later else EMPTY
            stage.sound(((1319, 50), (0, 70)) * strength(role) or (HAPPY if later else LEAVE))
        else:
            stage.sound(NO)
            return
        yield None  # The press is answered first.
        self._line_up()
        yield None
        self._tell()
        if tile == seat.tile or role == EMPTY:
            stage.say(JOINS if tile == seat.tile else LEAVES, seat)
        else:  # For the screen and the voice. The caption tells of all.
            everybody = self._back.said
            stage.say(ROLES[role - PERSON], seat)
            self._back.said = everybody
        yield None

    def _join(self, seat: Seat) -> None:
        """Whoever is in already stays in, and keeps their help."""
        for other in [] if seat in self._players else self._players[self._game._most - 1 :]:
            self._roles[other.number] = EMPTY  # It makes room.
        if self._roles[seat.number] != HELPED:
            self._roles[seat.number] = PERSON
        self._newcomers.append(seat)

    def _first_seat(self) -> int:
        """The first to join begins, but a computer does not push past those who kept their seats.

        Where nobody has joined, it is whoever began last time.
        """
        taken = taken_seats(self._roles)
        all_new = all(seat in self._newcomers for seat in taken)
        for seat in self._newcomers:
            if seat in taken and (all_new or not strength(self._roles[seat.number])):
                return seat.number
        return self._progress.first_seat

    def _line_up(self) -> None:
        self._players = taken_seats(self._roles, self._first_seat())

    def _tell(self) -> None:
        stage, roles, players = self._stage, self._roles, self._players
        stage.say(WHO_PLAYS, players)
        if len(players) < self._game._fewest:
            stage.say(WHO_ELSE)
        else:
            named = [ROLES[roles[seat.number] - PERSON](seat) for seat in players]
            stage.say(SEATED, named, self._advice())

    def _advice(self) -> list[object]:
        """Only what holds for this game and these players."""
        advice: list[object] = [BEGINS(self._players[0])] if self._players[1:] else []
        advice.append(TO_JOIN())
        offers = ((HELPED, SOME_HELP), (seats.EASY_COMPUTER, A_COMPUTER))
        if offered := [line() for role, line in offers if role in self._game._roles]:
            advice.append(TO_ADD(offered))
        return advice

    def _paint(self) -> None:
        """On the ring, taken seats are bright, the one that begins pulses, and pips show roles.

        A free seat's button beckons.
        """
        stage, ring, buttons = self._stage, self._stage.ring, self._stage.buttons
        stage.clear()
        for seat in SEATS:
            role, lesser = self._roles[seat.number], _LESSER_PEAKS[seat.number]
            if role == EMPTY:
                ring.set(2 * seat.tile, seat.colour, 10)
                buttons.set(seat.tile, seat.colour, lesser, pulse=30)
                continue
            begins = seat is self._players[0]
            paint_seat(stage, seat, 100 if begins else 75, 60 * begins)
            glow(buttons, seat.tile, seat.colour)
            colour = _COMPUTER if strength(role) else WHITE if role == HELPED else seat.colour
            buttons.set(seat.role_tile, colour, lesser, pulse=55)
            for pip in range(strength(role) + (role == HELPED)):
                ring.set(2 * seat.role_tile + pip, colour, _PIP_LEVEL)
        if not buttons.fitted:  # They would hide the pips.
            buttons.clear()

    def _until_go_is_up(self) -> Script[None]:
        """Holding it leads back to the choice of game, as it leads out of a game."""
        back, stage = self._back, self._stage
        stage.sound(TICK)
        for seat in self._players:
            paint_seat(stage, seat)
        while back.down >> GO & 1 and back.go_ms < LEAVE_MS:
            if back.go_ms > TAP_MS:
                paint_gauge(stage, back.go_ms)
            yield None
