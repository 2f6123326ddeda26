"""The committed Gerbers, read as a board house gets them."""

import cmath
import csv
import math
import re
import shutil
import zipfile

import click
import pytest

from leafring.board import BUTTON_COUNT, LED_COUNT
from leafring_dev.hardware import dimensions
from leafring_dev.hardware.board import fabrication, footprints
from leafring_dev.hardware.board.circuit import table_circuit
from leafring_dev.hardware.board.placing import FIDUCIALS
from leafring_dev.hardware.board.plan import plan
from leafring_dev.hardware.circuit import settings_for
from leafring_dev.hardware.files import CIRCUIT_BOARD
from leafring_host.drawing import table

CIRCUIT = table_circuit(settings_for("table"))


def layer(ending):
    with zipfile.ZipFile(CIRCUIT_BOARD / "gerbers.zip") as archive:
        return archive.read(f"leafring-{ending}").decode()


def pad_shapes(copper):
    """The part, pin, net and corners of each pad. One that is flashed has only its middle."""
    shapes, pad, net = [], None, None
    for line in copper.splitlines():
        if named := re.search(r"TO\.P,(\w+),(\d+)", line):
            pad = named[1], int(named[2])
        elif named := re.search(r"TO\.N,(.*)\*", line):
            net = None if named[1] in ("", "N/C") else named[1]
        elif line.endswith("TD*"):
            pad = None
        elif pad and (step := re.fullmatch(r"X(-?\d+)Y(-?\d+).*D0(\d)\*", line)):
            if step[3] != "1":
                shapes.append((*pad, net, []))
            shapes[-1][-1].append((int(step[1]) / 1e6, -int(step[2]) / 1e6))
    return shapes


def rows(name):
    return list(csv.DictReader((CIRCUIT_BOARD / name).read_text("ascii").splitlines()))


def centre(places):
    return tuple((min(axis) + max(axis)) / 2 for axis in zip(*places, strict=True))


def shape_centres(gerber):
    """Of all that is flashed, or drawn as a region."""
    regions = re.findall(r"G36\*(.*?)G37\*", gerber, re.DOTALL)
    shapes = [*regions, *re.findall(r"X.*D03\*", gerber)]
    return [
        centre([(int(x) / 1e6, -int(y) / 1e6) for x, y in re.findall(r"X(-?\d+)Y(-?\d+)", shape)])
        for shape in shapes
    ]


@pytest.fixture(scope="module")
def pads():
    """Each pad's net and places, by its part and pin. The two sockets count as the Pico."""
    found = {}
    for reference, pin, net, corners in pad_shapes(layer("F_Cu.gtl") + layer("B_Cu.gbl")):
        pad = {"J1": ("A1", pin), "J2": ("A1", pin + 20)}.get(reference, (reference, pin))
        known_net, places = found.setdefault(pad, (net, []))
        assert net == known_net
        places.append(centre(corners))
    return found


def middle(pads, reference, pins=range(41)):
    return centre([place for pin in pins for place in pads.get((reference, pin), (None, []))[1]])


def holes(ending):
    drill = layer(ending)
    sizes = dict(re.findall(r"^(T\d+)C([\d.]+)", drill, re.MULTILINE))
    for tool, hits in re.findall(r"^(T\d+)\n((?:X.*\n)+)", drill, re.MULTILINE):
        for x, y in re.findall(r"X(.+)Y(.+)", hits):
            yield (float(x), -float(y)), float(sizes[tool])


def test_the_gerbers_were_made_from_todays_description():
    assert fabrication.is_current(plan(CIRCUIT), CIRCUIT_BOARD), "Run: python run.py dev hardware"


def test_another_pin_or_an_edited_zip_makes_the_gerbers_stale(tmp_path):
    settings = settings_for("table")
    settings.piezo_pin = 19
    assert not fabrication.is_current(plan(table_circuit(settings)), CIRCUIT_BOARD)
    copy = shutil.copytree(CIRCUIT_BOARD, tmp_path / "board")
    with zipfile.ZipFile(copy / "gerbers.zip", "a") as archive:
        archive.writestr("stray.gtl", "")
    assert not fabrication.is_current(plan(CIRCUIT), copy)


def test_remaking_the_board_without_kicad_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("KICAD_PYTHON", str(tmp_path / "absent"))
    with pytest.raises(click.ClickException, match="apt install kicad"):
        fabrication.fabricate(plan(CIRCUIT))


def test_the_design_rule_check_found_nothing():
    report = (CIRCUIT_BOARD / "design-rule-check.txt").read_text(encoding="utf-8")
    assert re.findall(r"Found (\d+)", report) == ["0", "0", "0"]


def test_the_coppers_nets_equal_the_circuits(pads):
    assert {pad: net for pad, (net, _) in pads.items()} == {
        (part.reference, pin): part.nets.get(pin)
        for part in CIRCUIT.parts
        for pin in range(1, len(part.kind.pins) + 1)
    }


def test_the_leds_and_switches_are_where_the_faceplate_has_them(pads):
    for led in range(LED_COUNT):
        assert math.dist(middle(pads, f"D{led}"), table.led_centre(led)) < 0.01
        assert math.dist(middle(pads, f"D{24 + led}"), table.path_led_centre(led)) < 0.01
    for button in range(BUTTON_COUNT):
        assert math.dist(middle(pads, f"SW{button}"), table.button_centre(button)) < 0.01
        under_its_cap = math.dist(middle(pads, f"D{48 + button}"), table.button_centre(button))
        assert table.SWITCH_SIZE / 2 + 1 < under_its_cap < table.CAP_DIAMETER / 2 - 1


