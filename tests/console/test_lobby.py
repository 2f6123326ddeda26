"""From power-on into a game, out of it, and into the next."""

import random

import pytest

from leafring.api import tunes
from leafring.api.seats import EASY_COMPUTER, HELPED, SEATS
from leafring.apps.controls import GAME_TILES, PLUS_TILE
from leafring.board import GO
from leafring.games import GAME_IDS
from leafring.storage import saves
from leafring_dev.table import Table, table_build
from support import light_checks
from support.disks import MemoryDisk
from support.games import (
    change,
    left_race,
    position,
    race_table,
    right_tile,
    waiting_match,
    won_race,
)
from support.games_folder import games_folder
from support.own_games import game

ASK = "yield from stage.ask([GO])"


@pytest.fixture
def folder(tmp_path):
    with games_folder(tmp_path) as found:
        yield found


def test_three_presses_of_go_start_a_race_for_two_on_a_new_board():
    table = Table()
    table.choose(GO, GO, GO, GO)
    table.choose(right_tile(table))
    assert position(table).positions == [1, 12]


def test_a_double_tap_on_go_does_not_skip_the_seats():
    table = Table()
    for _ in range(2):
        table.tap(GO)
        table.wait(250)
    assert table.says("seated person Raspberry person Blueberry")


def test_a_fruits_tile_joins_and_a_child_who_is_in_already_stays_in():
    table = Table()
    table.choose(GO, 0, 9, 9, 3)
    assert light_checks.lit(table.now, at_least=50) & {0, 6, 12, 18} == {0, 6, 18}


def test_a_child_who_presses_a_computers_fruit_takes_its_place():
    table = Table()
    table.choose(GO, 4, 4, 3)
    assert table.says("seated person Blueberry person Raspberry")


def test_a_slow_press_on_go_starts_a_new_game():
    table = left_race()
    change(table, "old game", PLUS_TILE)
    table.choose(GO)
    table.tap(GO, hold_ms=900)
    table.wait_for("ready")
    assert table.match.moves == 0


@pytest.mark.parametrize(
    ("presses", "order"),
    [
        ([], [0, 1]),
        ([9, 6], [3, 0, 1, 2]),
        ([3, 0], [1, 0]),
        ([9, 6, *[10] * 5], [2, 0, 1]),
        ([1, *[4] * 5, 6, 7, 7], [0, 2]),
    ],
    ids=["nobody joins", "two join", "both are in already", "the first leaves", "a computer comes"],
)
def test_the_first_to_join_begins_and_go_has_that_colour(presses, order):
    table = Table(settings=table_build())
    table.choose(GO, *presses)
    assert light_checks.hue_gap(table.now.buttons[GO], SEATS[order[0]].colour) < 5
    table.choose(GO)
    table.wait_for(f"find {SEATS[order[0]].name}")
    assert [player.name for player in table.match.players] == [SEATS[n].name for n in order]


def test_a_helped_child_who_presses_their_fruit_so_as_to_begin_is_still_helped():
    table = Table()
    table.choose(GO, 4, 3)
    assert table.says("seated helped Blueberry person Raspberry")


@pytest.mark.parametrize("button", [GAME_TILES[2], GO], ids=["another game", "the seats"])
def test_go_is_dark_for_the_moment_in_which_it_would_not_count(button):
    table = Table(settings=table_build())
    table.tap(button)
    assert table.wait(280)[-1].buttons[GO] == (0, 0, 0)
    assert max(table.wait(200)[-1].buttons[GO]) > 50


def test_who_begins_outlives_a_cut_a_lap_and_a_rematch():
    disk = MemoryDisk()
    table = Table(disk=disk)
    table.choose(GO, 9, 10, GO)
    table.leave()
    table.pick("lap")
    table.choose(GO, 6, GO)
    table = Table(disk=disk)
    table.leave()
    table.pick("eggs")
    table.choose(GO)
    assert table.says("seated helped Mirabelle person Raspberry person Blueberry")
    table.leave()
    table.pick("hedgehogs")
    table.choose(GO)
    position(table).positions[1:] = [1, 2]
    table.wait(2000)
    table.choose(right_tile(table))
    table.wait_for("won Mirabelle")
    table.tap(GO)
    table.wait_for("ready")
    assert (table.match.moves, table.match.mover.name) == (0, "Mirabelle")


