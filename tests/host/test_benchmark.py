"""The benchmark tells a press's light from an animation, and says where a figure falls short."""

import os
import sys
from array import array
from types import SimpleNamespace

import pytest

from leafring import settings
from leafring.games import RECORDED_IDS
from leafring.storage import saves
from leafring_dev import ROOT
from leafring_dev.benchmark import computer, meter, report, starts
from leafring_dev.benchmark.figures import BoardFigures, Press
from leafring_dev.benchmark.presses import differs
from leafring_dev.rig import Frame
from leafring_dev.rig.flash import STORAGE
from leafring_dev.rig.flash_cache import FlashCache, loads
from leafring_host import cli, saved
from leafring_host.packing import storage
from leafring_host.packing.uf2 import SECTOR_SIZE


def row(title, **readings):
    """For the ring alone, the table build and the stock loop, and the limit."""
    ours, stock = BoardFigures(**readings), BoardFigures(presses=[Press("", 10, 10)])
    [line] = [line for line in report.comparison(ours, ours, stock).splitlines() if title in line]
    return [cell.strip() for cell in line.split("|")[2:-1]]


def frame(ms, green):
    return Frame(ms, [(0, 0, 0), (0, green, 0)], array("d"))


def test_a_press_at_the_worst_moment_counts_for_the_worst_and_not_for_the_median():
    presses = [Press("", 2.2, 33), Press("", 4, 46, worst_moment=True)]

    assert row("light, median", presses=presses) == ["2.20 ms", "**2.20 ms**", "10 ms", "2.2 / 1"]
    assert row("light, worst", presses=presses)[0] == "4 ms"
    assert row("answer, median", presses=presses)[0] == "33 ms"
    assert row("answer, worst", presses=presses)[:2] == ["**46 ms**", "**46 ms**"]


def test_a_contact_during_a_load_counts_for_the_worst_light():
    cells = row("light, worst", presses=[Press("", 1, 33)], stray_ms=[(1.6, "a load")])

    assert cells[1] == "**1.60 ms**"


def test_the_fullest_scene_decides_on_the_heap():
    assert row("Heap", free_kb=[(200, ""), (99, "")])[0] == "99 kB"
    assert [row("Pico W", pico_w_kb=[(kb, "")])[0] for kb in (19, 20)] == ["**19 kB**", "20 kB"]


def test_the_screens_repeats_count_as_busy():
    cells = row("waiting, median", busy_percent=[(15.5, "a race")], screen_percent=[(1.0, "")])

    assert cells[1:3] == ["**16.5%**", ""]


def test_a_frame_of_a_breathing_light_that_only_comes_early_is_no_first_light():
    untouched = [frame(0, 100), frame(20, 120), frame(40, 140), frame(60, 160)]

    seen = [differs(frame(8, green), untouched) for green in (96, 100, 108, 123, 124, 160)]

    assert seen == [True, False, False, False, True, True]


@pytest.mark.parametrize("name", [saves.FILE, saves.match_file("eggs")])
def test_the_slowest_start_has_three_matches_and_a_log_that_the_next_save_overflows(name):
    disk = storage.UserContext(STORAGE.stop - STORAGE.start)
    storage.formatted(disk)
    flash = bytearray(STORAGE.start) + disk.buffer

    def put_files(files):
        disk.buffer = flash[STORAGE]
        storage.write_files(storage.mounted(disk.buffer), files)
        flash[STORAGE] = disk.buffer

    board = SimpleNamespace(chip=SimpleNamespace(flash=flash), put_files=put_files)
    starts.crowded(board, starts.dealt(), settings.Settings())
    files, sectors = storage.read_files(storage.mounted(flash[STORAGE])), flash[::SECTOR_SIZE]
    put_files({name: files[name]})

    assert all(saved.read(files).has_match(game_id) for game_id in RECORDED_IDS)
    assert flash[::SECTOR_SIZE] != sectors


def test_the_modelled_cache_holds_two_lines_of_each_set_and_only_the_flash():
    core = SimpleNamespace(registers=[0] * 16)
    cache = FlashCache(SimpleNamespace(core=core, read_uint16=lambda _: 0xBF00))  # A `nop`.
    first, second, third = (0x1000_0000 + 8192 * number for number in range(3))
    misses = []
    for core.pc in (first, first + 6, second, first, third, first, second, 0x2000_0000):
        cache.note_instruction()
        misses.append(cache.misses)

    assert misses == [1, 1, 2, 2, 3, 3, 4, 4]


@pytest.mark.parametrize(
    ("opcode", "addresses"),
    [
        (0x4802, [108]),  # ldr r0, [pc, #8]
        (0x5C88, [3000]),  # ldrb r0, [r1, r2]
        (0x6888, [1008]),  # ldr r0, [r1, #8]
        (0x8888, [1004]),  # ldrh r0, [r1, #4]
        (0x7888, [1002]),  # ldrb r0, [r1, #2]
        (0xCA09, [2000, 2004]),  # ldmia r2!, {r0, r3}
        (0x5088, []),  # str r0, [r1, r2]
    ],
)
def test_the_modelled_cache_is_told_what_each_instruction_loads(opcode, addresses):
    assert list(loads(opcode, 98, list(range(0, 16_000, 1000)))) == addresses


@pytest.mark.skipif(os.name != "posix", reason="The benchmark does not run on Windows.")
def test_a_commands_memory_is_its_own_and_not_the_benchmarks(tmp_path):
    ballast = b"x" * 150_000_000
    code = "import time\nheld = b'x' * 50_000_000\nwhile time.process_time() < 0.2: pass"

    cost = meter.cost([sys.executable, "-c", code], tmp_path, os.environ)

    assert 50 < cost.peak_mb < len(ballast) / 1e6
    assert cost.seconds >= 0.2


def test_a_command_that_grows_faster_than_its_job_or_waits_in_silence_is_in_bold():
    cells = computer.row("`check`", meter.Cost(1, 50, 0.5), meter.Cost(11, 60, 3))

    assert cells == ["`check`", "1 s", "**11 s**", "50 MB", "60 MB", "**3 s**"]


def test_every_command_is_timed_and_has_its_row_in_the_manual():
    manual = (ROOT / "docs" / "speed.md").read_text(encoding="utf-8")

    assert {words.split()[0] for words in computer.COMMANDS.values()} == set(cli.main.commands)
    assert [title for title in computer.COMMANDS if f"\n| {title} | " not in manual] == []
