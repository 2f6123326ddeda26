"""A quick stand-in for a Pico at the end of a serial port.

It speaks MicroPython's raw REPL to the real mpremote, and runs what it is sent under CPython, on
real littlefs. The chip tests check the same commands against real MicroPython.
"""

import builtins
import io
import itertools
import zlib
from collections import defaultdict
from types import SimpleNamespace

import serial
from littlefs import LittleFSError, UserContext, lfs

from leafring_dev.littlefs_disk import PICO_BLOCKS, Blocks
from leafring_host.packing import storage, uf2

SECTOR = uf2.SECTOR_SIZE
PICO_W_BLOCKS = 212
WATCHDOG, WATCHDOG_ON = 0x40058000, 1 << 30
_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"
_WINDOW = 128
_NO_SPACE = -28


def flash_with(files, blocks=PICO_BLOCKS):
    disk = UserContext(blocks * SECTOR)
    storage.write_files(storage.formatted(disk), files)
    return bytes(disk.buffer)


class StandIn:
    """A board that has just been plugged in, and the port that mpremote opens to it."""

    def __init__(self, flash, boots=True):
        self.disk = Blocks(flash)
        self.disk.journal = []
        self.volume = storage.mounted_on(self.disk)
        self.implementation = SimpleNamespace(
            name="micropython",
            version=(1, 25, 0, ""),
            _mpy=0x1306,
            _machine="Raspberry Pi Pico with RP2040",
        )
        self.changes_until_full = None  # After so many, one change to the files finds no room.
        self.mem32 = defaultdict(int)
        self.grounded = set()  # Pins.
        self.bridged = set()  # Pins that touch each other.
        self.driven_low = set()
        self.oled = None  # Its SDA, SCL and address.
        self.started = None  # The files with which leafring is running.
        self.ignored_interrupts = 0
        self.boot_py_hangs = False  # Until Ctrl-C, after a soft reset in the raw REPL.
        self.received = bytearray()
        self.round_trips = 0
        self.on_write = lambda data: data  # May spoil what is sent, or raise.
        self._said = bytearray()
        self._take = self._take_running
        self._globals = self._fresh_globals()
        if boots:
            self._boot()

    @property
    def flash(self):
        return bytes(self.disk.buffer)

    @property
    def playing(self):
        return self.started is not None and self._take == self._take_running

    @property
    def free_blocks(self):
        return self.volume.block_count - self.volume.used_block_count

    def files(self):
        return storage.read_files(self.volume)

    # The port

    def isOpen(self):  # noqa: N802
        return True

    def close(self):
        self._said.clear()

    def inWaiting(self):  # noqa: N802
        return len(self._said)

    def read(self, size):
        data = bytes(self._said[:size])
        del self._said[:size]
        return data

    def write(self, data):
        data = self.on_write(data)
        self.received += data
        if data == b"\x05A\x01" and self._take == self._take_raw:
            self._said += b"R\x01" + _WINDOW.to_bytes(2, "little") + b"\x01"
            self._code, self._take = bytearray(), self._take_paste
            return
        for byte in data:
            self._take(byte)

    def at_write(self, number, mishap):
        """Calls `mishap(board)` at that write to the port, unless it is the restart itself."""
        writes = itertools.count()

        def on_write(data):
            if next(writes) == number and not data.startswith(b"\x03\x03"):
                mishap(self)
            return data

        self.on_write = on_write

    def pull_cable(self):
        def gone(_data):
            raise serial.SerialException("write failed: [Errno 5] Input/output error")

        self.on_write = gone
        gone(b"")

    # The REPL

    def _take_running(self, byte):
        if byte == 3 and self.ignored_interrupts:
            self.ignored_interrupts -= 1
        elif byte == 3:
            self._said += b"KeyboardInterrupt: \r\n>>> "
            self.started, self._take = None, self._take_friendly

    def _take_friendly(self, byte):
        if byte == 1:
            self._said += _RAW_PROMPT
            self._take = self._take_raw
        elif byte == 4:
            self._said += b"MPY: soft reboot\r\n"
            self._boot()

    def _take_raw(self, byte):
        if byte == 1:
            self._said += _RAW_PROMPT
        elif byte == 2:
            self._said += b"\r\n>>> "
            self._take = self._take_friendly
        elif byte == 4:
            self._said += b"OK\r\nMPY: soft reboot\r\n"
            self._globals = self._fresh_globals()
            if self.boot_py_hangs:
                self._take = self._take_running
            else:
                self._said += _RAW_PROMPT

    def _take_paste(self, byte):
        if byte not in (3, 4):
            self._code.append(byte)
            self._said += b"\x01" * (len(self._code) % _WINDOW == 0)
            return
        self._said += b"\x04"
        self._take, complaint = self._take_raw, "KeyboardInterrupt: "
        if byte == 4:
            self.round_trips += 1
            complaint = self._run(self._code.decode("ascii"), self._globals)
        self._said += b"\x04" + complaint.encode() + b"\x04>"

    def _boot(self):
        self._take = self._take_running
        if self._holds("/main.py") and self.volume.stat("/main.py").type == 1:
            with self._open("/main.py") as file:
                source = file.read()
            try:
                self._run(source, self._fresh_globals())
            except _SoftResetError:
                self._boot()

    # MicroPython

    def _run(self, code, names):
        try:
            exec(code, names)
        except LittleFSError as error:
            return f"Traceback (most recent call last):\r\nOSError: {-error.code}\r\n"
        except OSError as error:
            return f"Traceback (most recent call last):\r\nOSError: {error.errno}\r\n"
        except Exception as error:  # noqa: BLE001 - The board prints it.
            return f"Traceback (most recent call last):\r\n{type(error).__name__}: {error}\r\n"
        return ""

    def _fresh_globals(self):
        self._path, self._modules = ["", ".frozen", "/lib"], {}
        own = {"open": self._open, "print": self._print, "__import__": self._import}
        return {"__name__": "__main__", "__builtins__": vars(builtins) | own}

    def _print(self, *words, end="\r\n"):
        self._said += (" ".join(words) + end).encode()

    def _open(self, path, mode="r"):
        try:
            file = _File if "r" in mode else self._needing_room(_File)
            return file(self.volume.fs, path, mode, self._needing_room(lfs.file_write))
        except LittleFSError as error:
            raise _os_error(error) from None

    def _remove(self, path):
        try:
            lfs.remove(self.volume.fs, path)
        except LittleFSError as error:
            raise _os_error(error) from None

    def _stat(self, path):
        try:
            entry = self.volume.stat(path or "/")
        except LittleFSError as error:
            raise _os_error(error) from None
        return (_mode(entry), 0, 0, 0, 0, 0, entry.size, 0, 0, 0)

    def _needing_room(self, change):
        def attempt(*arguments):
            if self.changes_until_full == 0:
                self.changes_until_full = None
                raise LittleFSError(_NO_SPACE)
            if self.changes_until_full:
                self.changes_until_full -= 1
            return change(*arguments)

        return attempt

    def _import(self, name, *_):
        volume = self.volume
        if name == "leafring.pico":
            return SimpleNamespace(start=lambda: setattr(self, "started", self.files()))
        if name != "sys" and any(self._holds(f"{folder}/{name}.py") for folder in self._path):
            return SimpleNamespace()  # It stands in for the built-in module.
        modules = {
            "sys": {
                "implementation": self.implementation,
                "path": self._path,
                "modules": self._modules,
            },
            "time": {"sleep_ms": lambda _ms: None},
            "deflate": {"DeflateIO": lambda packed: io.BytesIO(zlib.decompress(packed.read()))},
            "machine": self._machine(),
            "os": {
                "listdir": volume.listdir,
                "ilistdir": lambda path: [(e.name, _mode(e), 0) for e in volume.scandir(path)],
                "statvfs": lambda _: (SECTOR, 0, 0, self.free_blocks),
                "mkdir": self._needing_room(lambda path: lfs.mkdir(volume.fs, path)),
                "rename": self._needing_room(volume.rename),
                "remove": self._remove,
                "rmdir": self._remove,
                "stat": self._stat,
            },
        }
        return SimpleNamespace(**modules[name]) if name in modules else __import__(name)

    def _holds(self, path):
        try:
            return bool(self.volume.stat(path))
        except LittleFSError:
            return False

    def _machine(self):
        def is_high(number):
            wire = self.bridged if number in self.bridged else {number}
            return not wire & (self.grounded | self.driven_low)

        def pin(number, mode=None, _pull=None, value=None):
            if mode == pin.IN:
                self.driven_low.discard(number)
            elif value == 0:
                self.driven_low.add(number)
            return SimpleNamespace(number=number, value=lambda: is_high(number))

        def bus(*_, sda, scl):
            def write_to(address, _data):
                if (sda.number, scl.number, address) != self.oled:
                    raise OSError(5, "EIO")

            return SimpleNamespace(writeto=write_to)

        pin.IN, pin.OUT, pin.PULL_UP = range(3)
        parts = {"mem32": self.mem32, "Pin": pin, "I2C": bus, "SoftI2C": bus}
        return parts | {"soft_reset": _soft_reset}


class _SoftResetError(BaseException):
    pass


def _soft_reset():
    raise _SoftResetError


def _os_error(error):
    return OSError(-error.code, error.name)


def _mode(entry):
    return 0x4000 if entry.type == 2 else 0x8000


class _File:
    """Unbuffered, as MicroPython's are."""

    def __init__(self, fs, path, mode, write):
        self._fs, self._binary, self._write = fs, "b" in mode, write
        self._file = lfs.file_open(fs, path, mode[0])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        lfs.file_close(self._fs, self._file)

    def read(self, size=1 << 16):
        data = lfs.file_read(self._fs, self._file, size)
        return data if self._binary else data.decode()

    def readinto(self, buffer):
        data = self.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def seek(self, place):
        lfs.file_seek(self._fs, self._file, place, io.SEEK_SET)

    def write(self, data):
        self._write(self._fs, self._file, data)
