"""Interrupts a game that hangs, so that the fault can name its line."""

import io
import os

from machine import Timer

from leafring.apps import guard
from leafring.compat import Callable, const
from leafring.pico.drivers import CTRL_C
from leafring.pico.drivers.watchdog import Watchdog

_LOOK_EVERY_MS = const(500)
_DOOMED_MS = const(6000)  # Longer than a step in sleep, and shorter than the watchdog waits.


class HangAlarm(io.IOBase):
    """It is a terminal on which Ctrl-C is typed. An error raised in a timer would reach nobody."""

    def __init__(self, watchdog: Watchdog) -> None:
        self.stalled_ms = 0  # The loop sets this back to 0.
        self.before_restart: Callable[[], None] = lambda: None
        self._watchdog, self._count = watchdog, guard.count
        self._timer = Timer(-1, period=_LOOK_EVERY_MS, callback=self._look)

    def readinto(self, buffer: bytearray) -> int:
        buffer[0] = CTRL_C
        return 1

    def close(self) -> None:
        self._timer.deinit()

    def _look(self, _timer: Timer) -> None:
        try:
            rings = self._hangs()
        except KeyboardInterrupt:  # Somebody's own, which would end with this call.
            rings = True
        if rings:
            # No branch may follow: MicroPython raises the interrupt at the next one.
            usual = os.dupterm(self)
            os.dupterm_notify(None)
            os.dupterm(usual)

    def _hangs(self) -> bool:
        if guard.count != self._count:  # Many games may be loaded within one step.
            self._count, self.stalled_ms = guard.count, 0
            self._watchdog.feed()
        self.stalled_ms += _LOOK_EVERY_MS
        if self.stalled_ms == _DOOMED_MS:
            self.before_restart()
        return guard.look(_LOOK_EVERY_MS)
