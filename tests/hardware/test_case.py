"""The committed STL files, put together with the circuit board and its parts."""

import itertools
import math

import pytest
from manifold3d import Error, Manifold

from leafring.board import BUTTON_COUNT, GO, LED_COUNT
from leafring_dev.hardware import dimensions
from leafring_dev.hardware.board.circuit import table_circuit
from leafring_dev.hardware.board.placing import place
from leafring_dev.hardware.case import base, caps, contents, levels, lid, stl
from leafring_dev.hardware.case.solids import block, moved, rod, swung, union
from leafring_dev.hardware.circuit import settings_for
from leafring_dev.hardware.files import CASE
from leafring_host.drawing import table
from leafring_host.drawing.table import ORIGIN, Point

TOUCHING = 0.05  # Cubic millimetres. Faces that rest on each other share this much by rounding.
BUTTONS = [table.button_centre(button) for button in range(BUTTON_COUNT)]
PIECES = dict.fromkeys(["base", "lid", "tile-cap", "go-cap", "backing", "screen-stand"], 1)
PIECES["test-print"] = 2


def printed(name):
    return stl.read((CASE / f"{name}.stl").read_bytes())


def turned_over(name, top):
    return printed(name).rotate((0, 180, 0)).translate((0, 0, top))


def raised(solid, height):
    return solid.translate((0, 0, height))


def clash(first, second):
    return (first ^ second).volume() > TOUCHING


def cap_at(button):
    tile, go = (turned_over(name, levels.CAP_TOP) for name in ("tile-cap", "go-cap"))
    return caps.in_place(button, tile, go)


@pytest.fixture(scope="module")
def case():
    return {
        "base": raised(printed("base"), levels.BOTTOM),
        "lid": turned_over("lid", levels.LID_TOP),
        "caps": union(map(cap_at, range(BUTTON_COUNT))),
        "backing": raised(printed("backing"), levels.LID_TOP),
        "stand": printed("screen-stand"),
        "speaker": contents.speaker(),
        "board": contents.circuit_board(),
        "parts": contents.soldered(place(table_circuit(settings_for("table")))),
        "pico": contents.pico(),
        "plug": contents.plug(),
        "oled": contents.oled(),
        "pane": contents.pane(),
        "faceplate": contents.faceplate(),
    }


@pytest.mark.parametrize(("name", "pieces"), PIECES.items())
def test_each_part_is_watertight_and_fits_the_bed(name, pieces):
    solid = printed(name)
    assert solid.status() == Error.NoError
    assert [piece.bounding_box()[2] for piece in solid.decompose()] == pytest.approx(
        [0] * pieces, abs=1e-4
    )
    left, front, _, right, back, _ = solid.bounding_box()
    assert max(right - left, back - front) <= 220


def test_nothing_is_in_anothers_way(case):
    clashes = [pair for pair in itertools.combinations(case, 2) if clash(*map(case.get, pair))]
    assert clashes == [("board", "parts")]  # Their leads go through it.


def test_the_board_and_the_lid_drop_in_past_the_clips(case):
    for name in ("board", "lid"):
        assert not any(clash(raised(case[name], up), case["base"]) for up in range(1, 16))


def lights():
    """Each of the ring's and the path's LEDs, with the middle of its window."""
    ring = [(table.led_centre(led), table.ring_window_centre(led)) for led in range(LED_COUNT)]
    return ring + [(table.path_led_centre(led),) * 2 for led in range(LED_COUNT)]


@pytest.fixture(scope="module")
def black(case):
    """The lid, less the two layers that are printed before the filament is changed."""
    return case["lid"].trim_by_plane((0, 0, -1), -(levels.LID_TOP - 0.401))


@pytest.fixture(scope="module")
def windows(black):
    """What is open under the skin, as a thin solid for each light."""
    height = levels.LID_TOP - 0.45
    band = rod(ORIGIN, 2 * 80, height - 0.01, height) - rod(ORIGIN, 2 * 52, 0, 20)
    found = (band - black).decompose()
    return [next(w for w in found if not (w ^ rod(at, 1, 0, 20)).is_empty()) for _, at in lights()]


def test_each_led_lights_all_of_a_large_window_through_a_thin_skin(case, black, windows):
    for (led, middle), window in zip(lights(), windows, strict=True):
        assert window.project().area() > 90
        beam = (window + rod(led, 3, dimensions.LED_HEIGHT, dimensions.LED_HEIGHT + 0.01)).hull()
        assert not clash(beam, black)
        _, _, bottom, _, _, top = (case["lid"] ^ rod(middle, 8, 0, 20)).bounding_box()
        assert top - bottom == pytest.approx(0.4, abs=0.01)
        assert not clash(rod(middle, 9, 0, 20), case["backing"])


