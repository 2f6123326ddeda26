"""The chains of WS2812. Bands that have the same pin share one: buttons, ring and then path.

Each has a PIO state machine that DMA feeds, so they go side by side and cost the processor little.
"""

from array import array

import rp2
from machine import Pin, mem32

from leafring import board
from leafring.compat import TYPE_CHECKING, const
from leafring.pico.chip import DMA_READ_AND_TRIGGER, TIMER_US
from leafring.pico.fast import LATCH_US, await_wire, send
from leafring.settings import Settings

if TYPE_CHECKING:
    from rp2.asm_pio import jmp, label, nop, not_x, out, x

_CYCLE_HZ = const(20_000_000)
_PREPARING_US = const(150)  # The end of a latch, in which the next frame is got ready.
_DARK = bytes(3 * board.LIGHT_COUNT)  # Made now, since the way out may be a MemoryError.


@rp2.asm_pio(sideset_init=rp2.PIO.OUT_LOW, out_shiftdir=rp2.PIO.SHIFT_LEFT, autopull=True)
def _send_bits() -> None:
    # At 50 ns a cycle, a zero is 350 ns high and 900 low, and a one 800 high and 450 low.
    # MicroPython's own driver holds a zero for 400 ns, which newer LEDs can take for a one.
    label("bit")
    out(x, 1).side(0).delay(8)
    jmp(not_x, "zero").side(1).delay(6)
    jmp("bit").side(1).delay(8)
    label("zero")
    nop().side(0).delay(8)


class Leds:
    """They come open, and hold their DMA channels until collected. Showing does not allocate."""

    def __init__(self, settings: Settings) -> None:
        self.chains: list[_Chain] = []  # The buttons' goes first, since it answers a touch.
        self.lay_out(settings)
        self.open()

    def lay_out(self, settings: Settings) -> None:
        """Takes up other colour orders, directions or rotations. The pins must stay the same.

        With "RGB", "clockwise" and 0, a band's lights and colours go out just as they come.
        """
        bands, number, passed = _bands(settings), 0, 0
        while bands:
            pin, sources, touch_bytes = bands[0][0], bytearray(), 0
            for _, colour_order, lights in [band for band in bands if band[0] == pin]:
                channels = ["WRGB".index(channel) for channel in colour_order]  # W stays dark.
                for light in lights:
                    passed += 1
                    while passed in settings.skipped_lights:
                        sources.extend(bytes(len(channels)))
                        passed += 1
                    for channel in channels:
                        sources.append(channel and 3 * light + channel)
                touch_bytes = touch_bytes or len(sources)
            if number == len(self.chains):
                self.chains.append(_Chain(number, pin))
            self.chains[number].lay_out(bytes(sources), touch_bytes)
            bands, number = [band for band in bands if band[0] != pin], number + 1

    def open(self) -> None:
        for chain in self.chains:
            chain.open()

    def show(self, pixels: bytes | bytearray) -> None:
        """Starts sending, and returns at once. The frame must reach to the last fitted band."""
        for chain in self.chains:
            chain.send(pixels)

    def close(self) -> None:
        for chain in self.chains:
            chain.close()


class _Chain:
    """The bands on one pin."""

    def __init__(self, number: int, pin: int) -> None:
        self._pin = Pin(pin)
        self._timing = array("i", (0, LATCH_US))
        # Machines 0 to 3 are on PIO 0, and a Pico W's radio takes one on PIO 1. Each has the DREQ
        # of its own number, which paces the DMA by the room in its queue.
        self._machine = rp2.StateMachine(number)  # type: ignore[call-arg]
        self._dma = rp2.DMA()
        # A byte that is written to the queue fills all four of its word, and so comes out first.
        control = self._dma.pack_ctrl(size=0, inc_write=False, treq_sel=number)
        self._dma.config(write=self._machine, ctrl=control)
        self._registers = self._dma.registers[DMA_READ_AND_TRIGGER - 1 :]  # type: ignore[attr-defined]

    def lay_out(self, sources: bytes, touch_bytes: int) -> None:
        """`sources` says where in a frame each byte of the wire comes from, as `send` takes it."""
        self.armed = 0  # A bit for each light that an interrupt may change.
        await_wire(self._timing, 0)
        self._sources, self._bytes, self._touch_bytes = sources, len(sources), touch_bytes
        self._wire = bytearray(self._bytes)

    def open(self) -> None:
        self._pin.init(Pin.OUT, value=0)
        self._timing[0] = mem32[TIMER_US]  # Whatever the line did until now, a whole latch ends it.
        self._machine.init(_send_bits, freq=_CYCLE_HZ, sideset_base=self._pin, pull_thresh=8)
        self._machine.active(1)

    def await_turn(self) -> None:
        """Until the last frame has been sent, and has all but latched."""
        await_wire(self._timing, _PREPARING_US)

    def send(self, pixels: bytes | bytearray) -> None:
        send(self._bytes, self._sources, pixels, self._wire, self._timing, self._registers)

    def send_touch(self, pixels: bytes | bytearray) -> None:
        """Only the first band, and the rest stay as they are.

        An interrupt may call this and `await_turn`, so neither has a branch.
        """
        send(self._touch_bytes, self._sources, pixels, self._wire, self._timing, self._registers)

    def close(self) -> None:
        self.armed = 0
        if self._machine.active():
            self.send(_DARK)
            await_wire(self._timing, 0)
        self._machine.active(0)
        self._pin.init(Pin.OUT, value=0)


def _bands(settings: Settings) -> list[tuple[int, str, list[int]]]:
    """The pin, the colour order and the lights of each that is fitted, as they follow on a wire."""
    bands = []
    if (pin := settings.button_lights_pin) is not None:
        first = board.FIRST_BUTTON_LIGHT
        turn = settings.button_direction, settings.button_rotation
        lights = _circle(first, board.TILE_COUNT, *turn) + [first + board.GO]
        bands.append((pin, settings.button_colour_order, lights))
    lights = _circle(0, board.LED_COUNT, settings.ring_direction, settings.ring_rotation)
    bands.append((settings.ring_pin, settings.colour_order, lights))
    if (pin := settings.path_lights_pin) is not None:
        turn = settings.path_direction, settings.path_rotation
        lights = _circle(board.FIRST_PATH_LIGHT, board.LED_COUNT, *turn)
        bands.append((pin, settings.path_colour_order, lights))
    return bands


def _circle(first: int, count: int, direction: str, rotation: int) -> list[int]:
    """The frame's light at each place of a circle, where `first` is the one at twelve o'clock."""
    way = 1 if direction == "clockwise" else -1
    return [first + way * (place - rotation) % count for place in range(count)]
