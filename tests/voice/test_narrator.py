"""What a board says through whole games, with the real console and the English pack."""

import re
from functools import cache
from itertools import pairwise

import pytest

from leafring.api.seats import HARD_COMPUTER, HELPED, PERSON
from leafring.apps import SELF_TEST
from leafring.apps.controls import GAME_TILES, GEAR_TILE, MINUS_TILE, PLUS_TILE
from leafring.board import GO
from leafring.settings import Settings
from leafring_dev.hunt_bot import HuntBot
from leafring_dev.race_bot import RaceBot
from leafring_dev.table import table_build
from support.games import right_tile, wrong_tile
from support.hearing import SpeakingTable

EXPLANATION = "Each button hides a picture."


class PatientTable(SpeakingTable):
    """Once a game has begun, its players let the board finish before they press."""

    def tap(self, *tap, **more):
        if self.console.back.place == "match":
            self.listen()
        super().tap(*tap, **more)


@cache
def played(game_id, voice="full"):
    roles = [HELPED] if game_id == "lap" else [PERSON, HARD_COMPUTER]
    table = PatientTable(voice=voice).start(game_id, *roles)
    table.began_ms = table.ms
    if game_id == "eggs":
        HuntBot().play_to_the_win(table, think_ms=800)
    else:
        RaceBot(table).play_to_the_win(think_ms=800)
    table.won_ms = table.ms
    table.wait(12_000)
    return table


def race(voice="brief"):
    table = SpeakingTable(voice=voice)
    table.choose(GO, GO)
    table.listen()
    return table


def in_play(table):
    return [each for each in table.heard if each.start_ms >= table.began_ms]


every_game = pytest.mark.parametrize("game_id", ["hedgehogs", "eggs", "lap"])


def test_it_leads_through_the_lobby():
    table = SpeakingTable()
    for button in (GO, 6, 7, 7, 7, 7, 7):
        table.listen()
        table.tap(button)
    table.listen()
    assert table.words() == [
        "Hedgehog Race. Press the middle button.",
        "Raspberry and Blueberry are playing. Who else? Press your fruit. "
        "Ready? Press the middle button.",
        "Hello, Gooseberry!",
        "Gooseberry, with help.",
        "An easy computer.",
        "A fair computer.",
        "A hard computer.",
        "Goodbye, Gooseberry!",
    ]


def test_it_leads_through_the_menu():
    table = SpeakingTable()
    table.pick("lap")
    table.open_menu()
    for button in (MINUS_TILE, GEAR_TILE, PLUS_TILE, GAME_TILES[1]):
        table.listen()
        table.tap(button)
    table.listen()
    assert [words.lower() for words in table.words()[-5:]] == [
        "volume, 2.",
        "volume, 1.",
        "rules, with hints.",
        "rules, by the rulebook.",
        "egg hunt. change the sheet.",
    ]


def test_it_asks_who_plays_where_too_few_do():
    table = SpeakingTable()
    table.choose(GO, *[1] * 5, *[4] * 5)
    table.leave()
    table.tap(GO)
    assert table.hear(4000) == ["Who is playing? Press your fruit."]


def test_a_turn_is_told_as_a_parent_would():
    table = race()
    assert re.fullmatch(r"Raspberry, find the \w+\.", table.words()[-1])
    table.tap(right_tile(table))
    assert table.hear(5000) == ["Yes!", f"Raspberry, find the {table.said[2]}."]
    table.tap(wrong_tile(table))
    table.wait_for("miss")
    shown = table.said[1]
    assert table.hear(5000) == [f"That's the {shown}.", f"Blueberry, find the {table.said[2]}."]


@every_game
def test_it_never_talks_over_a_tune_or_itself_or_says_a_thing_twice_running(game_id):
    table = played(game_id)
    heard = in_play(table)
    assert len(heard) > 40
    assert not any(each.is_cut for each in heard)
    assert all(first.words != second.words for first, second in pairwise(heard))
    assert not any(each.start_ms <= ms < each.end_ms for each in heard for ms in table.tones)


