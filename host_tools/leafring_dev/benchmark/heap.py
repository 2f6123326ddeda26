"""The fullest heap: a hunt, on a board that has been everywhere else since it was switched on.

MicroPython keeps every name that it has seen, even when the code that used it is forgotten.
"""

from collections.abc import Mapping
from pathlib import Path

from leafring import games, settings
from leafring.api.seats import SEATS
from leafring.apps.controls import GEAR_TILE, PLUS_TILE, games_on, tile_of
from leafring.board import GO
from leafring.storage import crash_log, saves
from leafring_dev.benchmark import family
from leafring_dev.benchmark.bench import Bench
from leafring_dev.benchmark.figures import BoardFigures
from leafring_dev.benchmark.starts import started, switched_on_again
from leafring_dev.rig.heap_meter import HEAP_METER
from leafring_dev.table import table_build
from leafring_host import saved
from leafring_host.user_files.settings_text import written_out

_LONG_HOLD_MS = 3600
_FAMILY = (SEATS[2].tile, SEATS[3].tile, SEATS[3].role_tile)  # Two more join, one with help.


def of_the_ring(image: Path, figures: BoardFigures) -> None:
    _measure(image, figures, settings.Settings())


def of_the_table_build(image: Path, figures: BoardFigures) -> None:
    _measure(image, figures, table_build())


def in_german(image: Path, figures: BoardFigures) -> None:
    values = table_build()
    values.language = "de"
    _measure(image, figures, values)


def _measure(image: Path, figures: BoardFigures, values: settings.Settings) -> None:
    """Beside it, the same hunt straight after power-on."""
    board = in_the_fullest_scene(image, values, family.files(language=values.language))
    fresh_kb = free_kb_after_power_on(board, values)
    figures.free_kb.append((fresh_kb, "a hunt on the fullest board"))
    figures.tour_kb.append((fresh_kb - board.free_kb(), "a hunt"))


def free_kb_after_power_on(board: Bench, values: settings.Settings) -> float:
    """In the same match, on a board that has been nowhere else."""
    fresh = switched_on_again(board)
    fresh.wire(values)
    started(fresh).skip(4000)
    return fresh.free_kb()


def in_the_fullest_scene(
    image: Path, values: settings.Settings, files: Mapping[str, bytes]
) -> Bench:
    """With an OLED, and after the menu and a while of every other game."""
    board = Bench(
        image, {"boot.py": HEAP_METER.encode(), settings.FILE: written_out(values), **files}
    )
    own = sorted(Path(path).stem for path in files if path.startswith(games.OWN_FOLDER))
    board.wire(values)
    oled = started(board).fit_oled()
    settle(board, 1000)
    hold(board, GEAR_TILE, GO)
    tap(board, PLUS_TILE, GO)
    others = [each for each in (*games.GAME_IDS, *own) if each != "eggs"]
    for game_id in others:
        choose_game(board, game_id, own)
        tap(board, GO, *(_FAMILY if game_id == others[0] else ()), GO)
        settle(board, 3500)
        tap(board, 3)
        hold(board, GO)
    choose_game(board, "eggs", own)
    tap(board, GO, GO)
    settle(board, 4000)
    tap(board, GO)
    board.run_until(lambda: oled.picture, 3000)

    held = board.files()
    assert crash_log.FILE not in held, held[crash_log.FILE].decode()
    assert not [held[path] for path in held if path.startswith("game-faults")], held
    assert held[settings.FILE] != written_out(values), "No setting was changed"
    assert [each for each in others if saves.match_file(each) not in held] == [], "Not played"
    progress = saved.read(held)
    assert progress.match
    assert (progress.game_id, len(progress.match.players)) == ("eggs", len(SEATS))
    assert progress.match.moves, "The hunt took no roll"
    return board


def choose_game(board: Bench, game_id: str, own: list[str]) -> None:
    """In the lobby, which offers the game that was played last. Own games need no sheet."""
    ids, shown = [*games.GAME_IDS, *own], saved.read(board.files()).game_id
    if shown != game_id:
        tile = tile_of(ids.index(game_id))
        presses = [tile] * (games_on(tile, ids, shown).index(game_id) + 1)
        if game_id == "eggs":
            hold(board, GEAR_TILE, GO)
            presses.append(GO)
        tap(board, *presses)


def tap(board: Bench, *buttons: int) -> None:
    for button in buttons:
        board.tap(button, hold_ms=100)
        settle(board, 900)


def hold(board: Bench, *buttons: int) -> None:
    for button in buttons:
        board.press(button)
        board.run(100)
    settle(board, _LONG_HOLD_MS)
    for button in buttons:
        board.release(button)
    board.run(100)
    settle(board, 600)


def settle(board: Bench, ms: int) -> None:
    """However long an app takes to load meanwhile, as it may in a plain copy."""
    for _ in range(0, ms, 200):
        board.skip(200)
        board.next_frame(limit_ms=20_000)
