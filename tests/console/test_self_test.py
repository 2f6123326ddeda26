"""What a builder sees who holds a button at power-on, on boards that are wired any way."""

import random

import pytest

from leafring import settings
from leafring.apps import SELF_TEST
from leafring.board import BUTTON_COUNT, FIRST_BUTTON_LIGHT, FIRST_PATH_LIGHT, GO
from leafring.settings.declared import DECLARED
from leafring.storage import settings_file
from leafring_dev.table import Table
from support import light_checks
from support.builder import BUILDS, Builder, Lights, button_pins, chains, wired_at_random
from support.disks import MemoryDisk
from support.mashing import mash

FIRST_LIGHT = {"ring": 0, "path": FIRST_PATH_LIGHT, "buttons": FIRST_BUTTON_LIGHT}


class Board:
    """The console behind real wires. `pins` has those that each button grounds."""

    def __init__(self, build="ring", seed=1, text=b"", stuck=(), held=(4,), safe=False):
        self.text = text + BUILDS[build]
        self.disk = MemoryDisk({settings.FILE: self.text})
        self.wiring = wired_at_random(self.text, seed) if seed else self.stored()
        self.pins = [{pin} for pin in button_pins(self.wiring)]
        self.lights, self.dips = Lights(self.wiring), [0] * BUTTON_COUNT
        in_force = settings.Settings() if safe else self.stored()
        self.lay_out(in_force)
        mask = sum(1 << button for button in self.buttons(*held, *stuck))
        start = (*SELF_TEST, mask, self.lay_out, self.dips)
        self.table = Table(settings=in_force, disk=self.disk, start=start, held=mask)
        self.wait(500)
        self.table.release(*self.buttons(*held))

    def lay_out(self, values):
        self.layout = chains(values), button_pins(values)

    def buttons(self, *places):
        return {self.layout[1].index(pin) for place in places for pin in self.pins[place]}

    def seen(self):
        pixels = self.table.now.pixels
        for pin, chain in self.layout[0].items():
            data = [
                0
                if colour == "W"
                else pixels[3 * (FIRST_LIGHT[band] + place) + "RGB".index(colour)]
                for band, place, colour in chain
            ]
            self.lights.take(pin, data)
        return self.lights.seen()

    def wait(self, ms):
        self.table.wait(ms)

    def tap(self, *places, hold_ms=100):
        buttons = self.buttons(*places)
        self.table.press(*buttons)
        self.wait(hold_ms)
        self.table.release(*buttons)
        self.wait(400)

    def stored(self):
        values, problems = settings_file.read(self.disk.files[settings.FILE])
        assert not problems
        return values

    def builder(self):
        self.table.wait_for("test-go")
        return Builder(self)

    def has_learned(self):
        self.table.wait_for("game")
        is_in_force = self.layout == (chains(self.wiring), button_pins(self.wiring))
        return is_in_force and values_of(self.stored()) == values_of(self.wiring)

    def is_as_it_was(self):
        values = self.stored()
        is_in_force = self.layout == (chains(values), button_pins(values))
        is_kept = values_of(self.table.console.settings) == values_of(values)
        return is_in_force and is_kept and self.disk.files[settings.FILE] == self.text


def values_of(values):
    return {setting.key: getattr(values, setting.key) for setting in DECLARED}


def at_the_tile(board, tile):
    builder = board.builder()
    builder.set_the_lights()
    builder.follow_the_light(tile)
    return builder


def red_tiles(builder):
    return {led / 2 for led, colours in enumerate(builder.colours("ring")) if colours == "R"}


def finish(builder, tiles):
    builder.follow_the_light(tiles)
    builder.board.tap(0, 3, hold_ms=1800)


@pytest.mark.parametrize("seed", range(1, 5))
@pytest.mark.parametrize("build", BUILDS)
def test_the_board_learns_any_wiring_in_two_minutes_at_a_press_a_second(build, seed):
    board = Board(build, seed)
    builder = board.builder()
    builder.do_every_step()
    assert board.has_learned()
    assert board.table.ms + builder.presses * 470 < 120_000  # A tap here takes 530 ms.


