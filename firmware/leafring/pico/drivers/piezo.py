"""The piezo, driven by PWM."""

from machine import PWM, Pin

from leafring.settings import Settings

# Of 65,535, for each volume. A piezo is loudest at a half, and narrower pulses are softer.
_DUTIES = (0, 1_500, 7_000, 32_768)


class Piezo:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._pin = Pin(settings.piezo_pin, Pin.OUT, value=0)
        self._pwm = PWM(self._pin, duty_u16=0)
        self.hz = 0

    def sound(self, hz: int) -> None:
        """Holds a pitch until the next call; 0 is silence."""
        self.hz = hz
        if hz:
            self._pwm.freq(hz)
        self._pwm.duty_u16(_DUTIES[self._settings.volume] if hz else 0)

    def close(self) -> None:
        # A stopped PWM keeps its last level, which may be high.
        self._pin.init(Pin.OUT, value=0)
        self._pwm.deinit()
