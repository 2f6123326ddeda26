"""One short tour on each MicroPython that we name, besides the one that all other tests run on.

Sending the file of code takes the emulator long. So where there is room, a board has that file
already: a plain copy lies on top of it, and wins.
"""

import pytest

from leafring import settings
from leafring.api.backstage import LEAVE_MS
from leafring.apps.controls import GAME_TILES
from leafring.board import FRAME_MS, GO
from leafring.games import RECORDED_IDS
from leafring.storage import crash_log
from leafring.storage.saves import match_file
from leafring.words import VOICE_FILE
from leafring.words.voice import BRIEF
from leafring_dev.benchmark.bench import Bench
from leafring_dev.rig import CAN_COPY, Rig, in_a_copy
from leafring_dev.rig.heap_meter import HEAP_METER
from leafring_host import firmware
from leafring_host.packing import board_files, bundle, image
from support.chip import TABLE_BUILD, change_sheet, choose, into_lobby, into_race, wired
from support.chip_hunt import glowing, into_hunt, roll_until_eggs
from support.chip_voice import (
    PACK,
    as_a_plain_pico,
    assert_has_no_gap,
    await_speech,
    has_steady_supply,
    line,
    listen_for,
)
from support.stand_in import flash_with

LONGEST_GAP_MS = 4 * FRAME_MS  # A plain copy may collect its garbage in any frame.
OLDER = {firmware.MAIN: firmware.sources()[firmware.MAIN] + b"# Older\n"}
TABLE = {settings.FILE: TABLE_BUILD, VOICE_FILE: PACK}
LEAST_FREE_KB = 20  # Room for the garbage of a few moves.
STACK = slice(0x40100, 0x42000)  # Of the RAM: as much as MicroPython allows itself.
LEAST_SPARE_STACK_BYTES = 1000


def spare_stack_bytes(board):
    """The emulator's RAM begins as zeros."""
    stack = bytes(board.chip.sram[STACK])
    return len(stack) - len(stack.lstrip(b"\0"))


def installed(micropython, files, folder):
    """A board in its lobby, and its screen."""
    path = folder / "board.uf2"
    by_hand = {"boot.py": HEAP_METER.encode()}
    if "Pico W" in micropython.machine and VOICE_FILE in files:  # Its image would refuse it.
        by_hand[VOICE_FILE] = files[VOICE_FILE]
    in_image = {name: data for name, data in files.items() if name not in by_hand}
    path.write_bytes(image.build(micropython, in_image))
    board = Bench(path, by_hand)
    wired(board, files.get(settings.FILE, b""))
    oled = as_a_plain_pico(board).fit_oled()
    return into_lobby(board, limit_ms=10_000), oled


def settled_picture(board, oled):
    """Frames must keep coming while it is drawn and sent."""
    board.next_frame()
    board.take_longest_gap_ms()
    board.run(FRAME_MS)
    taken = None
    while taken != oled.bytes_taken:
        taken = oled.bytes_taken
        board.run(2 * FRAME_MS)
    gap_ms = board.take_longest_gap_ms()
    assert 0 < gap_ms < LONGEST_GAP_MS
    assert oled.picture
    return oled.picture


def move_and_update(board, oled, tile):
    """The press changes the ring, the screen and the save, and an update keeps that game."""
    picture, before = settled_picture(board, oled), board.files()

    board.tap(tile)

    board.run_until(lambda: oled.picture != picture)
    assert settled_picture(board, oled) != picture
    saved = {path: data for path, data in board.files().items() if data != before.get(path)}
    assert saved
    assert board.serial.received == b""
    assert crash_log.FILE not in board.files()
    assert spare_stack_bytes(board) > LEAST_SPARE_STACK_BYTES
    if CAN_COPY:
        free_kb = board.free_kb()
        print(f"{free_kb:.0f} kB of the heap are free", flush=True)
        assert free_kb > LEAST_FREE_KB

    result = board.leafring("flash")

    assert result.returncode == 0, result.stdout
    assert not board.next_frame().dark, "it starts again"
    files = board.files()
    assert files.items() >= (board_files.build() | saved).items()
    assert "leafring/__init__.py" not in files


