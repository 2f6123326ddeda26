"""The lobby's waits, which grow with a family's games: on a usual board and on ten times that."""

from pathlib import Path

from leafring import settings
from leafring.board import GO
from leafring_dev.benchmark import family, folders, heap, starts
from leafring_dev.benchmark.bench import Bench
from leafring_dev.benchmark.report import amount
from leafring_dev.markdown import table
from leafring_dev.table import table_build
from leafring_host.user_files.settings_text import written_out

SIZES = (1, folders.LARGE)

_TITLES = (
    "The first start, which looks at every game",
    "Power-on to the lobby",
    "From the lobby into a race",
    "From the race back to the lobby",
)


def waits_ms(image: Path, times: int) -> list[float]:
    """On the table build, with its voice and its screen."""
    files = family.files(folders.USUAL_GAMES * times, photo_count=folders.USUAL_PHOTOS * times)
    board = Bench(image, files | {settings.FILE: written_out(table_build())})
    first_ms = _start_ms(board)
    heap.settle(board, 1000)
    later_ms = _start_ms(board := starts.switched_on_again(board))
    heap.settle(board, 1000)
    heap.tap(board, GO)
    board.tap(GO, hold_ms=100)
    into_ms = _standstill_ms(board)
    heap.settle(board, 3000)
    board.press(GO)
    board.run(100)
    board.hurry(2400)
    return [first_ms, later_ms, into_ms, _standstill_ms(board)]


def comparison(usual: list[float], large: list[float]) -> str:
    rows = zip(_TITLES, usual, large, strict=True)
    lines = [[title, *(amount(ms, "ms") for ms in waits)] for title, *waits in rows]
    return table(["The table build", "3 games, 12 photos", "30 games, 120 photos"], lines)


def _start_ms(board: Bench) -> float:
    board.wire(table_build())
    board.fit_oled()
    return starts.first_frame(board).latched_ms


def _standstill_ms(board: Bench) -> float:
    board.take_longest_gap_ms()
    board.run(1500)
    return board.take_longest_gap_ms()
