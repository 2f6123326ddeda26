"""An egg hunt as the players see it: on the ring alone."""

import pytest

from leafring.api.seats import HELPED, PERSON, SEATS
from leafring.board import GO
from leafring.games.eggs.art import HABITATS
from leafring_dev.hunt_bot import HuntBot
from support import light_checks
from support.games import position, seated
from support.hunts import (
    FARM,
    GARDEN,
    JUNGLE,
    POND,
    SPOT,
    STAR,
    STRIPE,
    hunt_table,
    press_at,
    rolled,
)


def pulsing(table):
    film = table.wait(1500)
    return {led for led in range(24) if len({moment.leds[led] for moment in film}) > 5}


def test_a_turn_opens_with_the_cards_in_white_on_the_players_colour():
    table = hunt_table()
    assert table.says("cards Raspberry cow bee whale fox duck")
    now = table.wait(1500)[-1]
    assert light_checks.whites(now) == {1, 5, 9, 14, 22}
    assert len(set(now.leds)) == 2
    assert light_checks.hue_gap(now.leds[0], SEATS[0].colour) < 10


def test_before_the_roll_only_the_piece_pulses_among_the_faint_nests():
    table = hunt_table(positions=[4, 12])
    table.wait_for("roll")
    assert pulsing(table) == {4}
    assert light_checks.lit(table.now) == {2, 4, 6, 10, 12, 14, 18, 20, 22}


def test_any_tile_shows_the_cards_again():
    table = hunt_table()
    press_at(table, "roll", JUNGLE)
    assert light_checks.whites(table.now) == {1, 5, 9, 14, 22}


def test_the_die_counts_out_lit_spaces_and_presses_wait_until_it_has():
    table = hunt_table(positions=[10, 0])
    press_at(table, "roll", GO)
    table.wait_for("rolled")
    die, counts = position(table).die, []
    while table.says("rolled"):
        counts.append(len(light_checks.whites(table.now) - {0}))
        table.tap(GO if len(counts) % 2 else 6, hold_ms=40)
        table.wait(80)
    assert list(dict.fromkeys(counts)) == list(range(die + 1))
    assert table.match.moves == (1 if die > 2 else 2)


def test_nests_in_reach_pulse_more_strongly_where_the_player_has_a_card():
    table = rolled(6, space=1)
    assert pulsing(table) >= {2, 4, 6}
    farm, garden, jungle = (max(table.now.leds[led]) for led in (2, 4, 6))
    assert min(farm, garden) > 2 * jungle


@pytest.mark.parametrize(("button", "space"), [(FARM, 2), (GARDEN, 4), (GO, 5)])
def test_a_nests_button_stops_there_and_go_walks_the_full_count(button, space):
    table = rolled(5)
    table.choose(button)
    assert position(table).positions[0] == space


@pytest.mark.parametrize("hold_ms", [2500, 3100])
def test_holding_go_to_leave_does_not_walk_on_to_the_cloud_first(hold_ms):
    table = rolled(4, space=4)
    table.tap(GO, hold_ms)
    table.wait(2000)
    assert (position(table).positions[0], position(table).expects) == (4, "walk")


@pytest.mark.parametrize("hold_ms", [600, 1100, 1900])
def test_a_small_childs_slow_go_walks_and_rolls(hold_ms):
    table = rolled(5)
    table.tap(GO, hold_ms)
    table.wait(400)
    assert position(table).positions[0] == 5
    table = hunt_table()
    table.tap(GO, hold_ms)
    table.wait(400)
    assert table.match.moves == 1


def test_holding_go_to_leave_does_not_roll_first():
    table = hunt_table()
    table.wait_for("roll")
    table.leave()
    assert (table.said[0], table.match.moves) == ("waiting", 0)


