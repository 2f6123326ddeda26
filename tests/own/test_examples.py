"""The starter and the manual's first games, also as 0.2.0 had them, played to their ends."""

import pytest

from leafring.board import GO, TILE_COUNT
from leafring_dev.littlefs_disk import LittlefsDisk
from leafring_dev.table import Table, table_build
from support import own_games
from support.mashing import mash
from support.own_games import EXAMPLES, RELEASED, await_caption, caption
from support.playback import assert_micropython_agrees


@pytest.fixture(autouse=True, params=[EXAMPLES, RELEASED], ids=["today", "0.2.0"])
def examples(add, request):
    assert add(request.param) == {}
    return request.param


def begun(game_id, *seating, **options):
    return own_games.begun(game_id, *seating, settings=table_build(), **options)


def glowing(table):
    return [button for button, light in enumerate(table.now.buttons) if any(light)]


def watch_the_tune(table):
    await_caption(table, "Listen")
    tune, lit = [], []
    while caption(table) == "Listen":
        table.wait(20)
        if glowing(table) != lit and caption(table) == "Listen":
            lit = glowing(table)
            tune += lit
    return tune


def repeat(table, tune):
    for tile in tune:
        table.tap(tile)
        table.wait(200)


def test_echos_tune_grows_until_a_slip_and_a_higher_score_is_better():
    table = begun("echo")
    for length, verdict in ((2, "The best yet"), (3, "The best yet"), (1, "The best is 3")):
        tunes = []
        for _ in range(length):
            tunes.append(watch_the_tune(table))
            repeat(table, tunes[-1])
        assert tunes == [tunes[-1][: count + 1] for count in range(length)]
        repeat(table, [(watch_the_tune(table)[0] + 3) % TILE_COUNT])
        await_caption(table, f"for {length} note{'s' * (length > 1)}. {verdict}")
        table.wait(1000)
        table.tap(GO)


def test_losing_at_once_is_not_cheered():
    table = begun("echo")
    repeat(table, [(watch_the_tune(table)[0] + 3) % TILE_COUNT])
    table.wait_for("lost")
    assert table.console.progress.bests == {}
    assert not table.has_said("wins")


def test_echo_plays_the_same_tune_after_a_power_cut():
    disk = LittlefsDisk()
    table = begun("echo", disk=disk)
    for _ in range(3):
        repeat(table, watch_the_tune(table))
    tune = watch_the_tune(table)
    repeat(table, tune[:2])
    assert watch_the_tune(Table(2, table_build(), disk)) == tune


@pytest.mark.parametrize(("reaction_ms", "caught"), [(300, 12), (2100, 5)])
def test_quicker_hands_catch_more_moles(reaction_ms, caught):
    table = begun("mole")
    for _ in range(12):
        await_caption(table, "Wait for it")
        await_caption(table, "Catch it")
        table.wait(40)
        [hole] = glowing(table)
        table.wait(reaction_ms - 40)
        table.tap(hole)
    await_caption(table, f"{caught} stars for {caught} moles")


@pytest.mark.parametrize(
    ("lucky", "ending"), [(True, "Raspberry and Blueberry win!"), (False, "That is the end")]
)
def test_all_find_the_acorns_or_lose_together(lucky, ending):
    table = begun("acorns")
    await_caption(table, "Raspberry digs")
    table.wait(500)
    table.tap(0)
    state = vars(table.match.state())
    rest = [tile for tile in range(1, TILE_COUNT) if (tile in state["acorns"]) == lucky]
    for turn, tile in enumerate(rest[: 7 - (0 not in state["acorns"])]):
        await_caption(table, ["Blueberry digs", "Raspberry digs"][turn % 2])
        table.wait(500)
        table.tap(tile)
    await_caption(table, ending)


def test_a_helped_child_and_a_computer_can_dig():
    table = begun("acorns", 1, 4, 4)
    await_caption(table, "Raspberry digs")
    table.wait(1500)
    brightness = [max(light) for light in table.now.buttons[:TILE_COUNT]]
    assert 1 <= brightness.count(max(brightness)) <= 2
    table.tap(0)
    await_caption(table, "Blueberry digs")
    await_caption(table, "Raspberry digs")
    assert len(table.match.state().dug) == 2


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_mashed_example_shows_the_same_frames_on_micropython(name, examples):
    table = Table()
    table.pick(name.removesuffix(".py"))
    table.choose(GO, GO)
    mash(table, 25, leaves=False)
    assert table.console.progress.game_faults == {}
    assert_micropython_agrees(table, examples)