def test_a_parent_seats_a_helped_child_against_a_computer_on_glowing_buttons_alone():
    table = Table(settings=table_build())
    for button in (GAME_TILES[3], GO, 1, 4, 4, GO):
        assert button in light_checks.shining(table.wait(500)[-1].buttons, at_least=10)
        table.choose(button)
    assert (table.console.progress.game_id, saves.roles_of(table.match.players)) == (
        "pairs",
        [HELPED, EASY_COMPUTER, 0, 0],
    )


def test_each_game_of_the_sheet_has_a_tile_and_a_second_press_on_it_skips_no_seats():
    table = Table(settings=table_build())
    assert light_checks.shining(table.wait(500)[-1].buttons, at_least=10) == {2, 8, 10, GO}
    for game_id, tile in (("hedgehogs", 2), ("lap", 8), ("pairs", 10)):
        table.choose(tile, tile)
        assert (table.console.back.game_id, table.console.back.place) == (game_id, "games")
    table.choose(GO)
    assert table.says("seated")


def test_a_game_of_another_sheet_asks_for_a_grown_up_and_go_starts_this_sheets():
    table = Table()
    table.choose(GAME_TILES[1])
    assert table.says("other-sheet Egg Hunt")
    table.wait_for("game Hedgehog Race")
    table.choose(GAME_TILES[1], GO, GO)
    assert table.console.progress.has_match("hedgehogs")


def test_a_shell_that_changes_the_sheets_offers_every_game_and_starts_at_any():
    table = Table(start=("lobby", "eggs", True))
    table.console.back.changes_sheets = True
    assert table.says("game Egg Hunt")
    for game_id, tile in zip(GAME_IDS, GAME_TILES, strict=False):
        table.choose(tile)
        assert table.console.back.game_id == game_id


def test_nine_games_have_a_tile_each_and_further_ones_take_turns_on_the_last(folder):
    for name in "abcdefg":
        folder.write(f"{name}.py", game(ASK, title=name.upper()))
    table, shown = folder.switch_on(), []
    for tile in (*GAME_TILES[4:], *GAME_TILES[-1:] * 3):
        table.choose(tile)
        shown.append(table.said[1])
    assert "".join(shown) == "ABCDEFGE"


def test_a_makers_game_with_pictures_of_its_own_needs_its_own_sheet(folder):
    folder.write("any.py", game(ASK, title="Any"))
    folder.write("zoo.py", game(ASK, title="Zoo", arguments='tiles=["lion"] * 12'))
    disk = MemoryDisk()
    table = folder.switch_on(disk=disk)
    table.wait(500)
    table.choose(GAME_TILES[5])
    assert table.says("other-sheet Zoo")
    table.pick("zoo")
    table.choose(GAME_TILES[4], GO, GO)
    table = folder.switch_on(disk=disk)
    table.leave()
    table.choose(GAME_TILES[0])
    assert table.says("other-sheet Hedgehog Race")
    table.choose(GAME_TILES[5])
    assert table.says("game Zoo")


@pytest.mark.parametrize("presses", [[0], [1], [GO, 2], [GO, 7]])
def test_a_dark_tile_gets_a_soft_no_and_changes_nothing(presses):
    table = Table(settings=table_build())
    table.choose(*presses[:-1])
    said = table.wait(500)[-1].said
    assert table.now.buttons[presses[-1]] == (0, 0, 0)
    table.press(presses[-1])
    assert (table.said, table.now.tone_hz) == (said, tunes.NO[0][0])