def just_inside(solid):
    points = solid.to_mesh().vert_properties[:, :3]
    return (0.98 * points + 0.02 * points.mean(axis=0))[::3].tolist()


def test_inside_the_lid_no_ray_from_one_light_reaches_the_window_or_cap_of_another(case, windows):
    """From the edge of an LED's lens to points all round its neighbours, at twelve o'clock."""
    sources = [(led, dimensions.LED_HEIGHT, 2) for led, _ in lights()]
    sources += [(dimensions.button_led_centre(n), 0.9, 1) for n in range(BUTTON_COUNT)]
    seen = windows + [cap_at(button) for button in range(BUTTON_COUNT)]
    for light in (0, 1, LED_COUNT, LED_COUNT + 1, 2 * LED_COUNT, 2 * LED_COUNT + GO):
        led, height, radius = sources[light]
        near = (case["lid"] + case["parts"]) ^ rod(led, 80, height + 0.01, 20)
        lens = [
            (led.x + x, y - led.y, height)
            for x, y in map(table.polar, [radius] * 8, range(0, 360, 45))
        ]
        reached = {
            other
            for other, solid in enumerate(seen)
            if math.dist(led, sources[other][0]) < 28
            for point in just_inside(solid)
            if any(not near.ray_cast(start, point) for start in lens)
        }
        assert reached == {light}


def sees_the_whole_picture(case, degrees):
    """From six o'clock, at this angle above the table. The picture is 21.74 by 10.86."""
    top = dimensions.OLED_HEIGHT
    picture = block(Point(0, dimensions.OLED_HEADER.y + 10.8), 21.74, 10.86, top, top + 0.01)
    eye = moved(picture, Point(0, 300), 300 * math.tan(math.radians(degrees)))
    sight = Manifold.batch_hull([picture, eye])
    return not any(
        clash(sight, case[name]) for name in ("base", "lid", "caps", "backing", "faceplate")
    )


def test_a_seated_child_sees_the_whole_screen(case):
    """Eyes 25 cm above the table and 35 cm from the screen look down at 32°."""
    assert all(sees_the_whole_picture(case, degrees) for degrees in (25, 32, 60, 89))
    assert not sees_the_whole_picture(case, 22)


def test_the_screens_picture_shows_from_above_on_any_module(case):
    # With a millimetre all round, for the differences between modules.
    centre = Point(0, dimensions.OLED_HEADER.y + 10.8)
    view = block(centre, 23.7, 12.9, dimensions.OLED_HEIGHT, levels.RIM_TOP)
    assert not clash(view, case["lid"] + case["faceplate"] + case["caps"])


def test_the_screen_rests_on_its_stand(case):
    assert clash(raised(case["oled"], -0.1), case["stand"])


def test_each_buttons_led_lies_under_its_own_cap(case):
    others = case["lid"] + case["parts"] + case["oled"]
    for button in range(BUTTON_COUNT):
        beam = rod(dimensions.button_led_centre(button), 1.8, 1, levels.RIM_TOP)
        assert clash(beam, cap_at(button))
        assert not clash(beam, others)


def test_each_cap_presses_its_own_plunger_and_nothing_else(case):
    pressed = raised(case["caps"], -2 * dimensions.PLUNGER_TRAVEL)
    assert not clash(pressed, union(case[name] for name in ("lid", "oled", "pane", "faceplate")))
    plungers = [rod(button, 7, 0, dimensions.PLUNGER_HEIGHT) for button in BUTTONS]
    assert all(clash(pressed, plunger) for plunger in plungers)
    assert not clash(pressed, case["parts"] - union(plungers))


def test_a_switch_at_the_top_of_its_tolerance_is_not_held_down(case):
    assert not clash(raised(case["caps"], 0.4), case["lid"])


def test_no_cap_can_be_pulled_out_or_turned(case):
    for button, centre in enumerate(BUTTONS):
        cap, near = cap_at(button), case["lid"] ^ rod(centre, 30, 0, 20)
        assert clash(raised(cap, 1), near)
        assert clash(moved(swung(moved(cap, Point(-centre.x, -centre.y)), 10), centre), near)


