"""A race as the players see it on the ring alone, and the guards against a child's slips."""

from itertools import pairwise

import pytest

from leafring.api import NOTES, ORCHARD
from leafring.api.seats import PERSON, SEATS
from leafring.board import GO
from leafring.settings import BRIGHTEST
from leafring_dev.race_bot import RaceBot
from support import light_checks
from support.games import position, race_table, right_tile, seated, settings_with, wrong_tile


def test_the_hedgehog_to_move_breathes_and_the_other_rests():
    film = race_table().wait(3000)
    assert len({moment.leds[0] for moment in film}) > 20
    assert len({moment.leds[12] for moment in film}) == 1


def test_the_target_is_the_one_white_leaf_and_the_caption_names_it():
    table = race_table()
    assert all(light_checks.whites(moment) == {1} for moment in table.wait(2000))
    assert table.said == ["find", "Raspberry", ORCHARD[1].name]


@pytest.mark.parametrize("brightness", range(1, BRIGHTEST + 1))
def test_faint_leaves_stay_lit_in_their_hues_and_hedgehogs_outshine_them(brightness):
    table = race_table(settings=settings_with(brightness=brightness))
    leds = table.now.leds
    leaves = set(range(24)) - {0, 1, 12}
    for leaf in leaves:
        assert max(leds[leaf]) >= 3
        assert light_checks.hue_gap(leds[leaf], ORCHARD[position(table).leaves[leaf]].colour) < 10
    assert max(leds[12]) >= 4 * max(max(leds[leaf]) for leaf in leaves)


def test_resting_hedgehogs_can_be_told_apart_without_colour_vision():
    table = race_table(joining=[6, 9])
    first = table.now.leds
    table.tap(wrong_tile(table))
    resting = [table.wait(3000)[-1].leds[0], first[6], first[12], first[18]]
    greys = sorted(map(light_checks.luminance, resting))
    assert all(lighter > 1.4 * darker for darker, lighter in pairwise(greys))


@pytest.mark.parametrize("brightness", [1, BRIGHTEST])
@pytest.mark.parametrize("tile", range(12))
def test_a_flip_makes_its_two_leaves_the_brightest_at_once_and_sounds_its_note(tile, brightness):
    table = race_table(settings=settings_with(brightness=brightness), joining=[6, 9])
    race = position(table)
    twins = {leaf for leaf in range(24) if race.leaves[leaf] == race.tiles[tile]}
    table.press(tile)
    for moment in [table.now, *table.wait(320)]:
        for measure in (max, sum, light_checks.luminance):
            assert light_checks.brightest(moment, 2, measure) == twins
        assert moment.tone_hz == NOTES[race.tiles[tile]]


def test_a_missed_picture_shows_for_a_second_and_a_half():
    table = race_table()
    table.press(wrong_tile(table))
    assert {moment.pixels for moment in table.wait(1500)} == {table.film[-76].pixels}


def test_a_match_hops_on_and_marks_the_next_target():
    table = race_table()
    table.tap(right_tile(table))
    now = table.wait(1600)[-1]
    assert light_checks.hue_gap(now.leds[1], SEATS[0].colour) < 5
    assert light_checks.whites(now) == {2}
    assert max(now.leds[0]) < 10


def test_a_quick_player_flips_again_without_waiting():
    table = race_table()
    for _ in range(3):
        table.tap(right_tile(table))
        table.wait(360)
    assert position(table).positions == [3, 12]


def test_pressing_the_tile_again_while_it_shines_does_not_cost_the_turn():
    table = race_table()
    tile = right_tile(table)
    for _ in range(4):
        table.tap(tile)
        table.wait(400)
    assert position(table).turn == 0
    table.tap(tile)
    assert position(table).turn == 1


def test_the_next_turn_waits_until_the_pressing_stops():
    table = race_table()
    tile = wrong_tile(table)
    for _ in range(10):
        table.tap(tile)
        table.wait(600)
    assert position(table).turn == 1
    assert not table.says("find")
    table.wait(80)
    assert table.says("find Blueberry")


def test_drumming_through_the_start_does_not_spend_the_first_turn():
    table = seated("hedgehogs", [PERSON, PERSON])
    for tile in range(12):
        table.tap(tile)
        table.wait(200)
    assert table.says("hands-off Raspberry")
    assert table.match.moves == 0


def test_a_turn_opens_with_a_light_that_runs_from_the_seat_to_the_hedgehog():
    table = race_table()
    table.tap(wrong_tile(table))
    table.wait_for("find Blueberry")
    path = [led for moment in table.wait(780) for led in light_checks.brightest(moment, 1)]
    assert list(dict.fromkeys(path)) == [6, 7, 8, 9, 10, 11, 12]


def test_an_overtake_flies_the_fruit_and_go_then_shows_who_carries_it():
    table = race_table(joining=[6])
    position(table).positions[1] = 1
    table.tap(right_tile(table))
    table.wait_for("leap Raspberry Blueberry")
    table.wait_for("takes Raspberry blueberry")
    assert (
        len({led for moment in table.wait(780) for led in light_checks.brightest(moment, 1)}) > 20
    )
    table.wait_for("find")
    table.tap(GO)
    assert table.said[1] == [
        ["carries", "Raspberry", ["raspberry", "blueberry"]],
        ["carries-nothing", "Blueberry", []],
        ["carries", "Gooseberry", ["gooseberry"]],
    ]
    assert light_checks.lit(table.now, at_least=50) == {2, 3, 16}


def test_a_tile_flips_while_the_fruit_is_shown():
    table = race_table()
    table.choose(GO, right_tile(table))
    assert position(table).positions == [1, 12]


@pytest.mark.parametrize("joining", [[], [6], [6, 9]])
def test_a_whole_race_is_won_by_what_the_board_says(joining):
    table = race_table(joining=joining)
    RaceBot(table).play_to_the_win()
    assert table.said[:2] == ["wins", [SEATS[position(table).winner].name]]