@pytest.mark.parametrize(
    ("reference", "pins", "on_back"),
    [
        ("A1", (1, 20, 21), True),
        ("U1", (1, 7, 8), False),
        ("U2", (1, 4, 5), False),
        ("D0", (1, 2, 3), False),
        ("D48", (1, 2, 3), False),
    ],
)
def test_pins_count_anticlockwise_seen_from_the_parts_own_side(pads, reference, pins, on_back):
    (ax, ay), (bx, by), (cx, cy) = (middle(pads, reference, [pin]) for pin in pins)
    clockwise_from_the_front = (bx - ax) * (cy - by) - (by - ay) * (cx - bx) > 0
    assert clockwise_from_the_front == on_back


def test_the_picos_rows_fit_it_with_its_usb_socket_at_the_rim(pads):
    first, last = middle(pads, "A1", [1]), middle(pads, "A1", [40])
    assert math.dist(first, last) == pytest.approx(17.78, abs=0.01)
    assert math.dist(first, middle(pads, "A1", [20])) == pytest.approx(19 * 2.54, abs=0.01)
    assert math.dist(middle(pads, "A1", [1, 40]), dimensions.USB_MOUTH) < 3


def test_the_screens_pins_run_from_left_to_right_along_its_top(pads):
    places = [middle(pads, "DS2", [pin]) for pin in (1, 2, 3, 4)]
    assert places == sorted(places)
    assert all(y < table.SCREEN_CENTRE.y for _, y in places)


def test_every_lead_and_screw_has_its_hole(pads):
    plated = [place for place, diameter in holes("PTH.drl") if diameter >= 0.5]
    for (reference, _), (_, places) in pads.items():
        if re.fullmatch(r"A1|J3|DS2|SW\d+", reference):
            assert all(min(math.dist(pad, hole) for hole in plated) < 0.01 for pad in places)
    screws = [place for place, diameter in holes("NPTH.drl") if diameter > 3]
    assert len(screws) == len(dimensions.SCREWS)
    assert all(min(math.dist(screw, hole) for hole in screws) < 0.01 for screw in dimensions.SCREWS)


def test_every_hole_has_the_ring_of_copper_that_jlcpcb_needs():
    drilled = [pad for each in footprints.BY_KIND.values() for pad in each.pads if pad.drill]
    assert min((min(pad.width, pad.depth) - pad.drill) / 2 for pad in drilled) >= 0.18


@pytest.mark.parametrize("side", ["F_Cu.gtl", "B_Cu.gbl"])
def test_copper_keeps_half_a_millimetre_from_the_rim_where_the_rails_are_snapped_off(side):
    corners = re.findall(r"X(-?\d+)Y(-?\d+)", layer(side))
    assert max(math.hypot(int(x), int(y)) for x, y in corners) / 1e6 <= table.RADIUS - 0.49


def test_the_two_assembly_files_name_the_same_parts_once_each():
    billed = [name for row in rows("bom.csv") for name in row["Designator"].split(",")]
    assert sorted(billed) == sorted(row["Designator"] for row in rows("placement.csv"))
    assert len(set(billed)) == len(billed)
    assert all(re.fullmatch(r"[CDFRU]\d+", name) for name in billed)


def test_the_bill_orders_each_part_of_the_circuit_by_its_own_number():
    numbers = [row["LCSC Part #"] for row in rows("bom.csv")]
    assert len(set(numbers)) == len(numbers)
    for row in rows("bom.csv"):
        assert re.fullmatch(r"C\d+", row["LCSC Part #"])
        kinds = {CIRCUIT.part(name).kind.lcsc for name in row["Designator"].split(",")}
        assert kinds == {row["LCSC Part #"]}


def test_the_house_places_all_that_has_no_hole_and_there_is_paste_for_just_that(pads):
    placed = {row["Designator"] for row in rows("placement.csv")}
    by_hand = {reference for reference, _ in pads} - placed
    assert by_hand == {"A1", "DS2", "J3", "JP1", "JP2", *(f"SW{n}" for n in range(BUTTON_COUNT))}
    wanted = [places[0] for (reference, _), (_, places) in pads.items() if reference in placed]
    pasted = shape_centres(layer("F_Paste.gtp"))
    assert len(pasted) == len(wanted)
    assert all(min(math.dist(pad, paste) for paste in pasted) < 0.01 for pad in wanted)


def test_the_placement_file_puts_each_part_on_its_pads_the_right_way_round(pads):
    # Where JLCPCB's unturned drawing has pin 1, with y up. That of a part with two ends is left.
    first_pins = {
        "LED-5050": (-2.45, 1.65),
        "LED-2020": (-0.915, 0.55),
        "SOIC-14": (-3.81, -2.475),
        "SOIC-8": (-1.905, -2.475),
        "F1206": (-1.4, 0),
    }
    packages = {
        name: row["Footprint"] for row in rows("bom.csv") for name in row["Designator"].split(",")
    }
    for row in rows("placement.csv"):
        name = row["Designator"]
        at = complex(*(float(row[axis].removesuffix("mm")) for axis in ("Mid X", "Mid Y")))
        turn = cmath.rect(1, math.radians(float(row["Rotation"])))
        first = at + turn * complex(*first_pins.get(packages[name], (-0.95, 0)))
        assert math.dist(middle(pads, name), (at.real, -at.imag)) < 0.01
        assert math.dist(middle(pads, name, [1]), (first.real, -first.imag)) < 0.01
        assert row["Layer"] == "Top"


def test_three_fiducials_are_bare_copper():
    copper, mask = (shape_centres(layer(ending)) for ending in ("F_Cu.gtl", "F_Mask.gts"))
    assert len(FIDUCIALS) == 3
    for fiducial in FIDUCIALS:
        for shapes in (copper, mask):
            assert min(math.dist(fiducial, shape) for shape in shapes) < 0.01
