"""The plug build, against its `--board` settings and the labels in its makers' files."""

import csv
import math
import re
from collections import Counter
from itertools import combinations, pairwise

import pytest

from hardware.brightest import brightest_frame
from leafring.board import BUTTON_COUNT, GO, LED_COUNT, LIGHT_COUNT
from leafring.console.lights import CHANNEL_MA, DARK_LED_MA
from leafring_dev.hardware import files as all_files
from leafring_dev.hardware.circuit import settings_for
from leafring_dev.hardware.plug import files, inside, parts
from leafring_dev.hardware.plug.circuit import budget, plug_circuit
from leafring_dev.hardware.plug.inside import TOP
from leafring_dev.hardware.plug.wires import describe, terminal_place, wires
from leafring_host.builds import BOARDS

GROUNDS = [3, 8, 13, 18, 23, 28, 38]
GPIO_PINS = [pin for pin in range(1, 30) if pin not in GROUNDS]  # GP0 to GP22
THREE_VOLTS, VSYS, VBUS = 36, 39, 40
OHMS_A_METRE = 0.213  # Of 28 AWG.
BUTTONS = [TOP.button_centre(button) for button in range(BUTTON_COUNT)]


def wired(settings):
    """What the guide's wires join to each of the Pico's pins, with nothing known of the nets."""
    joined = []
    for wire in wires(plug_circuit(settings)):
        ends = {
            end.pin if end.part.reference == "A1" else describe(end)
            for end in (wire.start, wire.end)
        }
        touched = [group for group in joined if group & ends]
        joined = [group for group in joined if not group & ends] + [ends.union(*touched)]
    return {
        end: {other for other in group - {end} if "Connector" not in str(other)}
        for group in joined
        for end in group
    }


ON_GP0 = dict.fromkeys(("ring_pin", "path_lights_pin", "button_lights_pin"), 0)


@pytest.mark.parametrize("moved", [{}, {"voice_pin": 18, "go_pin": 1, **ON_GP0}])
def test_each_part_is_wired_to_the_pin_that_the_settings_give_it(moved):
    settings = settings_for("plug")
    vars(settings).update(moved)
    joined = wired(settings)

    def on(gpio):
        return joined[GPIO_PINS[gpio]]

    for tile, gpio in enumerate(settings.tile_pins):
        assert on(gpio) == {f"{tile or 12} o'clock, one wire"}
    assert on(settings.go_pin) == {"GO, one wire"}
    assert on(settings.piezo_pin) == {"Piezo, one wire"}
    assert on(settings.voice_pin) == {"Speaker, white"}
    for gpio in (settings.button_lights_pin, settings.ring_pin, settings.path_lights_pin):
        assert on(gpio) == {"Shifter, DAT"}
    assert joined["Shifter, D5"] == {"Strand, data"}


def test_settings_for_two_strands_cannot_be_drawn():
    settings = settings_for("plug")
    settings.button_lights_pin = 15
    with pytest.raises(ValueError, match="one strand"):
        plug_circuit(settings)


def test_the_strand_has_its_supply_through_a_fuse_that_carries_the_lights_and_no_short():
    settings = settings_for("plug")
    joined = wired(settings)
    assert joined[VBUS] == {"Fuse, one wire"}
    assert joined["Fuse, the other wire"] == {"Strand, 5 V"}
    uncut_ma = settings.current_limit_ma + (parts.STRAND_LIGHTS - LIGHT_COUNT) * DARK_LED_MA
    far_short_amperes = 4.75 / (2 * LIGHT_COUNT * parts.STRAND_PITCH_MM / 1000 * OHMS_A_METRE + 0.4)
    assert uncut_ma / 1000 / 0.75 < parts.FUSE.value < far_short_amperes / 3


def test_every_part_has_its_own_supply_and_a_ground():
    joined = wired(settings_for("plug"))
    assert joined["Shifter, output G"] == {"Strand, ground"}
    assert joined[VSYS] == {"Shifter, V"}
    assert joined[THREE_VOLTS] == {"Speaker, red"}
    two_wired = [*(f"{hour} o'clock" for hour in range(1, 13)), "GO", "Piezo"]
    assert set().union(*(joined[pin] for pin in GROUNDS)) == {
        *(f"{name}, the other wire" for name in two_wired),
        *("Shifter, input G", "Speaker, black"),
    }


