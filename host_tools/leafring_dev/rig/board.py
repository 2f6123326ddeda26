"""The emulated board, and what a hand, a cable or a power cut can do to it."""

from collections.abc import Callable, Mapping
from pathlib import Path
from subprocess import CompletedProcess

from rp2040py.boards import BOARDS, resolve_firmware
from rp2040py.device import MicroPythonDevice
from rp2040py.external.key_mock import KeyMock
from rp2040py.peripherals import watchdog

from leafring.settings import Settings
from leafring_dev.rig.clock import Clock
from leafring_dev.rig.oled import EmulatedOled
from leafring_dev.rig.probes import Frame, PiezoProbe, band_probes
from leafring_dev.rig.serial import Serial
from leafring_dev.rig.voice import VoiceProbe, mend_dma_timers
from leafring_host.packing import binary_info, uf2
from leafring_host.packing.storage import mounted, read_files, write_files

CTRL_C = b"\x03"
TAP_MS = 40  # The shortest press that always counts.
_PROMPT = b">>> "


class Rig:
    """A board that has just been plugged in. It stands still between calls."""

    def __init__(self, image: Path, storage: bytes | None = None) -> None:
        """Flashes the UF2 `image`. `storage` then takes the place of its file system."""
        self.image = image
        device = MicroPythonDevice(
            board=resolve_firmware(BOARDS["pico"], "micropython", str(image.resolve(strict=True)))
        )
        self.chip = device.mcu
        mend_dma_timers(self.chip)
        files = binary_info.read(uf2.decode(image.read_bytes())).storage  # A Pico W's start later.
        self._storage = slice(files.start - uf2.FLASH_START, files.stop - uf2.FLASH_START)
        if storage is not None:
            self.chip.flash[self._storage] = storage
        self.serial = Serial(device.cdc)
        self._clock = Clock(self.chip)
        self.wire(Settings())
        self.chip.core.pc = uf2.FLASH_START

    def wire(self, wiring: Settings) -> None:
        """Fits new LEDs, a piezo, an amplifier and buttons where these settings expect them."""
        self.chains = band_probes(self.chip, wiring)
        self.ring = self.chains["ring"]
        self.piezo = PiezoProbe(self.chip, wiring.piezo_pin)
        if wiring.voice_pin is not None:
            self.voice = VoiceProbe(self.chip, wiring.voice_pin)
        self._keys = [KeyMock(pin, active_high=False) for pin in [*wiring.tile_pins, wiring.go_pin]]
        for key in self._keys:
            key.attach(self.chip)

    # Time

    @property
    def now_ms(self) -> float:
        return self._clock.now_ms

    @property
    def asleep(self) -> bool:
        return bool(self.chip.core.waiting)

    def run(self, ms: float) -> None:
        self._clock.run(ms)

    def skip(self, ms: float) -> None:
        """Like `run`, but far quicker: the processor oversleeps, and draws few frames."""
        self._clock.skip(ms)

    def stall(self, ms: float) -> None:
        """Time passes and the processor gets nowhere, as in a hang."""
        self.chip.clock.tick(ms * 1e6)

    @property
    def counter_ms(self) -> float:
        """What the firmware's ticks are made from. Setting it leaves the watchdog alone."""
        return float(self.chip.timer._micros() / 1000)

    @counter_ms.setter
    def counter_ms(self, ms: float) -> None:
        self.chip.timer._epoch_nanos = self.chip.clock.nanos - ms * 1e6

    @property
    def watchdog_fired(self) -> bool:
        return bool(self.chip.watchdog.read_uint32(watchdog.REASON) & watchdog.TIMER)

    def run_until(
        self, done: Callable[[], object], limit_ms: float = 1000, step_ms: float = 0.25
    ) -> None:
        end_ms = self.now_ms + limit_ms
        while not done():
            if self.now_ms > end_ms:
                said = self.serial.received[-2000:].decode(errors="replace")
                raise TimeoutError(f"Not done within {limit_ms} ms. The board said:\n{said}")
            self.run(step_ms)

    # The ring and the buttons

    @property
    def frames(self) -> list[Frame]:
        return self.ring.frames

    def next_frame(self, limit_ms: float = 1000) -> Frame:
        """Runs until a frame that has not begun yet is on the LEDs."""
        since_ms = self.now_ms
        self.run_until(lambda: self.frames and self.frames[-1].started_ms >= since_ms, limit_ms)
        return self.frames[-1]

    def press(self, button: int) -> None:
        self._keys[button].press()

    def release(self, button: int) -> None:
        self._keys[button].release()

    def tap(self, button: int, hold_ms: float = TAP_MS) -> None:
        self.press(button)
        self.run(hold_ms)
        self.release(button)

    def fit_oled(
        self, controller: str = "ssd1306", address: int = 0x3C, sda_pin: int | None = None
    ) -> EmulatedOled:
        """A board has no screen until this."""
        pin = Settings().oled_sda_pin if sda_pin is None else sda_pin
        return EmulatedOled(self.chip, controller, address, pin)

    # The cable

    def interrupt(self) -> str:
        """Sends Ctrl-C, and returns what the board says up to its prompt."""
        return self._exchange(CTRL_C, _PROMPT, limit_ms=3000).decode()

    def execute(self, code: str, limit_ms: float = 5000) -> str:
        """Runs code on a board that is at its prompt, and returns what it prints."""
        self._exchange(b"\x01", b"exit\r\n>", limit_ms)
        answer = self._exchange(code.encode() + b"\x04", b"\x04>", limit_ms)
        self._exchange(b"\x02", _PROMPT, limit_ms)
        output, error, _ = answer.removeprefix(b"OK").decode().replace("\r", "").split("\x04")
        if error:
            raise RuntimeError(f"On the board:\n{output}{error}")
        return output

    def mpremote(self, *arguments: str, folder: Path | None = None) -> "CompletedProcess[str]":
        """Runs the real mpremote against this board. Its timing follows the computer's."""
        return self.serial.serve(
            lambda port: ["mpremote", "connect", port, *arguments], folder, self.run
        )

    def leafring(self, command: str, *arguments: str) -> "CompletedProcess[str]":
        """Runs one of the `leafring` program's commands against this board."""
        return self.serial.serve(
            lambda port: ["leafring_host", command, "--device", port, *arguments], None, self.run
        )

    def _exchange(self, message: bytes, ending: bytes, limit_ms: float) -> bytes:
        start = len(self.serial.received)
        self.serial.send(message)
        self.run_until(lambda: ending in self.serial.received[start:], limit_ms)
        return bytes(self.serial.received[start:])

    # The flash

    def after_power_cut(self) -> "Rig":
        """This board when the power is back, with its flash as it is at this instant."""
        return Rig(self.image, bytes(self.chip.flash[self._storage]))

    def files(self) -> dict[str, bytes]:
        return read_files(mounted(bytearray(self.chip.flash[self._storage])))

    def put_files(self, files: Mapping[str, bytes]) -> None:
        """Adds or replaces files. Do it before the board runs, and mounts its flash."""
        flash = bytearray(self.chip.flash[self._storage])
        write_files(mounted(flash), files)
        self.chip.flash[self._storage] = flash
