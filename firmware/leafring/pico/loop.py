"""Steps the console when it is due and on every falling edge, and sleeps in between."""

import gc
import sys
from time import ticks_diff, ticks_ms

from leafring import games, loader
from leafring.apps import LOBBY, PLAY, SELF_TEST
from leafring.board import FRAME_MS
from leafring.compat import Any, NoReturn, const
from leafring.console import Console
from leafring.pico.chip import FOLLOW_KEY
from leafring.pico.drivers import Parts, usb
from leafring.pico.drivers.buttons import ButtonPins
from leafring.pico.drivers.flash import UninterruptedFlash
from leafring.pico.drivers.leds import Leds
from leafring.pico.drivers.piezo import Piezo
from leafring.pico.drivers.watchdog import Watchdog
from leafring.pico.hang_alarm import HangAlarm
from leafring.pico.power_on import Start, fresh_seed
from leafring.pico.touch_lights import TouchLights
from leafring.settings import Settings
from leafring.storage.saves import Progress

# Each leaves a few kilobytes of garbage at most, so this comes before MicroPython's own turn.
_PRESSES_PER_COLLECTION = const(4)


def play(how: Start, parts: Parts, leds: Leds, watchdog: Watchdog) -> NoReturn:
    settings, flash = how.settings, UninterruptedFlash()
    piezo, buttons = parts.add(Piezo(settings)), parts.add(ButtonPins(settings))
    parts.add(watchdog).start()
    alarm = parts.add(HangAlarm(watchdog))
    voice, oled = _voice(settings, parts, flash, alarm), None
    if settings.oled != "none":
        from leafring.pico.drivers.oled import Oled

        oled = parts.add(Oled(settings, flash))
    console = _console(how, flash, leds, buttons)
    touch_lights = TouchLights(console, buttons, leds)
    background = [part for part in (voice, oled) if part]
    sounding = voice.narrator if voice else console
    housekeeping = _Housekeeping(console, flash)
    follower, asleep, stepped_ms = None, False, ticks_ms()
    while True:
        now_ms = ticks_ms()
        elapsed_ms, stepped_ms = ticks_diff(now_ms, stepped_ms), now_ms
        if touch_lights.ahead:
            touch_lights.catch_up(elapsed_ms)
        pressed = buttons.pressed and buttons.take_pressed()
        console.step(elapsed_ms, pressed, buttons.held())
        if buttons.pressed and not (pressed or console.touched or console.lull or console.news):
            continue  # A contact closed while this frame was painted. The next one shows it.
        # The light goes first. All that follows happens while the frame is on the wire.
        if not (asleep and console.asleep):
            touch_lights.show(console.pixels)
        if console.touched:
            piezo.sound(console.tone_hz)  # The answer need not wait for the voice to be cut off.
            watchdog.note_press()
        if voice:
            voice.follow(console, elapsed_ms)
        if sounding.tone_hz != piezo.hz:
            piezo.sound(sounding.tone_hz)
        watchdog.feed()
        if alarm.stalled_ms:  # Twice a second.
            alarm.stalled_ms, follower = 0, _follower(follower, console)
        if not console.calm:
            if follower:
                follower.tell()
            housekeeping.do_one()
        asleep, due_ms = console.asleep, console.due_ms
        if oled:
            oled.show(console.screen)
        for part in background:
            if part.busy:
                due_ms = min(due_ms, FRAME_MS)
                _work_in_slices(part, buttons, stepped_ms, due_ms)
        if not buttons.pressed:
            buttons.await_press(due_ms - ticks_diff(ticks_ms(), stepped_ms))


def _console(how: Start, flash: UninterruptedFlash, leds: Leds, buttons: ButtonPins) -> Console:
    def lay_out(settings: Settings) -> None:
        leds.lay_out(settings)
        buttons.lay_out(settings)

    games.folder = games.OWN_FOLDER if how.resume else ""  # One of them may be what went wrong.
    start: tuple[object, ...] = PLAY if how.resume else LOBBY
    if how.held:
        start = SELF_TEST + (how.held, lay_out, buttons.dips)
    return Console(how.settings, fresh_seed(), Progress(flash, usb.tell), start)


def _voice(settings: Settings, parts: Parts, flash: UninterruptedFlash, alarm: HangAlarm) -> Any:
    """It is opened even while it is off: later, the heap would be in too many pieces.

    Without a pack that it can use, the board keeps to its tunes. `leafring doctor` tells why.
    """
    has_room = "Pico W" not in sys.implementation._machine  # Its radio takes 42 kB of the heap.
    if not has_room or settings.voice_pin is None:
        return None
    loan = loader.Loan()
    try:
        from leafring.pico.board_voice import BoardVoice

        voice = BoardVoice(settings, settings.voice_pin, flash)
    except (OSError, ValueError, MemoryError):
        loan.end()
        return None
    alarm.before_restart = parts.add(voice.audio).sink  # A restart would drop the pin, with a pop.
    return voice


def _follower(follower: Any, console: Console) -> Any:
    """There is one for as long as a computer keeps asking."""
    asked = usb.has_typed(FOLLOW_KEY)
    if follower:
        return follower if follower.is_wanted(asked) else None
    if not asked:
        return None
    with loader.Loan():
        from leafring.pico.follower import Follower
    return Follower(console)


def _work_in_slices(part: Any, buttons: ButtonPins, stepped_ms: int, due_ms: int) -> None:
    """Until a contact closes or the next step is due."""
    while part.busy and not buttons.pressed and ticks_diff(ticks_ms(), stepped_ms) < due_ms:
        if not part.work():
            buttons.await_press(1)  # For the screen's bus.


class _Housekeeping:
    """Saving and collecting garbage keep the processor from the buttons for some 20 ms.

    Neither can be cut short, so they are done only while presses are ignored: just after a move, or
    in the 40 ms after a press.
    """

    def __init__(self, console: Console, flash: UninterruptedFlash) -> None:
        self._console, self._flash = console, flash
        self._littered = True  # By the start, or by a save.
        self._presses = 0  # Since the last collection.

    def do_one(self) -> None:
        """Two jobs together would hold the next frame up."""
        console = self._console
        self._presses += console.touched
        if console.lull:
            console.progress.keep()
            self._littered = True
        elif self._littered or self._presses >= _PRESSES_PER_COLLECTION:
            gc.collect()
            self._littered, self._presses = False, 0
        elif self._flash.wear_due:
            self._flash.spread_wear()
