"""`mpremote mip install` of an exported site, by the real mpremote."""

import shlex
from pathlib import Path

import pytest

from leafring.storage import settings_file
from leafring_dev import ROOT
from leafring_dev.littlefs_disk import cuts
from leafring_host import firmware
from leafring_host.builds import BOARDS
from leafring_host.packing import bundle, storage
from support import first_release
from support.fake_computer import FAMILYS, NEW, OLD
from support.mip_sites import export_packages, listed
from support.own_folders import GAME, RENAMING, folder_with, phone_photo
from support.serving import static_host
from support.small_packs import leafrings, small_pack
from support.stand_in import StandIn, flash_with

VOICE, OLD_VOICE = leafrings(), leafrings(size_kb=1)
GRANDMA, GRANDPA = small_pack("Grandma"), small_pack("Grandpa")
ECHO = b"from leafring.api import Game\nGAME = Game('Echo')\ndef play(stage, match):\n    yield\n"


@pytest.fixture
def site(tmp_path):
    """Exports a folder with these files, each time to the same place."""

    def exported(files=None, pack=VOICE, **options):
        own = files and folder_with(tmp_path / "ours", files)
        return export_packages(tmp_path / "site", own, pack, **options)

    return exported


def installed(computer, board, package):
    """The board after its next start."""
    assert computer.mpremote("mip", "install", package) == 0
    return computer.restarted(board)


def files_of(board):
    """Those that it plays with, bar the receipt."""
    return {path: content for path, content in board.started.items() if path != "mip.json"}


@pytest.mark.parametrize("build", ["plug", "table"])
def test_a_blank_board_gets_the_code_the_voice_and_its_builds_pins(computer, site, build):
    with static_host(site().parent) as host:
        board = installed(computer, computer.board_with({}), f"{host}site/mip/{build}.json")

    files = files_of(board)
    settings, problems = settings_file.read(files.pop("settings.txt"))
    assert (vars(settings), problems) == (BOARDS[build], [])
    assert files == NEW | {"voice.bin": VOICE}


def test_a_ring_build_gets_no_voice_and_needs_no_settings(computer, site):
    assert files_of(installed(computer, computer.board_with({}), site() / "mip/ring.json")) == NEW


def test_the_address_alone_updates_a_board_of_any_build(computer, site):
    board = computer.board_with(OLD | FAMILYS | {"voice.bin": OLD_VOICE})

    with static_host(site()) as address:
        board = installed(computer, board, address)

    assert files_of(board) == NEW | FAMILYS | {"voice.bin": VOICE}


def test_another_builds_package_leaves_the_settings_as_they_are(computer, site):
    board = installed(computer, computer.board_with(OLD | FAMILYS), site() / "mip/table.json")

    assert files_of(board) == NEW | FAMILYS | {"voice.bin": VOICE}


def test_the_export_command_gives_all_that_flash_does_and_a_pico_has_room_for_its_update(
    computer, compiled, tmp_path
):
    given = {"games/surprise.py": GAME, "pictures/snail.jpg": phone_photo()}
    own = folder_with(tmp_path / "ours", given | {"settings.txt": "board = plug\nvolume = 1\n"})
    printed = computer.leafring("play", "--from", own, "--export", tmp_path / "site").stdout
    assert "end its address in ?board=plug" in printed, "the page opens on the folder's build"
    [command] = [shlex.split(line) for line in printed.splitlines() if "mip install" in line]
    board = computer.board_with({})

    for package in (Path(command[-3]), tmp_path / "site" / "package.json"):
        sent = {path: file.read_bytes() for path, file in listed(package).items()}
        storage.write_files(board.volume, sent)  # mpremote would take long over so much.
        board = computer.restarted(board)

    settings = settings_file.read(board.started["settings.txt"])[0]
    assert vars(settings) == BOARDS["plug"] | {"volume": 1}
    computer.have_firmware(compiled)
    printed = computer.leafring("flash", "--from", own).stdout
    assert "is up to date" in printed
    assert "was sent" not in printed


def test_a_site_that_opens_in_german_gives_a_german_board(computer, site):
    board = installed(computer, computer.board_with({}), site(language="de") / "mip/ring.json")

    assert settings_file.read(board.started["settings.txt"])[0].language == "de"


def test_a_later_export_replaces_what_an_earlier_one_brought(computer, site):
    first = site({"games/echo.py": ECHO}, GRANDMA)
    board = installed(computer, computer.board_with({}), first / "package.json")

    later = site({"games/echo.py": ECHO + b"# Better\n"}, GRANDPA)
    board = installed(computer, board, later / "package.json")

    assert files_of(board) == NEW | {"games/echo.py": ECHO + b"# Better\n", "voice.bin": GRANDPA}
    assert GRANDMA not in [path.read_bytes() for path in (later / "mip").iterdir()]


