"""One conversation with a board, through mpremote's transport."""

import ast
import contextlib
import io
import re
import struct
from collections.abc import Iterator
from typing import Any

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from leafring.pico.chip import WATCHDOG_CTRL
from leafring_host.device import boot_drive, ports
from leafring_host.device.calls import Call, call, source_of
from leafring_host.errors import UserError
from leafring_host.firmware import MAIN, PACKAGE
from leafring_host.packing import runtime
from leafring_host.terminal.programs import LEAFRING, MPREMOTE
from leafring_host.terminal.quoting import printable

MAKE_ROOM = (
    f"Find files that you can spare with `{MPREMOTE} ls`, and remove them with `{MPREMOTE} rm`."
)

_GREETING_S = 5  # For each try.
_SILENCE_S = 60
_ANSWER = "=>"  # Sets the answer apart from whatever else the board prints.
_END = b"\x04"
# Ctrl-C twice ends what is half sent or still running, and Ctrl-B leaves the raw REPL.
_TO_THE_PROMPT = b"\x03\x03\x02"
_RESTART = _TO_THE_PROMPT + b"\x04"  # Ctrl-D runs main.py. Unlike a hard reset, it keeps the port.
_MPY_FORMAT, _MPY_FORMAT_BITS = 6 | 3 << 8, 0x3FF  # 6.3, as sys.implementation has it.
_BROKEN = (OSError, TransportError, struct.error)


class FlashFullError(UserError):
    def __init__(self, shortfall: str = "") -> None:
        super().__init__(
            f"The board's flash is full{shortfall}, so it keeps what it had. {MAKE_ROOM}"
        )


class InTheWayError(UserError):
    def __init__(self, path: str) -> None:
        super().__init__(
            f"{printable(path)} on the board is not leafring's, and is in the way. "
            "Move it elsewhere with mpremote or Thonny, and try again."
        )


class Link:
    """A board that has stopped playing, and runs what it is sent."""

    def __init__(self, transport: SerialTransport, port: str) -> None:
        self._transport = transport
        self._scripts: set[str] = set()  # Those that the board has been sent.
        self._in_step = True  # Whether the board has answered all that it was asked.
        self.port = printable(port)
        [(python, version, mpy_format, machine, names)] = self.run(
            call("greeting.greet", WATCHDOG_CTRL)
        )
        self.version = printable(".".join(map(str, version)))
        self.machine = printable(machine)
        self.names: list[str] = names  # What the root folder held at the greeting.
        if "RP2350" in machine:
            raise UserError(f"The board on {self.port} is {boot_drive.PICO_2}.")
        if "RP2040" not in machine.upper():
            raise UserError(
                f"The board on {self.port} ({self.machine}) is not an RP2040. "
                "leafring needs a Raspberry Pi Pico or Pico W."
            )
        self._check_runtime(python, version, mpy_format)

    def run(self, *calls: Call) -> list[Any]:
        """The results of the calls, in one round trip."""
        scripts = sorted({each.script for each in calls} - self._scripts)
        results = ",".join(each.code for each in calls)
        code = "".join(map(source_of, scripts)) + f"print({_ANSWER!r},repr([{results}]))"
        said = bytearray()
        if not self._in_step:
            raise self._lost()
        self._in_step = False
        try:
            with _hushed():
                _, complaint = self._transport.exec_raw(code, _SILENCE_S, said.extend)
        except _BROKEN as error:
            raise self._lost() from error
        self._in_step = True
        if complaint:
            raise self._failure(complaint)
        self._scripts.update(scripts)
        answer = said.removesuffix(_END).partition(_ANSWER.encode())[2].strip()
        try:
            return list(ast.literal_eval(answer.partition(b"\n")[0].decode()))
        except (SyntaxError, TypeError, ValueError) as error:
            raise self._lost() from error

    def read(self, limits_bytes: dict[str, int]) -> list[bytes]:
        """The start of each of these files. One that is not there is empty."""
        calls = [call("reading.read", f"/{name}", limit) for name, limit in limits_bytes.items()]
        starts = self.run(*calls)
        if None in starts:
            raise InTheWayError(list(limits_bytes)[starts.index(None)])
        return starts

    def _check_runtime(self, python: str, version: tuple[int, ...], mpy_format: int) -> None:
        if python != "micropython":
            name = "CircuitPython" if python == "circuitpython" else printable(python)
            fault = f"{name}, not MicroPython. Copy off the files that you want to keep"
        elif version < runtime.OLDEST:
            oldest = ".".join(map(str, runtime.OLDEST))
            fault = f"MicroPython {self.version}, and leafring needs {oldest} or later"
        elif mpy_format & _MPY_FORMAT_BITS != _MPY_FORMAT:
            fault = f"MicroPython {self.version}, which cannot load leafring's compiled code"
        else:
            return
        raise UserError(f"The board on {self.port} runs {fault}. {ports.BOOTSEL_REMEDY}")

    def _lost(self) -> UserError:
        return UserError(
            f"The board on {self.port} stopped answering. Check the cable, close any other "
            "program that uses the port, and run the command again."
        )

    def _failure(self, traceback: bytes) -> UserError:
        last_line = traceback.decode("ascii", "backslashreplace").strip().rpartition("\n")[2]
        if re.match(r"OSError: (\[Errno )?28\b", last_line):
            return FlashFullError()
        return UserError(
            f"The board on {self.port} failed with {printable(last_line)}\n"
            "Plug it in again and try once more. If that does not help, write an image with "
            f"`{LEAFRING} image`, which replaces every file."
        )


