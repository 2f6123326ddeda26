"""An exception that nobody foresaw."""

from dataclasses import replace
from itertools import groupby

import pytest

from leafring import settings
from leafring.board import LED_COUNT, LIGHT_COUNT
from leafring.console.lights import DARK_LED_MA
from leafring.settings.declared import declared
from leafring.storage import crash_log
from leafring_dev.rig import at_each_moment
from leafring_dev.rig.flash import watch_writes
from support.chip import await_turn, flip, into_lobby, target
from support.chip_pauses import TRAP, await_the_sign, is_the_sign
from support.chip_restart import JOINED_LOOP, offers_the_saved_game, restart, restarted
from support.chip_wire import drawn_ma

LOWEST_LIMIT_MA = declared("current_limit_ma").kind.lowest
HOARDING = """self.hoard = None
        for size in (4000, 100, 1):
            try:
                while True: self.hoard = [self.hoard] * size
            except MemoryError:
                if size == 1: raise"""

BROKEN_CONSOLE = f"import sys; sys.modules[{JOINED_LOOP!r}] = sys"


def crash(board):
    """As far as the first frame of the next try."""
    board.tap(11)
    await_the_sign(board)
    board.skip(2000)
    board.run_until(lambda: len(set(board.frames[-1].pixels)) > 2, step_ms=2)
    return board.frames[-1]


def assert_steady_until_ctrl_c(board):
    board.run(20)
    frames = len(board.frames)
    board.tap(11)
    board.run(60_000)
    assert is_the_sign(board.frames[-1])
    assert len(board.frames) == frames
    assert not board.watchdog_fired
    assert "KeyboardInterrupt" in board.interrupt()
    assert board.frames[-1].dark


@pytest.mark.parametrize(
    ("mishap", "where", "last_words"),
    # With the heap full, MicroPython may have no room to note the innermost call.
    [("1 // 0", "in trapped", "ZeroDivisionError"), (HOARDING, "in play", "MemoryError")],
    ids=["a slip", "no memory"],
)
def test_a_crash_in_mid_note_shows_a_calm_sign_and_returns_to_the_game(
    race, mishap, where, last_words
):
    await_turn(restarted(race, first=TRAP.format(mishap)))
    race.skip(1000)
    race.tap(0, hold_ms=45)
    leaves = race.frames[-1].brightest(2)
    assert race.piezo.tones(race.now_ms - 10)
    seen = len(race.frames)

    crash(race)

    sign = [frame for frame in race.frames[seen:] if is_the_sign(frame)]
    reds = [frame.pixels[0][0] for frame in sign]
    peak = reds.index(max(reds))
    assert reds[: peak + 1] + reds[peak:] == sorted(reds[: peak + 1]) + sorted(reds[peak:])[::-1]
    assert drawn_ma(sign[peak]) + (LIGHT_COUNT - LED_COUNT) * DARK_LED_MA < LOWEST_LIMIT_MA
    assert not [ns for ns in race.piezo.edges_ns if sign[0].edges_ns[0] < ns < sign[-1].edges_ns[0]]
    log = race.files()[crash_log.FILE].decode()
    assert where in log
    assert log.splitlines()[-1].startswith(last_words)
    await_turn(race)
    assert flip(race, 0) == leaves
    assert race.serial.received.decode().strip().splitlines() == log.splitlines()[1:]


def test_the_sign_shows_though_the_heap_stays_full_and_no_file_can_be_read(race):
    for_good = "Console.hoarder = self\n        import vfs; vfs.umount('/.leafring')\n        "
    restarted(race, first=TRAP.format(for_good + HOARDING))

    race.tap(11)

    await_the_sign(race)
    assert crash_log.FILE not in race.files(), "there was no memory even for the log"


def test_opening_the_chains_again_and_showing_the_sign_allocate_nothing(prompt):
    prompt.execute("""
import micropython
from leafring.pico.recovery import show_error_sign, swell_error_sign
from leafring.pico.drivers.leds import Leds
from leafring.settings import Settings
def without_a_heap(leds):
    micropython.heap_lock()
    leds.close()
    leds.open()
    swell_error_sign(leds)
    show_error_sign(leds)
    micropython.heap_unlock()
settings = Settings()
settings.path_lights_pin, settings.button_lights_pin = 18, 15
without_a_heap(Leds(settings))
""")
    prompt.run(2)

    assert is_the_sign(prompt.frames[-1])


