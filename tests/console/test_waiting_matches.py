"""Each game keeps its own match, and only a deliberate act throws one away."""

import pytest

from leafring.api.seats import HARD_COMPUTER, HELPED, PERSON
from leafring.apps.controls import GAME_TILES, MINUS_TILE, PLUS_TILE
from leafring.apps.signs import AMBER
from leafring.board import GO
from leafring.games import GAME_IDS
from leafring_dev.table import Table
from support import light_checks
from support.disks import MemoryDisk
from support.games import change, left_race, position, right_tile, seated, wrong_tile

ANY_TILE = 4


def record(table):
    return position(table).record()


def test_turning_the_volume_down_in_a_race_leads_back_to_it():
    table = left_race()
    race = position(table)
    change(table, "volume", MINUS_TILE)
    assert table.says("waiting Hedgehog Race")
    table.choose(GO, GO)
    assert (record(table), table.console.settings.volume) == (race.record(), 1)
    assert table.says("find")


@pytest.mark.parametrize("cut", [False, True], ids=["left on", "with the plug pulled"])
def test_every_game_keeps_a_match_of_its_own(cut):
    disk, records = MemoryDisk(), {}
    table = Table(disk=disk)
    for game_id in GAME_IDS:
        table.pick(game_id)
        table.choose(GO, GO, ANY_TILE)
        table.wait(1000)
        table.choose(GO if game_id == "eggs" else ANY_TILE)
        table.leave()
        records[game_id] = record(table), table.match.moves
        assert table.match.moves
    for game_id in GAME_IDS:
        if cut:
            last_id, table = table.console.back.game_id, Table(seed=9, disk=disk)
            assert table.console.progress.game_id == last_id
            table.leave()
        table.pick(game_id)
        table.tap(GO)
        table.wait_for("ready")
        assert (record(table), table.match.moves) == records[game_id]
        table.wait(500)
        table.leave()


def test_the_tile_of_a_waiting_match_is_amber_until_the_menu_gives_it_up():
    disk = MemoryDisk({"settings.txt": b"button_lights_pin = 15"})
    table = left_race(disk=disk)
    assert light_checks.hue_gap(table.now.buttons[GAME_TILES[0]], AMBER) < 15
    change(table, "old game", PLUS_TILE)
    assert table.says("game Hedgehog Race")
    assert Table(disk=disk).says("game Hedgehog Race")


@pytest.mark.parametrize(
    "then",
    [
        lambda table: table.choose(MINUS_TILE),
        lambda table: table.wait(50_000),
        lambda table: table.choose(GAME_TILES[2], GAME_TILES[0]),
    ],
    ids=["minus", "walking away", "another game"],
)
def test_a_match_is_kept_unless_go_follows_the_choice_to_give_it_up(then):
    table = left_race()
    table.open_menu()
    table.turn("old game", PLUS_TILE)
    assert table.says("entry old game give up")
    then(table)
    table.choose(GO)
    assert table.says("waiting Hedgehog Race")


def test_only_the_match_on_offer_is_given_up():
    table = left_race()
    table.pick("lap")
    table.choose(GO, GO)
    table.leave()
    change(table, "old game", PLUS_TILE)
    assert [each for each in GAME_IDS if table.console.progress.has_match(each)] == ["hedgehogs"]


def test_a_parent_may_read_at_the_seats_for_as_long_as_it_takes():
    table = left_race()
    table.pick("eggs")
    table.choose(GO, 6)
    table.wait(60_000)
    table.choose(GO)
    assert (table.console.progress.game_id, len(table.match.players)) == ("eggs", 3)


@pytest.mark.parametrize("hold_ms", [60, 1100])
def test_go_half_a_second_after_a_tile_starts(hold_ms):
    table = left_race()
    for button, ms in ((GAME_TILES[3], 100), (GO, 60), (6, 60), (GO, hold_ms)):
        table.tap(button, ms)
        table.wait(max(500 - ms, 400))
    assert table.says("ready cherries")


def test_a_rematch_is_for_those_who_played_and_not_for_another_games_seats():
    table = left_race([PERSON, HELPED])
    table.pick("eggs")
    table.choose(GO, 6, 9, GO)
    table.leave()
    table.pick("hedgehogs")
    table.choose(GO)
    position(table).positions[1] = 2
    table.wait(2000)
    table.choose(right_tile(table))
    table.wait(8000)
    table.choose(GO)
    assert (table.match.moves, [player.helped for player in table.match.players]) == (
        0,
        [False, True],
    )


def test_the_lap_has_its_own_last_seat():
    table = Table()
    table.choose(GO, 1, 1, GO)
    assert table.match.players[0].computer == 1
    table.leave()
    table.pick("lap")
    table.choose(GO)
    assert table.said[1] == [["person", "Raspberry"]]


def away_by_a_cut(_table, disk):
    return Table(seed=77, disk=disk)


def away_by_the_lobby(table, _disk):
    table.leave()
    table.choose(GO)
    return table


def away_by_another_game(table, _disk):
    game_id = table.console.back.game_id
    table.leave()
    table.pick("lap")
    table.choose(GO, GO)
    table.leave()
    table.pick(game_id)
    table.choose(GO)
    return table


ways_back = pytest.mark.parametrize(
    "away", [away_by_a_cut, away_by_the_lobby, away_by_another_game]
)


@ways_back
@pytest.mark.parametrize("seed", range(3))
def test_a_hard_computer_still_knows_the_tile_that_it_has_just_seen(away, seed):
    disk = MemoryDisk()
    table = seated("hedgehogs", [PERSON, HARD_COMPUTER], seed, disk=disk)
    table.wait(2500)
    its_tile = position(table).tiles.index(position(table).leaves[13])
    table.tap(its_tile)
    table = away(table, disk)
    table.wait_for("picks-tile")
    assert table.said[2] % 12 == its_tile


@ways_back
@pytest.mark.parametrize("seed", range(3))
def test_the_hint_on_show_comes_back_the_same(away, seed):
    disk = MemoryDisk()
    table = seated("hedgehogs", [HELPED, HELPED], seed, disk=disk)
    table.wait(2500)
    table.tap(wrong_tile(table))
    table.wait_for("try-tiles")
    hint, table = table.said, away(table, disk)
    table.wait_for("try-tiles")
    assert table.said == hint


@ways_back
def test_a_hunts_hint_is_given_again_or_withheld_again(away):
    seen = set()
    for seed in range(8):
        disk = MemoryDisk()
        table = Table(seed, disk=disk, lit=False)
        table.console.progress.help["eggs"] = [8] * 4
        table.wait(100 * seed)
        table.pick("eggs")
        table.choose(GO, 1, 4, GO)
        while not table.says("find-egg", "try-egg", "any-egg"):
            table.choose(GO)
        table.wait(1000)
        said, table = table.said, away(table, disk)
        table.wait_for("find-egg", "try-egg", "any-egg")
        assert table.said == said
        seen.add(said[0])
    assert {"find-egg", "try-egg"} <= seen
