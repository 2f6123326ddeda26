"""What the engine does for a game that does nothing to look after itself."""

import pytest

from leafring import games
from leafring.api import GO, NO, TILES, WHITE, Line, Loss, Score, Win
from leafring.api.backstage import LULL_MS, SETTLE_MS
from leafring.api.seats import FIRST_HELP, HELPED, PERSON
from leafring.words.language import ENGLISH
from leafring_dev.table import Table
from support import light_checks
from support.disks import MemoryDisk
from support.games import seated

GOLD = 0xFFC000
POINTS = Line("{0} {0:point|points}")


@pytest.fixture
def playing(monkeypatch):
    """Puts a careless scene in the place of a game's own, and plays past the opening."""

    def start(play, game_id="hedgehogs", roles=(PERSON, PERSON), disk=None):
        monkeypatch.setattr(games.imported(game_id, is_own=False), "play", play)
        if disk and disk.files:  # The lobby offers the same again.
            table = Table(disk=disk)
            table.choose(GO, GO)
        else:
            table = seated(game_id, roles, disk=disk)
        table.wait(1300)
        return table

    return start


def ending_in(ending):
    def play(stage, match):
        yield from stage.ask(TILES)
        return ending(match) if callable(ending) else ending

    return play


def ended(table):
    table.wait(1000)
    table.choose(3)
    table.wait(4000)
    return table


def takes_every_press(stage, match):
    while True:
        if (tile := stage.pressed()) is not None:
            match.position.flip(tile)
            match.save()
        yield


def test_one_call_counts_a_move_and_saves_it(playing):
    disk = MemoryDisk()
    playing(takes_every_press, disk=disk).choose(4)
    assert Table(disk=disk).match.moves == 1


def test_no_press_counts_while_a_move_is_saved(playing):
    table = playing(takes_every_press)
    for tile in range(3):
        table.tap(tile)
        table.wait(LULL_MS // 2 - 70)
    assert table.match.moves == 1
    table.tap(5)
    assert table.match.moves == 2


def test_a_question_settles_refuses_softly_and_returns_its_answer(playing):
    answers = []

    def play(stage, _match):
        while True:
            answers.append((yield from stage.ask((2, 7))))

    table = playing(play)
    table.tap(2)
    table.wait(SETTLE_MS)
    table.tap(3)
    assert (answers, table.now.tone_hz) == ([], NO[0][0])
    table.wait(300)
    table.tap(7)
    assert answers == [7]


def test_a_resumed_scene_gets_no_opening(playing):
    disk = MemoryDisk()
    assert playing(takes_every_press, disk=disk).has_said("ready")
    assert not any(moment.says("ready") for moment in Table(disk=disk).wait(1000))


def test_a_scene_that_strobes_flashes_three_times_a_second(playing):
    def strobe(stage, _match):
        while True:
            stage.ring.fill(WHITE, 100 * (stage.ms // 40 % 2))
            yield

    film = playing(strobe).wait(5000)
    assert light_checks.most_flashes_in_a_second(film)[0] == 3


def test_a_shared_win_is_cheered_in_gold_and_each_helped_winner_needs_less(playing):
    table = ended(
        playing(ending_in(lambda match: Win(*match.players[:2])), roles=[HELPED, HELPED, HELPED])
    )
    assert table.says("won Raspberry Blueberry")
    assert ENGLISH.caption(table.now.saying).startswith("Raspberry and Blueberry win!")
    assert light_checks.hue_gap(table.wait(4000)[-1].leds[15], GOLD) < 10
    assert table.console.progress.help["hedgehogs"] == [4, 4, 6, FIRST_HELP]


def test_a_loss_is_not_cheered_brings_more_help_and_offers_a_rematch(playing):
    table = ended(playing(ending_in(Loss()), roles=[HELPED, PERSON]))
    assert table.says("lost")
    assert not table.has_said("wins")
    assert table.console.progress.help["hedgehogs"][0] == FIRST_HELP + 1
    table.choose(GO)
    assert table.says("ready")


@pytest.mark.parametrize(("low_is_best", "best"), [(False, 9), (True, 0)])
def test_a_score_has_its_own_unit_and_its_own_idea_of_the_best(playing, low_is_best, best):
    disk = MemoryDisk()
    for amount in (4, 9, 0, 1):
        score = Score(amount, POINTS, stars=3, low_is_best=low_is_best)
        table = ended(playing(ending_in(score), "lap", [PERSON], disk))
    assert ENGLISH.caption(table.now.saying).startswith(f"3 stars for 1 point. The best is {best}.")