def test_no_hole_takes_two_wires_and_each_wire_keeps_to_its_net():
    made = wires(plug_circuit(settings_for("plug")))
    ends = [(wire, end) for wire in made for end in (wire.start, wire.end)]
    assert set(Counter((end.part.reference, end.pin) for _, end in ends).values()) == {1}
    assert all(end.part.nets[end.pin] == wire.net for wire, end in ends)


def test_the_brightest_white_frame_and_all_else_stay_within_a_usb_ports_current():
    settings = settings_for("plug")
    drawn_ma = sum(brightest_frame(settings)) * CHANNEL_MA / 255 + LIGHT_COUNT * DARK_LED_MA
    loads = {load.name: load.milliamps for load in budget(settings)}
    assert 0.8 * loads["Lights"] < drawn_ma <= loads["Lights"]
    assert sum(loads.values()) <= 500


def test_the_strand_has_a_light_for_each_button_and_hole_and_reaches_with_some_to_spare():
    lights = inside.strand()
    assert len(set(lights)) == LIGHT_COUNT <= parts.STRAND_LIGHTS
    nearest = [min(BUTTONS, key=lambda at: math.dist(at, light)) for light in lights[:BUTTON_COUNT]]
    assert (set(nearest), nearest[-1]) == (set(BUTTONS), BUTTONS[GO])
    assert set(lights[BUTTON_COUNT:-LED_COUNT]) == set(map(TOP.light_centre, range(LED_COUNT)))
    assert set(lights[-LED_COUNT:]) == set(map(TOP.path_centre, range(LED_COUNT)))
    hops = sorted(math.dist(*hop) for hop in pairwise(lights))
    assert hops[-1] < parts.STRAND_PITCH_MM - 20  # From GO to the ring.
    assert hops[-2] < parts.STRAND_PITCH_MM / 2


def mouth(pin):
    """Where a wire enters a terminal of the Pico. The right row faces GO."""
    side, row = terminal_place(pin)
    x, y = inside.TERMINAL_BOARD
    return x + 2.54 * (row - 10.5), y + inside.TERMINALS_APART / (2 if side == "right" else -2)


def gap(point, place):
    (x, y), width, height = place
    return math.hypot(max(abs(point[0] - x) - width / 2, 0), max(abs(point[1] - y) - height / 2, 0))


def test_each_lead_reaches_with_some_to_spare():
    def at(end):
        reference = end.part.reference
        if reference == "A1":
            return mouth(end.pin)
        is_button = reference.startswith("SW")
        return BUTTONS[int(reference[2:])] if is_button else inside.MOUNTINGS[reference].centre

    for wire in wires(plug_circuit(settings_for("plug"))):
        if wire.end.part.kind == parts.SPEAKER:  # Its socket is at its edge.
            length = gap(at(wire.start), inside.MOUNTINGS["LS1"])
        elif wire.end.part.kind == parts.STRAND:
            length = math.dist(at(wire.start), inside.strand()[0])
        else:
            length = math.dist(at(wire.start), at(wire.end))
        assert length < parts.LEAD_MM - 40, describe(wire.end)


NUTS = [(at, inside.NUT_DIAMETER / 2) for at in BUTTONS]
ROUND_THINGS = [
    *NUTS,
    *((at, 3) for at in inside.strand()[:BUTTON_COUNT]),
    *((at, TOP.light_hole / 2) for at in inside.strand()[BUTTON_COUNT:]),
]
POSTS = [(at, parts.POST_MM / 2) for at in inside.POSTS]


def test_every_wire_has_room_to_bend_as_it_leaves_its_terminal():
    made = wires(plug_circuit(settings_for("plug")))
    pins = [wire.start.pin for wire in made if wire.start.part.reference == "A1"]
    assert len(pins) > 20
    for pin in pins:
        assert min(math.dist(mouth(pin), at) - radius for at, radius in NUTS + POSTS) > 6
        assert min(math.dist(mouth(pin), at) - radius for at, radius in ROUND_THINGS) > 5
        assert min(gap(mouth(pin), place) for place in inside.MOUNTINGS.values()) > 6


