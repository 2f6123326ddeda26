"""The buttons, which pull their pins to ground. Debouncing is the console's job."""

import select
from io import IOBase

from machine import Pin, disable_irq, enable_irq

from leafring.compat import Callable
from leafring.pico.chip import GPIO_IN
from leafring.pico.fast import grounded
from leafring.settings import Settings


class ButtonPins(IOBase):
    """Each mask has a bit for every button."""

    def __init__(self, settings: Settings) -> None:
        self.lay_out(settings)
        self.dips = [0] * len(self._buttons)  # How often each fell, and was high again at once.
        self.pressed = 0  # Those with a falling edge since the last `take_pressed`.
        self.on_fall: Callable[[int], None] = lambda _bit: None  # Called in the interrupt.
        for pin in self._buttons:
            pin.irq(self._on_fall, Pin.IRQ_FALLING, hard=True)
        self._poller = select.poll()
        self._poller.register(self, select.POLLIN)

    def lay_out(self, settings: Settings) -> None:
        """Takes up another order of the same pins."""
        self._numbers = bytes(settings.tile_pins + [settings.go_pin])
        pins = [Pin(number, Pin.IN, Pin.PULL_UP) for number in self._numbers]
        self._buttons = {pin: button for button, pin in enumerate(pins)}

    def take_pressed(self) -> int:
        state = disable_irq()
        pressed = self.pressed
        self.pressed = 0
        enable_irq(state)
        return pressed

    def held(self) -> int:
        return grounded(GPIO_IN, self._numbers)

    def await_press(self, limit_ms: int) -> None:
        """Sleeps until a press, or for this long.

        `idle` wakes every millisecond, or never before MicroPython 1.24. `sleep_ms` sleeps on
        through an interrupt, and `lightsleep` can drop USB or hang with the watchdog on.
        """
        if limit_ms > 0:
            self._poller.ipoll(limit_ms)

    def ioctl(self, _request: int, events: int) -> int:
        """The poller asks this after every interrupt."""
        return events if self.pressed else 0

    def close(self) -> None:
        for pin in self._buttons:
            pin.irq(None)

    def _on_fall(self, pin: Pin) -> None:
        # No branch here: MicroPython raises a pending Ctrl-C at a branch, and one that is raised
        # inside an interrupt is swallowed. Nor between `disable_irq` and `enable_irq`.
        # A pin that is high again has only dipped, as beside an LED's wire, or will fall once more.
        button = self._buttons[pin]
        bit = 1 << button & grounded(GPIO_IN, self._numbers)
        self.pressed |= bit
        self.on_fall(bit)
        self.dips[button] += not bit