def test_a_siblings_press_neither_makes_a_held_go_roll_nor_stops_a_tap_from_it():
    for go_ms, others, moves in ((3500, (3, 4), 0), (400, (3,), 1)):
        table = hunt_table()
        table.wait_for("roll")
        table.press(GO)
        table.wait(go_ms // 2)
        table.press(*others)
        table.release(*others)
        table.wait(go_ms // 2)
        table.release(GO)
        table.wait(400)
        assert table.match.moves == moves


def test_a_press_in_the_first_moment_of_a_question_was_not_meant_for_it():
    table = rolled(1, space=6)
    table.wait_for("fly")
    table.choose(POND)
    assert position(table).expects == "fly"


def test_an_egg_still_shows_where_a_card_shares_its_light():
    hands = [[7, 8, 9, 14, 22], [2, 4, 10, 17, 20]]
    table = rolled(2, space=4, hands=hands)
    table.wait_for("find-egg Raspberry jungle")
    assert {8 in light_checks.whites(moment) for moment in table.wait(1500)} == {True, False}


def test_a_nest_out_of_reach_or_without_eggs_costs_nothing():
    table = rolled(5, name="eggs-empty-nest-ends-the-turn")
    assert pulsing(table) & {2, 4, 6} == {2}
    table.choose(JUNGLE, GARDEN, SPOT)
    assert position(table).expects == "walk"


def test_with_no_choice_the_piece_walks():
    assert position(rolled(2)).positions[0] == 2


def test_at_a_nest_the_eggs_on_the_tree_pulse_in_the_players_colour_beside_the_wanted_animal():
    table = rolled(2, space=2)
    table.wait_for("find-egg Raspberry garden spotted egg striped egg bee")
    assert pulsing(table) == {23, 0, 1, 7, 8, 9}
    assert light_checks.hue_gap(table.now.leds[8], SEATS[0].colour) < 5
    assert light_checks.whites(table.now) == {5}
    table.choose(STAR, GO, GARDEN)
    assert position(table).expects == "flip"


def test_a_flip_lights_the_animal_inside_and_the_egg_closes():
    table = rolled(2)
    press_at(table, "find-egg", STAR)
    assert table.says("closes sheep")
    assert all(light_checks.brightest(moment, 1) == {3} for moment in table.wait(1400))
    table.wait_for("cards Blueberry")


def test_a_hatch_fills_the_ring_and_the_animal_stays_in_the_players_colour():
    table = rolled(2)
    press_at(table, "find-egg", STRIPE)
    assert table.says("hatches cow")
    assert max(len(light_checks.lit(moment, at_least=20)) for moment in table.wait(2300)) == 24
    table.wait_for("hatched Raspberry 1 5")
    assert light_checks.brightest(table.now, 1) == {1}
    assert light_checks.hue_gap(table.now.leds[1], SEATS[0].colour) < 5


def test_after_a_wing_every_nest_pulses_among_the_cards_and_a_button_flies_there():
    table = rolled(1, space=6)
    table.wait_for("fly")
    assert pulsing(table) >= {2, 4, 6, 10, 12, 14, 18, 20, 22}
    assert light_checks.whites(table.now) >= {1, 5, 9}
    table.choose(POND)
    table.wait_for("find-egg Raspberry pond")
    assert position(table).positions[0] == 22


def test_on_an_eggshell_a_wrong_nest_can_be_taken_back():
    table = rolled(1, space=2)
    press_at(table, "peek", JUNGLE)
    press_at(table, "other-nest Raspberry jungle", POND)
    press_at(table, "find-egg Raspberry pond", STRIPE)
    assert (position(table).hatched[0], position(table).positions[0]) == ([22], 3)


def test_a_nest_with_none_of_the_players_animals_shows_in_its_own_colour():
    table = rolled(1, space=5)
    table.wait_for("any-egg Raspberry jungle")
    assert light_checks.hue_gap(table.wait(100)[-1].leds[6], HABITATS[2].colour) < 5


def test_after_a_six_from_the_first_heart_the_piece_its_steps_and_the_nests_all_differ():
    for now in rolled(6, space=1).wait(1500):
        assert light_checks.whites(now) == {3, 5, 7}
        assert light_checks.hue_gap(now.leds[1], SEATS[0].colour) < 5
        assert max(now.leds[1]) > 4 * max(now.leds[0])
        for led, habitat in zip((2, 4, 6), HABITATS, strict=False):
            assert light_checks.hue_gap(now.leds[led], habitat.colour) < 8


def test_a_cloud_blows_the_piece_back_along_the_path():
    table = rolled(2, space=6)
    table.wait_for("cloud Raspberry")
    film = [moment for moment in table.wait(2000) if moment.says("cloud")]
    film.pop()  # The next turn is painted a frame before its caption.
    path = [led for moment in film for led in light_checks.brightest(moment, 1)]
    assert list(dict.fromkeys(path)) == [8, 7, 6, 5, 4, 3, 2, 1, 0]


def test_a_helped_piece_steers_itself_so_that_go_and_an_egg_finish_the_game():
    table = seated("eggs", [HELPED, HELPED], lit=False)
    while not table.says("wins"):
        assert not table.says("fly", "peek")
        assert not table.says("stop")
        for button in (GO, [SPOT, STRIPE, STAR][table.ms // 7000 % 3]):
            table.choose(button)
        assert table.ms < 1_000_000


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_whole_hunt_is_won_by_what_the_board_says(players):
    table = seated("eggs", [PERSON] * players, seed=players, lit=False)
    HuntBot().play_to_the_win(table)
    assert table.said[:2] == ["wins", [SEATS[position(table).winner].name]]
