"""The plug build's nets, as one wire after another. No terminal takes more than one."""

from typing import NamedTuple

from leafring_dev.hardware.circuit import (
    FIVE_VOLTS,
    GROUND,
    THREE_VOLTS,
    UNFUSED,
    Circuit,
    Terminal,
)
from leafring_dev.hardware.parts import PICO
from leafring_dev.hardware.plug import parts

BUTTONS, LIGHTS, SOUND = "buttons", "lights", "sound"

_STAGES = {parts.BUTTON: BUTTONS, parts.PIEZO: SOUND, parts.SPEAKER: SOUND}
_LABELS = {"VBUS": "VB", "VSYS": "VS", "3V3": "3V"}  # As the terminal board has them.
# What each supply pin feeds. Several parts share one through the connector that comes first.
_FEEDS = {
    ("A1", 3): ("X1", "SW0", "SW1", "SW2", "SW3"),
    ("A1", 8): ("X2", "SW4", "SW5", "SW6", "SW7"),
    ("A1", 13): ("X3", "SW8", "SW9", "SW10", "SW11"),
    ("A1", 18): ("SW12",),
    ("A1", 40): ("X4", "F1"),
    ("F1", 2): ("X5", "DS1"),
    ("A1", 38): ("U1",),
    ("U1", 5): ("DS1",),
    ("A1", 36): ("LS1",),
    ("A1", 28): ("LS1",),
    ("A1", 23): ("BZ1",),
}


class PlugWire(NamedTuple):
    stage: str
    net: str
    start: Terminal
    end: Terminal


def wires(circuit: Circuit) -> list[PlugWire]:
    """In the order of the guide."""
    nets = circuit.nets()
    found = [
        PlugWire(_stage(ends[1]), net, *ends)
        for net, ends in nets.items()
        if net not in (GROUND, UNFUSED, FIVE_VOLTS, THREE_VOLTS)
    ]
    for (reference, pin), references in _FEEDS.items():
        source = Terminal(circuit.part(reference), pin)
        net = source.part.nets[pin]
        first, *others = (
            next(end for end in nets[net] if end.part.reference == name) for name in references
        )
        stage = _stage([first, *others][-1])
        found.append(PlugWire(stage, net, source, first))
        found += [
            PlugWire(stage, net, Terminal(first.part, port), end)
            for port, end in enumerate(others, 2)
        ]
    return sorted(found, key=lambda wire: (LIGHTS, BUTTONS, SOUND).index(wire.stage))


def terminal_label(pin: int) -> str:
    name = PICO.pins[pin - 1]
    return _LABELS.get(name, name.removeprefix("GP"))


def terminal_place(pin: int) -> tuple[str, int]:
    """Its side with USB at the top, and its row, from 1."""
    count = len(PICO.pins)
    return ("left", pin) if pin <= count // 2 else ("right", count + 1 - pin)


def describe(terminal: Terminal) -> str:
    part = terminal.part
    if part.kind == PICO:
        side, row = terminal_place(terminal.pin)
        return f"Terminal {terminal_label(terminal.pin)} ({side}, screw {row})"
    if part.kind == parts.CONNECTOR:
        return part.role
    if part.kind in (parts.BUTTON, parts.PIEZO, parts.FUSE_HOLDER):
        return f"{part.role}, {'one' if terminal.pin == 1 else 'the other'} wire"
    return f"{part.role}, {terminal.name}"


def _stage(terminal: Terminal) -> str:
    return _STAGES.get(terminal.part.kind, LIGHTS)
