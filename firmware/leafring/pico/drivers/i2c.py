"""Writes to an I2C bus without waiting for it.

`machine.I2C` waits for each byte, and for 50 ms where the bus is stuck. Here it only sets the
controller up. A write then goes straight into the controller's queue, which sends it unattended.
"""

from time import ticks_diff, ticks_ms

from machine import I2C, Pin, mem32

from leafring.compat import const
from leafring.pico.chip import I2C_CONTROLLERS
from leafring.pico.fast import queue_write

_HZ = const(400_000)
_STUCK_MS = const(10)  # The longest write takes 0.4 ms.
_BUSY_BITS = const(0x24)  # In IC_STATUS: the controller is active, and its queue is empty.
_FINISHED = const(0x04)
_ABORTED = const(0x40)  # In IC_RAW_INTR_STAT.


class Bus:
    def __init__(self, sda_pin: int, scl_pin: int) -> None:
        self._number = sda_pin >> 1 & 1
        self._sda, self._scl = Pin(sda_pin), Pin(scl_pin)
        # These do not fit a small integer, so working them out for each use would allocate.
        base = I2C_CONTROLLERS[self._number]
        self._ic_tar = base + 0x04
        self._ic_data_cmd = base + 0x10
        self._ic_raw_intr_stat = base + 0x34
        self._ic_clr_tx_abrt = base + 0x54
        self._ic_enable = base + 0x6C
        self._ic_status = base + 0x70
        self._written_ms = ticks_ms()

    def connect(self, address: int) -> None:
        """Starts afresh, whatever went wrong before."""
        # A device that missed a clock pulse may be holding SDA low. One more pulse frees it.
        self._scl.init(Pin.OUT, value=0)
        I2C(self._number, sda=self._sda, scl=self._scl, freq=_HZ)
        mem32[self._ic_enable] = 0
        mem32[self._ic_tar] = address
        mem32[self._ic_clr_tx_abrt]  # Reading clears it.
        mem32[self._ic_enable] = 1

    def write(self, first: int, rest: bytes | bytearray, start: int = 0, end: int = 0) -> None:
        """One whole transfer, of up to the queue's 16 bytes. Await `outcome` before the next."""
        queue_write(self._ic_data_cmd, first, rest, start, end or len(rest))
        self._written_ms = ticks_ms()

    def outcome(self) -> bool | None:
        """Whether the last write arrived, or None while it is under way."""
        if mem32[self._ic_status] & _BUSY_BITS == _FINISHED:
            return not mem32[self._ic_raw_intr_stat] & _ABORTED
        return None if ticks_diff(ticks_ms(), self._written_ms) < _STUCK_MS else False

    def write_and_wait(self, first: int, rest: bytes) -> bool:
        """Whether it arrived. For the start and the end, when no press is kept waiting."""
        if self._await_outcome():
            self.write(first, rest)
        return self._await_outcome()

    def _await_outcome(self) -> bool:
        while (arrived := self.outcome()) is None:
            pass
        return arrived
