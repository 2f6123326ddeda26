"""All that a family would miss after a power cut, and its files. See docs/formats.md.

A match that waits is only its file. A disk that fails never stops play: what it has not taken
stays in memory, and the next lull tries again.
"""

from leafring import games, loader
from leafring.api import Game, Match, Player
from leafring.api.seats import EMPTY, FIRST_HELP, HARD_COMPUTER, PERSON, SEATS
from leafring.compat import Callable, Sequence, const
from leafring.storage.disk import Disk
from leafring.storage.save_format import FILE, FOLDER, MOST_MOVES, as_json, match_file, sealed

UNPLAYABLE = "the game cannot go on with it"  # For any reason but this or LATER, a file is damaged.

_USUAL_SHEET = const("orchard")
LIMIT_BYTES = const(4096)
MOST_KEPT = const(9)  # Copies of one file.
_MOST_ENTRIES = const(50)  # Beyond these, the help and the scores of games that are gone go too.


def kept_name(name: str, number: int = 1) -> str:
    """Where a file that is not in use is put aside, when another needs its place."""
    return name[:-4] + ("-kept.txt" if number == 1 else f"-kept-{number}.txt")


def roles_of(players: Sequence[Player]) -> list[int]:
    """One for each seat."""
    taken = {player._seat: player._role for player in players}
    return [taken.get(seat, EMPTY) for seat in SEATS]


def written(match: Match) -> bytes:
    """A built-in game's stays within the 512 bytes that littlefs stores without an erase."""
    players = match.players
    part: dict[str, object] = {"roles": roles_of(players), "moves": min(match._moves, MOST_MOVES)}
    if players[0]._seat.number > players[-1]._seat.number:
        part["first"] = players[0]._seat.number
    if any(player.helped for player in players):
        part["help"] = [player._help for player in players]
    if match._seed:
        part["seed"] = match._seed
    if any(player.computer for player in players):
        part["seen"] = match._seen
    if match._option != match._implied:
        part["option"] = match._option
    return sealed(as_json(part)[:-1] + b',"position":' + match._saved + b"}")


