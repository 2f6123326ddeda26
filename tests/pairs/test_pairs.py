"""Pairs as the players meet it, on the ring alone and with lit buttons."""

from itertools import pairwise

import pytest

from leafring.api import GO, ORCHARD, TILES
from leafring.api.seats import COMPUTERS, HARD_COMPUTER, HELPED, PERSON, SEATS
from leafring.apps.controls import MINUS_TILE, PLUS_TILE
from leafring.settings import Settings
from leafring_dev.table import Table, table_build
from support.bare_games import ending
from support.disks import MemoryDisk
from support.games import change, seated, start
from support.hearing import SpeakingTable
from support.light_checks import brightest, hue_gap, most_flashes_in_a_second, peaks, whites
from support.own_games import await_caption, caption
from support.playback import assert_micropython_agrees
from support.small_packs import small_pack

builds = pytest.mark.parametrize("build", [Settings, table_build], ids=["ring", "table"])


def asked(table):
    """Waits until a press would count."""
    table.wait_until(lambda: table.console.back.listening)
    return table


def pairs_table(*roles, build=Settings, **more):
    return asked(seated("pairs", roles or [PERSON, PERSON], settings=build(), **more))


def cards(table):
    """A look under the tiles, which no player gets."""
    return table.match.state().cards


def a_pair(table):
    picture = next(card for card in cards(table) if card is not None)
    return [tile for tile in TILES if cards(table)[tile] == picture]


def no_pair(table):
    twins = a_pair(table)
    return twins[0], next(t for t in TILES if cards(table)[t] is not None and t not in twins)


def turn_over(table, *tiles):
    for tile in tiles:
        asked(table).tap(tile)
        table.wait(100)


def take_pairs(table, count):
    for _ in range(count):
        turn_over(table, *a_pair(asked(table)))


def leaves_of(picture):
    return {leaf for leaf, each in enumerate(Settings().leaf_order) if each == picture}


def with_fewer_pairs(table, presses):
    table.pick("pairs")
    change(table, "rules", *[PLUS_TILE] * presses)
    return table


@builds
def test_a_tile_lights_the_two_leaves_with_its_picture_until_the_second_is_pressed(build):
    table = pairs_table(build=build)
    picture = cards(table)[5]
    table.press(5)
    assert all(brightest(moment, 2) == leaves_of(picture) for moment in table.wait(400))
    table.release(5)
    assert brightest(table.wait(9000)[-1], 2) == leaves_of(picture)
    assert caption(table) == f"Raspberry's turn: find the other {ORCHARD[picture].name}"


@builds
def test_a_pair_takes_its_finders_colour_and_they_go_again(build):
    table = pairs_table(build=build)
    picture = cards(table)[0]
    take_pairs(table, 1)
    assert caption(table) == "A pair! Raspberry has 1"
    now = asked(table).wait(100)[-1]
    assert caption(table) == "Raspberry's turn: press a tile"
    assert brightest(now, 2) == leaves_of(picture)
    assert all(hue_gap(now.leds[leaf], SEATS[0].colour) < 5 for leaf in leaves_of(picture))


@builds
def test_two_that_differ_show_for_two_seconds_and_the_turn_passes(build):
    table = pairs_table(build=build)
    tiles = no_pair(table)
    turn_over(table, *tiles)
    shown = {leaf for tile in tiles for leaf in leaves_of(cards(table)[tile])}
    assert all(brightest(moment, 4) == shown for moment in table.wait(2000))
    assert caption(asked(table)) == "Blueberry's turn: press a tile"


def test_on_the_ring_alone_the_tiles_in_play_have_the_colour_of_whose_turn_it_is():
    table = pairs_table()
    for seat in SEATS[:2]:
        now = asked(table).wait(400)[-1]
        assert brightest(now, 12) == {2 * tile for tile in TILES}
        assert all(hue_gap(now.leds[2 * tile], seat.colour) < 12 for tile in TILES)
        turn_over(table, *no_pair(table))


def test_the_buttons_of_a_found_pair_go_dark():
    table = pairs_table(build=table_build)
    twins = a_pair(table)
    take_pairs(table, 1)
    glow = peaks(asked(table).wait(1500)[20:])
    assert [tile for tile in TILES if not glow[tile]] == twins


def test_the_same_tile_again_a_found_one_or_go_costs_nothing():
    table = pairs_table()
    found = a_pair(table)
    take_pairs(table, 1)
    first, second = a_pair(asked(table))
    table.choose(first, first, *found, GO, second)
    assert caption(table) == "A pair! Raspberry has 2"


@pytest.mark.parametrize(
    ("shares", "winners"),
    [
        ((2, 4), "Blueberry wins"),
        ((3, 3), "Raspberry and Blueberry win"),
        ((1, 2, 3), "Gooseberry wins"),
        ((2, 0, 1, 3), "Mirabelle wins"),
    ],
)
def test_the_most_pairs_win_and_a_tie_is_shared(shares, winners):
    table = pairs_table(*[PERSON] * len(shares))
    for share in shares[:-1]:
        take_pairs(table, share)
        turn_over(table, *no_pair(asked(table)))
    take_pairs(table, shares[-1])
    table.wait_for("wins")
    assert caption(table) == winners + "!"
    assert most_flashes_in_a_second(table.film)[0] <= 3


