"""The emulator's random bits never change, which is the worst that a real chip can do."""

import contextlib
from itertools import combinations

import pytest
from littlefs import LittleFSError

from leafring.storage import saves
from leafring_dev.rig import Rig
from support.chip import TWINS, flip, into_lobby, into_race
from support.chip_restart import restarted, saved_game

COUNT_FILE = "power-ons.bin"
# A start from the REPL finds the random bits further on than a power-on does.
SAME_RANDOM_BITS = """
import os
from leafring.pico.power_on import fresh_seed
class SameBits:
    def __getattr__(self, name):
        return bytes if name == "urandom" else getattr(os, name)
fresh_seed.__globals__["os"] = SameBits()
"""
PRINT_SEEDS = "from leafring.pico.power_on import fresh_seed\nprint(fresh_seed(), fresh_seed())"


def test_every_power_on_deals_differently(race):
    deals = [saved_game(race.files())["position"]["tiles"]]
    for _ in range(2):
        into_race(restarted(race, {saves.match_file("hedgehogs"): b""}, SAME_RANDOM_BITS))
        deals.append(saved_game(race.files())["position"]["tiles"])

    assert all(one != other for one, other in combinations(deals, 2))


@pytest.mark.parametrize("content", [b"", b"\xff\xff\xff", b"not a count at all"])
def test_a_damaged_count_goes_on_counting(prompt, content):
    prompt.execute(f"with open({COUNT_FILE!r}, 'wb') as file: file.write({content!r})")

    first, second = prompt.execute(PRINT_SEEDS).split()

    assert first != second


def test_a_board_whose_flash_is_full_still_plays(image):
    board = Rig(image)
    for size in (100_000, 10_000, 2000, 200, 1):
        with contextlib.suppress(LittleFSError):
            for number in range(2000):
                board.put_files({f"{size}-{number}": bytes(size)})

    into_race(into_lobby(board))

    assert flip(board, 0) in TWINS
    assert not board.files().get(COUNT_FILE), "the flash was too full even for the count"


@pytest.mark.parametrize(
    "failure", [f"import os; os.mkdir({COUNT_FILE!r})", "import vfs; vfs.umount('/')"]
)
def test_a_failing_file_system_still_gives_a_seed(prompt, failure):
    output = prompt.execute(f"import leafring.pico.power_on\n{failure}\n{PRINT_SEEDS}")

    assert [seed.isdigit() for seed in output.split()] == [True, True]
