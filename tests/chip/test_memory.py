"""Steady frames allocate nothing, and the heap keeps a large piece. Only the chip can show it."""

import pytest

from leafring import settings
from leafring.api.seats import SEATS
from leafring.board import FRAME_MS, GO
from leafring.console.buttons import CERTAIN_MS, ONE_HAND_MS
from leafring.games.eggs.path import NEST_TILES
from leafring.games.eggs.rules import FLIP
from leafring.settings import Settings
from leafring.storage import crash_log
from leafring.words import VOICE_FILE
from leafring_dev.benchmark import family
from leafring_dev.benchmark.bench import Bench
from leafring_dev.benchmark.heap import free_kb_after_power_on, in_the_fullest_scene, settle
from leafring_dev.benchmark.starts import crowded, dealt, started, switched_on_again
from leafring_dev.rig.heap_meter import HEAP_METER, in_use
from leafring_dev.table import table_build
from leafring_host import saved
from leafring_host.packing import board_files, runtime
from leafring_host.packing import image as images
from leafring_host.user_files.settings_text import written_out
from support.chip import RASPBERRY, await_turn, celebrated, flip, into_race
from support.chip_heap import allocated_while_left_alone
from support.chip_hunt import into_hunt
from support.chip_restart import JOINED_LOOP, restarted
from support.chip_voice import PACK
from support.small_packs import small_pack


def win_in_one_flip(board):
    """From a save in which raspberry is right behind blueberry."""
    match = saved.read(board.files()).match
    race = match.position
    race.positions, race.turn = [1, 2], RASPBERRY
    await_turn(restarted(board, saved.written({"hedgehogs": match})))
    flip(board, race.tiles.index(race.wanted()))
    assert celebrated(board.frames[-1]) == RASPBERRY


def test_steady_frames_allocate_nothing(lobby):
    board = restarted(lobby, first=HEAP_METER)
    allocated = {}

    allocated["choosing a game"] = allocated_while_left_alone(board)
    before_the_press = in_use(board)
    board.tap(GO)
    board.skip(100)
    assert in_use(board) > before_the_press, "the meter works"
    allocated["choosing seats"] = allocated_while_left_alone(board)
    board.tap(GO)
    board.skip(300)
    await_turn(board)
    allocated["waiting for the first move"] = allocated_while_left_alone(board)
    flip(board, 0)
    allocated["waiting for a later move"] = allocated_while_left_alone(board)
    win_in_one_flip(board)
    board.skip(12_000)
    allocated["the end of the celebration"] = allocated_while_left_alone(board)

    assert allocated == dict.fromkeys(allocated, 0)


def test_steady_frames_of_egg_hunt_allocate_nothing_and_nor_does_the_screen(lobby):
    board = into_hunt(restarted(lobby, first=HEAP_METER), helped=False)
    allocated = {}

    board.skip(5000)
    allocated["waiting for a roll"] = allocated_while_left_alone(board)
    for number, button in enumerate([GO, GO, NEST_TILES[0]] * 4):
        board.tap(button)
        board.skip(9000)  # The longest way from one question to the next.
        allocated[f"waiting after press {number}"] = allocated_while_left_alone(board)
        if (expected := saved.read(board.files()).match.position.expects) == FLIP:
            break
    assert expected == FLIP
    board.tap(NEST_TILES[0])  # An eggshell asks for the nest first.
    board.skip(1000)
    allocated["waiting for an egg"] = allocated_while_left_alone(board)
    oled = board.fit_oled()
    board.run_until(lambda: oled.picture)
    board.run(FRAME_MS)
    before, taken = in_use(board), oled.bytes_taken
    board.skip(1900)
    board.run_until(lambda: oled.bytes_taken >= taken + len(oled.picture))
    board.run(FRAME_MS)
    allocated["sending the screen again"] = in_use(board) - before

    assert allocated == dict.fromkeys(allocated, 0)


def test_the_lobby_collects_its_garbage_only_under_a_hand_that_has_just_pressed(lobby):
    board = restarted(lobby, first=HEAP_METER)
    board.tap(GO)
    board.skip(1000)
    under_the_hand, later = [], []
    for _ in range(12):
        before = in_use(board)
        board.tap(SEATS[0].role_tile, hold_ms=CERTAIN_MS + ONE_HAND_MS)
        after = in_use(board)
        settle(board, 400)
        under_the_hand.append(after - before)
        later.append(in_use(board) - after)

    garbage = min(change for change in under_the_hand if change > 0)
    assert min(under_the_hand) < -garbage
    assert min(later) >= -64, "more than a list that shrinks"