@pytest.mark.parametrize(("misses", "words"), [(0, "12 stars for 6"), (9, "9 stars for 15")])
def test_alone_fewer_tries_earn_more_stars(misses, words):
    table = pairs_table(PERSON)
    turn_over(table, *no_pair(table) * misses)
    take_pairs(table, 6)
    await_caption(table, f"{words} tries")


@pytest.mark.parametrize(("presses", "pairs"), [(0, 6), (1, 4), (2, 3)])
def test_a_house_rule_lays_out_fewer_pairs_and_only_their_buttons_glow(presses, pairs):
    table = with_fewer_pairs(Table(settings=table_build()), presses)
    glow = peaks(asked(start(table, "pairs", [PERSON, PERSON])).wait(1500)[20:])
    assert sum(map(bool, glow)) == 2 * pairs
    take_pairs(table, pairs)
    table.wait_for("wins Raspberry")


def test_a_match_keeps_its_house_rule_and_each_rule_has_its_own_best():
    disk = MemoryDisk()
    table = asked(start(with_fewer_pairs(Table(disk=disk), 2), "pairs", [PERSON]))
    table.leave()
    change(table, "rules", MINUS_TILE, MINUS_TILE)
    table.choose(GO)
    take_pairs(table, 3)
    await_caption(table, "3 tries. The best yet")
    table = Table(disk=disk)
    table.choose(GO, GO)
    take_pairs(table, 6)
    await_caption(table, "6 tries. The best yet")


def hinted(table):
    film = asked(table).wait(1500)
    if table.console.back.stage.buttons.fitted:
        return {tile for tile in TILES if len(set(table.now.buttons[tile])) == 1}
    white = set().union(*map(whites, film))
    # Where a picture shines beside a tile, the lights on either side stand in.
    covered = brightest(table.now, 2)
    white |= {led for led in covered if {(led - 1) % 24, (led + 1) % 24} <= white}
    return {led // 2 for led in white if led % 2 == 0}


@builds
@pytest.mark.parametrize(("level", "tiles"), [(1, 6), (5, 4), (11, 1)])
def test_more_help_points_to_fewer_tiles_with_the_twin_among_them(build, level, tiles):
    table = Table(settings=build())
    table.console.progress.help["pairs"] = [level] * 4
    first, twin = a_pair(asked(start(table, "pairs", [HELPED, PERSON])))
    turn_over(table, first)
    hint = hinted(table)
    assert (twin in hint, len(hint)) == (True, tiles)


def test_an_unhelped_player_gets_no_hint():
    table = pairs_table(PERSON, HELPED)
    turn_over(table, 0)
    assert hinted(table) == set()


def test_a_power_cut_brings_the_same_hint_again():
    disk = MemoryDisk()
    table = pairs_table(HELPED, PERSON, build=table_build, disk=disk)
    turn_over(table, 0)
    assert hinted(Table(2, table_build(), disk)) == hinted(table)


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(COMPUTERS)))
def test_each_computer_beats_the_one_below(weaker, stronger):
    wins = {weaker: 0, stronger: 0}
    for seed in range(150):
        winners = ending("pairs", [[weaker, stronger], [stronger, weaker]][seed % 2], seed)._players
        wins[winners[0]._role] += len(winners) == 1
    assert wins[stronger] > 1.5 * wins[weaker]


def test_a_computer_does_not_look_under_the_tiles():
    # With no mistake, six pairs take 8.7 tries on average. Whoever peeks needs 6.
    tries = [ending("pairs", [HARD_COMPUTER], seed)._amount for seed in range(100)]
    assert 8.3 < sum(tries) / len(tries) < 9.5


def test_presses_do_not_move_for_a_computer():
    table = seated("pairs", [HARD_COMPUTER, PERSON])
    await_caption(table, "Raspberry is looking for a pair")
    table.choose(3)
    assert table.match.moves == 0
    await_caption(table, "Raspberry is looking for the")


def test_a_power_cut_after_every_press_loses_nothing():
    disk = MemoryDisk()
    table = pairs_table(disk=disk)
    for choose in [a_pair, no_pair, a_pair, a_pair, no_pair, no_pair, a_pair, a_pair, a_pair]:
        for tile in choose(asked(table)):
            turn_over(table, tile)
            table = Table(disk=disk)
            table.wait(100)
            assert table.match.state().up[-1:] in ([tile], [])
    table.wait_for("wins Blueberry")
    assert [len(found) for found in table.match.state().found] == [1, 5]


def test_the_voice_leads_through_a_turn():
    table = SpeakingTable(pack=small_pack())
    asked(table.start("pairs", PERSON, PERSON)).listen()
    assert table.words()[-1] == "Raspberry, pick a button."
    first, second = no_pair(table)
    wanted, other = (ORCHARD[cards(table)[tile]].name for tile in (first, second))
    table.tap(first)
    assert table.hear(3000) == [f"Find the other {wanted}."]
    table.tap(second)
    assert table.hear(6000) == [f"That's the {other}.", "Blueberry, pick a button."]


def test_a_whole_game_shows_the_same_frames_on_micropython():
    table = pairs_table(HELPED, HARD_COMPUTER)
    turn_over(table, *no_pair(table))
    while not table.says("wins", "won"):
        table.choose(table.ms // 1000 * 5 % 12)
    assert_micropython_agrees(table)
