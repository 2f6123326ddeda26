"""The plug build's circuit, on the pins of `--board plug`, and the most that it can draw."""

from leafring.board import BUTTON_COUNT, GO, hour
from leafring.settings import Settings
from leafring_dev.hardware.circuit import (
    FIVE_VOLTS,
    GROUND,
    THREE_VOLTS,
    UNFUSED,
    Circuit,
    CircuitPart,
    button_net,
    connect,
    pico,
)
from leafring_dev.hardware.parts import CABLE, PICO, PartKind
from leafring_dev.hardware.plug import parts
from leafring_dev.hardware.plug.inside import FLOOR_SCREWS
from leafring_dev.hardware.power import PICO_LOAD, Load

# USB's 5 V less the Pico's diode. USB itself may pass the 5 V that the shifter is rated for.
SYSTEM_VOLTS = "VSYS"

_SPEAKER_OHMS = 8
_AMPLIFIER_EFFICIENCY, _REGULATOR_EFFICIENCY = 0.9, 0.85
_LEAST_USB_VOLTS = 4.75


def plug_circuit(settings: Settings) -> Circuit:
    if not settings.button_lights_pin == settings.ring_pin == settings.path_lights_pin:
        raise ValueError("The plug build has one strand, so its three bands need the same pin.")
    shifter = GROUND, SYSTEM_VOLTS, "DATA_3V3", None, GROUND, "DATA_5V", None, None
    fitted = [
        _pico(settings),
        connect("U1", parts.SHIFTER, *shifter, role="Shifter"),
        connect("DS1", parts.STRAND, FIVE_VOLTS, "DATA_5V", GROUND, role="Strand"),
        connect("F1", parts.FUSE_HOLDER, UNFUSED, FIVE_VOLTS, role="Fuse"),
        *map(_button, range(BUTTON_COUNT)),
        *(_connector(number, GROUND) for number in (1, 2, 3)),
        # The fuse holder's wires are too thick for the terminal board.
        _connector(4, UNFUSED),
        _connector(5, FIVE_VOLTS),
        connect("BZ1", parts.PIEZO, "TONE", GROUND, role="Piezo"),
        # On 3.3 V it cannot draw half the power that it could on 5 V.
        connect("LS1", parts.SPEAKER, THREE_VOLTS, "VOICE", GROUND, role="Speaker"),
    ]
    sundries = [
        (1, parts.TERMINAL_BOARD),
        (1, parts.STRAND_LEADS),
        (2, parts.FUSE),
        (2, parts.BUTTON_LEADS),
        *((1, kind) for kind in (parts.SPEAKER_LEAD, CABLE, parts.BOX, parts.FLOOR)),
        *((1, kind) for kind in (parts.POSTS, parts.COVER)),
        (len(FLOOR_SCREWS) + 1, parts.SCREW),  # And one for the clamp.
        *((1, kind) for kind in (parts.CLAMP, parts.TAPES, parts.FILM)),
    ]
    return Circuit("plug", fitted, sundries)


def with_ordinary_parts(circuit: Circuit) -> Circuit:
    """The same circuit, as cheaply as it can be bought."""

    def ordinary(kind: PartKind) -> PartKind:
        dollars = parts.ORDINARY_DOLLARS.get(kind)
        return kind._replace(part_number="", dollars=dollars) if dollars else kind

    return circuit._replace(
        parts=[part._replace(kind=ordinary(part.kind)) for part in circuit.parts],
        sundries=[(count, ordinary(kind)) for count, kind in circuit.sundries],
    )


def budget(settings: Settings) -> list[Load]:
    sine_mw = 1000 * 3.3**2 / 2 / _SPEAKER_OHMS
    speaker_ma = sine_mw / _AMPLIFIER_EFFICIENCY / _REGULATOR_EFFICIENCY / _LEAST_USB_VOLTS
    return [
        Load("Lights", settings.current_limit_ma, "The firmware's limit, dark ones included"),
        Load(
            "Speaker",
            round(speaker_ma),
            f"The loudest unclipped tone, from 3.3 V into {_SPEAKER_OHMS} Ω. Speech takes less",
        ),
        PICO_LOAD,
        Load("Shifter", 35, "An allowance, mostly for its own small light"),
        Load("Piezo", 5, "An allowance"),
    ]


def _pico(settings: Settings) -> CircuitPart:
    """This build has no screen."""
    part = pico(settings, VOICE=settings.voice_pin)
    nets = {pin: net for pin, net in part.nets.items() if net not in ("SDA", "SCL")}
    return part._replace(nets=nets | {PICO.pin("VSYS"): SYSTEM_VOLTS, PICO.pin("VBUS"): UNFUSED})


def _button(button: int) -> CircuitPart:
    role = "GO" if button == GO else f"{hour(button)} o'clock"
    return connect(f"SW{button}", parts.BUTTON, button_net(button), GROUND, role=role)


def _connector(number: int, net: str) -> CircuitPart:
    nets = [net] * len(parts.CONNECTOR.pins)
    return connect(f"X{number}", parts.CONNECTOR, *nets, role=f"Connector {'ABCDE'[number - 1]}")
