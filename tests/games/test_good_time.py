"""With nothing chosen, a game fits a small child: it ends in good time, and a loser gets help."""

import random

import pytest

from leafring.api import GO, TILES
from leafring.api.seats import EASY_COMPUTER, HARD_COMPUTER, HELPED, MOST_HELP, PERSON, SEATS
from leafring.games import GAME_IDS
from leafring.games.eggs.path import EGG_TILES
from leafring.settings import BRIGHTEST, Settings
from leafring.storage import saves
from leafring_dev.hunt_bot import HuntBot
from leafring_dev.race_bot import PROMPTS
from leafring_dev.simulate import (
    ADULT,
    CHILD,
    HEEDFUL_CHILD,
    ROAMING_CHILD,
    SHARP_CHILD,
    first_games,
    later_games,
    pace,
)
from leafring_dev.simulate.people import MODELS, Fading
from leafring_dev.table import Table, table_build
from leafring_host import games
from support import light_checks
from support.disks import MemoryDisk
from support.games import position, right_tile, seated, settings_with, start, under, wrong_tile
from support.hearing import SpeakingTable
from support.hunts import JUNGLE, SPOT, STAR, STRIPE, rolled
from support.small_packs import small_pack

models = pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
every_brightness = pytest.mark.parametrize("brightness", range(1, BRIGHTEST + 1))


@models
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_children_finish_within_ten_minutes_and_nearly_always_within_fifteen(game_id, model):
    known = games.load(game_id)
    for size in range(known.fewest_players, known.most_players + 1):
        figures = first_games(game_id, [CHILD] * size, model, 60)
        assert figures.median_minutes <= 10
        assert figures.minutes_at_95 <= 15


@pytest.mark.parametrize("child", [ROAMING_CHILD, HEEDFUL_CHILD], ids=["roaming", "heedful"])
def test_four_children_finish_a_hunt_in_good_time_however_they_find_their_way(child):
    figures = first_games("eggs", [child] * 4, Fading, 100)
    assert figures.median_minutes <= 10
    assert figures.minutes_at_95 <= 15


@models
def test_in_a_first_race_remembering_six_beats_three_at_least_three_times_in_four(model):
    assert first_games("hedgehogs", [SHARP_CHILD, CHILD], model, 200).first_guest_wins >= 75


@models
@pytest.mark.parametrize("game_id", ["hedgehogs", "eggs", "pairs"])
def test_on_the_usual_seats_a_child_wins_about_half_from_the_fourth_game_on(game_id, model):
    assert 40 <= later_games(game_id, [CHILD, ADULT], model, 40).first_guest_wins <= 60


