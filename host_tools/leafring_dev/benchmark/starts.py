"""From power-on to a resumed game, on a board as its image left it and on one that was updated."""

from collections.abc import Mapping
from pathlib import Path

from leafring import settings
from leafring.api import Match
from leafring.api.seats import FAIR_COMPUTER, HARD_COMPUTER, HELPED, PERSON
from leafring.board import GO, TILE_COUNT
from leafring.storage import saves
from leafring_dev.benchmark.bench import Bench
from leafring_dev.benchmark.figures import BoardFigures
from leafring_dev.rig.flash import STORAGE
from leafring_dev.rig.probes import Frame
from leafring_dev.table import table_build
from leafring_host import games, saved
from leafring_host.packing import bundle
from leafring_host.packing.uf2 import SECTOR_SIZE
from leafring_host.user_files.settings_text import written_out

_HUNT_FILE = saves.match_file("eggs")
_ROLES = (PERSON, HELPED, FAIR_COMPUTER, HARD_COMPUTER)  # Help and computers make a save longer.
_LONGEST_START_MS = 10_000


def hunt(image: Path, figures: BoardFigures) -> None:
    _resume(Bench(image, {}), figures, "as installed", settings.Settings())


def hunt_on_the_table_build(image: Path, figures: BoardFigures) -> None:
    _resume(Bench(image, {}), figures, "as installed", table_build())


def hunt_after_an_update(image: Path, figures: BoardFigures) -> None:
    """`leafring flash` leaves more in the log of the package's folder than an image does."""
    board = Bench(image, {})
    board.next_frame()
    board.interrupt()
    board.execute(f"with open({bundle.PATH!r}, 'ab') as file: file.write(b'older')")
    before = board.serial.sent_bytes
    result = board.leafring("flash")
    assert "Files: 1 of" in result.stdout, result.stdout
    figures.update_kb.append(((board.serial.sent_bytes - before) / 1000, "one changed file"))

    _resume(switched_on_again(board), figures, "after an update", settings.Settings())


def dealt() -> dict[str, Match]:
    """A new match of each game that has a record, for as many as it takes. The hunt is the last."""
    matches = {}
    for game_id in ("lap", "hedgehogs", "eggs"):
        match = matches[game_id] = saved.dealt(game_id, _ROLES[: games.load(game_id).most_players])
        match._moves, match._seen = 40, list(range(TILE_COUNT))
    return matches


def crowded(board: Bench, matches: Mapping[str, Match], values: settings.Settings) -> Bench:
    """With these matches waiting, every setting in its file, and littlefs's logs full.

    littlefs appends each save to its folder's log, and reads all of that for every file it opens.
    """
    files = saved.written(matches)
    board.put_files(files | {settings.FILE: written_out(values)})
    for name in (saves.FILE, _HUNT_FILE):
        full = bytes(board.chip.flash[STORAGE])
        # A log that overflows starts afresh in another sector, with a new count as its first byte.
        while (now := bytes(board.chip.flash[STORAGE]))[::SECTOR_SIZE] == full[::SECTOR_SIZE]:
            full = now
            board.put_files({name: files[name]})
        board.chip.flash[STORAGE] = full
    return board


def started(board: Bench) -> Bench:
    """Until the screen has its first picture. Only a board that has seen one loads its code."""
    oled = board.fit_oled()
    first_frame(board)
    board.take_longest_gap_ms()
    board.run_until(lambda: oled.picture, _LONGEST_START_MS, step_ms=1)
    oled.unplug()
    return board


def switched_on_again(board: Bench) -> Bench:
    again = Bench(board.image, {})
    again.chip.flash[:] = board.chip.flash
    return again


def first_frame(board: Bench) -> Frame:
    """The first that is more than the even glow of the start."""
    board.next_frame()
    board.run_until(lambda: len(set(board.frames[-1].pixels)) > 1, _LONGEST_START_MS, step_ms=1)
    return board.frames[-1]


def _resume(board: Bench, figures: BoardFigures, place: str, values: settings.Settings) -> None:
    """The slowest start: into the largest game, whose very first frame must take a press."""
    board.wire(values)
    save = crowded(board, dealt(), values).files()[_HUNT_FILE]
    board.fit_oled()
    first_frame(board)  # The very first start also makes the table of the voice's lines.
    board = switched_on_again(board)
    board.wire(values)
    board.fit_oled()
    figures.resumed_ms.append((first_frame(board).latched_ms, place))
    figures.first_light_ms.append((board.frames[0].latched_ms, place))
    board.tap(GO)
    board.hurry(1000)
    assert board.files()[_HUNT_FILE] != save, "The resumed game took no press"
