"""Memory Lap, beyond what the contract tests hold for every game."""

import pytest

from leafring.api.seats import FIRST_HELP, HARD_COMPUTER, HELPED, PERSON
from leafring.board import GO
from leafring.games.lap.record import from_record
from leafring.games.replay import replay
from leafring.records import RecordError
from leafring_dev.race_bot import PROMPTS
from leafring_dev.table import Table, table_build
from support import light_checks
from support.disks import MemoryDisk
from support.games import position, right_tile, seated, under, wrong_tile
from support.records import sample


def record(**changes):
    return sample("lap-whole-game", **{"moves": []} | changes)


def finish(table, flips):
    """Plays the last flip of a lap that takes so many, and waits until its stars are out."""
    table.wait_for(*PROMPTS)
    vars(position(table)).update(vars(from_record(record(steps=23, flips=flips - 1))))
    table.tap(right_tile(table))
    table.wait_for("score", "best-score", "lesser-score")
    return table.wait(5200)[-1]


def stars(moment):
    return len(light_checks.lit(moment, at_least=40) & set(range(0, 24, 2)))


def test_a_miss_counts_a_flip_and_the_hedgehog_stays():
    assert replay(record(moves=[5, 5])) == {"steps": 1, "flips": 2, "stars": None, "winner": None}


@pytest.mark.parametrize(("flips", "earned"), [(24, 12), (34, 12), (35, 11), (240, 2), (241, 1)])
def test_fewer_flips_earn_more_stars_and_any_lap_earns_one(flips, earned):
    assert replay(record(steps=24, flips=flips))["stars"] == earned


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"players": 2}, '"players" must be'),
        ({"steps": 25}, '"steps" must be .* 0 to 24'),
        ({"steps": 9, "flips": 8}, '"flips" must be .* from 9'),
        ({"steps": 24, "moves": [0]}, "the game is over"),
    ],
)
def test_an_impossible_lap_is_refused_by_name(changes, message):
    with pytest.raises(RecordError, match=message):
        replay(record(**changes))


def test_the_lobby_seats_one_and_another_fruit_takes_the_seat_over():
    table = Table()
    table.pick("lap")
    table.choose(GO)
    assert table.says("seated person Raspberry")
    table.choose(9)
    assert table.says("seated person Mirabelle")


def test_go_shows_how_far_the_hedgehog_has_come():
    table = seated("lap", [PERSON])
    table.wait(2500)
    table.choose(right_tile(table))
    table.choose(right_tile(table), GO)
    table.choose(GO)
    assert table.says("so-far 2 24 2")
    assert light_checks.lit(table.now, at_least=40) == {0, 1, 2}


def test_the_path_always_shows_how_far_the_hedgehog_has_come():
    table = seated("lap", [PERSON], settings=table_build())
    table.wait(2500)
    table.choose(right_tile(table))
    assert light_checks.shining(table.wait(1000)[-1].path, at_least=15) == {0, 1}


def test_the_stars_show_against_the_best_which_outlives_a_power_cut():
    disk = MemoryDisk()
    table = under("by the rulebook", "lap", [PERSON], disk=disk)
    assert stars(finish(table, flips=50)) == 9
    assert table.says("best-score 9 flips 50")
    assert light_checks.lit(table.now) == set(range(0, 18, 2))

    table = Table(disk=disk)
    table.choose(GO, GO)
    moment = finish(table, flips=100)
    assert (stars(moment), light_checks.whites(moment)) == (5, {17})  # Just after the ninth star.
    assert table.says("lesser-score 5 flips 100 50")
    assert light_checks.most_flashes_in_a_second(table.film)[0] <= 3


def test_a_computers_lap_is_no_best_score():
    table = seated("lap", [HARD_COMPUTER])
    while not table.says("score", "best-score", "lesser-score"):
        table.step(250)
    assert table.console.progress.bests == {}
    assert table.says("score")


def test_a_helped_lap_has_a_best_of_its_own():
    table = seated("lap", [HELPED])
    finish(table, flips=24)
    table.leave()
    table.choose(GO, 3, GO)
    finish(table, flips=50)
    assert table.says("best-score")


def test_a_lap_that_has_had_the_late_hints_counts_as_helped():
    table = seated("lap", [PERSON])
    finish(table, flips=51)
    assert table.console.progress.bests == {"lap+": [51, 8]}


def test_the_familys_seats_come_back_after_a_lap_and_a_power_cut():
    disk = MemoryDisk()
    table = Table(disk=disk)
    table.choose(GO, 4, 9)
    table.leave()
    table.pick("lap")
    table.choose(GO, GO)
    finish(table, flips=60)
    table = Table(disk=disk)
    table.pick("hedgehogs")
    table.choose(GO)
    assert table.says("seated person Raspberry helped Blueberry person Mirabelle")


@pytest.mark.parametrize(("flips", "change"), [(45, -1), (65, 0), (120, 1)])
def test_the_helping_hand_follows_the_stars(flips, change):
    table = seated("lap", [HELPED])
    table.wait(2500)
    table.tap(wrong_tile(table))
    table.wait_for("try-tiles")
    finish(table, flips)
    assert table.console.progress.help["lap"][0] == FIRST_HELP + change


def test_after_a_miss_each_other_tile_flips_with_no_wait_for_quiet():
    table = seated("lap", [PERSON])
    table.wait(2500)
    first = wrong_tile(table)
    for tile in range(first, first + 8):
        table.tap(tile % 12)
        table.wait(540)
    assert position(table).flips == 8
    assert not table.has_said("hands-off")
