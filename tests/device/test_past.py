"""Whatever an earlier project left on a board, each command works or names what is in the way."""

import pytest

from support.fake_computer import NEW

COMMANDS = ["flash", "doctor", "status", "config", "config volume 1"]
BUILT_IN = ["io.py", "os.py", "time.py", "binascii.py", "lib/machine.py", "lib/deflate.py"]


@pytest.mark.parametrize("command", COMMANDS)
def test_files_that_are_named_like_micropythons_modules_hinder_no_command(computer, command):
    theirs = dict.fromkeys(BUILT_IN, b"# Mine")
    board = computer.board_with(NEW | theirs)
    computer.have_firmware(NEW | {"leafring/__init__.mpy": b"newer"} if command == "flash" else NEW)

    result = computer.leafring(*command.split())

    assert result.exit_code == 0, result.output
    assert board.started.items() >= theirs.items()


@pytest.mark.parametrize("command", COMMANDS)
def test_a_boot_py_that_runs_until_ctrl_c_hinders_no_command(computer, command):
    computer.board_with(NEW | {"boot.py": b"while True: pass"}).boot_py_hangs = True

    result = computer.leafring(*command.split())

    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("settings.txt", "config"),
        ("settings.txt", "config volume 1"),
        ("save.txt", "status"),
        ("crash.txt", "doctor"),
    ],
)
def test_a_folder_in_the_place_of_one_of_the_boards_files_is_named(computer, name, command):
    board = computer.board_with(NEW | {f"{name}/mine": b"Mine"})

    result = computer.leafring(*command.split())

    assert f"{name} on the board is not leafring's, and is in the way" in result.output
    assert (result.exit_code, board.disk.journal) == (1, [])


@pytest.mark.parametrize("path", ["leafring/board.py", "leafring/__init__.py"])
def test_flash_removes_the_empty_module_that_mpremote_edit_leaves(computer, path):
    board = computer.board_with(NEW | {path: b""})

    assert "0 of 3 sent, 1 stale removed" in computer.leafring("flash").stdout
    assert board.started == NEW


def test_doctor_names_an_owners_file_that_is_where_the_matches_belong(computer):
    computer.board_with(NEW | {"saves": b"An earlier project's"})

    result = computer.leafring("doctor")

    assert result.exit_code == 1
    assert "saves is in the way" in result.output
