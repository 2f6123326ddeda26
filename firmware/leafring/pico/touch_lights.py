"""Shows a touch from its interrupt, so that none waits for a frame, a collection or a load.

The interrupt sends the last frame again, with that touch as the console is about to show it.
MicroPython raises Ctrl-C at a branch of bytecode. So wherever interrupts are off or being served,
the only branches are in viper.
"""

import micropython
from machine import disable_irq, enable_irq

from leafring.api.bands import WHOLE
from leafring.console import LONGEST_STEP_MS, Console
from leafring.console.pixel_loops import lighten, limit_flashes
from leafring.pico.drivers.buttons import ButtonPins
from leafring.pico.drivers.leds import Leds


class TouchLights:
    """Takes the place of the `Leds`. While it is `ahead`, call `catch_up` before a step."""

    def __init__(self, console: Console, buttons: ButtonPins, leds: Leds) -> None:
        self._console, self._lights = console, console.lights
        self._chain = leds.chains[0]
        # A loop over the other chains would branch. `len` stands in for one that is not there.
        self._send_second, self._send_third = ([it.send for it in leds.chains] + [len, len])[1:3]
        self._buttons = buttons
        self._shown = bytearray(console.pixels)
        self._copy = bytearray(console.pixels)  # For the flash filter, which writes to it.
        self._spare = 0  # Of the current, in steps of one channel.
        self.ahead = False  # Whether a touch is on show that the console has yet to learn of.
        # Binding a method allocates, which an interrupt must not.
        self._bound_light, self._bound_send = self._light, self._send_and_arm
        buttons.on_fall = self._on_fall

    def catch_up(self, elapsed_ms: int) -> None:
        """Has the flash filter count what the interrupt has shown, and undo a dropped frame.

        It takes every light, since parts of two frames could add up to too much current.
        """
        self.ahead, lights = False, self._lights
        self._copy[WHOLE] = self._shown
        now_ms = lights.now_ms + min(elapsed_ms, LONGEST_STEP_MS)
        count = len(self._copy) // 3
        limit_flashes(
            self._copy, lights.pixels, lights.history, now_ms, now_ms, lights.budget, count
        )

    def show(self, pixels: bytearray) -> None:
        """A frame that lacks the latest touch is dropped. The next follows at once."""
        self._chain.await_turn()
        state = disable_irq()
        _call_if(not self.ahead, self._bound_send, pixels)
        enable_irq(state)

    def _send_and_arm(self, pixels: bytearray) -> None:
        """No touch comes between the chains, or parts of two frames would draw current together."""
        self._chain.send(pixels)
        self._send_second(pixels)
        self._send_third(pixels)
        self._shown[WHOLE], self._chain.armed = pixels, self._console.armed
        self._spare = self._lights.budget - self._lights.total

    def _on_fall(self, bit: int) -> None:
        _call_if(bit & self._chain.armed, self._bound_light, bit)

    def _light(self, bit: int) -> None:
        """Takes every contact that has closed by the time the wire is free, as under a palm."""
        self._chain.await_turn()
        lights = self._lights
        touched = (bit | self._buttons.held()) & self._chain.armed | lights.glinting
        self._spare = lighten(
            touched, lights.touch_first, self._shown, lights.history, lights.now_ms, self._spare
        )
        self._chain.send_touch(self._shown)
        self._chain.armed &= ~touched
        self.ahead = True


@micropython.viper
def _call_if(condition: int, function, argument):
    if condition:
        function(argument)
