"""An updated board goes straight back into its race. The stand-in takes the update, for speed."""

import pytest

from leafring.storage import crash_log, saves
from leafring_dev.rig import Rig
from leafring_host.packing import board_files
from support import earlier_boards
from support.chip import await_turn, flip, into_lobby, target, wired
from support.fake_computer import FakeComputer


def over_the_old_modules(computer, board, _folder):
    """As whoever forgets to make room does. After 0.1.0 there is enough."""
    return earlier_boards.copied_over(computer, board)


@pytest.mark.parametrize(
    ("release", "route", "leaf", "moves"),
    [
        ("0.1.0", over_the_old_modules, 13, 3),
        ("0.1.0", earlier_boards.by_mip_of_a_site, 13, 3),
        ("0.2.0", earlier_boards.by_flash, 1, 2),
    ],
)
def test_the_race_goes_on(micropython, tmp_path, release, route, leaf, moves):
    compiled, familys = board_files.build(), earlier_boards.familys(release)
    with pytest.MonkeyPatch.context() as monkeypatch:
        computer = FakeComputer(monkeypatch, tmp_path)
        computer.have_firmware(compiled)
        updated = route(computer, earlier_boards.plugged_in(computer, release), tmp_path)

    board = wired(Rig(micropython, updated.flash), familys["settings.txt"])

    assert target(await_turn(into_lobby(board, limit_ms=10_000))) == leaf
    flip(board, 3)
    files = board.files()
    assert b'"moves":%d' % (moves + 1) in files[saves.match_file("hedgehogs")]
    assert crash_log.FILE not in files