@pytest.mark.parametrize("game_id", ["hedgehogs", "eggs"])
def test_the_simulated_minutes_are_those_of_the_board(game_id):
    table, hand = Table(settings=table_build(), lit=False), random.Random(1)
    rules, added = position(start(table, game_id, [PERSON, PERSON])), []

    def timed(name, ms_of):
        def move(*given):
            event = made(*given)
            added.append(ms_of(given[0], event))
            return event

        made = getattr(rules, name)
        setattr(rules, name, move)

    if game_id == "eggs":
        timed("roll", lambda die, _: pace.roll_ms(die))
        timed("walk", pace.walk_ms)
        timed("fly", lambda *_: pace.FLIGHT_MS)
        timed("flip", lambda _, flip: pace.egg_ms(flip.hatched))
    else:
        timed("flip", lambda _, flip: pace.tile_ms(flip))
    back, began = table.console.back, table.ms
    while not table.says("wins"):
        if back.glow and back.listening:
            table.wait(pace.THOUGHT_MS)
            is_quick = game_id == "hedgehogs" or table.says("roll")
            added.append(pace.THOUGHT_MS if is_quick else pace.CHOICE_MS)
            levels = list(back.glow._levels)
            table.tap(hand.choice([n for n, level in enumerate(levels) if level == max(levels)]))
        table.step(20)
    assert table.ms - began == pytest.approx(sum(added), rel=0.03)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_pressing_the_brightest_glow_finishes_within_twenty_minutes(game_id):
    table, hand = seated(game_id, [PERSON, PERSON], settings=table_build()), random.Random(1)
    while table.console.progress.match:
        assert table.ms < 20 * 60_000
        for _ in range(pace.THOUGHT_MS // 250):
            table.step(250)
        lights = zip(*(moment.buttons for moment in table.film[-3:]), strict=True)
        glow = [sum(each[-1]) if len(set(each)) > 1 else 0 for each in lights]  # Those that pulse.
        if max(glow):
            table.tap(hand.choice([n for n, light in enumerate(glow) if light == max(glow)]))
            table.step(100)


def race_after(moves, rules="with hints", roles=(PERSON, PERSON), **more):
    table = under(rules, "hedgehogs", roles, **more)
    table.match._moves = moves
    table.wait_for(*PROMPTS)
    table.wait(1200)
    return table


@pytest.mark.parametrize(
    ("moves", "rules", "roles", "hints"),
    [
        (49, "with hints", [PERSON, PERSON], False),
        (50, "with hints", [PERSON, PERSON], True),
        (50, "with hints", [PERSON, HELPED], False),
        (80, "with hints", [PERSON, HELPED], True),
        (900, "by the rulebook", [PERSON, PERSON], False),
    ],
)
def test_a_race_that_drags_gets_hints_for_everybody(moves, rules, roles, hints):
    assert race_after(moves, rules, roles).says("try-tile", "try-tiles") == hints


@pytest.mark.parametrize("rules", ["with hints", "by the rulebook"])
def test_a_race_keeps_its_rules_and_its_hint_through_a_power_cut(rules):
    disk = MemoryDisk()
    table = race_after(150, rules, disk=disk)
    table.tap(wrong_tile(table))
    table.wait(4000)
    again = Table(2, disk=disk)
    again.wait(3000)
    assert (again.match.option, again.said) == (rules, table.said)


def test_the_save_of_a_usual_race_names_no_rules_and_no_seed():
    disk = MemoryDisk()
    race_after(0, disk=disk)
    save = disk.files[saves.match_file("hedgehogs")]
    assert (b"position" in save, b"option" in save, b"seed" in save) == (True, False, False)


@every_brightness
@pytest.mark.parametrize("seat", SEATS, ids=lambda seat: seat.name)
def test_a_hinted_tile_has_five_times_the_light_of_the_others(seat, brightness):
    settings = settings_with(table_build, brightness=brightness)
    table = seated("lap", [PERSON], settings=settings)
    table.match._moves, table.match.mover.colour = 50, seat.colour
    table.wait_for("try-tiles")
    hinted = {(table.said[3] + step) % 12 for step in range(6)}
    glow = light_checks.peaks(table.wait(3000))
    others = [glow[tile] for tile in TILES if tile not in hinted]
    assert min(glow[tile] for tile in hinted) >= 5 * max(others) >= 5 * min(others) > 0


@every_brightness
def test_on_the_ring_alone_only_the_hint_the_pieces_and_the_target_are_lit(brightness):
    settings = settings_with(brightness=brightness)
    table = race_after(50, settings=settings)
    beside = {(2 * table.said[3] + step) % 24 for step in range(-1, 12)}
    assert all(light_checks.lit(now) == beside | {0, 1, 12} for now in table.wait(1500))


@every_brightness
@pytest.mark.parametrize("build", [Settings, table_build], ids=["ring", "table"])
def test_during_a_flip_each_piece_keeps_its_colour_on_a_dark_ring(build, brightness):
    settings = settings_with(build, brightness=brightness)
    table = race_after(0, roles=[PERSON] * 4, settings=settings)
    race, tile = position(table), wrong_tile(table)
    twins = {leaf for leaf in range(24) if race.leaves[leaf] == race.tiles[tile]}
    table.tap(tile)
    now = table.wait(600)[-1]
    assert light_checks.lit(now) == twins | {1, *race.positions}
    assert light_checks.brightest(now, 2, light_checks.luminance) == twins
    for seat, leaf in zip(SEATS, race.positions, strict=True):
        assert leaf in twins or light_checks.hue_gap(now.leds[leaf], seat.colour) < 6


@every_brightness
def test_a_hinted_egg_has_about_three_times_the_light_of_the_others(brightness):
    settings = settings_with(table_build, brightness=brightness)
    table = rolled(2, role=HELPED, settings=settings)
    table.match.mover.help_level = MOST_HELP
    table.wait_for("try-egg")
    glow = light_checks.peaks(table.wait(3000))
    assert all(2.9 < glow[STRIPE] / glow[egg] < 4 for egg in (SPOT, STAR))


def raspberry_wins(table, rival_at):
    """With one leap."""
    position(table).positions[:] = [rival_at - 1, rival_at]
    table.tap(right_tile(table))
    table.wait_for("won")
    return table


def roles_in_the_rematch(table):
    table.tap(GO)
    table.wait_for("ready")
    return [player._role for player in table.match.players]


@pytest.mark.parametrize("wait_ms", [800, 5000], ids=["at once", "later"])
def test_a_clear_loser_is_told_of_the_helping_hand_and_has_it_in_the_rematch(wait_ms):
    table = raspberry_wins(race_after(30), rival_at=15)
    table.wait(wait_ms)
    assert roles_in_the_rematch(table) == [PERSON, HELPED]
    assert sum(moment.says("help-next Raspberry Blueberry") for moment in table.film) > 50


def test_the_promise_of_help_outlives_a_power_cut():
    disk = MemoryDisk()
    raspberry_wins(race_after(30, disk=disk), rival_at=15)
    table = Table(disk=disk)
    table.choose(GO, GO)
    assert [player.helped for player in table.match.players] == [False, True]


@pytest.mark.parametrize(
    ("moves", "rival_at", "rules", "rival"),
    [
        (100, 15, "with hints", PERSON),
        (30, 5, "with hints", PERSON),
        (30, 15, "by the rulebook", PERSON),
        (30, 15, "with hints", EASY_COMPUTER),
    ],
    ids=["a long race", "a good run", "by the rulebook", "a computer"],
)
def test_a_loser_who_is_due_no_helping_hand_keeps_their_role(moves, rival_at, rules, rival):
    table = raspberry_wins(race_after(moves, rules, [PERSON, rival]), rival_at)
    table.wait(5000)
    assert roles_in_the_rematch(table) == [PERSON, rival]


def test_whoever_loses_clearly_to_a_helped_player_gets_only_a_little_help():
    table = raspberry_wins(race_after(30, roles=[HELPED, PERSON]), rival_at=15)
    assert table.console.progress.help["hedgehogs"][:2] == [5, 1]


@pytest.mark.parametrize(("rules", "steers"), [("five animals", True), ("by the rulebook", False)])
def test_children_who_press_only_go_are_told_that_they_are_steered_and_are_asked_no_more(
    rules, steers
):
    table, steered = under(rules, "eggs", [PERSON, PERSON], lit=False), set()
    while table.match.moves < 70 and not table.says("wins"):
        if table.says("steers"):
            steered.add(table.said[1])
        assert not (table.says("stop", "fly", "peek") and table.match.mover.name in steered)
        egg = EGG_TILES[table.ms // 2000 % 3]
        table.choose(JUNGLE if table.says("fly", "peek") else GO if table.ms // 1000 % 2 else egg)
    assert steered == ({"Raspberry", "Blueberry"} if steers else set())


def test_a_hunt_for_three_is_won_with_three_and_nobody_who_knows_the_way_is_steered():
    table = under("three animals", "eggs", [PERSON, PERSON], lit=False)
    HuntBot().play_to_the_win(table)
    assert table.has_said(f"hatched {table.said[1][0]} 3 3")
    assert not table.has_said("steers")


def test_the_voice_names_a_computer_that_hatches_and_wins_and_tells_its_score():
    table = SpeakingTable(pack=small_pack())
    table.start("eggs", HARD_COMPUTER, HARD_COMPUTER)
    table.wait_until(lambda: table.says("computer-won"), limit_ms=900_000)
    winner, words = table.said[1][0], table.words() + table.hear(3000)
    assert words[-3].startswith(f"{winner} found the ")
    assert words[-2:] == [f"{winner} has 5.", f"{winner} wins!"]