def test_every_part_lies_within_the_walls_and_on_nothing_else():
    (x, y), (length, width) = inside.TERMINAL_BOARD, inside.TERMINAL_BOARD_SIZE
    body = inside.Mounting((x, y), length, inside.TERMINALS_APART)
    ears = [inside.Mounting((x + side * (length - 5) / 2, y), 5, width) for side in (-1, 1)]
    fixed = {part.reference for part in plug_circuit(settings_for("plug")).parts}
    assert {name for name in fixed if not name.startswith("SW")} == {"A1", "DS1", *inside.MOUNTINGS}
    # The ears are flat, and lie under the buttons' lights.
    assert all(gap(at, ear) > radius for ear in ears for at, radius in NUTS)
    for place in [body, *inside.MOUNTINGS.values()]:
        for along, size in zip(place.centre, place[1:], strict=True):
            assert abs(along) + size / 2 < inside.BOX_SIZE / 2 - inside.WALL
        assert all(gap(at, place) > radius for at, radius in ROUND_THINGS + POSTS), place
    for one, other in combinations([body, *inside.MOUNTINGS.values()], 2):
        assert gap(one.centre, (other.centre, one.width + other.width, one.height + other.height))
    for post, thickness in POSTS:
        assert all(math.dist(post, at) > thickness + radius for at, radius in ROUND_THINGS)
        assert math.hypot(*post) < math.hypot(*BUTTONS[0]) - TOP.button_hole / 2


def test_the_usb_plug_and_its_cable_clear_the_barrels():
    socket = inside.TERMINAL_BOARD.x - inside.TERMINAL_BOARD_SIZE[0] / 2
    plug = inside.Mounting((socket - 11, inside.TERMINAL_BOARD.y), 22, 10.6)
    cable = inside.Mounting(inside.NOTCH, 2 * (socket - 22 - inside.NOTCH.x), 4)
    assert min(gap(at, place) for at in BUTTONS for place in (plug, cable)) > TOP.button_hole / 2


def test_the_ordinary_parts_are_the_same_list_for_at_most_100_dollars():
    named, ordinary = (
        list(csv.reader((files.PLUG_BUILD / name).read_text(encoding="utf-8").splitlines()))[1:]
        for name in ("parts.csv", "ordinary-parts.csv")
    )
    assert [row[:3] for row in named] == [row[:3] for row in ordinary]
    assert all(kind.substitute for kind in parts.ORDINARY_DOLLARS)
    assert sum(float(row[-1]) for row in ordinary) <= 100


def test_the_faceplate_fits_the_box_and_no_hole_meets_a_wall_or_another():
    holes = TOP.holes()
    assert TOP.least_size <= TOP.size <= inside.BOX_SIZE
    for centre, diameter in holes:
        assert max(map(abs, centre)) + diameter / 2 < inside.BOX_SIZE / 2 - inside.WALL
        others = (hole for hole in holes if hole.centre != centre)
        wood = min(math.dist(centre, at) - (diameter + across) / 2 for at, across in others)
        assert wood >= (9 if diameter == TOP.button_hole else 0.75 * diameter)


def test_the_committed_files_are_up_to_date():
    fresh = files.documents(settings_for("plug"))
    stale = [path.name for path, data in fresh.items() if not all_files.is_current(path, data)]
    assert not stale, "Run: python run.py dev hardware"


def test_every_step_has_a_picture_and_the_guide_gives_their_time():
    steps = (files.PLUG_BUILD / "README.md").read_text(encoding="utf-8").split("\n### ")[1:]
    assert steps
    assert all("pictures/" in step for step in steps)
    hours = sum(int(re.search(r"\((\d+) minutes\)", step)[1]) for step in steps) / 60
    guide = (all_files.HARDWARE / "README.md").read_text(encoding="utf-8")
    assert re.search(r"\| Time \| About (\d+) hours", guide)[1] == f"{hours:.0f}"


def test_the_page_of_checks_names_what_the_flag_sets():
    page = (files.PLUG_BUILD / "checks.md").read_text(encoding="utf-8")
    for key, value in BOARDS["plug"].items():
        assert re.search(rf"`{key}`[^|]*\|[^|]*{value}\b", page, re.IGNORECASE), key
