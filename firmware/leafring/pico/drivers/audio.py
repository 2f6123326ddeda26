"""The voice's pin: a PWM whose levels DMA takes from a queue of blocks, with no processor.

One channel plays a block, and then has a second hand it the next address from a ring of slots. The
slot after the last block holds 0, which stops both. So a queue that runs dry holds its level, where
a ring of samples would repeat old sound, and it needs no large piece of the heap.
"""

import sys
from array import array
from time import sleep_ms

import rp2
from machine import ADC, PWM, Pin, freq, mem32
from uctypes import addressof

from leafring.board import pwm_slice
from leafring.compat import Any, const
from leafring.pico.chip import DMA_READ_AND_TRIGGER, DMA_TIMER, PWM_LEVELS, PWM_SLICE_BYTES
from leafring.pico.fast_voice import LEVELS, glide
from leafring.words.voice import BLOCK_SAMPLES, RATE_HZ

LOW = const(0)

_BLOCKS = const(13)  # Less the one that is playing and a frame, they outlast a pause of 0.17 s.
_RING_BITS = const(7)  # DMA wraps only within a power of two of bytes, which is aligned as such.
_RING_BYTES = const(1 << _RING_BITS)
_SLOTS = const(_RING_BYTES // 4)
_LONGEST_GLIDE_MS = const(120)
_REGULATOR_PIN = const(23)  # While it is low, a Pico's regulator saves power, and ripples.
_SUPPLY_CHANNEL = const(3)
_LEAST_SUPPLY = const(0x1000)  # Of 65,535. A Pico W reads near 0 until its GP25 is raised.
_TIMER_REQUEST = const(0x3B)
_DUTY_PER_LEVEL = 65536 // LEVELS


class Audio:
    """While it `has_room`, fill its `block` and `send` that. Only making it allocates."""

    def __init__(self, pin: int) -> None:
        self.level = LOW  # Where the queue ends.
        self._blocks = [array("H", bytes(2 * BLOCK_SAMPLES)) for _ in range(_BLOCKS)]
        self._free_block = self._free_slot = 0
        self.block = self._blocks[0]
        room = array("I", bytes(2 * _RING_BYTES))
        self._slots = memoryview(room)[-addressof(room) % _RING_BYTES // 4 :]
        self._first_slot = addressof(self._slots)

        channels: Any = rp2.DMA(), rp2.DMA()  # MicroPython's stubs lack their registers.
        self._player, self._feeder = player, feeder = channels
        mem32[DMA_TIMER] = 1 << 16 | round(freq() / RATE_HZ)
        paced = player.pack_ctrl(
            size=1, inc_write=False, treq_sel=_TIMER_REQUEST, chain_to=feeder.channel
        )
        level_register = PWM_LEVELS + PWM_SLICE_BYTES * pwm_slice(pin)  # 16 bits set both halves.
        player.config(write=level_register, count=BLOCK_SAMPLES, ctrl=paced)
        wrapped = feeder.pack_ctrl(inc_write=False, ring_size=_RING_BITS)
        feeder.config(write=player.registers[DMA_READ_AND_TRIGGER:], count=1, ctrl=wrapped)
        self._empty()

        # A Pico W has its radio there, and may run the Pico's MicroPython.
        is_pico = "Pico with" in sys.implementation._machine
        is_pico = is_pico and ADC(_SUPPLY_CHANNEL).read_u16() > _LEAST_SUPPLY
        self._steady_supply = Pin(_REGULATOR_PIN, Pin.OUT, value=1) if is_pico else None
        self._pin = Pin(pin, Pin.OUT, value=0)
        self._pwm = PWM(self._pin, freq=freq() // LEVELS, duty_u16=0)

    def has_room(self) -> bool:
        return (self._free_slot - self._current_slot()) % _SLOTS < _BLOCKS

    def send(self) -> None:
        """Where the queue has stopped, the block waits for `play`."""
        slot, self._free_slot = self._free_slot, (self._free_slot + 1) % _SLOTS
        self._slots[self._free_slot] = 0
        self._slots[slot] = addressof(self.block)
        self.level = self.block[-1]
        self._free_block = (self._free_block + 1) % _BLOCKS
        self.block = self._blocks[self._free_block]

    def send_glide(self, target: int) -> None:
        """One block of silence, on the way to this level or at it."""
        glide(self.level, target, self.block)
        self.send()

    def play(self) -> None:
        if not self._is_playing():
            self._feeder.config(read=self._first_slot + 4 * self._current_slot(), trigger=True)

    def cut(self) -> None:
        """Drops the queue, and holds the level that the pin has at this instant."""
        self._empty()
        self.level = (self._pwm.duty_u16() + _DUTY_PER_LEVEL // 2) // _DUTY_PER_LEVEL

    def sink(self) -> None:
        """Cuts, and glides down unattended. A step from the middle to low would be a loud pop."""
        self.cut()
        while self.level != LOW:
            self.send_glide(LOW)
        self.play()

    def close(self) -> None:
        self.sink()
        for _ in range(_LONGEST_GLIDE_MS):
            if self._is_playing():
                sleep_ms(1)
        self._empty()
        if self._steady_supply:
            self._steady_supply.off()
        self._pin.init(Pin.OUT, value=0)
        self._pwm.deinit()

    def _is_playing(self) -> bool:
        """Asked twice, since the player rests for a few cycles between two blocks."""
        return bool(self._player.active() or self._player.active())

    def _empty(self) -> None:
        for slot in range(_SLOTS):  # First, or the feeder might start the player again.
            self._slots[slot] = 0
        self._player.active(False)
        self._feeder.read = self._first_slot + 4  # As if it had stopped at the first slot.
        self._free_slot = 0

    def _current_slot(self) -> int:
        """The last that the feeder has read: the block that is playing, or the 0 that ended it."""
        next_read: int = self._feeder.read
        return ((next_read - self._first_slot) // 4 - 1) % _SLOTS
