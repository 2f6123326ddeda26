"""Brings the board back from a crash or a hang, each time with less of what may have caused it.

The console may be what is broken, and the heap may be full. So all that the error sign needs is
loaded and allocated before the console is.
"""

import gc
from time import sleep_ms, ticks_diff, ticks_ms

from leafring import loader
from leafring.board import LED_COUNT, LIGHT_COUNT
from leafring.compat import const, traceback_of
from leafring.pico.drivers import Parts, usb
from leafring.pico.drivers.flash import UninterruptedFlash
from leafring.pico.drivers.leds import Leds
from leafring.pico.drivers.watchdog import Watchdog
from leafring.pico.power_on import Start
from leafring.settings import Settings
from leafring.storage import crash_log

# With the dark LEDs of all three chains, the sign takes 91 mA: within the lowest current limit.
_RED, _GREEN = 36, 12
_FADE_MS = const(1000)
_sign = bytearray(3 * LIGHT_COUNT)


def play_and_recover(how: Start, parts: Parts, leds: Leds, error: Exception | None) -> None:
    """Ends only by Ctrl-C."""
    tries = (Start(how.settings), Start(how.settings, False), Start(Settings(), False))
    watchdog = Watchdog()
    if not (error or watchdog.fired):
        error = _play(how, parts, leds, watchdog)
    while True:
        parts.close()
        gc.collect()
        _report(error, watchdog.failures)
        parts.add(leds).open()
        if watchdog.failures >= len(tries):
            break
        how = tries[watchdog.failures]
        watchdog.failures += 1
        swell_error_sign(leds)
        error = _play(how, parts, None if how is tries[-1] else leds, watchdog)
    show_error_sign(leds)
    while True:
        sleep_ms(1000)


def swell_error_sign(leds: Leds) -> None:
    began_ms = ticks_ms()
    while (ms := ticks_diff(ticks_ms(), began_ms)) < 2 * _FADE_MS:
        show_error_sign(leds, _FADE_MS - abs(ms - _FADE_MS))
        sleep_ms(40)


def show_error_sign(leds: Leds, faded_in_ms: int = _FADE_MS) -> None:
    """Eight amber lights, evenly spaced, so that it looks the same however the ring is turned."""
    for at in range(0, 3 * LED_COUNT, 9):
        _sign[at], _sign[at + 1] = _RED * faded_in_ms // _FADE_MS, _GREEN * faded_in_ms // _FADE_MS
    leds.show(_sign)


def _play(how: Start, parts: Parts, leds: Leds | None, watchdog: Watchdog) -> Exception:
    """Returns what ended play. Without `leds`, it opens those that the settings describe."""
    loan = loader.Loan()
    try:
        if leds is None:
            parts.close()
            leds = parts.add(Leds(how.settings))
        from leafring.pico.loop import play

        play(how, parts, leds, watchdog)
    except Exception as error:  # noqa: BLE001 - Ctrl-C is no Exception.
        parts.close()
        loan.take_back()  # The next try starts with the heap as this one found it.
        return error


def _report(error: Exception | None, failures: int) -> None:
    """There is no error after a hang."""
    try:
        report = traceback_of(error) if error else crash_log.HANG
        usb.tell(report)
        if not failures:  # The first of a row is the cause, and the rest would wear the flash.
            crash_log.keep(UninterruptedFlash(), report)
    except MemoryError:
        pass
