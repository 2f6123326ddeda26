"""`mpremote mip install`, by the real mpremote, and the other routes before and after it."""

import shutil

import pytest

from leafring_dev import ROOT, mip
from leafring_host import firmware, ownership
from leafring_host.device.inventory import SOURCE_ROOT
from support import first_release
from support.fake_computer import FAMILYS, OLD, saves_of
from support.games import race_table
from support.serving import static_host

GERMAN = "leafring/words/de.po"
INSTALLED = firmware.sources() | {GERMAN: (ROOT / "firmware" / GERMAN).read_bytes()}


@pytest.fixture(autouse=True)
def in_the_clone(monkeypatch):
    monkeypatch.chdir(ROOT)


def test_package_json_lists_every_file():
    is_current = mip.FILE.read_text(encoding="utf-8") == mip.up_to_date()
    assert is_current, "package.json is out of date. Run: python run.py dev mip"


def test_an_address_installs_leafring_on_a_blank_board_which_then_starts_by_itself(computer):
    board = computer.board_with({})

    with static_host(ROOT) as address:
        assert computer.mpremote("mip", "install", address) == 0

    started = computer.restarted(board).started
    assert started.items() >= INSTALLED.items()
    assert [path for path in started if not path.startswith("leafring/")] == ["main.py"]


def test_a_clone_installs_over_an_image_and_every_command_knows_that_board(computer, compiled):
    computer.have_firmware(compiled)
    familys = saves_of(race_table()) | {"settings.txt": b"language = de\n"}
    board = computer.board_with(compiled | familys)

    assert computer.mpremote("mip", "install", "package.json") == 0

    board = computer.restarted(board)
    assert board.started.items() >= (INSTALLED | familys).items()
    doctor = computer.leafring("doctor")
    assert doctor.exit_code == 0, doctor.output
    assert "as source" in doctor.stdout
    assert f"de, from {GERMAN}" in doctor.stdout
    assert "Hedgehog Race" in computer.leafring("status").stdout
    assert computer.leafring("flash").exit_code == 0
    assert board.started == compiled | familys


def test_mip_replaces_every_module_of_an_older_plain_copy_that_is_still_in_use(computer):
    board = computer.board_with(first_release.SOURCE | FAMILYS)

    assert computer.mpremote("mip", "install", "package.json") == 0

    assert board.files().items() >= (INSTALLED | FAMILYS).items()
    assert "as source" in computer.leafring("doctor").stdout


def test_nothing_that_an_earlier_release_leaves_behind_hides_a_module():
    """MicroPython takes a folder before a file of its name, even one with no __init__.py."""
    old_folders = {folder for path in ownership.released() for folder in firmware.folders_of(path)}
    assert {"leafring/engine", "leafring/games/own"} <= old_folders
    assert not {f"{folder}.py" for folder in old_folders} & firmware.sources().keys()


def test_a_download_that_breaks_off_leaves_the_compiled_code_running(computer, tmp_path):
    board = computer.board_with(OLD)
    shutil.copy(mip.FILE, tmp_path)
    for path in INSTALLED.keys() - {GERMAN}:
        (tmp_path / "firmware" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "firmware" / path).write_bytes(b"# New")

    with static_host(tmp_path) as address:
        assert computer.mpremote("mip", "install", address) == 1

    started = computer.restarted(board).started
    assert started.items() > OLD.items()
    assert SOURCE_ROOT not in started
