"""What a circuit is, and what the builds share."""

import copy
from typing import NamedTuple

from leafring.board import GO, hour
from leafring.settings import Settings
from leafring_dev.hardware import parts
from leafring_dev.hardware.parts import PartKind
from leafring_host.builds import BOARDS

GROUND = "GND"
FIVE_VOLTS = "5V"
THREE_VOLTS = "3V3"
UNFUSED = "VBUS"  # USB's 5 V, in a build that has a fuse.


class CircuitPart(NamedTuple):
    reference: str
    kind: PartKind
    nets: dict[int, str]  # By pin number. A pin that is left out is not connected.
    role: str = ""


class Terminal(NamedTuple):
    part: CircuitPart
    pin: int

    @property
    def name(self) -> str:
        return self.part.kind.pins[self.pin - 1]


class Circuit(NamedTuple):
    name: str
    parts: list[CircuitPart]
    sundries: list[tuple[int, PartKind]]  # What else the build takes, and how many.

    def part(self, reference: str) -> CircuitPart:
        return next(part for part in self.parts if part.reference == reference)

    def nets(self) -> dict[str, list[Terminal]]:
        nets: dict[str, list[Terminal]] = {}
        for part in self.parts:
            for pin, net in sorted(part.nets.items()):
                nets.setdefault(net, []).append(Terminal(part, pin))
        return nets


def buttons(kind: PartKind) -> list[CircuitPart]:
    roles = [f"tile {tile}, at {hour(tile)} o'clock" for tile in range(GO)] + ["GO"]
    return [
        connect(f"SW{button}", kind, button_net(button), GROUND, role=role)
        for button, role in enumerate(roles)
    ]


def button_net(button: int) -> str:
    return "GO" if button == GO else f"TILE{button}"


def led_net(led: int) -> str:
    """The data that goes into an LED."""
    return f"DIN{led}"


def settings_for(board: str, before: Settings | None = None) -> Settings:
    """What `flash --board` gives a build."""
    settings = copy.copy(before or Settings())
    vars(settings).update(BOARDS[board])
    return settings


def pico(settings: Settings, **more: int | None) -> CircuitPart:
    """With the pins that every build has, and the GPIO of each further net that it names."""
    pins = [*settings.tile_pins, settings.go_pin]
    signals = [(gpio, button_net(button)) for button, gpio in enumerate(pins)]
    signals += [(settings.ring_pin, "DATA_3V3"), (settings.piezo_pin, "TONE")]
    signals += [(settings.oled_sda_pin, "SDA"), (settings.oled_scl_pin, "SCL")]
    signals += [(gpio, net) for net, gpio in more.items() if gpio is not None]
    nets = {"GND": GROUND, "3V3": THREE_VOLTS, "VBUS": FIVE_VOLTS}
    for gpio, net in signals:
        name = f"GP{gpio}"
        if name not in parts.PICO.pins:
            raise ValueError(f"{net} is on {name}, which is not one of the Pico's pins.")
        if name in nets:
            raise ValueError(f"{net} and {nets[name]} are both on {name}.")
        nets[name] = net
    return connect("A1", parts.PICO, *map(nets.get, parts.PICO.pins))


def connect(reference: str, kind: PartKind, *nets: str | None, role: str = "") -> CircuitPart:
    """A part with a net for each of its pins in turn."""
    pins = zip(range(1, len(kind.pins) + 1), nets, strict=True)
    return CircuitPart(reference, kind, {pin: net for pin, net in pins if net}, role)
