"""Turns a stage's bands into what the LEDs are sent: pulse, gamma, current and the flash filter.

Gamma is applied to a light's colour and to its level apart. A dim light is then its full colour
scaled down, and keeps its hue where one curve over the product would round a channel to nothing.
"""

from array import array

from leafring.api.backstage import Backstage
from leafring.api.bands import FULL
from leafring.board import BUTTON_COUNT, FIRST_BUTTON_LIGHT, LED_COUNT, LIGHT_COUNT
from leafring.compat import const
from leafring.console import pixel_loops
from leafring.console.pixel_loops import PULSE_MS, TOUCH, expose, lighten, limit_flashes
from leafring.settings import Settings

# From the WS2812B's data sheet.
CHANNEL_MA = const(20)
DARK_LED_MA = const(1)

AWAKE = const(0)
DIMMED = const(1)
ASLEEP = const(2)

_PEAKS = (28, 64, 94, 132, 180, 255)  # Of a full light: dimmed, and then at each brightness.
_SURE_TOUCHES = const(2)  # The current for so many is kept in hand.
# A frame with a touch may be dropped for the next touch, so its turns may show this much later.
_TOUCH_LATE_MS = const(100)
_DIMMEST = const(5)  # With fewer steps than this, a mixed colour turns into another.
_WHOLE_RING = const((1 << 24) - 1)
_PATH_AT = const(3 * 24)
_BUTTONS_AT = const(3 * 48)
_LEVELS_AT = const(768)
_REWIND_AT_MS = const(60_000)


class Lights:
    def __init__(self, settings: Settings) -> None:
        has_path = settings.path_lights_pin is not None
        lit_buttons = settings.button_lights_pin is not None
        self.touch_first = FIRST_BUTTON_LIGHT * lit_buttons  # Where a touch shows,
        self.glinting = 0 if lit_buttons else _WHOLE_RING  # and if not on its own light.
        self._count = count = LIGHT_COUNT if lit_buttons else LED_COUNT * (1 + has_path)
        self.pixels = bytearray(3 * count)  # Red, green and blue, up to the last fitted band.
        self._wanted = bytearray(3 * count)
        self.history = array("H", bytes(2 * 4 * count * pixel_loops.HISTORY_WORDS))
        self.now_ms = PULSE_MS  # Over a second after every turn in the empty history.
        self._settings = settings
        self._gamma, self._peak = bytearray(_LEVELS_AT + FULL + 1), 0
        for channel, percent in enumerate(settings.white_balance):
            pixel_loops.curve(self._gamma, 256 * channel, 255, 0, 255 * percent // 100)
        fitted = LED_COUNT * (1 + has_path) + lit_buttons * BUTTON_COUNT
        dark_ma = (fitted + len(settings.skipped_lights)) * DARK_LED_MA
        self.total = 0  # Of all the channels of the frame on show. This is the most that it may be:
        self.budget = (settings.current_limit_ma - dark_ma) * 255 // CHANNEL_MA
        self._scene_budget = self.budget - lit_buttons * _SURE_TOUCHES * 3 * TOUCH

    def take(self, back: Backstage, wakefulness: int, touches: int) -> None:
        """Notes what to `show` from now on. With no path, the ring shows the leading band.

        Buttons with no lights show on the nearest circle, and a touch makes all of it glint, which
        points at no picture.
        """
        ring, path, buttons = back.stage._bands
        self._ring = path if back.stage.lead is path and not path.fitted else ring
        buttons = buttons if back.explaining else back.glow or buttons
        self._path = path if path.fitted else None
        self._buttons = buttons if buttons.fitted else None
        self._over_ring = None if buttons.fitted or path.fitted else buttons
        self._over_path = None if buttons.fitted else buttons
        self._touches = touches and (self.glinting or touches)
        peak = _PEAKS[0 if wakefulness else self._settings.brightness]
        peak = 0 if wakefulness == ASLEEP else peak
        if peak != self._peak:
            self._peak = peak
            pixel_loops.curve(self._gamma, _LEVELS_AT, FULL, min(_DIMMEST, peak), peak)

    def show(self, elapsed_ms: int) -> None:
        """With few names, since MicroPython takes a larger call's frame from the heap."""
        self.now_ms += elapsed_ms
        total = expose(self._ring, self._over_ring, self.now_ms, self._gamma, self._wanted, 0)
        if self._count > LED_COUNT:
            total += self._expose_the_rest()
        if self._touches or total > self._scene_budget or self.now_ms > _REWIND_AT_MS:
            self._adjust(total)
        self._limit()

    def _expose_the_rest(self) -> int:
        total, ms, gamma = 0, self.now_ms, self._gamma
        if self._path:
            total = expose(self._path, self._over_path, ms, gamma, self._wanted, _PATH_AT)
        if self._buttons:
            total += expose(self._buttons, None, ms, gamma, self._wanted, _BUTTONS_AT)
        return total

    def _adjust(self, total: int) -> None:
        wanted, history = self._wanted, self.history
        if self.now_ms > _REWIND_AT_MS:
            self.now_ms -= 36 * PULSE_MS
            pixel_loops.rewind(history, len(history), 36 * PULSE_MS)
        if total > self._scene_budget:
            pixel_loops.scale(wanted, len(wanted), (self._scene_budget << 8) // total)
        spare = self.budget - min(total, self._scene_budget)
        # The filter comes next, so no turn of a flash need be spared.
        lighten(self._touches, self.touch_first, wanted, history, self.now_ms + 1000, spare)

    def _limit(self) -> None:
        ms = self.now_ms + _TOUCH_LATE_MS if self._touches else self.now_ms
        self.total = limit_flashes(
            self._wanted, self.pixels, self.history, self.now_ms, ms, self.budget, self._count
        )
