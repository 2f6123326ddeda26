"""What `check` reckons that a game needs, held to what the emulated chip has room for."""

import pytest

from leafring import settings
from leafring.apps.faults import fault_file
from leafring.board import GO
from leafring.storage import crash_log, saves
from leafring.words import VOICE_FILE
from leafring_dev.benchmark import family
from leafring_dev.benchmark.bench import Bench
from leafring_dev.benchmark.heap import choose_game, hold, settle, tap
from leafring_dev.benchmark.starts import started
from leafring_dev.table import table_build
from leafring_host.own_folder import room
from leafring_host.packing import board_files, runtime
from leafring_host.packing import image as images
from leafring_host.user_files.settings_text import written_out
from support.chip_voice import PACK
from support.large_games import FILLINGS, largest_game

FAULT, MATCH = fault_file("large.py"), saves.match_file("large")


def in_the_lobby(micropython, folder, source):
    """The table build with its voice, a screen, photos, a new name and this game."""
    path = folder / "board.uf2"
    path.write_bytes(images.build(micropython, board_files.build() | {VOICE_FILE: PACK}))
    given = {settings.FILE: written_out(table_build()), "games/large.py": source}
    board = Bench(path, family.files(0) | given)
    board.wire(table_build())
    started(board).fit_oled()
    settle(board, 1000)
    return board


def plays_and_waits_through_a_hunt(board):
    choose_game(board, "large", ["large"])
    tap(board, GO, GO)
    settle(board, 3000)
    hold(board, GO)
    waiting = board.files()[MATCH]
    choose_game(board, "eggs", ["large"])
    tap(board, GO, GO)
    hold(board, GO)
    choose_game(board, "large", ["large"])
    tap(board, GO)
    settle(board, 3000)

    files = board.files()
    assert not {FAULT, crash_log.FILE} & set(files), files.get(FAULT)
    assert b'"game":"large"' in files[saves.FILE]
    assert waiting.partition(b'"position"')[2] == files[MATCH].partition(b'"position"')[2]


@pytest.mark.parametrize("filling", FILLINGS)
def test_the_largest_game_that_is_let_through_plays(micropython, tmp_path, filling):
    source = largest_game(room.room_bytes(), filling)

    assert source.count(b"\n") > 430
    plays_and_waits_through_a_hunt(in_the_lobby(runtime.find(micropython), tmp_path, source))


@pytest.mark.parametrize("other_runtime", ["1.23", "Pico W"], indirect=True)
def test_the_largest_that_is_let_through_plays_in_the_smaller_heaps_too(other_runtime, tmp_path):
    source = largest_game(room.room_bytes(machine=other_runtime.machine))

    plays_and_waits_through_a_hunt(in_the_lobby(other_runtime, tmp_path, source))


def test_one_that_is_half_as_large_again_would_not_have_fitted(micropython, tmp_path):
    source = largest_game(1.5 * room.room_bytes())

    board = in_the_lobby(runtime.find(micropython), tmp_path, source)

    assert b"it needs more memory than the board has" in board.files()[FAULT]
