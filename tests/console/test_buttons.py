"""Contacts as they really are, and hands as children have them."""

import random

import pytest

from leafring.api.seats import PERSON
from leafring.board import FRAME_MS, GO
from leafring.console.buttons import Buttons
from leafring_dev.table import Table
from support import contacts, light_checks
from support.games import position, race_table, right_tile, seated, wrong_tile

ANSWER_MS = 45 - contacts.STEP_MS  # The step that answers takes time too.


def presses(edges, late_ms=0):
    """When each press counts, and its button."""
    buttons, counted, ms = Buttons(), [], 0
    buttons.update(0, 0, 0)
    for step in contacts.steps(
        edges, lambda: min(buttons.due_ms, FRAME_MS) + late_ms, max(edges)[0] + 300
    ):
        buttons.update(*step)
        ms += step[0]
        if buttons.press is not None:
            counted.append((ms, buttons.press))
    return counted


def hands(count=300):
    return [random.Random(seed) for seed in range(count)]


@pytest.mark.parametrize("worn", [False, True])
def test_a_tap_of_40_ms_or_more_counts_once_and_in_time_however_it_bounces(worn):
    for rng in hands():
        at_ms, hold_ms = rng.randint(0, 40), rng.choice([40, 40, 41, 90, 400, 2000])
        [(ms, button)] = presses(contacts.press(rng, 3, hold_ms, at_ms, worn))
        assert button == 3
        assert 25 < ms - at_ms <= ANSWER_MS


@pytest.mark.parametrize(("down_ms", "every_ms"), [(40, 140), (230, 400), (850, 1000)])
def test_presses_of_one_button_in_a_row_each_count(down_ms, every_ms):
    for rng in hands(50):
        edges = [e for tap in range(5) for e in contacts.press(rng, 3, down_ms, every_ms * tap)]
        assert len(presses(edges)) == 5


def test_a_tap_counts_though_a_collection_hides_its_first_22_ms():
    buttons, counted = Buttons(), []
    buttons.update(0, 0, 0)
    buttons.update(22, 1 << 3, 1 << 3)
    ms = 22
    while ms < 100:
        elapsed_ms = min(buttons.due_ms, FRAME_MS)
        ms += elapsed_ms
        buttons.update(elapsed_ms, 0, (ms < 40) << 3)
        counted += [buttons.press] * buttons.touched
    assert counted == [3]


def test_a_tap_counts_when_every_step_comes_late():
    for rng in hands(100):
        assert len(presses(contacts.press(rng, 3, 40), late_ms=rng.randint(1, 8))) == 1


@pytest.mark.parametrize("spread_ms", [0, 1, 5, 12, 20, 24, 25])
@pytest.mark.parametrize("tiles", [[3, 4], [3, 4, 5], [3, GO]])
def test_contacts_up_to_25_ms_apart_are_a_palm(tiles, spread_ms):
    for rng in hands(100):
        hold_ms = rng.choice([40, 200, 1500])
        assert presses(contacts.palm(rng, tiles, spread_ms, hold_ms, rng.randint(0, 20))) == []


@pytest.mark.parametrize("ms", [1, 2, 3, 4])
def test_a_contact_under_5_ms_is_nothing_even_in_a_burst(ms):
    for at_ms in range(FRAME_MS):
        assert presses(contacts.spike(3, at_ms, ms)) == []
        assert presses(contacts.loose_wire(3, 200, ms + 1 + at_ms, ms)) == []


@pytest.mark.parametrize("spike_ms", [1, 4])
def test_a_spike_on_a_neighbour_at_any_moment_costs_no_press(spike_ms):
    for at_ms in range(20, 100):
        for rng in hands(5):
            edges = contacts.press(rng, 3, 40, 50) + contacts.spike(4, at_ms, spike_ms)
            [(ms, button)] = presses(edges)
            assert (button, ms - 50 <= ANSWER_MS) == (3, True), at_ms


def test_of_two_children_the_first_gets_the_press_unless_they_are_as_one_palm():
    for rng in hands(100):
        edges = contacts.press(rng, 3, 150) + contacts.press(rng, 9, 150, rng.randint(45, 110))
        assert [button for _, button in presses(edges)] == [3]


def test_a_palm_that_lands_flat_flips_nothing():
    table = race_table()
    contacts.play(table, contacts.palm(contacts.seeded(table), [3, 4, 5], 20), 3000)
    assert table.match.moves == 0


