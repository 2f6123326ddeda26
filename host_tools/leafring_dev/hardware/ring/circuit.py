"""The ring build's circuit, and the most that it can draw."""

import math

from leafring.board import LED_COUNT
from leafring.console.lights import CHANNEL_MA, DARK_LED_MA
from leafring.settings import Settings
from leafring_dev.hardware import parts
from leafring_dev.hardware.circuit import (
    FIVE_VOLTS,
    GROUND,
    THREE_VOLTS,
    Circuit,
    CircuitPart,
    buttons,
    connect,
    led_net,
    pico,
)
from leafring_dev.hardware.parts import SERIES_OHMS
from leafring_dev.hardware.power import PICO_AND_SCREEN, Load


def ring_circuit(settings: Settings) -> Circuit:
    fitted = [
        pico(settings),
        _shifter(),
        connect("C2", parts.WIRED_CAPACITOR, FIVE_VOLTS, GROUND, role="beside U1"),
        connect("R1", parts.WIRED_RESISTOR, "DATA_5V", led_net(0), role="at the first LED"),
        connect("R2", parts.WIRED_RESISTOR, "TONE", "PIEZO", role="for the piezo"),
        connect("BZ1", parts.PIEZO, "PIEZO", GROUND),
        *buttons(parts.PUSH_BUTTON),
        connect("DS1", parts.RING, FIVE_VOLTS, GROUND, led_net(0)),
        connect("DS2", parts.OLED, GROUND, THREE_VOLTS, "SCL", "SDA"),
    ]
    sundries = [parts.BREADBOARD, parts.WIRE, parts.CABLE]
    return Circuit("ring", fitted, [(1, kind) for kind in sundries])


def budget(settings: Settings) -> list[Load]:
    white_ma = LED_COUNT * (3 * CHANNEL_MA + DARK_LED_MA)
    return [
        Load(
            "LEDs",
            min(settings.current_limit_ma, white_ma),
            f"The firmware's limit on every frame. All white would be {white_ma:,} mA",
        ),
        Load("Piezo", math.ceil(3300 / SERIES_OHMS), f"The peak: 3.3 V across {SERIES_OHMS} Ω"),
        *PICO_AND_SCREEN,
    ]


def _shifter() -> CircuitPart:
    """The first of its four buffers is used. An open input would drift and draw current."""
    nets = {name: GROUND for name in parts.SHIFTER.pins if not name.endswith("Y")}
    nets |= {"1A": "DATA_3V3", "1Y": "DATA_5V", "VCC": FIVE_VOLTS}
    return connect("U1", parts.SHIFTER, *map(nets.get, parts.SHIFTER.pins))
