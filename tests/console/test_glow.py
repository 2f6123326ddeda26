"""Press what glows: the buttons' lights alone lead through every game."""

import random

import pytest

from leafring.api import tunes
from leafring.api.seats import HELPED, PERSON, SEATS
from leafring.board import BUTTON_COUNT, GO, TILE_COUNT
from leafring.games import GAME_IDS
from leafring.games.eggs.art import EGGS
from leafring.games.eggs.path import EGG_TILES, NEST_TILES
from leafring.settings import BRIGHTEST
from leafring_dev.hunt_bot import EGG_PROMPTS, HuntBot
from leafring_dev.listener import AFTER_A_WIN
from leafring_dev.table import Table, table_build
from support import contacts
from support.games import position, seated, settings_with
from support.light_checks import milliamps, most_flashes_in_a_second, peaks, shining
from support.mashing import mash

ENDINGS = (*AFTER_A_WIN, "score", "best-score", "lesser-score")


def hear_tunes(table):
    heard, back = [], table.console.back
    play = back.play
    back.play = lambda tune: (heard.append(tuple(tune)), play(tune))
    return heard


def test_whoever_presses_a_glowing_button_is_never_refused_and_finishes_every_game():
    finished, seed = [], 0
    while any(finished.count(game_id) < 2 for game_id in GAME_IDS):
        lobby = "lobby", GAME_IDS[seed % len(GAME_IDS)], True  # Under each sheet in turn.
        table, rng, seed = Table(seed, table_build(), start=lobby), random.Random(seed), seed + 1
        heard = hear_tunes(table)
        while not table.says(*ENDINGS):
            assert table.ms < 60 * 60 * 1000
            if (
                table.console.back.place == "match"
                and finished.count(table.console.back.game_id) == 2
            ):
                break
            if any(light := [sum(pixel) for pixel in table.now.buttons]):
                [button] = rng.choices(range(BUTTON_COUNT), light)  # The brighter, the likelier.
                table.tap(button, rng.randint(60, 120))
            for _ in range(rng.randint(3, 6)):
                table.step(250)
        else:
            finished.append(table.console.back.game_id)
            assert shining(table.wait(500)[-1].buttons) == {GO}
        assert tunes.NO not in heard


def assert_only_these_glow(table, answers):
    table.wait(450)
    glow = peaks(table.wait(1500))
    share = {"try-egg": 4, "try-tiles": 16}.get(table.said[0], 3)  # A hint outshines the rest.
    for button in range(BUTTON_COUNT):
        assert share * glow[button] >= max(glow) > 0 if button in answers else glow[button] == 0


@pytest.mark.parametrize("brightness", [1, BRIGHTEST])
def test_in_the_lobby_and_a_race_the_answers_glow_plainly_and_nothing_else(brightness):
    settings = settings_with(table_build, brightness=brightness)
    table = Table(settings=settings)
    for answers, presses in (
        ({2, 8, 10, GO}, [GO]),
        ({0, 1, 3, 4, 6, 9, GO}, [1] * 5 + [4] * 5),
        ({0, 3, 6, 9}, [6, 7, 9, GO]),
    ):
        assert_only_these_glow(table, answers)
        table.choose(*presses)
    table.wait_for("try-tiles")
    assert_only_these_glow(table, range(TILE_COUNT))
    table.leave()
    assert_only_these_glow(table, {2, 8, 10, GO})


def test_at_every_question_of_a_hunt_the_answers_glow_plainly_and_nothing_else():
    table, bot = seated("eggs", [PERSON, HELPED, PERSON], 2, table_build()), HuntBot()
    while table.match.moves < 70:
        saying, hunt = table.now.saying, position(table)
        if (button := bot.answer(table.said)) is not None:
            if table.says(*EGG_PROMPTS):
                answers = {EGG_TILES[EGGS.index(egg)] for egg in table.said[3]}
            elif table.says("stop"):
                answers = {NEST_TILES[nest] for nest in hunt.nests_in_reach()} | {GO}
            elif table.says("roll"):
                answers = {GO}
            else:
                answers = {NEST_TILES[nest] for nest in hunt.nests_with_eggs()}
            assert_only_these_glow(table, answers)
            table.tap(button)
        table.wait_until(lambda: table.now.saying is not saying)  # noqa: B023


@pytest.mark.parametrize("brightness", [1, BRIGHTEST])
@pytest.mark.parametrize("button", [0, 2, GO], ids=["dark", "glowing", "brightest"])
def test_a_contact_changes_its_own_light_at_once_and_leaves_the_ring_alone(button, brightness):
    settings = settings_with(table_build, brightness=brightness)
    table = Table(settings=settings)
    before = table.wait(1500)[-1]
    table.held = 1 << button
    table.step(0, table.held)
    pairs = zip(before.buttons[button], table.now.buttons[button], strict=True)
    assert max(abs(old - new) for old, new in pairs) >= 16
    assert table.now.leds == before.leds


@pytest.mark.parametrize("limit_ma", [100, 400])
@pytest.mark.parametrize("game_id", GAME_IDS[:2])
def test_one_current_limit_and_three_flashes_hold_for_all_three_bands(game_id, limit_ma):
    settings = table_build()
    settings.brightness, settings.current_limit_ma = BRIGHTEST, limit_ma
    table = seated(game_id, [HELPED] * len(SEATS), settings=settings)
    mash(table, seconds=30)
    contacts.play(table, contacts.palm(contacts.seeded(table), range(BUTTON_COUNT), 20, 300), 1000)
    assert max(map(milliamps, table.film)) <= limit_ma
    assert most_flashes_in_a_second(table.film)[0] <= 3


def test_with_only_one_of_the_two_chains_the_other_band_still_folds():
    with_path, with_buttons = table_build(), table_build()
    with_path.button_lights_pin = with_buttons.path_lights_pin = None
    table = Table(settings=with_path)
    table.pick("eggs")
    assert (table.now.buttons, {9, 10, 11} <= shining(table.now.path)) == ([], True)
    table = seated("eggs", [PERSON, PERSON], settings=with_buttons)
    table.wait_for("roll")
    assert (shining(table.now.path), shining(table.now.leds, at_least=40)) == (set(), {0})