def test_what_a_family_put_there_by_another_way_is_set_aside(computer, site):
    theirs = {"games/echo.py": b"# Edited", "words/en.po": b"# Names", "voice.bin": GRANDMA}
    board = computer.board_with(OLD | theirs | {"games/echo.py.kept-1": b"# Earlier"})
    exported = site({"games/echo.py": ECHO, "words/en.po": RENAMING}, GRANDPA)

    files = installed(computer, board, exported / "package.json").started

    assert (files["games/echo.py"], files["voice.bin"]) == (ECHO, GRANDPA)
    assert b"teddy" in files["words/en.po"]
    assert {path: files[path] for path in files if ".kept" in path} == {
        "games/echo.py.kept-1": b"# Earlier",
        "games/echo.py.kept-2": b"# Edited",
        "words/en.po.kept-1": b"# Names",
        "voice.bin.kept-1": GRANDMA,
    }


def test_leafrings_voice_does_not_take_the_place_of_a_familys(computer, site):
    board = computer.board_with(OLD | {"voice.bin": GRANDMA})

    board = installed(computer, board, site() / "package.json")

    assert files_of(board) == NEW | {"voice.bin": GRANDMA}


@pytest.mark.parametrize("has_started", [False, True])
def test_flash_takes_nothing_that_mip_left_for_a_familys(computer, site, has_started):
    board = computer.board_with(FAMILYS)
    package = site() / "mip/plug.json"
    assert computer.mpremote("mip", "install", package) == 0
    board = computer.restarted(board) if has_started else board

    result = computer.leafring("flash")

    assert result.exit_code == 0
    assert "kept" not in result.stdout.lower()
    assert files_of(board) == NEW | FAMILYS | ({"voice.bin": VOICE} if has_started else {})


def test_the_manuals_command_makes_room_on_a_plain_copy(computer, site, monkeypatch):
    manual = (ROOT / "docs" / "flashing.md").read_text(encoding="utf-8").splitlines()
    [command] = [line for line in manual if line.startswith("mpremote rm -r :leafring +")]
    board = computer.board_with(first_release.a_few(first_release.SOURCE) | FAMILYS)
    monkeypatch.chdir(site().parent)

    assert computer.mpremote(*shlex.split(command.removesuffix("+ reset"))[1:]) == 0

    assert files_of(computer.restarted(board)) == NEW | FAMILYS | {"voice.bin": VOICE}


def test_a_plain_copy_that_was_left_does_not_hide_the_new_code(computer, site):
    board = computer.board_with(firmware.plain_copy())

    started = installed(computer, board, site() / "mip/ring.json").started

    assert "leafring/__init__.py" not in started
    assert started[bundle.PATH] == NEW[bundle.PATH]


def test_a_board_with_no_room_for_two_voices_plays_on_with_its_old_one(computer, site):
    voice = leafrings(size_kb=80)
    board = computer.board_with(OLD | FAMILYS | {"voice.bin": voice}, blocks=56)
    package = site(pack=leafrings(size_kb=90)) / "package.json"

    with pytest.raises(OSError, match="28"):
        computer.mpremote("mip", "install", package)

    assert files_of(computer.restarted(board)) == NEW | FAMILYS | {"voice.bin": voice}


def test_a_voice_that_arrives_only_in_part_is_dropped(computer, site):
    """As after Ctrl-C, when MicroPython closes the file half written."""
    package = site(pack=GRANDPA) / "package.json"
    listed(package)["voice.bin.flash-new"].write_bytes(GRANDPA[:-256])

    board = installed(computer, computer.board_with(OLD | {"voice.bin": GRANDMA}), package)

    assert files_of(board) == NEW | {"voice.bin": GRANDMA}


def test_a_power_cut_at_any_write_loses_nothing_and_another_try_finishes(computer, site):
    theirs = FAMILYS | {"games/echo.py": b"# Edited", "voice.bin": GRANDMA}
    package = site({"games/echo.py": ECHO}, GRANDPA) / "mip/plug.json"
    before = flash_with(OLD | theirs, 64)
    sending = computer.plug_in(StandIn(before))
    finishing = installed(computer, sending, package)
    journal, mended = sending.disk.journal + finishing.disk.journal, []

    for flash in cuts(before, journal, ()):
        board = StandIn(flash)

        assert board.started[bundle.PATH] in (OLD[bundle.PATH], NEW[bundle.PATH])
        assert board.started.items() >= FAMILYS.items()
        assert set(board.started.values()) >= set(theirs.values())
        if board.started not in mended:
            mended.append(board.started)
            board = installed(computer, computer.plug_in(board), package)
            assert files_of(board) == files_of(finishing)
