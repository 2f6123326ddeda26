"""Finding the board, and saying why there is none."""

import errno
import os

import pytest
from serial import SerialException

from leafring_host.packing import uf2
from support.fake_computer import FAMILYS, NEW, OLD, PORT
from support.runtimes import fake_runtime
from support.stand_in import StandIn, flash_with

COMMANDS = ["flash", "status", "config", "doctor"]


def refusal(computer, *arguments):
    result = computer.leafring(*arguments)
    assert result.exit_code == 1
    return result.output


@pytest.mark.parametrize("command", COMMANDS)
def test_no_board_names_the_cable_and_bootsel(computer, command):
    message = refusal(computer, command)

    assert all(words in message for words in ("No board found", "only charges", "BOOTSEL"))


def test_somebodys_printer_is_named_and_never_spoken_to(computer):
    printer = computer.plug_in(StandIn(flash_with({})), "/dev/ttyUSB0", usb=(0x1A86, 0x7523))

    assert "left alone: /dev/ttyUSB0" in refusal(computer, "flash")
    assert printer.received == b""


@pytest.mark.parametrize(
    ("usb", "words"), [((0x239A, 0x80F4), "CircuitPython"), ((0x2E8A, 0x000A), "other code")]
)
def test_a_pico_with_another_program_is_told_by_its_usb_identity(computer, usb, words):
    board = computer.plug_in(StandIn(flash_with({})), usb=usb)

    message = refusal(computer, "flash")

    assert words in message
    assert "BOOTSEL" in message
    assert board.received == b""


def plug_in_other(computer, usb, maker):
    board = computer.plug_in(StandIn(flash_with({})), "COM5", usb=usb)
    computer.listed[-1].manufacturer = maker
    return board


@pytest.mark.parametrize(
    ("usb", "maker"),
    [
        ((0x2E8A, 0x1002), "Microsoft"),
        ((0x2E8A, 0x101F), "Microsoft"),
        ((0x239A, 0x80F2), "Microsoft"),
        ((0x1B4F, 0x0026), "Microsoft"),
        ((0x1234, 0x5678), "MicroPython"),
    ],
)
def test_another_rp2040_board_is_found_and_flashed(computer, usb, maker):
    board = plug_in_other(computer, usb, maker)

    assert computer.leafring("flash").exit_code == 0
    assert "main.py" in board.started


@pytest.mark.parametrize(
    ("usb", "maker"), [((0x2E8A, 0x10FF), "Microsoft"), ((0x239A, 0x80F2), "Adafruit")]
)
def test_a_board_that_may_run_anything_is_left_alone_until_it_is_named(computer, usb, maker):
    board = plug_in_other(computer, usb, maker)

    assert "--device COM5" in refusal(computer, "flash")
    assert board.received == b""
    assert computer.leafring("flash", "--device", "COM5").exit_code == 0


@pytest.mark.parametrize("device", ["/dev/ttyACM1", "port:/dev/ttyACM1", "a1", "id:e661"])
def test_of_two_boards_only_the_one_that_is_named_is_touched(computer, device):
    first = computer.board_with(OLD)
    second = computer.plug_in(StandIn(flash_with(OLD)), "/dev/ttyACM1")

    assert "--device /dev/ttyACM0\n  --device /dev/ttyACM1" in refusal(computer, "flash")
    computer.leafring("flash", "--device", device)

    assert (first.received, second.started) == (b"", NEW)


@pytest.mark.parametrize("command", ["flash", "doctor"])
@pytest.mark.parametrize(
    ("error", "words"),
    [
        (SerialException(errno.EAGAIN, "Could not exclusively lock port"), "Close Thonny"),
        (SerialException(errno.EBUSY, "Resource busy"), "Close Thonny"),
        (
            SerialException("could not open port: PermissionError(13, 'Access is denied.')"),
            "Thonny",
        ),
        (SerialException(errno.EACCES, "Permission denied"), "sudo usermod -aG"),
        (SerialException("could not open port: FileNotFoundError(2, '...')"), "There is no port"),
        (SerialException("Could not configure port"), "does not work as a serial port"),
        (ValueError("invalid URL"), "does not work as a serial port"),
    ],
)
def test_a_port_that_does_not_open_has_its_own_remedy(computer, command, error, words):
    computer.plug_in(error, "/dev/ttyLeaf")

    assert words in refusal(computer, command)


@pytest.mark.parametrize("device", ["/dev/ttyLeaf", "id:123"])
def test_a_port_that_is_not_there_is_answered_with_the_one_that_is(computer, device):
    computer.board_with(OLD)

    assert f"MicroPython is on {PORT}" in refusal(computer, "status", "--device", device)


def test_a_program_that_catches_one_ctrl_c_is_got_past(computer):
    board = computer.board_with(OLD)
    board.ignored_interrupts = 1

    computer.leafring("flash")

    assert board.started == NEW


