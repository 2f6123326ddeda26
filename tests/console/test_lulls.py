"""The Pico saves and collects garbage only where the console says that no press can count."""

import random

import pytest

from leafring.api.backstage import LULL_MS
from leafring.api.seats import EASY_COMPUTER, HELPED, PERSON
from leafring.board import BUTTON_COUNT, GO
from leafring.console.buttons import CERTAIN_MS, ONE_HAND_MS
from leafring.games import GAME_IDS
from leafring_dev.table import Table
from support.games import seated
from support.mashing import mash_in_bursts


def replayed(table, steps):
    twin = Table(table.seed)
    for moment in table.film[1:steps]:
        twin.console.step(*moment.step)
    return twin


def steps_with(table, signal):
    """The length of the film at each step that gave the console's signal."""
    console = Table(table.seed).console
    for count, moment in enumerate(table.film[1:], 2):
        console.step(*moment.step)
        if getattr(console, signal):
            yield count


def shown(table, steps, button, at_ms):
    """From this step on, with every button let go, and a tap that is certain at `at_ms`."""
    twin = replayed(table, steps)
    for ms in range(10, at_ms + 1, 10):
        closed = button is not None and at_ms - CERTAIN_MS <= ms <= at_ms
        before, twin.held = twin.held, closed << (button or 0)
        twin.step(10, twin.held & ~before)
    return twin.now.pixels, twin.now.tone_hz, twin.said, twin.match and twin.match.moves


def assert_deaf(table, steps, button, at_ms):
    assert shown(table, steps, button, at_ms) == shown(table, steps, None, at_ms)


def assert_deaf_in_each_lull(table, most):
    lulls = list(steps_with(table, "lull"))[:most]
    assert len(lulls) == most
    rng = random.Random(1)
    for steps in lulls:
        assert_deaf(table, steps, rng.choice([GO, rng.randrange(GO)]), rng.choice([100, LULL_MS]))


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_no_press_counts_in_the_lull_after_a_move(game_id):
    table = seated(game_id, [PERSON, HELPED, EASY_COMPUTER])
    mash_in_bursts(table, 30, seconds=2, rest_ms=1500)
    assert_deaf_in_each_lull(table, 12)


def test_no_press_counts_while_the_settings_are_stored():
    table = Table()
    table.open_menu()
    table.choose(9, 3, 3)
    assert_deaf_in_each_lull(table, 3)


def test_no_press_counts_under_the_hand_that_has_just_pressed():
    table = Table()
    table.choose(GO, 6, 7, 7, 0)
    touches = list(steps_with(table, "touched"))
    assert len(touches) == 5
    for steps in touches:
        said = replayed(table, steps).wait(300)[-1].said
        for button in range(BUTTON_COUNT):
            twin = replayed(table, steps)
            twin.step(ONE_HAND_MS - 1)
            twin.tap(button)
            assert twin.wait(200)[-1].said == said
