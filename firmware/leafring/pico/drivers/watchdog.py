"""Restarts a board that hangs, and counts the failures in a row across those restarts."""

from time import ticks_diff, ticks_ms

from machine import WDT, mem32

from leafring.compat import const
from leafring.pico.chip import WATCHDOG_CTRL, WATCHDOG_SCRATCH

_PERIOD_MS = const(8000)  # Nearly the longest. Loading a game from its source takes about 1 s.
_PROVEN_MS = const(30_000)

_ON_GUARD = const(0x1EAF00)  # In the scratch register, above the count.
_COUNT_BITS = const(0xFF)


class Watchdog:
    def __init__(self) -> None:
        note = mem32[WATCHDOG_SCRATCH]
        self.fired = note & ~_COUNT_BITS == _ON_GUARD  # Whether the last run ended in a hang.
        self.failures = note & _COUNT_BITS if self.fired else 0
        self.close()

    def start(self) -> None:
        mem32[WATCHDOG_SCRATCH] = _ON_GUARD | self.failures
        self._started_ms = ticks_ms()
        self.feed = WDT(timeout=_PERIOD_MS).feed

    def note_press(self) -> None:
        """A board that has lasted, and is being played, is well again.

        Time alone proves nothing: a board that fails whenever it dims would restart for ever.
        """
        if self.failures and not 0 <= ticks_diff(ticks_ms(), self._started_ms) < _PROVEN_MS:
            self.failures = 0
            mem32[WATCHDOG_SCRATCH] = _ON_GUARD

    def close(self) -> None:
        """MicroPython has no call that stops it."""
        mem32[WATCHDOG_CTRL] = 0
        mem32[WATCHDOG_SCRATCH] = 0