class Progress:
    """It is also a `Disk`, whose writes wait for a lull."""

    def __init__(
        self, disk: Disk | None = None, tell: Callable[[str], None] = lambda _report: None
    ) -> None:
        self.tell = tell  # Takes the report of an error, for a maker who is watching.
        self.game_id = games.GAME_IDS[0]  # The one that was played last.
        self.sheet = _USUAL_SHEET  # The one that is on the board.
        self.match: Match | None = None  # That game's, while it is played.
        self.roles: dict[str, list[int]] = {}  # Each seat's, by the most players that a game takes.
        self.first_seat = 0  # Turns go clockwise from this one.
        self.help: dict[str, list[int]] = {}  # Each seat's level, by game.
        self.bests: dict[str, list[int]] = {}  # Amount and stars by game, with a "+" for help.
        self.options: dict[str, str] = {}  # The house rules, by game.
        self.faults: dict[str, str] = {}  # Why a file is not in use, by its name.
        self.game_faults: dict[str, tuple[str, int]] = {}  # Text and checksum, by a game's file.
        self.told: set[object] = set()  # Those of both that the lobby has told of.
        self.refused: set[str] = set()  # The versions of makers' games that would not load.
        self.cannot_save = False  # Set as the disk begins to fail.
        self.unwritten: dict[str, bytes] = {}
        self._disk, self._fails = disk, False
        self._displaced: dict[str, bytes] = {}  # To be put aside. Empty where the disk has it.
        self._put_moves = 0  # The match's count when it was last put.
        found = b""
        if disk is not None:
            with loader.Loan():
                from leafring.storage.reading import family

                found = family(self)
        self._put_family = self._family_file()
        # One that is damaged or of another format stays until somebody plays or changes something.
        self._family_is_outdated = found != self._put_family

    def roles_in(self, game: Game) -> list[int]:
        """Games of one size and kind share seats, so a game for one leaves the family's alone."""
        people = min(max(game._fewest, 2), game._most)
        usual = [PERSON] * people + [EMPTY] * (len(SEATS) - people)
        kind = "" if len(game._roles) == HARD_COMPUTER else "/" + "".join(map(str, game._roles))
        return self.roles.setdefault(str(game._most) + kind, usual)

    def help_in(self, game_id: str) -> list[int]:
        return self.help.setdefault(game_id, [FIRST_HELP] * len(SEATS))

    def forget_all_but(self, game_ids: list[str]) -> None:
        """Makers' games come and go, and must not make the file outgrow its limits."""
        # A game is not gone while it is faulty, or on a start that does without makers' games.
        if games.folder and len(self.help) + len(self.bests) + len(self.options) > _MOST_ENTRIES:
            game_ids = game_ids + [games.id_of(name) for name in games.own_names()]
            for entries in (self.help, self.bests, self.options):
                for key in list(entries):
                    if key.rstrip("+").split("/")[0] not in game_ids:
                        del entries[key]

    def has_match(self, game_id: str) -> bool:
        name = match_file(game_id)
        try:
            return name not in self.faults and self.read(name, 1) != b""
        except OSError as error:
            self.faults[name] = str(error)
            return False

    def take_up(self, game_id: str, match: Match, is_new: bool) -> None:
        self.game_id, self.match = game_id, match
        self._put_moves = -1 if is_new else match._moves
        if self._family_is_outdated:
            self._put_family, self._family_is_outdated = b"", False

    def put_match_by(self) -> None:
        self._put_match()
        self.match = None

    def end_match(self, game_id: str) -> None:
        self.write(match_file(game_id), b"")

    def read(self, name: str, limit_bytes: int = LIMIT_BYTES) -> bytes:
        if name in self.unwritten or self._disk is None:
            return self.unwritten.get(name, b"")[:limit_bytes]
        return self._disk.read(name, limit_bytes)

    def write(self, name: str, data: bytes) -> None:
        """A file that is not in use is first copied aside."""
        if name in self.faults:
            del self.faults[name]
            self._displaced.setdefault(name, self.unwritten.get(name, b""))
        self.unwritten[name] = data

    def is_unstored(self) -> bool:
        return bool(self.unwritten) and self._disk is not None

    def keep(self) -> None:
        """A shell calls this in every lull, once the frame has gone out."""
        self._put_match()
        family = self._family_file()
        if family != self._put_family:
            self.write(FILE, family)
            self._put_family = family
        if self._disk is None:
            return
        try:
            self._flush(self._disk)
            self._fails = False
        except OSError:
            self.cannot_save |= not self._fails
            self._fails = True

    def _family_file(self) -> bytes:
        levels = {key: each for key, each in self.help.items() if set(each) != {FIRST_HELP}}
        table: dict[str, object] = {"game": self.game_id, "seats": self.roles}
        if self.first_seat:
            table["first"] = self.first_seat
        if self.sheet != _USUAL_SHEET:
            table["sheet"] = self.sheet
        if self.options:
            table["options"] = self.options
        return sealed(as_json({"help": levels, "best": self.bests}), as_json(table))

    def _put_match(self) -> None:
        if self.match and self.match._moves != self._put_moves:
            self.write(match_file(self.game_id), written(self.match))
            self._put_moves = self.match._moves

    def _flush(self, disk: Disk) -> None:
        for name in list(self._displaced):
            _put_aside(disk, name, self._displaced[name] or disk.read(name, LIMIT_BYTES))
            del self._displaced[name]
        for name, data in sorted(self.unwritten.items(), key=_place_in_queue):
            disk.write(name, data)
            del self.unwritten[name]


def _put_aside(disk: Disk, name: str, data: bytes) -> None:
    """A copy, not a rename: at no moment is the board without what was still good."""
    number = 1
    while number < MOST_KEPT and disk.read(kept_name(name, number), LIMIT_BYTES) not in (b"", data):
        number += 1
    if data:
        disk.write(kept_name(name, number), data)


def _place_in_queue(file: tuple[str, bytes]) -> int:
    """Matches, then the family's file, and then matches that are over. So no cut loses anything.

    Other files follow, the smallest first, so that one with no room holds up no save.
    """
    name, data = file
    if name.startswith(FOLDER + "/"):
        return 0 if data else 2
    return 1 if name == FILE else 3 + len(data)