def test_the_tile_after_a_seat_steps_through_the_roles_with_pips():
    table = Table()
    table.choose(GO)
    steps = []
    for _ in range(5):
        table.choose(4)
        title = table.said[1][1][0] if table.says("seated") else "nobody"
        steps.append(
            (
                title,
                len(light_checks.lit(table.now) & {8, 9, 10}),
                len(light_checks.whites(table.now)),
            )
        )
    assert steps == [
        ("helped", 1, 1),
        ("easy", 1, 0),
        ("fair", 2, 0),
        ("hard", 3, 0),
        ("nobody", 0, 0),
    ]


def test_one_player_is_not_enough():
    table = Table()
    table.choose(GO, *[4] * 5, GO)
    assert table.says("who-else")


def test_holding_go_fills_the_ring_and_letting_go_returns_to_the_game():
    table = race_table()
    table.press(GO)
    filled = [len(light_checks.whites(moment)) for moment in table.wait(2900)[40:]]
    assert filled == sorted(filled)
    assert (filled[0], filled[-1]) == (2, 23)
    table.release(GO)
    table.wait(3000)
    assert table.says("find Raspberry")


def test_go_resumes_a_game_that_was_left():
    table = left_race()
    race = position(table)
    assert table.says("waiting")
    table.choose(GO)
    assert table.console.back.place == "match"
    assert position(table).record() == race.record()
    assert light_checks.whites(table.wait(2000)[-1]) == {2}


def test_a_new_game_remembers_the_seats():
    table = race_table(joining=[9])
    table.leave()
    table.pick("eggs")
    table.choose(GO, GO)
    assert (table.console.progress.game_id, position(table).player_count) == ("eggs", 3)


def test_stray_presses_in_the_lobby_do_not_lose_the_unfinished_game():
    table = left_race()
    table.choose(7, 0, 6, 9, 11)
    table.wait(20_000)
    table.choose(GO)
    table.wait_for("find Raspberry")
    assert position(table).positions == [1, 12]


def test_drumming_on_everything_in_the_lobby_does_not_lose_the_unfinished_game():
    table = left_race()
    race, rng = position(table), random.Random(1)
    table.tap(8)
    for _ in range(200):
        table.wait(rng.randint(140, 240))
        table.tap(rng.choice([GO, GO, *range(12)]))
    assert waiting_match(table, "hedgehogs").position.tiles == race.tiles


def test_holding_go_at_the_seats_leads_back_and_starts_nothing():
    table = left_race()
    race = position(table)
    table.pick("eggs")
    table.choose(GO)
    table.leave()
    assert table.says("game Egg Hunt")
    table.pick("hedgehogs")
    table.choose(GO)
    assert table.console.back.place == "match"
    assert position(table).record() == race.record()
    assert table.console.back.game_id == "hedgehogs"


def test_a_child_who_taps_go_steadily_gets_the_rematch_in_the_end():
    table = won_race()
    won = position(table)
    for _ in range(30):
        table.tap(GO)
        table.wait(440)
    assert position(table) is not won


def test_nothing_skips_the_first_three_seconds_of_the_celebration():
    table, undisturbed = won_race(), won_race()
    start = len(table.film)
    table.wait(900)
    table.tap(GO)
    table.wait(900)
    table.tap(GO, hold_ms=1140)
    for moment in table.film[start:]:
        undisturbed.step(moment.step[0])
        assert moment.pixels == undisturbed.now.pixels


def test_after_the_celebration_go_starts_a_rematch_with_new_tiles():
    table = won_race(joining=[6])
    won = position(table)
    table.wait(7000)
    table.choose(GO)
    assert position(table).positions == [0, 8, 16]
    assert position(table).tiles != won.tiles


def test_holding_go_after_a_win_leads_to_the_choice_of_game():
    table = won_race()
    table.wait(4000)
    table.leave()
    assert table.says("game Hedgehog Race")


def test_after_an_hour_without_a_step_play_goes_on_where_it_was():
    table = race_table()
    table.tap(right_tile(table))
    shown = table.now.pixels
    table.step(3_600_000)
    assert table.now.pixels == shown
