"""A computer with stand-in boards plugged into it, and the `leafring` program."""

import errno
import sys
from types import SimpleNamespace

import mpremote.main
import serial
from serial.tools import list_ports

from leafring.display.picture_file import PATH as PICTURES
from leafring_host import firmware
from leafring_host.device import boot_drive, link
from leafring_host.packing import board_files, bundle
from support import program
from support.stand_in import StandIn, flash_with

PORT = "/dev/ttyACM0"
MAIN = firmware.sources()["main.py"]

# Two small versions of the firmware.
OLD = {PICTURES: b"old pictures", bundle.PATH: bytes(range(256)) * 3, "main.py": MAIN}
NEW = {PICTURES: b"new pictures", bundle.PATH: bytes(range(251)) * 34, "main.py": MAIN}
FAMILYS = {"settings.txt": b"brightness = 2\n", "save.txt": b"a game", "notes/mine.py": b"# Mine"}


def saves_of(table):
    """What a board holds after the play at this table."""
    progress = table.console.progress
    progress.keep()
    return dict(progress.unwritten)


class FakeComputer:
    """No real port or drive of this computer is ever seen."""

    leafring = staticmethod(program.leafring)

    def __init__(self, monkeypatch, folder):
        self._monkeypatch = monkeypatch
        self.ports = {}  # What opening each gives: a board, or an error.
        self.listed = []
        self.drives = folder / "media"
        self.labels = folder / "by-label"
        monkeypatch.setattr(list_ports, "comports", lambda: self.listed)
        monkeypatch.setattr(serial, "serial_for_url", self._open)
        monkeypatch.setattr(serial, "Serial", self._open)
        monkeypatch.setattr(boot_drive, "_MOUNTS", [f"{self.drives}/*"])
        monkeypatch.setattr(boot_drive, "_LABELS", self.labels)
        monkeypatch.setattr(boot_drive, "_RESTART_S", 0.05)
        monkeypatch.setattr(boot_drive, "_POLL_S", 0)
        monkeypatch.setattr(link, "_GREETING_S", 0.3)
        self.have_firmware(NEW)

    def have_firmware(self, files):
        self._monkeypatch.setattr(board_files, "build", lambda: dict(files))

    def plug_in(self, board, port=PORT, usb=(0x2E8A, 0x0005)):
        self.ports[port] = board
        entry = SimpleNamespace(device=port, vid=usb[0], pid=usb[1], manufacturer=None)
        entry.description, entry.serial_number = "A gadget", f"e66{len(self.listed)}"
        self.listed = [*(other for other in self.listed if other.device != port), entry]
        return board

    def board_with(self, files, **options):
        return self.plug_in(StandIn(flash_with(files, **options)))

    def restarted(self, board):
        return self.plug_in(StandIn(board.flash))

    def mount(self, board_id):
        drive = self.drives / board_id
        drive.mkdir(parents=True)
        (drive / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nBoard-ID: {board_id}\n")
        return drive

    def mpremote(self, *arguments):
        """The real program's exit status."""
        self._monkeypatch.setattr(sys, "argv", ["mpremote", "connect", PORT, *map(str, arguments)])
        return mpremote.main.main()

    def _open(self, port, **_):
        board = self.ports.get(port, serial.SerialException(errno.ENOENT, "could not open port"))
        if isinstance(board, Exception):
            raise board
        return board
