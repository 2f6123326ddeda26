"""Reads the saves. Whatever is still good is used, and any bytes will do."""

import json
from binascii import crc32

from leafring import games
from leafring.api import Game, Match, Player, Stage
from leafring.api.backstage import CYCLE_MS
from leafring.api.game import HIGHEST_SCORE, MOST_STARS
from leafring.api.seats import EMPTY, HARD_COMPUTER, MOST_HELP, SEATS, taken_seats
from leafring.compat import TYPE_CHECKING, const
from leafring.records import Record, RecordError, as_object, number, numbers, required
from leafring.storage import save_format
from leafring.storage.save_format import FILE, HEADING, MOST_MOVES, match_file

if TYPE_CHECKING:
    from leafring.storage.saves import Progress

_MOST_BRACKETS = const(150)  # Bounds the nesting, which MicroPython's stack must follow.


def family(progress: "Progress") -> bytes:
    """Fills `progress` from the family's file, and returns that as it was."""
    data = b""
    try:
        # A power cut during the very first save leaves an empty file.
        if data := progress.read(FILE):
            _read_family_file(data, progress)
    except (OSError, ValueError) as error:
        progress.faults[FILE] = str(error)
    return data


def split(data: bytes) -> tuple[int, list[bytes]]:
    """The format, or 0 where the heading is damaged, and at least two lines after it."""
    heading, *lines = [line.strip() for line in data.split(b"\n")] + [b"", b""]
    version = heading[len(HEADING) :]
    if not (heading.startswith(HEADING) and version.isdigit() and len(version) < 4):
        return 0, lines
    if int(version.decode()) > save_format.VERSION:
        raise RecordError(save_format.LATER)
    return int(version.decode()), lines


def unsealed(line: bytes) -> Record:
    checksum, _, text = line.partition(b" ")
    if not text or checksum != f"{crc32(text):08x}".encode():
        raise RecordError("its checksum is wrong")
    if text.count(b"[") + text.count(b"{") > _MOST_BRACKETS:
        raise RecordError("it is nested too deeply")
    return as_object(json.loads(text.decode()))


def match(stage: Stage, progress: "Progress", game_id: str, game: Game) -> tuple[Match, Record]:
    """The one that waits, and its position's record. Raises OSError or ValueError."""
    part = unsealed(split(progress.read(match_file(game_id)))[1][0])
    roles, usual = _roles(required(part, "roles")), progress.help_in(game_id)
    seats = taken_seats(roles, _first_seat(part))
    number(len(seats), '"players"', game._fewest, game._most)
    levels = numbers(part.get("help", []), '"help"', 0, MOST_HELP)
    levels += [usual[seat.number] for seat in seats[len(levels) :]]
    players = [Player(n, seat, roles[seat.number], levels[n]) for n, seat in enumerate(seats)]
    seed = number(part.get("seed", 0), '"seed"', 0, CYCLE_MS)
    found = Match(stage, players, seed, game._rules(part.get("option")))
    found._moves = number(required(part, "moves"), '"moves"', 0, MOST_MOVES)
    found._seen = numbers(part.get("seen", []), '"seen"', 0, MOST_MOVES)
    record = as_object(required(part, "position"))
    if not game._position:
        number(required(record, "turn"), '"turn"', 0, len(players) - 1)
        as_object(required(record, "state"))
    return found, record


def _read_family_file(data: bytes, progress: "Progress") -> None:
    version, lines = split(data)
    faults = [] if version else ["its first line is damaged"]
    for name, line, read_part in (
        ("the help and the best scores", lines[0], _read_family),
        ("the game", lines[1], _read_table),
    ):
        try:
            read_part(unsealed(line), progress)
        except ValueError as error:
            faults.append(f"the line for {name} cannot be used: {error}")
    if faults:
        raise ValueError("; ".join(faults))


def _read_family(part: Record, progress: "Progress") -> None:
    for game_id, levels in as_object(required(part, "help")).items():
        progress.help[game_id] = numbers(levels, '"help"', 0, MOST_HELP, len(SEATS))
    for game_id, best in as_object(part.get("best", {})).items():
        amount, stars = numbers(best, '"best"', 0, HIGHEST_SCORE, 2)
        progress.bests[game_id] = [amount, number(stars, '"best" stars', 1, MOST_STARS)]


def _read_table(part: Record, progress: "Progress") -> None:
    game_id = part.get("game")
    progress.sheet = str(part.get("sheet", "nests" if game_id == "eggs" else progress.sheet))
    if "seats" in part:
        progress.game_id = game_id if isinstance(game_id, str) and game_id else progress.game_id
        progress.roles = {size: _roles(roles) for size, roles in as_object(part["seats"]).items()}
        progress.first_seat = _first_seat(part)
        progress.options = {key: str(it) for key, it in as_object(part.get("options", {})).items()}
        return
    # Format 1 had one list of roles, with the family's put aside during a lap, and one match.
    if game_id not in games.RECORDED_IDS:
        raise RecordError('"game" names no game')
    progress.game_id = str(game_id)
    if "aside" in part:
        progress.roles["4"] = _roles(part["aside"])
    progress.roles["1" if game_id == "lap" else "4"] = _roles(required(part, "roles"))
    if "position" in part:
        progress.write(match_file(progress.game_id), save_format.sealed(save_format.as_json(part)))


def _first_seat(part: Record) -> int:
    return number(part.get("first", 0), '"first"', 0, len(SEATS) - 1)


def _roles(value: object) -> list[int]:
    return numbers(value, '"roles"', EMPTY, HARD_COMPUTER, len(SEATS))