def test_a_module_is_unloaded_though_the_import_of_its_package_ran_out_of_memory(prompt):
    """MicroPython forgets such a package, and keeps the modules that it had imported by then."""
    left = prompt.execute("""
import sys
import leafring.games
from leafring.loader import Loan
with Loan():
    import leafring.games.eggs.path
    del sys.modules["leafring.games.eggs"]
print([name in sys.modules for name in ("leafring.games.eggs.path", "leafring.games")])
""")

    assert left.strip() == "[False, True]"


def test_a_crash_in_reading_the_settings_ends_in_the_sign_and_the_defaults(race):
    broken = "from leafring.storage.settings_file import load; load.__globals__['load'] = None"
    restart(race, {settings.FILE: b"volume = 1"}, broken)

    await_the_sign(race)
    race.skip(2000)

    assert target(await_turn(race)) == 1
    assert b"in read_start" in race.files()[crash_log.FILE]


def test_crashes_in_a_row_try_the_lobby_then_the_defaults_and_then_stop(race):
    restarted(race, {settings.FILE: b"ring_rotation = 12"}, TRAP.format("1 // 0"))

    crash(race)
    assert target(await_turn(race)) == 13, "the game, on the turned ring"
    turned = crash(race)
    assert not offers_the_saved_game(turned)
    assert offers_the_saved_game(replace(turned, pixels=turned.pixels[12:] + turned.pixels[:12]))
    assert offers_the_saved_game(crash(race)), "the ring is not turned"
    race.tap(11)
    await_the_sign(race)

    assert_steady_until_ctrl_c(race)
    assert race.files()[settings.FILE] == b"ring_rotation = 12"


def test_crashes_far_apart_each_return_to_the_game_and_the_log_stays_small(race):
    restarted(race, first=TRAP.format("raise ValueError('long' * 500 + '\\nline' * 500)"))
    for _ in range(2):
        assert not offers_the_saved_game(crash(race))
        race.counter_ms += 60_000
        race.tap(5, hold_ms=100)

    log = race.files()[crash_log.FILE]
    assert b"ValueError: longlong" in log
    assert len(log) < 1000


def test_the_count_of_failures_outlasts_the_watchdogs_restart(race):
    restarted(race, first=TRAP.format("1 // 0"))
    for _ in range(3):
        crash(race)

    race.stall(10_000)

    race.frames.clear()
    into_lobby(race)
    assert is_the_sign(race.frames[-1])
    race.skip(3000)
    assert is_the_sign(race.frames[-1])
    assert b"ZeroDivisionError" in race.files()[crash_log.FILE], "the first of the row is kept"


def test_a_console_that_cannot_be_imported_ends_in_the_sign_and_spares_the_flash(race):
    writes = []
    for first_time in (True, False):
        restart(race, first=BROKEN_CONSOLE)
        if not first_time:
            watch_writes(race.chip, lambda *_: writes.append(race.now_ms))
        while race.serial.received.count(b"ImportError") < 4:
            await_the_sign(race)
        assert_steady_until_ctrl_c(race)

    assert b"ImportError" in race.files()[crash_log.FILE]
    assert writes == []
    assert sum(lit for lit, _ in groupby(map(is_the_sign, race.frames))) == 4


def test_ctrl_c_reaches_the_repl_at_any_moment_of_a_recovery(another_race):
    def crashing():
        board = restarted(another_race(), first=TRAP.format("1 // 0"))
        board.press(11)
        return board

    def stop(board):
        assert "KeyboardInterrupt" in board.interrupt()
        board.stall(20_000)
        assert board.frames[-1].dark
        assert not board.watchdog_fired
        return any(map(is_the_sign, board.frames))

    signs = at_each_moment(crashing, [*range(0, 30, 2), *range(30, 300, 19)], stop)

    assert (signs[0], signs[-1]) == (False, True)