def test_a_pane_that_comes_unglued_stays_over_the_screen(case):
    assert clash(raised(case["pane"], -0.2), case["oled"])
    for x, y, z in [(1, 0, 0), (-1, 0, 0), (0, 1.5, 0), (0, -1.5, 0), (0, 0, 0.1)]:
        assert clash(case["pane"].translate((x, y, z)), case["lid"])


def test_the_speaker_drops_into_its_slot_and_is_held_there(case):
    speaker = case["speaker"]
    assert not any(clash(raised(speaker, up), case["base"]) for up in range(2, 40, 4))
    assert clash(raised(speaker, 1), case["board"])
    for degrees in range(0, 360, 90):
        pushed = moved(speaker, table.polar(0.6, dimensions.SPEAKER_ANGLE + degrees))
        assert clash(pushed, case["base"])


def test_two_fifths_of_the_speakers_face_looks_out_through_slits_that_take_no_finger(case):
    size, wall = dimensions.SPEAKER_WIDTH, Point(0, -levels.INNER_RADIUS - 1.5)
    before_it = block(wall, size, 1, levels.FLOOR, levels.FLOOR + dimensions.SPEAKER_HEIGHT)
    slits = (before_it - swung(case["base"], -dimensions.SPEAKER_ANGLE)).decompose()
    slits = [slit for slit in slits if slit.volume() > 10]
    assert sum(slit.volume() for slit in slits) > 0.4 * before_it.volume()
    assert all(slit.bounding_box()[3] - slit.bounding_box()[0] < 3 for slit in slits)


def test_a_matchstick_reaches_bootsel(case):
    button = dimensions.PICO_FACE - dimensions.BOOTSEL_HEIGHT
    stick = rod(dimensions.BOOTSEL, 4, levels.BOTTOM - 1, button + 0.2)
    assert [name for name in case if clash(stick, case[name])] == ["pico"]


def test_the_case_takes_a_knock_on_the_plug_and_keeps_the_pico_in_its_sockets(case):
    for x, z in [(0.7, 0), (-0.7, 0), (0, 1.2), (0, -1.2)]:
        assert clash(case["plug"].translate((x, 0, z)), case["base"])
    assert not clash(raised(case["pico"], -0.95), case["base"])
    assert clash(raised(case["pico"], -1.2), case["base"])


def test_a_cable_tie_threads_through_the_eye_and_cannot_be_pulled_off(case):
    def tie(out):
        band = block(Point(0, -levels.OUTER_RADIUS - out), 2.5, 1.2, levels.BOTTOM, 0)
        return swung(band, base.ANCHOR_ANGLE)

    assert not clash(tie(0.9), case["base"])
    assert clash(tie(2), case["base"])


def test_the_test_print_has_the_lids_own_well_bore_and_window_and_a_cap(case):
    pieces = turned_over("test-print", levels.LID_TOP).decompose()
    cap, piece = sorted(pieces, key=lambda solid: solid.surface_area())
    assert cap.volume() == pytest.approx(printed("tile-cap").volume(), rel=1e-3)
    regions = [
        rod(table.ring_window_centre(0), 11, 0, 20),
        rod(table.button_centre(0), 20, 0, 20),
        block(table.SCREEN_WINDOW_CENTRE, lid.PANE_WIDTH, lid.PANE_DEPTH, 0, 20),
    ]
    for region in regions:
        tried, real = piece ^ region, case["lid"] ^ region
        assert (tried - real).volume() + (real - tried).volume() < 0.01 * real.volume()


def test_each_screw_passes_the_base_and_the_board_and_bites_into_the_lid(case):
    seat, tip = levels.SCREW_SEAT, levels.SCREW_SEAT + dimensions.SCREW_LENGTH
    for centre in dimensions.SCREWS:
        screw = rod(centre, dimensions.SCREW_DIAMETER, seat, tip) + rod(centre, 6, -40, seat)
        assert not any(clash(screw, case[name]) for name in ("base", "board", "parts"))
        assert clash(raised(screw, 0.2), case["base"])
        _, _, bottom, _, _, top = (screw ^ case["lid"]).bounding_box()
        assert top - bottom > 2 * dimensions.SCREW_DIAMETER
        assert not clash(rod(centre, 2, 0, tip + 0.5), case["lid"])


def test_the_faceplate_fits_one_way_round_and_is_held_down(case):
    faceplate = case["faceplate"]
    for angle in range(30, 360, 30):
        assert clash(faceplate.rotate((0, 0, angle)), case["base"])
    assert clash(faceplate.mirror((1, 0, 0)), case["base"])
    lifted = raised(faceplate, 2) ^ case["base"]
    assert len(lifted.decompose()) == len(dimensions.CLIPS)
