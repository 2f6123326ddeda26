"""One seed and one list of presses give the same game on CPython and on real MicroPython."""

import json

import pytest

from leafring.api.seats import EASY_COMPUTER, FAIR_COMPUTER, HARD_COMPUTER, HELPED, PERSON
from leafring.board import GO
from leafring.games import GAME_IDS
from leafring_dev.hunt_bot import HuntBot
from leafring_dev.table import Table, table_build
from support import micropython, records
from support.games import seated, won_race
from support.mashing import mash
from support.playback import assert_micropython_agrees

REPLAY = """
import json
from leafring.games.replay import replay

for record in json.load(open("given.json")):
    print(json.dumps(replay(record)))
"""


def test_a_race_its_celebration_and_the_rematch_play_the_same_on_micropython():
    table = won_race(seed=2**29 - 1, joining=[6, 9])
    table.wait(8000)
    table.choose(GO, GO, GO)
    assert table.says("fruit")
    assert_micropython_agrees(table)


def test_a_hunt_for_a_person_a_helped_person_and_a_computer_plays_the_same_on_micropython():
    table = seated("eggs", [PERSON, HELPED, HARD_COMPUTER], settings=table_build())
    HuntBot().play_to_the_win(table)
    table.wait(4000)
    assert_micropython_agrees(table)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_helped_child_among_all_three_computers_plays_the_same_on_micropython(game_id):
    table = seated(game_id, [HELPED, EASY_COMPUTER, FAIR_COMPUTER, HARD_COMPUTER])
    matches = set()
    for _ in range(15):
        matches.add(table.match)
        mash(table, seconds=2, leaves=False)
        table.wait(12_000)
    assert sum(match.moves for match in matches) > 15
    assert_micropython_agrees(table)


@pytest.mark.parametrize("seed", [1, 2])
def test_mashing_from_power_on_plays_the_same_on_micropython(seed):
    table = Table(seed, table_build() if seed % 2 else None)
    mash(table, seconds=120)
    assert_micropython_agrees(table)


def test_the_sample_records_give_their_results_on_micropython():
    samples = [records.sample(name) for name in records.NAMES]
    results = [json.loads(line) for line in micropython.run(REPLAY, samples)]
    assert results == [sample["result"] for sample in samples]
