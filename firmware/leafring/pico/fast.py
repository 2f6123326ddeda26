"""The loops over each LED, button and byte for the screen, in viper, which checks no bounds."""

import micropython

from leafring.board import BUTTON_COUNT
from leafring.compat import const, ptr8, ptr32, uint
from leafring.pico.chip import TIMER_US

_I2C_STOP = const(0x200)
_BYTE_US = const(10)  # On the LEDs' wire.
LATCH_US = const(300)  # Current WS2812B parts need over 280; older ones took 50.


@micropython.viper
def await_wire(timing: ptr32, early_us: int):
    """Until so long before a chain's last frame has latched.

    `timing` has when that began, and how long it takes. Unlike a loop of bytecode, this cannot
    raise Ctrl-C, so an interrupt may wait with it.
    """
    while uint(ptr32(TIMER_US)[0] - timing[0]) < uint(timing[1] - early_us):
        pass


@micropython.viper
def send(count: int, sources: ptr8, pixels: ptr8, wire: ptr8, timing: ptr32, dma: ptr32):
    """Sends `count` bytes. `sources` has the place of each in `pixels` from 1, or 0 for a dark one.

    `dma` is a channel's register for the count, and then that for the address, which starts it.
    Viper keeps only the first three names in registers, so the loop counts with one of those.
    """
    timer = ptr32(TIMER_US)
    while uint(timer[0] - timing[0]) < uint(timing[1] - LATCH_US):  # DMA is still reading.
        pass
    dma[0] = count
    duration_us = count * _BYTE_US + LATCH_US
    pixels = ptr8(int(pixels) - 1)
    while count:
        count -= 1
        if sources[count]:
            wire[count] = pixels[sources[count]]
    while uint(timer[0] - timing[0]) < uint(timing[1]):
        pass
    dma[1] = int(wire)
    timing[0] = timer[0]
    timing[1] = duration_us


@micropython.viper
def grounded(gpio_in: ptr32, pins: ptr8) -> int:
    """A bit for each button whose pin is low: the twin of `not Pin.value()` on each."""
    low = ~gpio_in[0]
    buttons = 0
    for button in range(int(BUTTON_COUNT)):
        buttons |= (low >> pins[button] & 1) << button
    return buttons


@micropython.viper
def queue_write(data_register: ptr32, first: int, rest: ptr8, start: int, end: int):
    """Puts an I2C transfer in its controller's queue, all at once, so that Ctrl-C cannot cut it."""
    data_register[0] = first
    for index in range(start, end - 1):
        data_register[0] = rest[index]
    data_register[0] = rest[end - 1] | _I2C_STOP
