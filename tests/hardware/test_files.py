"""What is committed in hardware/ is what the description gives."""

import re

import pytest

from leafring.settings import Settings
from leafring_dev.hardware import files, tables
from leafring_dev.hardware.board.circuit import table_circuit
from leafring_dev.hardware.board.fabrication import RECORD
from leafring_dev.hardware.case import stl
from leafring_dev.hardware.case.solids import rod
from leafring_dev.hardware.circuit import settings_for
from leafring_dev.hardware.ring.circuit import ring_circuit
from leafring_host.drawing.table import Point


def stale(fresh):
    return {path.name for path, data in fresh.items() if not files.is_current(path, data)}


@pytest.mark.parametrize("make", [files.documents, files.case])
def test_the_committed_files_are_up_to_date(make):
    assert not stale(make(Settings())), "Run: python run.py dev hardware"


def test_another_default_pin_makes_the_wiring_stale():
    settings = Settings()
    settings.ring_pin = 19
    expected = {"README.md", "wiring.svg", "schematic.svg", "diagram.json"}
    assert stale(files.documents(settings)) == expected


def test_one_small_hole_more_makes_an_stl_stale():
    path = files.CASE / "lid.stl"
    lid = stl.read(path.read_bytes())
    assert files.is_current(path, stl.write(lid.translate((1e-6, 0, 0))))
    assert not files.is_current(path, stl.write(lid - rod(Point(80, 0), 1, -1, 20)))


@pytest.mark.parametrize(
    "circuit", [ring_circuit(Settings()), table_circuit(settings_for("table"))]
)
def test_the_parts_list_has_all_that_the_maker_is_to_solder(circuit):
    listed = sum(int(row[0]) for row in tables.parts_list(circuit)[1:] if row[1])
    by_hand = [part for part in circuit.parts if not part.kind.lcsc]
    assert listed == sum(not part.reference.startswith("JP") for part in by_hand)


def test_the_guides_link_to_every_file():
    reached = {files.HARDWARE / "README.md", files.CIRCUIT_BOARD / RECORD}
    for page in files.HARDWARE.rglob("*.md"):
        text = page.read_text(encoding="utf-8")
        for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', text):
            reached.add((page.parent / link).resolve())
    assert {path for path in files.HARDWARE.rglob("[!.]*") if path.is_file()} <= reached