@pytest.mark.parametrize("order", settings_file.declared("colour_order").kind.choices)
def test_the_board_finds_a_plain_ring_from_any_colour_order_in_the_settings(order):
    board = Board(seed=0, text=f"colour_order = {order}\n".encode())
    board.wiring.colour_order = "BRG"
    board.lights = Lights(board.wiring)
    board.builder().do_every_step()
    assert board.has_learned()


def test_skipped_lights_stay_skipped():
    board = Board("plug", text=b"skipped_lights = 3 14 40\n")
    board.builder().do_every_step()
    assert board.has_learned()


def test_the_self_test_changes_only_the_lines_that_were_wrong_and_writes_the_file_once():
    board = Board(seed=0, text=b"# Mine\nring_rotation = 3  # turned\nVolume: 1\n")
    board.wiring.ring_rotation = 7
    board.lights = Lights(board.wiring)
    board.builder().do_every_step()
    assert board.has_learned()
    assert board.disk.files[settings.FILE] == board.text.replace(b"= 3", b"= 7")
    assert board.disk.writes == 1


def test_a_board_that_is_right_needs_only_go_and_the_tiles_and_stores_nothing():
    board = Board("table", seed=0)
    builder = board.builder()
    builder.do_every_step()
    assert board.table.says("test-passed")
    assert builder.presses == 1 + 3 * 4 + 12
    board.table.wait_for("game")
    assert board.disk.writes == 0


def test_after_a_safe_start_the_self_test_mends_a_file_that_is_wrong():
    board = Board(seed=0, text=b"go_pin = 15\nring_rotation = 3\n", safe=True)
    board.wiring = settings.Settings()
    board.pins[GO], board.lights = {14}, Lights(board.wiring)
    board.builder().do_every_step()
    assert board.has_learned()


def test_the_self_test_begins_with_every_light_white_and_five_notes():
    board = Board("table", seed=0)
    assert {colours for band in board.seen().values() for colours, _ in band} == {"RGB"}
    board.table.wait_for("test-go")
    assert len({moment.tone_hz for moment in board.table.film} - {0}) == 5


def test_a_tiles_own_light_asks_for_it_too_and_then_turns_green():
    builder = at_the_tile(Board("plug"), 2)
    assert builder.colours("buttons") == ["G", "G", "RGB"] + [""] * 10


@pytest.mark.parametrize("slip", ["GO", "a colour", "a tile"])
def test_holding_a_button_takes_a_slip_back(slip):
    board = Board(seed=3)
    builder = at_the_tile(board, 5) if slip == "a tile" else board.builder()
    for place in {"GO": [7], "a colour": [GO, GO], "a tile": [9]}[slip]:
        builder.tap(place)
    board.tap(2, hold_ms=1800)
    if slip == "GO":
        builder.set_the_lights()
    elif slip == "a colour":
        builder.set_band("ring")
    finish(builder, 7 if slip == "a tile" else 12)
    assert board.has_learned()


def test_a_ring_that_was_left_mirrored_is_not_stored_and_the_questions_begin_again():
    board = Board()
    builder = board.builder()
    builder.tap(GO)
    builder.set_colours("ring")
    builder.change_until(lambda: not builder.runs_clockwise("ring"))
    builder.change_until(lambda: builder.brightest("ring") == 0)
    finish(builder, 12)
    assert board.table.says("test-go")
    assert board.disk.writes == 0
    builder.do_every_step()
    assert board.has_learned()


def test_a_dead_button_turns_red_and_is_named_and_the_test_goes_on_once_it_is_mended():
    board = Board()
    builder = at_the_tile(board, 5)
    board.wait(10_000)
    assert board.table.says("test-dead hour 5")
    assert red_tiles(builder) == {5}
    builder.tap(5)
    finish(builder, 6)
    assert board.has_learned()


def test_a_dead_go_is_named():
    board = Board()
    board.table.wait_for("test-dead GO")


def test_a_stuck_button_turns_red_in_its_turn_and_its_pin_is_named():
    board = Board(seed=0, stuck=[5])
    board.pins[5] = set()
    builder = at_the_tile(board, 5)
    board.wait(10_000)
    assert board.table.said == ["test-stuck", ["GP7"]]
    assert red_tiles(builder) == {5}


