"""The generated files of hardware/plug-build/."""

from pathlib import Path

from leafring.settings import Settings
from leafring_dev import ROOT
from leafring_dev.hardware import tables
from leafring_dev.hardware.circuit import Circuit
from leafring_dev.hardware.plug import portraits, steps, wires, wiring
from leafring_dev.hardware.plug.circuit import budget, plug_circuit, with_ordinary_parts

PLUG_BUILD = ROOT / "hardware" / "plug-build"
PICTURES = PLUG_BUILD / "pictures"


def documents(settings: Settings) -> dict[Path, bytes]:
    circuit = plug_circuit(settings)
    bill, cheaper = tables.parts_list(circuit), tables.parts_list(with_ordinary_parts(circuit))
    in_pages = {
        "parts": _side_by_side(bill, cheaper),
        "wires": _wires(circuit),
        "power": tables.power_budget(budget(settings)),
    }
    drawings = {
        "drilling": steps.drilling(),
        "button": steps.fitting_a_button(),
        "pico": wiring.seating(),
        "button-wires": wiring.buttons(circuit),
        "strand": steps.tracing_a_strand(),
        "light-wires": wiring.lights(circuit),
        "trial": steps.trying_a_button(),
        "lights": steps.placing_the_lights(),
        "sound-wires": wiring.sound(circuit),
        "inside": steps.fixing_the_boards(circuit),
        "self-test": steps.self_test(),
    }
    texts = {PICTURES / f"{name}.svg": drawing for name, drawing in drawings.items()}
    texts[PLUG_BUILD / "parts.csv"] = tables.as_csv(bill)
    texts[PLUG_BUILD / "ordinary-parts.csv"] = tables.as_csv(cheaper)
    for page in (PLUG_BUILD / "README.md", PLUG_BUILD / "checks.md"):
        texts[page] = tables.filled_in(page.read_text(encoding="utf-8"), in_pages)
    return {path: f"{text.rstrip()}\n".encode() for path, text in texts.items()} | {
        PICTURES / "closing.png": portraits.closing(),
        PICTURES / "finished.png": portraits.finished(),
    }


def _side_by_side(bill: tables.Rows, cheaper: tables.Rows) -> tables.Rows:
    """Nothing in this build's guide goes by a part's reference."""
    rows = [["Quantity", "Part", "Named", "Estimate, US$", "Ordinary", "Estimate, US$"]]
    for named, ordinary in zip(bill[1:], cheaper[1:], strict=True):
        count, _, what, number, substitute, price = named
        rows.append(
            [
                count,
                what,
                number,
                price,
                substitute if ordinary != named else "The same",
                ordinary[-1],
            ]
        )
    named_total, ordinary_total = (
        f"about {sum(float(row[-1]) for row in each[1:]):.0f}" for each in (bill, cheaper)
    )
    return [*rows, ["", "In all, without postage", "", named_total, "", ordinary_total]]


def _wires(circuit: Circuit) -> tables.Rows:
    rows = [
        [wire.stage.capitalize(), wires.describe(wire.start), wires.describe(wire.end)]
        for wire in wires.wires(circuit)
    ]
    return [["For the", "From", "To"], *rows]
