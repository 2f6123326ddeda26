"""Each route updates a board of each earlier release. tests/chip plays on after it."""

import pytest

from leafring_host.packing.storage import SAVE_BLOCKS
from support import earlier_boards

ROUTES = [
    earlier_boards.by_flash,
    earlier_boards.by_a_plain_copy,
    earlier_boards.by_mip_of_the_repository,
    earlier_boards.by_mip_of_a_site,
    earlier_boards.by_backup_image_and_restore,
]


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_the_family_loses_nothing_and_has_room_to_save(
    computer, compiled, tmp_path, release, route
):
    computer.have_firmware(compiled)
    familys = earlier_boards.familys(release)

    updated = route(computer, earlier_boards.plugged_in(computer, release), tmp_path)

    board = computer.restarted(updated)
    assert board.started.items() >= familys.items()
    assert board.free_blocks >= SAVE_BLOCKS
    assert "Hedgehog Race, after" in computer.leafring("status").stdout
