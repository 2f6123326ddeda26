"""Boards that earlier releases left in mid-race, and the manual's routes to this release.

The family's files are those that each release wrote on the emulator. Its code is made up, takes
about as much room, and fails if it is ever imported.
"""

import shlex

from leafring_dev import ROOT
from leafring_host.packing import board_files, bundle
from support import first_release
from support.mip_sites import export_packages
from support.own_games import RELEASED
from support.saves import SAMPLES
from support.small_packs import leafrings, small_pack

_MANUAL = (ROOT / "docs" / "flashing.md").read_text(encoding="utf-8")
_MAKING_ROOM = "mpremote rm -r :leafring"


def familys(release):
    folder = SAMPLES / f"board-{release}"
    paths = [path for path in folder.rglob("*") if path.is_file()]
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    if release == "0.2.0":
        files["games/mole.py"] = RELEASED["mole.py"].encode()
        files["voice.bin"] = small_pack(size_kb=405)
    return files


def plugged_in(computer, release):
    code = first_release.COMPILED
    if release == "0.2.0":
        code = {bundle.PATH: b"M" * 175_665, "leafring/display/pictures.bin": bytes(43_625)}
    return computer.board_with(code | {"main.py": first_release.MAIN} | familys(release))


def by_flash(computer, board, _folder):
    _leafring(computer, "flash")
    return board


def by_a_plain_copy(computer, board, _folder):
    _mpremote(computer, _MAKING_ROOM)
    return copied_over(computer, board)


def copied_over(computer, board):
    _mpremote(computer, "mpremote cp -r firmware/leafring firmware/main.py :")
    return board


def by_mip_of_the_repository(computer, board, _folder):
    _mpremote(computer, _MAKING_ROOM)
    assert computer.mpremote("mip", "install", ROOT / "package.json") == 0
    return board


def by_mip_of_a_site(computer, board, folder):
    export_packages(folder, pack=leafrings(size_kb=470))
    assert computer.mpremote("mip", "install", folder / "package.json") == 0
    return board


def by_backup_image_and_restore(computer, _board, folder):
    _leafring(computer, "backup", folder / "board.zip")
    wiped = computer.board_with(board_files.build())
    _leafring(computer, "restore", folder / "board.zip")
    return wiped


def _leafring(computer, *command):
    result = computer.leafring(*command)
    assert result.exit_code == 0, result.output


def _mpremote(computer, command):
    assert command in _MANUAL
    words = [ROOT / word if "firmware/" in word else word for word in shlex.split(command)[1:]]
    assert computer.mpremote(*words) == 0