def test_the_start_leaves_a_large_piece_of_the_heap_free(race):
    assert_has_room_in_one_piece(race, 40_000)


def assert_has_room_in_one_piece(board, size):
    assert crash_log.FILE not in board.files()
    board.run(FRAME_MS)
    board.interrupt()
    assert board.execute(f"print(len(bytearray({size})))").split() == [str(size)]


def speaking(micropython, folder, pack=PACK):
    path = folder / "board.uf2"
    path.write_bytes(images.build(micropython, board_files.build() | {VOICE_FILE: pack}))
    return path


@pytest.mark.parametrize(("values", "size"), [(Settings(), 40_000), (table_build(), 20_000)])
def test_so_does_the_start_that_loads_the_most(micropython, tmp_path, values, size):
    board = Bench(speaking(runtime.find(micropython), tmp_path), {})
    board.wire(values)

    started(crowded(board, dealt(), values))

    assert_has_room_in_one_piece(board, size)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_fullest_board_has_70_kb_in_a_hunt_and_every_other_game_takes_under_10(
    micropython, tmp_path, language
):
    values = table_build()
    values.language = language
    pack = PACK if language == "en" else small_pack(language=language)
    path = speaking(runtime.find(micropython), tmp_path, pack)

    board = in_the_fullest_scene(path, values, family.files(language=language))

    fresh_kb = free_kb_after_power_on(board, values)
    assert fresh_kb >= 70
    assert board.free_kb() >= max(70, fresh_kb - 10)
    assert_has_room_in_one_piece(board, 16_000)


def test_so_it_does_in_german_on_each_other_runtime(other_runtime, tmp_path):
    values, is_w = table_build(), "Pico W" in other_runtime.machine
    values.language = "de"
    path = speaking(other_runtime, tmp_path, b"" if is_w else small_pack(language="de"))

    board = in_the_fullest_scene(path, values, family.files(language="de"))

    assert board.free_kb() >= (20 if is_w else 60)


@pytest.mark.parametrize("other_runtime", ["Pico W"], indirect=True)
def test_after_a_crash_the_hunt_goes_on_even_in_the_smallest_heap(other_runtime, tmp_path):
    breaking = f"""
import sys
Pin(28, Pin.IN).irq(lambda _: setattr(sys.modules[{JOINED_LOOP!r}], "ticks_ms", 0), Pin.IRQ_RISING)
"""
    given = {
        "boot.py": (HEAP_METER + breaking).encode(),
        settings.FILE: written_out(table_build()),
    }
    board = Bench(speaking(other_runtime, tmp_path, b""), saved.written(dealt()) | given)
    board.wire(table_build())
    started(board).skip(1000)

    board.chip.gpio[28].set_input_value(True)
    board.run_until(lambda: b"TypeError" in board.serial.received, step_ms=5)
    board.skip(2000)
    started(board).skip(1000)

    assert b"MemoryError" not in board.serial.received
    board.tap(GO, hold_ms=100)
    board.skip(1000)
    assert saved.read(board.files()).match.moves > dealt()["eggs"].moves
    assert board.free_kb() >= 20


def free_bytes_in_a_hunt(image, language="en", files=None):
    values = table_build()
    values.language = language
    given = {"boot.py": HEAP_METER.encode(), settings.FILE: written_out(values)}
    board = Bench(image, saved.written(dealt()) | given | (files or {}))
    board.wire(values)
    board = switched_on_again(started(board))  # The first start makes the tables of words.
    board.wire(values)
    started(board).skip(3000)
    return 1000 * board.free_kb()


def test_a_second_language_with_a_new_name_costs_under_3_kb(image):
    named = {path: data for path, data in family.files(0, "de").items() if "words" in path}

    assert free_bytes_in_a_hunt(image) - free_bytes_in_a_hunt(image, "de", named) < 3000


def test_a_game_that_is_not_played_costs_at_most_300_bytes(image):
    def free_bytes(count):
        files = {f"games/own{number}.py": family.own_game(number) for number in range(count)}
        board = started(Bench(image, {"boot.py": HEAP_METER.encode(), **files}))
        board.skip(1000)
        board = into_race(started(switched_on_again(board)))
        return 1000 * board.free_kb()

    assert (free_bytes(0) - free_bytes(10)) / 10 <= 300


def test_reading_a_file_takes_room_for_its_size_and_not_for_the_limit(prompt):
    taken = prompt.execute("""
import gc
from leafring.storage.disk import Flash
gc.collect()
before = gc.mem_alloc()
Flash().read("main.py", 1_000_000)
print(gc.mem_alloc() - before)
""")

    assert int(taken) < 2000
