"""The table build's circuit."""

from collections.abc import Iterator
from typing import NamedTuple

from leafring.board import BUTTON_COUNT, LED_COUNT
from leafring.settings import Settings
from leafring_dev.hardware.board import parts
from leafring_dev.hardware.circuit import (
    FIVE_VOLTS,
    GROUND,
    THREE_VOLTS,
    UNFUSED,
    Circuit,
    CircuitPart,
    buttons,
    connect,
    led_net,
    pico,
)
from leafring_dev.hardware.dimensions import SCREWS
from leafring_dev.hardware.parts import CABLE, PICO, PartKind


class ChainCircuit(NamedTuple):
    name: str
    kind: PartKind
    leds: range  # D0 and so on, each with a capacitor that is numbered 100 higher.
    source: str  # The net of the Pico's pin.
    gate: int  # Of the level shifter.
    resistor: str


RING = ChainCircuit("RING", parts.LED, range(LED_COUNT), "DATA_3V3", 2, "R1")
PATH = ChainCircuit("PATH", parts.LED, range(LED_COUNT, 2 * LED_COUNT), "PATH_3V3", 1, "R2")
CAPS = ChainCircuit(
    "CAPS", parts.SMALL_LED, range(2 * LED_COUNT, 2 * LED_COUNT + BUTTON_COUNT), "CAPS_3V3", 3, "R3"
)
CHAINS = [RING, PATH, CAPS]


def table_circuit(settings: Settings) -> Circuit:
    controller = pico(
        settings,
        PATH_3V3=settings.path_lights_pin,
        CAPS_3V3=settings.button_lights_pin,
        VOICE=settings.voice_pin,
    )
    controller.nets[PICO.pin("VBUS")] = UNFUSED
    fitted = [
        controller,
        connect("F1", parts.FUSE, UNFUSED, FIVE_VOLTS),
        *buttons(parts.SWITCH),
        *_shifter(),
        *(part for chain in CHAINS for part in _chain(chain)),
        *_sound(),
        connect("DS2", parts.OLED_ON_JUMPERS, "OLED_P1", "OLED_P2", "SCL", "SDA"),
        *(connect(f"JP{n}", parts.JUMPER, GROUND, f"OLED_P{n}", THREE_VOLTS) for n in (1, 2)),
    ]
    singles = [parts.SPEAKER, parts.CIRCUIT_BOARD, parts.FILAMENT, parts.PANE, parts.CABLE_TIE]
    sundries = [(2, parts.SOCKET), (len(SCREWS), parts.SCREW)]
    return Circuit("table", fitted, sundries + [(1, kind) for kind in [*singles, CABLE]])


def _shifter() -> list[CircuitPart]:
    """The spare buffer's input is grounded, since an open one would drift and draw current."""
    kind = parts.SMALL_SHIFTER
    nets = {name: GROUND for name in kind.pins if not name.endswith("Y")} | {"VCC": FIVE_VOLTS}
    for chain in CHAINS:
        nets |= {f"{chain.gate}A": chain.source, f"{chain.gate}Y": f"{chain.name}_5V"}
    return [
        connect("U1", kind, *map(nets.get, kind.pins)),
        connect("C1", parts.C_100N, FIVE_VOLTS, GROUND),
    ]


def _chain(chain: ChainCircuit) -> Iterator[CircuitPart]:
    yield connect(chain.resistor, parts.R_SERIES, f"{chain.name}_5V", led_net(chain.leds[0]))
    for led in chain.leds:
        onward = led_net(led + 1) if led + 1 in chain.leds else None
        nets = {"VDD": FIVE_VOLTS, "VSS": GROUND, "DIN": led_net(led), "DOUT": onward}
        yield connect(f"D{led}", chain.kind, *map(nets.get, chain.kind.pins))
        yield connect(f"C{100 + led}", parts.C_100N, FIVE_VOLTS, GROUND)


def _sound() -> list[CircuitPart]:
    """The voice and the tunes share one speaker.

    Two poles take out the voice's PWM, which would beat with the amplifier's own. R7 divides both
    sources so far that no signal on the pins can overdraw USB.
    """
    amplifier = [FIVE_VOLTS, None, "IN_P", "IN_N", "OUT_P", FIVE_VOLTS, GROUND, "OUT_N"]
    return [
        connect("R4", parts.R_1K, "VOICE", "SMOOTHED"),
        connect("C3", parts.C_22N, "SMOOTHED", GROUND),
        connect("R5", parts.R_10K, "SMOOTHED", "MIX"),
        connect("R6", parts.R_47K, "TONE", "MIX"),
        connect("R7", parts.R_680, "MIX", GROUND),
        connect("C4", parts.C_22N, "MIX", GROUND),
        connect("C5", parts.C_100N, "MIX", "IN_P"),
        connect("C6", parts.C_100N, "IN_N", GROUND),
        connect("U2", parts.AMPLIFIER, *amplifier),
        connect("C2", parts.C_2U2, FIVE_VOLTS, GROUND),
        connect("J3", parts.SPEAKER_HEADER, "OUT_P", "OUT_N"),
    ]
