"""A race as the players see it, with lights in the path and the buttons."""

import pytest

from leafring.api import ORCHARD
from leafring.api.seats import HARD_COMPUTER, HELPED, PERSON, SEATS
from leafring_dev.race_bot import PROMPTS, RaceBot
from leafring_dev.table import table_build
from support.games import position, race_table, right_tile, seated, wrong_tile
from support.light_checks import hue_gap, peaks, shining, whites


def fruit_at(moment):
    """The fruit on each light of the path, going by its colour."""
    return {
        light: min(range(4), key=lambda fruit: hue_gap(moment.path[light], SEATS[fruit].colour))
        for light in shining(moment.path)
    }


def race_at(positions, fruit):
    table = race_table(settings=table_build(), joining=[6, 9])
    vars(position(table)).update(positions=positions, fruit=fruit)
    table.tap(wrong_tile(table))
    table.wait_for("find")
    return table


def test_each_hedgehogs_fruit_lies_inside_it_and_trails_behind():
    table = race_at([1, 8, 12, 20], [[0, 1, 3], [], [2], []])
    assert fruit_at(table.now) == {1: 0, 0: 1, 23: 3, 12: 2}


def test_the_fruit_of_a_hedgehog_with_another_at_its_heels_lies_in_front():
    table = race_at([5, 4, 12, 20], [[0, 1], [], [2], [3]])
    assert fruit_at(table.now) == {5: 0, 6: 1, 12: 2, 20: 3}


def test_the_fruit_of_a_hedgehog_between_two_others_take_turns():
    table = race_at([5, 4, 6, 20], [[0, 1], [], [2], [3]])
    assert {fruit_at(moment)[5] for moment in table.wait(1000)} == {0, 1}


def test_a_taken_fruit_changes_hands_only_after_the_leap():
    table = seated("hedgehogs", [PERSON] * 3, settings=table_build())
    position(table).positions[1] = 1
    table.wait(3000)
    table.tap(right_tile(table))
    assert fruit_at(table.now) == {0: 0, 1: 1, 16: 2}
    table.wait_for("find")
    assert fruit_at(table.now) == {2: 0, 3: 1, 16: 2}


def test_all_the_fruit_is_in_view_at_every_question_of_a_race():
    table = race_table(settings=table_build(), joining=[6])
    RaceBot(table).play_to_the_win(think_ms=100)
    asking = [moment for moment in table.film if moment.says(*PROMPTS)]
    assert {len(shining(moment.path)) for moment in asking} == {3}


@pytest.mark.parametrize("tile_of", [right_tile, wrong_tile])
def test_a_flipped_tile_alone_shines_and_in_its_pictures_colour(tile_of):
    table = race_table(settings=table_build())
    tile = tile_of(table)
    table.tap(tile)
    for moment in table.wait(1000)[10:]:
        assert shining(moment.buttons) == {tile}
        assert hue_gap(moment.buttons[tile], ORCHARD[position(table).tiles[tile]].colour) < 3


def test_after_a_match_no_tile_counts_until_they_glow_again():
    table = race_table(settings=table_build())
    table.tap(right_tile(table))
    for tile in (3, 6, 9):
        table.wait(350)
        table.tap(tile)
    assert table.match.moves == 1
    table.wait_until(lambda: len(shining(table.now.buttons)) == 12)
    table.tap(3)
    assert table.match.moves == 2


def test_the_tiles_glow_in_the_colour_of_whose_turn_it_is():
    table = race_table(settings=table_build())
    for seat in SEATS[:2]:
        table.wait_for(f"find {seat.name}")
        assert all(hue_gap(pixel, seat.colour) < 5 for pixel in table.now.buttons[:12])
        table.tap(wrong_tile(table))


def test_the_hint_is_the_brighter_tiles_and_stays_off_the_ring():
    table = seated("hedgehogs", [HELPED, PERSON], settings=table_build())
    table.wait_for("try-tiles")
    first, last = table.said[3:]
    film = table.wait(3000)
    brighter = {tile for tile, peak in enumerate(peaks(film)) if 2 * peak > max(peaks(film))}
    assert brighter == {(first + step) % 12 for step in range((last - first) % 12 + 1)}
    assert all(whites(moment) == {1} for moment in film)


def test_in_a_computers_turn_only_its_choice_lights_up():
    table = seated("hedgehogs", [HARD_COMPUTER, PERSON], settings=table_build())
    table.wait_for("looks-for")
    assert not any(peaks(table.wait(1500)))
    table.wait_for("picks-tile")
    assert shining(table.now.buttons) == {table.said[2] % 12}
