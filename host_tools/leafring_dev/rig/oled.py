"""A 128 by 64 OLED on the emulator's I2C controller, which models bytes and not the two wires."""

from collections.abc import Callable

from rp2040py.peripherals.i2c import I2CMode
from rp2040py.peripherals.reset import RESET, RESET_I2C0
from rp2040py.rp2040 import RP2040

from leafring.display import HEIGHT, PAGE_HEIGHT, WIDTH
from leafring_dev.rig.clock import CYCLE_NS

_CLOCKS_PER_BYTE = 9
_PAGE_COUNT = HEIGHT // PAGE_HEIGHT
_STALE = 0x5A  # The memory holds anything at power-on.

# The commands that take a value, each with its value at power-on.
_COMMON = {0x81: 0x7F, 0xA8: 0x3F, 0xD3: 0, 0xD5: 0x80, 0xD9: 0x22, 0xDA: 0x12, 0xDB: 0x20}
_REGISTERS = {"ssd1306": _COMMON | {0x20: 0x02, 0x8D: 0x10}, "sh1106": _COMMON | {0xAD: 0x8B}}
_MEMORY_WIDTH = {"ssd1306": 128, "sh1106": 132}
# Without these values the glass is dark or scrambled: rows, offset, wiring, paging and the pumps.
_NEEDED = {0xA8: 0x3F, 0xD3: 0, 0xDA: 0x12, 0x20: 0x02, 0x8D: 0x14, 0xAD: 0x8B}
# Commands that choose between two states, as at power-on and as needed: columns and rows
# upright, the memory shown, not inverted, and lit.
_SWITCHES = {0xA0: 0xA1, 0xC0: 0xC8, 0xA4: 0xA4, 0xA6: 0xA6, 0xAE: 0xAF}
_FIRST_LINE = 0x40


class EmulatedOled:
    """Raises ValueError for a command that its controller lacks, or that is not modelled."""

    def __init__(self, chip: RP2040, controller: str, address: int, sda_pin: int) -> None:
        self.transfers = 0  # Begun, whether anybody answered or not.
        self.bytes_taken = 0
        self._controller = controller
        self._address = address
        self._bus = chip.i2c[sda_pin >> 1 & 1]
        self._alarm = chip.clock.create_alarm(self._finish_byte)
        self._on_the_wire: Callable[[], None] | None = None
        self._holding = False
        self._bus.on_connect = self._on_address
        self._bus.on_write_byte = self._on_byte
        self._reset_bit = RESET_I2C0 << (sda_pin >> 1 & 1)
        self._write_resets = chip.resets.write_uint32
        chip.resets.write_uint32 = self._on_resets  # type: ignore[method-assign, assignment]
        self.plug_in()

    def plug_in(self) -> None:
        """Powers it up, which leaves it dark and its memory in disorder."""
        self._plugged = True
        self._addressed = False
        self._control: int | None = None
        self._awaiting_value: int | None = None
        self._registers = dict(_REGISTERS[self._controller])
        self._switches = {switch: switch for switch in _SWITCHES}
        width = _MEMORY_WIDTH[self._controller]
        self._memory = [bytearray([_STALE] * width) for _ in range(_PAGE_COUNT)]
        self._page = self._column = 0

    def unplug(self) -> None:
        self._plugged = self._addressed = False

    def hold_clock(self) -> None:
        """Keeps SCL low, so that the byte on the wire never ends."""
        self._holding = True

    def release_clock(self) -> None:
        self._holding = False
        self._finish_byte()

    @property
    def picture(self) -> bytes | None:
        """What the glass shows, laid out as in `leafring.display`, or None where it shows none."""
        right = all(
            _NEEDED.get(command, value) == value for command, value in self._registers.items()
        )
        if not (self._plugged and right and self._switches == _SWITCHES):
            return None
        margin = (_MEMORY_WIDTH[self._controller] - WIDTH) // 2
        return b"".join(page[margin : margin + WIDTH] for page in self._memory)

    def _on_resets(self, register: int, value: int) -> None:
        """The emulator only notes this register. The chip resets the controller, as it says."""
        self._write_resets(register, value)
        if register == RESET and value & self._reset_bit:
            self._bus.reset()
            self._on_the_wire = None

    def _on_address(self, address: int, _mode: I2CMode) -> None:
        def answer() -> None:
            self._addressed = self._plugged and address == self._address
            self._control = None
            self._bus.complete_connect(self._addressed)

        self.transfers += 1
        self._after_a_byte(answer)

    def _on_byte(self, value: int) -> None:
        def answer() -> None:
            if self._addressed:
                self._take(value)
            self._bus.complete_write(self._addressed)

        self._after_a_byte(answer)

    def _after_a_byte(self, answer: Callable[[], None]) -> None:
        self._on_the_wire = answer
        clock_ns = (self._bus.scl_low_period + self._bus.scl_high_period) * CYCLE_NS
        self._alarm.schedule(_CLOCKS_PER_BYTE * clock_ns)

    def _finish_byte(self) -> None:
        if self._on_the_wire and not self._holding:
            answer, self._on_the_wire = self._on_the_wire, None
            answer()

    def _take(self, value: int) -> None:
        self.bytes_taken += 1
        control = self._control
        if control is None:
            self._control = value
            return
        if control & 0x80:  # Another control byte follows.
            self._control = None
        if control & 0x40:
            page = self._memory[self._page]
            page[self._column] = value
            self._column = (self._column + 1) % len(page)
        else:
            self._obey(value)

    def _obey(self, command: int) -> None:
        switch = command & 0xF7 if command & 0xF0 == 0xC0 else command & 0xFE
        if self._awaiting_value is not None:
            self._registers[self._awaiting_value] = command
            self._awaiting_value = None
        elif command in self._registers:
            self._awaiting_value = command
        elif switch in self._switches:
            self._switches[switch] = command
        elif command < 0x10:
            self._column = self._column & 0xF0 | command
        elif command < 0x20:
            self._column = self._column & 0x0F | (command & 0x0F) << 4
        elif command & 0xF8 == 0xB0:
            self._page = command & 0x07
        elif command != _FIRST_LINE:
            raise ValueError(f"The {self._controller} got the unknown command {command:#04x}.")
