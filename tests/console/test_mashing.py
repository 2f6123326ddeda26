"""Whatever a child presses: no exception, no brown-out, and at most three flashes a second."""

import pytest

from leafring.api.seats import EASY_COMPUTER, HARD_COMPUTER, HELPED, PERSON
from leafring.board import GO
from leafring.games import GAME_IDS
from leafring.settings import BRIGHTEST
from leafring_dev.table import Moment, Table
from support import light_checks
from support.games import position, race_table, right_tile, seated, settings_with, won_race
from support.mashing import mash

MIXES = [
    [PERSON, PERSON],
    [HELPED, HELPED, HELPED],
    [HELPED, HARD_COMPUTER, PERSON, EASY_COMPUTER],
]


def brightest_settings():
    return settings_with(brightness=BRIGHTEST)


def assert_safe(table):
    assert max(map(light_checks.milliamps, table.film)) <= 400
    flashes, ms = light_checks.most_flashes_in_a_second(table.film)
    assert flashes <= 3, {moment.said[0] for moment in table.film if 0 <= moment.ms - ms < 1000}


@pytest.mark.parametrize("seed", range(5))
def test_mashing_from_power_on_is_safe(seed):
    table = Table(seed, brightest_settings())
    mash(table, seconds=150)
    assert_safe(table)


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize("roles", MIXES, ids=str)
def test_mashing_is_safe_in_each_game_with_people_helped_people_and_computers(game_id, roles):
    table = seated(game_id, roles, MIXES.index(roles), brightest_settings())
    matches = set()
    for _ in range(6):
        matches.add(table.match)
        mash(table, seconds=25, leaves=False)
        table.wait(5000)
    assert sum(match.moves for match in matches) > 10
    assert_safe(table)


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize("seed", range(3))
def test_mashing_in_the_lobby_is_safe(seed, game_id):
    table = Table(seed, brightest_settings())
    mash(table, seconds=20, buttons=range(GO))
    table.wait(1000)
    if table.console.back.place == "seats":
        table.leave()
    table.pick(game_id)
    table.choose(GO)
    mash(table, seconds=40, buttons=range(GO))
    assert_safe(table)


@pytest.mark.parametrize("seed", range(6))
def test_mashing_in_the_celebration_is_safe(seed):
    table = won_race(seed, brightest_settings(), joining=[6, 9][: seed % 3])
    mash(table, seconds=10, buttons=range(GO + seed % 2))
    assert_safe(table)


@pytest.mark.parametrize("beat_ms", range(340, 1700, 130))
def test_a_player_who_never_misses_is_safe_at_any_speed(beat_ms):
    table = race_table(beat_ms, brightest_settings(), joining=[6, 9])
    while position(table).winner is None:
        table.tap(right_tile(table))
        table.wait(beat_ms)
    table.wait(10_000)
    assert_safe(table)


@pytest.mark.parametrize(("period_ms", "flashes"), [(250, 4), (400, 2.5)])
def test_the_flash_counter_sees_one_led_blinking(period_ms, flashes):
    film = [
        Moment(ms, (0, 0, 0), bytes([0, 60 * (ms % period_ms < period_ms / 2)]) + bytes(70), 0, "")
        for ms in range(0, 3000, 5)
    ]
    assert light_checks.most_flashes_in_a_second(film)[0] == flashes


def test_pressing_two_tiles_of_one_seat_in_turn_every_100_ms_is_safe():
    table = Table(1, brightest_settings())
    table.choose(GO)
    for tile in (0, 1) * 50:
        table.tap(tile, hold_ms=40)
        table.wait(60)
    assert len({moment.saying for moment in table.film}) > 70
    assert_safe(table)