def test_two_buttons_on_one_pin_both_turn_red():
    board = Board()
    board.pins[8] = board.pins[2]
    builder = at_the_tile(board, 9)
    assert board.table.says("test-doubled hour 8")
    assert red_tiles(builder) == {2, 8}


def test_a_button_whose_wire_touches_another_turns_red():
    board = Board()
    board.pins[2] = board.pins[8] = board.pins[2] | board.pins[8]
    builder = at_the_tile(board, 3)
    assert board.table.says("test-doubled hour 2")
    assert red_tiles(builder) == {2}


def test_a_noisy_pin_is_named_at_the_end_and_its_tile_is_amber():
    board = Board()
    [noisy] = board.buttons(7)
    for _ in range(150):
        board.dips[noisy] += 1
        board.wait(20)
    builder = board.builder()
    builder.do_every_step()
    assert board.table.said == ["test-noisy", [f"GP{board.wiring.tile_pins[7]}"]]
    assert builder.colours("ring")[::2] == ["G"] * 7 + ["RG"] + ["G"] * 4
    assert board.has_learned()


def test_the_bounces_of_an_early_press_are_no_noise():
    board = Board(seed=0)
    board.wait(2000)
    board.dips[3] += 20
    board.tap(3)
    board.builder().do_every_step()
    assert board.table.says("test-passed")


def test_a_button_that_is_never_let_go_is_named_and_the_games_start():
    board = Board(seed=0, stuck=[5], held=())
    board.table.wait_for("test-stuck")
    assert board.table.said == ["test-stuck", ["GP7"]]
    board.table.wait_for("game")
    assert board.table.ms < 7000


@pytest.mark.parametrize("tiles", [0, 12])
def test_left_alone_the_self_test_stores_nothing_and_gives_way_to_the_games(tiles):
    board = Board("plug")
    at_the_tile(board, tiles)
    board.table.wait_until(lambda: board.table.says("game"), 75_000)
    assert board.is_as_it_was()


def test_a_child_who_keeps_pressing_one_button_soon_gets_to_the_games():
    board = Board("table", seed=0)
    board.table.wait_for("test-go")
    for _ in range(21):
        board.tap(GO)
    assert not board.table.said[0].startswith("test-")
    assert board.is_as_it_was()


def test_a_child_who_turns_the_ring_and_follows_the_lights_stores_nothing():
    board = Board(seed=0)
    builder = board.builder()
    for place in (GO, GO, GO, GO, 1, 1, GO):
        builder.tap(place)
    builder.follow_the_light()
    assert builder.is_asked_to_store()
    board.tap(0, 3, hold_ms=1800)
    board.table.wait_until(lambda: board.table.says("game"), 75_000)
    assert board.is_as_it_was()


@pytest.mark.parametrize("seed", range(3))
def test_a_child_who_presses_anything_changes_nothing(seed):
    board, chance = Board(seed=0), random.Random(seed)
    board.table.wait_for("test-go")
    while board.table.said[0].startswith("test-"):
        places = chance.sample(range(BUTTON_COUNT), chance.choice((1, 1, 1, 2)))
        board.tap(*places, hold_ms=chance.choice((100, 100, 100, 400, 2000)))
        assert board.table.ms < 305_000
    assert board.is_as_it_was()


def test_drumming_changes_a_circles_colour_too_slowly_to_flash():
    board = Board()
    board.builder().tap(GO)
    changes_ms, layout = [], board.layout
    for _ in range(60):
        board.table.tap(*board.buttons(3), hold_ms=35)
        board.wait(80)
        changes_ms += [board.table.ms] * (board.layout is not layout)
        layout = board.layout
    assert len(changes_ms) > 6
    assert min(b - a for a, b in zip(changes_ms, changes_ms[6:], strict=False)) > 1000


@pytest.mark.parametrize("build", ["ring", "table"])
def test_the_self_test_is_safe_for_a_child_who_got_there_by_chance(build):
    table = Board(build, seed=0).table
    mash(table, seconds=60, buttons=range(1, 13))
    assert max(map(light_checks.milliamps, table.film)) <= 400
    assert light_checks.most_flashes_in_a_second(table.film)[0] <= 3