def test_the_table_build_from_an_image(other_runtime, tmp_path):
    """The Pico W's has room for the voice in its flash, but not in its heap."""
    board, oled = installed(other_runtime, board_files.build() | OLDER | TABLE, tmp_path)
    speaks = "PICO_W" not in other_runtime.path.name
    if speaks:
        assert_has_no_gap(listen_for(await_speech(board), line(BRIEF, "game", "Hedgehog Race")))
    assert has_steady_supply(board) == speaks
    into_race(board)

    move_and_update(await_speech(board) if speaks else board, oled, tile=0)

    assert any(board.voice.levels) == speaks
    assert all(not all(frame.dark for frame in chain.frames) for chain in board.chains.values())


@pytest.mark.parametrize("other_runtime", ["1.23"], indirect=True)
def test_the_largest_game_speaks_in_the_smallest_heap_that_has_a_voice(other_runtime, tmp_path):
    board, oled = installed(other_runtime, board_files.build() | OLDER | TABLE, tmp_path)
    await_speech(board)

    eggs = roll_until_eggs(into_hunt(board, helped=True))

    move_and_update(await_speech(board, limit_ms=15_000), oled, tile=min(eggs))


@pytest.mark.parametrize("other_runtime", ["1.23"], indirect=True)
def test_the_oldest_micropython_compiles_all_of_a_plain_copy(other_runtime):
    """It lacks some of the later syntax, such as two f-strings side by side."""
    sources = {path: text for path, text in firmware.sources().items() if path != firmware.MAIN}
    board = Rig(other_runtime.path, flash_with(sources))
    board.run_until(lambda: board.serial.connected and board.asleep)

    refused = board.execute(
        f"for path in {sorted(sources)}:\n"
        "    try: compile(open(path).read(), path, 'exec')\n"
        "    except SyntaxError: print(path)",
        limit_ms=30_000,
    )

    assert refused.split() == []


@pytest.mark.parametrize("other_runtime", ["1.27"], indirect=True)
def test_from_a_plain_copy(other_runtime, tmp_path):
    board, oled = installed(other_runtime, board_files.build() | firmware.sources(), tmp_path)

    move_and_update(into_race(board), oled, tile=0)


@pytest.mark.parametrize("game_id", RECORDED_IDS)
@pytest.mark.parametrize("other_runtime", ["1.27"], indirect=True)
def test_a_plain_copy_has_stack_for_the_hang_alarm_amid_any_import(
    other_runtime, tmp_path, game_id
):
    """The alarm looks every millisecond here, so that it meets the deepest moment."""
    files, alarm = board_files.build() | firmware.sources(), "leafring/pico/hang_alarm.py"
    usual = b"_LOOK_EVERY_MS = const(500)"
    assert usual in files[alarm]
    files[alarm] = files[alarm].replace(usual, b"_LOOK_EVERY_MS = const(1)")
    board, _ = installed(other_runtime, files, tmp_path)
    change_sheet(board, game_id)
    choose(board, GO, GO)

    board.run_until(lambda: match_file(game_id) in board.files(), 10_000, 500)

    assert crash_log.FILE not in board.files()
    print(f"{spare_stack_bytes(board)} bytes of the stack are spare")
    assert spare_stack_bytes(board) > LEAST_SPARE_STACK_BYTES


@pytest.mark.parametrize("other_runtime", ["Pico W"], indirect=True)
def test_the_largest_game_from_a_plain_copy_in_the_smallest_heap(other_runtime, tmp_path):
    def leave_for_the_lobby():
        board.press(GO)
        board.run(2 * FRAME_MS)
        board.skip(LEAVE_MS - 500)
        board.run_until(
            lambda: board.skip(200) or set(glowing(board)) >= {GAME_TILES[1], GO}, 10_000
        )
        assert crash_log.FILE not in board.files()

    files = board_files.build() | firmware.sources() | {settings.FILE: TABLE_BUILD}
    del files[bundle.PATH]  # A Pico W has no room for it beside the source.
    board, oled = installed(other_runtime, files, tmp_path)
    eggs = roll_until_eggs(into_hunt(board, helped=True))

    if CAN_COPY:
        in_a_copy(leave_for_the_lobby)
    move_and_update(board, oled, tile=min(eggs))
