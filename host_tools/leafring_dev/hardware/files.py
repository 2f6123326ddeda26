"""Every generated file of hardware/ that takes no KiCad to make."""

import io
from pathlib import Path

import numpy as np
from PIL import Image

from leafring.settings import Settings
from leafring_dev import ROOT
from leafring_dev.hardware import circuit, tables
from leafring_dev.hardware.board import assembly
from leafring_dev.hardware.board import power as table_power
from leafring_dev.hardware.board.circuit import table_circuit
from leafring_dev.hardware.board.placing import place
from leafring_dev.hardware.case import pictures, stl
from leafring_dev.hardware.ring import picture, wokwi
from leafring_dev.hardware.ring.circuit import budget as ring_budget
from leafring_dev.hardware.ring.circuit import ring_circuit
from leafring_dev.hardware.schematic import schematic

HARDWARE = ROOT / "hardware"
RING_BUILD = HARDWARE / "ring-build"
TABLE_BUILD = HARDWARE / "table-build"
CIRCUIT_BOARD = TABLE_BUILD / "circuit-board"
CASE = TABLE_BUILD / "case"


def documents(settings: Settings) -> dict[Path, bytes]:
    """The ring build has these settings, and the others have those and their `--board`'s."""
    table_settings = circuit.settings_for("table", settings)
    ring, table = ring_circuit(settings), table_circuit(table_settings)
    in_pages = {
        "ring parts": tables.with_total(tables.parts_list(ring)),
        "table parts": tables.with_total(tables.parts_list(table)),
        "wiring": tables.wiring(ring),
        "power": tables.power_budget(ring_budget(settings)),
        "table power": tables.power_budget(table_power.budget(table, table_settings)),
        "table loudness": tables.loudness(table),
    }
    texts = {
        RING_BUILD / "parts.csv": tables.as_csv(tables.parts_list(ring)),
        RING_BUILD / "wiring.svg": picture.picture(ring),
        RING_BUILD / "schematic.svg": schematic(ring),
        RING_BUILD / "diagram.json": wokwi.diagram(ring),
        TABLE_BUILD / "parts.csv": tables.as_csv(tables.parts_list(table)),
        TABLE_BUILD / "schematic.svg": schematic(table),
        CIRCUIT_BOARD / "placement.csv": tables.as_csv(assembly.placements(place(table))),
        CIRCUIT_BOARD / "bom.csv": tables.as_csv(assembly.bill(place(table))),
    }
    for page in (RING_BUILD / "README.md", TABLE_BUILD / "README.md"):
        texts[page] = tables.filled_in(page.read_text(encoding="utf-8"), in_pages)
    return {path: f"{text.rstrip()}\n".encode() for path, text in texts.items()}


def case(settings: Settings) -> dict[Path, bytes]:
    stack = pictures.layers(place(table_circuit(circuit.settings_for("table", settings))))
    return {
        CASE / "exploded.png": pictures.exploded(stack),
        CASE / "parts.png": pictures.exploded(pictures.parts_as_printed()),
        CASE / "section.svg": f"{pictures.section(stack)}\n".encode(),
        **{CASE / f"{name}.stl": stl.write(solid) for name, solid in stl.printable().items()},
    }


def is_current(path: Path, fresh: bytes) -> bool:
    """Solids and pictures go by what they show, since their bytes vary between computers."""
    if not path.exists():
        return False
    kept = path.read_bytes()
    if kept == fresh:
        return True
    if path.suffix == ".stl":
        old, new = stl.read(kept), stl.read(fresh)
        return bool((old - new).volume() + (new - old).volume() < 0.5)  # Cubic millimetres.
    if path.suffix == ".png":
        first, second = (np.asarray(Image.open(io.BytesIO(png)), int) for png in (kept, fresh))
        return first.shape == second.shape and int((abs(first - second) > 16).sum()) < 300
    return False
