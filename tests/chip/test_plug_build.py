"""The plug build, from the image that `--board plug` makes."""

import subprocess
import sys
from itertools import groupby

from leafring import settings
from leafring.board import LIGHT_COUNT, TILE_COUNT
from leafring.settings import BRIGHTEST
from leafring_dev.rig import Rig
from leafring_host.builds import BOARDS
from support.chip import into_lobby, into_race, wired
from support.chip_hunt import glowing
from support.chip_voice import await_speech
from support.chip_wire import drawn_ma


def latched_ms(pair):
    return pair[0].latched_ms


def test_it_lights_in_its_own_colour_order_speaks_and_keeps_its_limit(micropython, tmp_path):
    image, mine = tmp_path / "plug.uf2", tmp_path / "mine.txt"
    mine.write_text(f"brightness = {BRIGHTEST}")
    flags = ["--board", "plug", "--settings", mine, "--runtime", micropython, "-o", image]
    subprocess.run([sys.executable, "-m", "leafring_host", "image", *flags], check=True)
    board = Rig(image)
    wired(board, board.files()[settings.FILE])

    await_speech(into_race(into_lobby(board)))
    board.run_until(lambda: board.skip(140) or glowing(board), 10_000, 2)  # After the explanation.

    tiles = glowing(board)
    assert list(board.chains) == ["ring", "path", "buttons"]
    assert list(tiles) == list(range(TILE_COUNT))
    for red, green, blue in (tiles[0], board.frames[-1].pixels[0]):  # Raspberry's, at its start.
        assert red > max(green, blue)
    assert len(board.ring.chain.latest) == 3 * LIGHT_COUNT
    shown, most_ma = {}, 0
    latched = [(frame, band) for band, probe in board.chains.items() for frame in probe.frames]
    for _, at_once in groupby(sorted(latched, key=latched_ms), latched_ms):
        shown |= {band: frame for frame, band in at_once}
        most_ma = max(most_ma, drawn_ma(*shown.values()))
    limit_ma = BOARDS["plug"]["current_limit_ma"]
    assert 0.9 * limit_ma < most_ma <= limit_ma
    assert board.serial.received == b""
