"""A board that is left on."""

from leafring.api.seats import EASY_COMPUTER
from leafring.words.language import ENGLISH
from support import contacts, light_checks
from support.games import position, race_table, right_tile, seated, settings_with


def sleepy(minutes=1):
    return settings_with(sleep_minutes=minutes)


def test_the_board_dims_halfway_with_every_leaf_still_lit_and_then_goes_dark():
    table = race_table(settings=sleepy())
    bright, dim = table.wait(26_000)[-1], table.wait(6000)[-1]
    assert max(dim.leds[12]) < max(bright.leds[12]) / 3
    assert len(light_checks.lit(dim)) == 24
    assert not table.console.asleep
    asleep = table.wait(30_000)[-1]
    assert table.console.asleep
    assert (any(asleep.pixels), asleep.tone_hz, ENGLISH.heading(table.console.screen)) == (
        False,
        0,
        "",
    )


def test_the_waking_press_makes_no_move_even_as_a_double_tap():
    table = race_table(settings=sleepy())
    table.wait(61_000)
    for _ in range(2):
        table.tap(right_tile(table))
        assert light_checks.whites(table.now) == {1}
        table.wait(350)
    assert position(table).positions == [0, 12]
    table.tap(right_tile(table))
    assert position(table).positions == [1, 12]


def test_a_press_on_a_dimmed_board_counts():
    table = race_table(settings=sleepy())
    table.wait(40_000)
    table.press(right_tile(table))
    assert position(table).positions == [1, 12]
    assert max(table.now.leds[1]) > 150


def test_a_stuck_button_does_not_keep_the_board_awake():
    table = race_table(settings=sleepy())
    table.press(5)
    table.wait(62_000)
    assert table.console.asleep


def test_the_board_stays_awake_where_sleep_is_off():
    assert all(any(moment.pixels) for moment in race_table(1, sleepy(0)).wait(90_000))


def test_computers_that_nobody_watches_go_to_sleep_and_play_on_when_woken():
    table = seated("hedgehogs", [EASY_COMPUTER] * 4, 1, sleepy())
    table.wait(61_000)
    moves = table.match.moves
    assert table.console.asleep
    table.wait(20_000)
    assert table.match.moves == moves > 5
    table.tap(3)
    table.wait(6000)
    assert table.match.moves > moves


def test_noise_neither_keeps_the_board_awake_nor_wakes_it():
    table = race_table(settings=sleepy())
    film = contacts.play(table, contacts.loose_wire(5, 70_000))
    assert not any(any(moment.pixels) for moment in film if moment.ms > 66_000)