@every_game
def test_the_fanfare_is_heard_and_then_the_result(game_id):
    table = played(game_id)
    fanfare = {each.ms for each in table.film if each.tone_hz and 0 < each.ms - table.won_ms < 3000}
    assert len(fanfare & set(table.tones)) > 0.7 * len(fanfare) > 0
    assert re.search(r"you win!|\d+ stars!", table.words()[-1])


@pytest.mark.parametrize("game_id", ["hedgehogs", "eggs"])
def test_every_miss_is_named_while_its_picture_shows(game_id):
    table = played(game_id)
    misses = [
        now
        for before, now in pairwise(table.film)
        if now.saying is not before.saying and now.saying.line._key in ("miss", "closes")
    ]
    named = [each for each in table.heard if each.words.startswith("That's the")]
    assert [each.words for each in named] == [f"That's the {each.said[1]}." for each in misses]
    assert max(heard.start_ms - miss.ms for heard, miss in zip(named, misses, strict=True)) < 1500


def test_a_computers_turn_in_a_hunt_is_announced_before_its_die():
    words = played("eggs").words()
    after = {second for first, second in pairwise(words) if first == "Blueberry is next."}
    assert after
    assert after <= {f"{die}!" for die in range(1, 7)}


def test_a_helped_child_is_told_what_to_find_and_then_where():
    words = played("lap").words()
    before = [first for first, second in pairwise(words) if second == "Try a bright button."]
    assert before
    assert all(each.startswith("Raspberry, find the") for each in before)


def test_a_brief_voice_leaves_out_the_explanation_and_the_computers_thoughts():
    full, brief = (" ".join(played("hedgehogs", voice).words()) for voice in ("full", "brief"))
    for extra in (EXPLANATION, "is looking for"):
        assert (extra in full, extra in brief) == (True, False)
    assert "Raspberry, find the" in brief


def test_a_game_is_explained_once_and_the_first_question_follows():
    table = race("full")
    assert table.words()[-2].startswith(EXPLANATION)
    assert table.words()[-1].startswith("Raspberry, find the")
    RaceBot(table).play_to_the_win(think_ms=800)
    table.wait(11_000)
    table.tap(GO)
    [question] = table.hear(7000)
    assert "find the" in question


def test_the_answers_glow_once_the_voice_asks_and_not_while_it_explains():
    table = SpeakingTable(settings=table_build(), lit=True)
    table.choose(GO, GO)
    table.wait_for("find")
    assert not any(max(light) for moment in table.wait(4000) for light in moment.buttons)
    assert table.words()[-1].startswith(EXPLANATION)
    table.wait_until(lambda: "find the" in table.words()[-1])
    assert all(max(light) for light in table.wait(400)[-1].buttons[:GO])


def test_a_press_cuts_it_short_and_what_waited_is_dropped():
    table = SpeakingTable()
    table.choose(GO, GO)
    table.wait(3000)
    assert table.is_speaking
    table.press(wrong_tile(table))
    assert table.narrator.speech is None
    assert [words.split()[0] for words in table.hear(5000)] == ["That's", "Blueberry,"]


def test_it_asks_again_three_times_ever_more_rarely_and_then_is_quiet():
    table = race()
    again = table.hear(120_000)
    assert again == 3 * [f"Raspberry, find the {table.said[2]}. Which button hides it?"]
    gaps_ms = [second.start_ms - first.end_ms for first, second in pairwise(table.heard[-4:])]
    assert gaps_ms == pytest.approx([7000, 15_000, 30_000], abs=250)


@pytest.mark.parametrize("change", [{"voice": "off"}, {"volume": 0}])
def test_switched_off_it_stops_at_once_and_leaves_the_tunes_alone(change):
    table = SpeakingTable(settings=Settings())
    table.wait(1000)
    assert table.is_speaking
    vars(table.console.settings).update(change)
    table.choose(GO, GO)
    table.wait(10_000)
    assert [each.is_cut for each in table.heard] == [True]
    assert table.tones == [each.ms for each in table.film if each.tone_hz]


def test_the_self_test_speaks():
    table = SpeakingTable(start=SELF_TEST)
    table.wait_until(lambda: "Press the middle button." in table.words())
    assert table.words()[0] == "This is the self-test."
