"""The ring build's nets, as one connection after another."""

from typing import NamedTuple

from leafring_dev.hardware import parts
from leafring_dev.hardware.circuit import FIVE_VOLTS, GROUND, THREE_VOLTS, Circuit, Terminal

# In the guide's order. A connection is made at the later stage of its two parts.
STAGES = {
    "Power": [parts.PICO],
    "Lights": [parts.SHIFTER, parts.WIRED_CAPACITOR, parts.RING, parts.WIRED_RESISTOR],
    "Buttons": [parts.PUSH_BUTTON],
    "Sound": [parts.PIEZO],
    "Screen": [parts.OLED],
}
_COLOURS = {
    GROUND: "black",
    FIVE_VOLTS: "red",
    THREE_VOLTS: "orange",
    "SDA": "blue",
    "SCL": "yellow",
}
_STAGE_COLOURS = {"Lights": "green", "Buttons": "brown", "Sound": "purple"}
_SUPPLY_GROUND_PIN = 38  # The Pico joins its ground pins itself. This one is nearest to VBUS.


class RingWire(NamedTuple):
    stage: str
    net: str
    start: Terminal
    end: Terminal | None  # None is the net's rail on the breadboard.

    @property
    def colour(self) -> str:
        return _COLOURS.get(self.net) or _STAGE_COLOURS[self.stage]


def wires(circuit: Circuit) -> list[RingWire]:
    found = []
    for net, terminals in circuit.nets().items():
        if net not in (GROUND, FIVE_VOLTS):
            start, end = terminals
            # The piezo's resistor is of the same kind as the ring's.
            found.append(RingWire("Sound" if net == "TONE" else _stage(end), net, start, end))
            continue
        previous_button = None
        for terminal in terminals:
            kind = terminal.part.kind
            if kind == parts.PUSH_BUTTON:
                found.append(RingWire("Buttons", net, terminal, previous_button))
                previous_button = terminal
            elif kind != parts.PICO or net == FIVE_VOLTS or terminal.pin == _SUPPLY_GROUND_PIN:
                found.append(RingWire(_stage(terminal), net, terminal, None))
    stages = list(STAGES)
    return sorted(
        found, key=lambda w: (stages.index(w.stage), circuit.parts.index(w.start.part), w.start.pin)
    )


def describe(terminal: Terminal) -> str:
    part, kind = terminal.part, terminal.part.kind
    if kind == parts.PICO:
        return f"Pico {terminal.name}, pin {terminal.pin}"
    if kind == parts.SHIFTER:
        return f"{part.reference} {terminal.name}, pin {terminal.pin}"
    if kind in (parts.RING, parts.OLED):
        return f"{kind.name} {terminal.name}"
    leg = {"1": "one leg", "2": "other leg"}[terminal.name]
    return f"{part.reference} ({part.role if kind == parts.PUSH_BUTTON else kind.name}), {leg}"


def _stage(terminal: Terminal) -> str:
    return next(stage for stage, kinds in STAGES.items() if terminal.part.kind in kinds)