def test_a_program_that_swallows_every_ctrl_c_is_answered_with_the_way_round_it(computer):
    computer.board_with(OLD).ignored_interrupts = 1000

    result = computer.leafring("status", "--json")

    assert (result.exit_code, result.stdout) == (1, "")
    assert "leafring image" in result.stderr


def as_the_boot_rom(monkeypatch, drive, reaction):
    """`reaction` gets the file that is copied, as it reaches the drive."""

    def on_sync(_descriptor):
        [copied] = drive.glob("*.uf2")
        reaction(copied.read_bytes())

    monkeypatch.setattr(os, "fsync", on_sync)


@pytest.mark.parametrize("error", [None, OSError(errno.ENXIO, "Device not configured")])
def test_a_blank_pico_gets_micropython_first_even_if_macos_complains(
    computer, monkeypatch, runtime_file, error
):
    drive = computer.mount("RPI-RP2")
    board, taken = StandIn(flash_with(FAMILYS)), []

    def restart(data):
        taken.append(uf2.decode(data))
        (drive / "INFO_UF2.TXT").unlink()
        computer.plug_in(board)
        if error:
            raise error

    as_the_boot_rom(monkeypatch, drive, restart)

    result = computer.leafring("flash", "--runtime", runtime_file)

    assert result.exit_code == 0, result.output
    assert taken == [uf2.decode(uf2.encode(uf2.decode(fake_runtime())))], "no files are replaced"
    assert board.started == NEW | FAMILYS


def test_a_named_drive_is_followed_to_its_own_port_and_not_to_another_boards(
    computer, monkeypatch, runtime_file
):
    other, board = computer.board_with(OLD), StandIn(flash_with({}))
    drive = computer.mount("RPI-RP2")
    as_the_boot_rom(monkeypatch, drive, lambda *_: computer.plug_in(board, "/dev/ttyACM1"))

    assert "2 boards found" in refusal(computer, "flash")
    computer.leafring("flash", "--device", drive, "--runtime", runtime_file)

    assert (other.received, board.started) == (b"", NEW)


def test_a_drive_that_refuses_the_copy_is_no_success(computer, monkeypatch, runtime_file):
    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    drive = computer.mount("RPI-RP2")
    as_the_boot_rom(monkeypatch, drive, refuse)

    assert "(Read-only file system)" in refusal(computer, "flash", "--runtime", runtime_file)


@pytest.mark.parametrize(
    ("usb", "words"), [((0x2E8A, 0x101F), "now runs"), ((0x1234, 0x5678), "flash --device COM5")]
)
def test_a_blank_board_that_comes_back_with_ids_of_its_own_is_followed_or_named(
    computer, monkeypatch, runtime_file, usb, words
):
    drive = computer.mount("RPI-RP2")
    as_the_boot_rom(monkeypatch, drive, lambda _: plug_in_other(computer, usb, "Microsoft"))

    assert words in computer.leafring("flash", "--runtime", runtime_file).output


def test_a_boot_py_that_keeps_the_port_shut_is_answered_with_a_way_out(
    computer, monkeypatch, runtime_file
):
    assert "Hold BOOTSEL" in refusal(computer, "flash")
    drive = computer.mount("RPI-RP2")
    as_the_boot_rom(monkeypatch, drive, lambda _: (drive / "INFO_UF2.TXT").unlink())

    said = refusal(computer, "flash", "--runtime", runtime_file)

    assert "no new port appeared" in said
    assert "boot.py never ends" in said
    assert "`leafring image`" in said


def test_a_pico_2_is_told_from_a_pico_before_anything_is_copied(computer, runtime_file):
    drive = computer.mount("RP2350")

    assert "is a Pico 2" in refusal(computer, "flash", "--runtime", runtime_file)
    assert [path.name for path in drive.iterdir()] == ["INFO_UF2.TXT"]


def test_another_makers_boot_drive_is_not_taken_for_a_pico(computer):
    computer.mount("SAMD21G18A-Feather-v0")

    assert "No board found" in refusal(computer, "flash")


def test_a_drive_that_linux_has_not_mounted_is_answered_with_how_to(computer):
    (computer.labels / "RPI-RP2").mkdir(parents=True)

    assert "udisksctl mount" in refusal(computer, "flash")


@pytest.mark.parametrize("command", COMMANDS[1:])
def test_status_config_and_doctor_send_a_blank_pico_to_flash(computer, command):
    computer.mount("RPI-RP2")

    assert "run: leafring flash" in refusal(computer, command)


@pytest.mark.parametrize("command", COMMANDS[1:])
def test_status_config_and_doctor_tell_when_leafring_is_not_on_the_board(computer, command):
    board = computer.board_with({"main.py": b"# My clock"})

    assert "leafring is not on the board" in refusal(computer, command)
    assert board.disk.journal == []