def test_a_palm_that_rolls_over_the_tiles_flips_only_the_first():
    table = race_table()
    first = right_tile(table)
    for tile in range(first, first + 4):
        table.press(tile % 12)
        table.wait(300)
    assert (position(table).turn, position(table).positions) == (0, [1, 12])


def test_a_contact_lights_the_ring_at_once_and_favours_no_picture():
    quiet, touched = race_table(), race_table()
    quiet.step(1)
    touched.held = 1 << 5
    touched.step(1, 1 << 5)
    gains = [max(a) - max(b) for a, b in zip(touched.now.leds, quiet.now.leds, strict=True)]
    assert min(gains) > 0
    assert len({gains[leaf] for leaf in range(2, 12)}) == 1
    assert 10 <= max(gains) < 25
    assert touched.match.moves == 0


def test_edges_between_frames_cost_a_scene_no_time_and_hold_it_up_for_less_than_a_frame():
    quiet, noisy = race_table(), race_table()
    for table in (quiet, noisy):
        table.tap(right_tile(table))
        table.wait(500)
    said = quiet.said
    for table, edge in ((quiet, 0), (noisy, 1 << 5)):
        while table.said == said and table.ms < quiet.ms + 5000:
            table.step(1, edge)
    assert 0 <= noisy.ms - quiet.ms < FRAME_MS


def test_noise_leaves_no_trace():
    quiet, noisy = race_table(), race_table()
    contacts.play(noisy, contacts.spike(5), 100)
    quiet.wait(100)
    first, second = ([(m.pixels, m.tone_hz, m.said) for m in t.wait(2000)] for t in (quiet, noisy))
    assert first == second


@pytest.mark.parametrize("closed_ms", [2, 10])
def test_with_a_loose_wire_play_goes_on_and_go_still_leaves(closed_ms):
    table, rng = race_table(), random.Random(1)
    loose = contacts.loose_wire(right_tile(table), 4000, closed_ms=closed_ms)
    contacts.play(table, loose + contacts.press(rng, wrong_tile(table), 80, 100), 4200)
    assert table.says("find Blueberry")
    contacts.play(table, loose + contacts.press(rng, GO, 3300, 100))
    assert (table.said[0], table.match.moves) == ("waiting", 1)


def test_no_wait_for_quiet_is_endless():
    table = race_table()
    table.tap(wrong_tile(table))
    while not table.says("find Blueberry"):
        assert table.ms < 20_000
        table.tap(GO)
        table.wait(300)
    assert table.has_said("hands-off")


@pytest.mark.parametrize("open_ms", [10, 80, 157])
def test_a_held_tile_that_opens_for_a_moment_flips_once(open_ms):
    table = race_table()
    tile = right_tile(table)
    held = contacts.press(contacts.seeded(table), tile, 2500)
    contacts.play(table, held + contacts.wobble(tile, 1200, open_ms), 4000)
    assert (table.match.moves, position(table).turn) == (1, 0)


def test_the_other_tiles_keep_working_while_one_is_stuck():
    table = race_table()
    table.press(right_tile(table))
    table.wait(2000)
    table.choose(right_tile(table))
    table.choose(right_tile(table))
    assert (position(table).turn, position(table).positions) == (0, [3, 12])


def test_a_hunt_goes_on_while_go_is_stuck_at_a_choice_of_nests():
    table = seated("eggs", [PERSON, PERSON])
    position(table).roll(5)
    table.wait_for("stop")
    table.wait(500)
    table.press(GO)
    table.wait(300)
    table.choose(1)
    assert position(table).positions[0] == 2


def test_a_button_that_is_down_at_power_on_was_not_pressed():
    buttons = Buttons()
    for _ in range(300):
        buttons.update(20, 0, 1 << GO)
        assert (buttons.press, buttons.go_held_ms()) == (None, 0)


def test_a_child_leaning_on_go_while_another_plays_does_not_end_the_game():
    table = race_table()
    table.press(GO)
    table.wait(500)
    table.tap(wrong_tile(table))
    table.wait(5000)
    assert table.says("find Blueberry")


def test_the_go_that_starts_a_game_may_be_held_a_while():
    table = Table()
    table.choose(GO)
    table.tap(GO, hold_ms=2500)
    table.wait(2500)
    assert table.says("find Raspberry")
    assert light_checks.whites(table.now) == {1}