@contextlib.contextmanager
def connected(port: str) -> Iterator[Link]:
    """Stops the game, and starts it again however the conversation ends."""
    try:
        transport = SerialTransport(port)
    except TransportError:
        raise ports.refusal(port) from None
    except ValueError as error:
        raise ports.unusable(port, error) from None
    try:
        _interrupt(transport, port)
        yield Link(transport, port)
    finally:
        with contextlib.suppress(*_BROKEN):
            transport.serial.write(_RESTART)
            transport.read_until(1, b"soft reboot\r\n", timeout_overall=_GREETING_S)
        with contextlib.suppress(*_BROKEN):
            transport.serial.close()


@contextlib.contextmanager
def connected_to_leafring(port: str) -> Iterator[Link]:
    with connected(port) as link:
        if MAIN not in link.names or PACKAGE not in link.names:
            raise UserError(f"leafring is not on the board on {link.port}. Run: {LEAFRING} flash")
        yield link


def _hushed() -> contextlib.AbstractContextManager[object]:
    """mpremote prints what it got in place of a prompt, which would spoil a command's output."""
    return contextlib.redirect_stdout(io.StringIO())


def _interrupt(transport: SerialTransport, port: str) -> None:
    # A second try gets past a program that catches one Ctrl-C, or a board that was still starting.
    # The third does without the soft reset, which runs boot.py again: that may never return.
    for soft_reset in (True, True, False):
        with contextlib.suppress(*_BROKEN), _hushed():
            transport.serial.timeout = _GREETING_S
            if not soft_reset:  # Or the prompt that follows boot.py would pass for the answer.
                transport.serial.write(_TO_THE_PROMPT)
                transport.read_until(1, b">>> ", timeout_overall=_GREETING_S)
            transport.enter_raw_repl(soft_reset, timeout_overall=_GREETING_S)
            transport.serial.timeout = transport.serial.write_timeout = _SILENCE_S
            return
    raise UserError(
        f"Nothing on {printable(port)} answers as MicroPython does. Close any other program that "
        "uses the port, plug the board in again, and try once more. If its own program ignores "
        f"Ctrl-C, write an image with `{LEAFRING} image`, which replaces every file."
    )
