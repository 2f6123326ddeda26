"""What holds for every game in `GAME_IDS`, whichever it is."""

import json

import pytest

from leafring.api import Score, Win
from leafring.api.seats import COMPUTERS, HARD_COMPUTER, PERSON
from leafring.board import GO, LED_COUNT, TILE_COUNT
from leafring.games import RECORDED_IDS
from leafring.games.replay import replay
from leafring.settings import Settings
from leafring.words.language import ENGLISH
from leafring_dev.table import Table
from leafring_host import games, saved
from support import light_checks, micropython
from support.bare_games import ending, frames
from support.games import seated

every_game = pytest.mark.parametrize(
    "game", [games.load(game_id) for game_id in games.GAME_IDS], ids=games.GAME_IDS
)

LOADED = """
import json, sys
from leafring import console, settings
board = console.Console(settings.Settings(), 1)
for step in json.load(open("given.json")):
    board.step(*step)
print(*sorted(name for name in sys.modules if name.startswith("leafring.games.")))
"""


def loaded_after(table):
    """The games' modules that MicroPython holds after the same presses."""
    [names] = micropython.run(LOADED, [moment.step for moment in table.film])
    return names.split()


def counts(game):
    return range(game.fewest_players, game.most_players + 1)


def after_a_move(game_id, match):
    next(back for back in frames(game_id, match) if back.lull)
    return match


@pytest.mark.parametrize("game_id", RECORDED_IDS)
def test_a_new_deal_has_no_winner_and_survives_as_a_record(game_id):
    for count in counts(games.load(game_id)):
        match = saved.dealt(game_id, [PERSON] * count, seed=count)
        record = json.loads(json.dumps(saved.record_of(game_id, match)))
        assert (match.position.player_count, replay(record)["winner"]) == (count, None)
        assert saved.record_of(game_id, saved.read(saved.written({game_id: match})).match) == record


@every_game
def test_the_deal_follows_from_the_seed(game):
    deals = [saved.dealt(game.id, [HARD_COMPUTER] * game.most_players, seed) for seed in (1, 1, 2)]
    first, same, other = (after_a_move(game.id, match).position.record() for match in deals)
    assert first == same != other


@every_game
@pytest.mark.parametrize("role", COMPUTERS)
def test_computers_of_every_strength_finish_a_game_with_any_number_of_seats(game, role):
    for count in counts(game):
        assert isinstance(ending(game.id, [role] * count, count), Win if count > 1 else Score)


@every_game
def test_every_screen_has_room_for_its_words_and_pictures(game):
    for count in counts(game):
        match = saved.dealt(game.id, [COMPUTERS[count % 3]] * count, count)
        screens = {back.screen for back in frames(game.id, match)}
        assert all(len(ENGLISH.heading(it)) <= 16 and len(it.pictures) <= 5 for it in screens)


@every_game
def test_a_game_goes_on_from_the_save_of_any_move(game):
    match = saved.dealt(game.id, [HARD_COMPUTER] * game.most_players, seed=5)
    for moves in range(1, 19):
        record = match.position.record()
        files = saved.written({game.id: after_a_move(game.id, match)})
        match = saved.read(files).match
        assert (match.moves, match.position.record() != record) == (moves, True)


@every_game
def test_the_emblem_is_three_lights_of_its_colour_that_go_round(game):
    table = Table()
    table.pick(game.id)
    table.wait(1000)
    moments = [table.wait(130)[-1] for _ in range(32)]
    heads = [light_checks.brightest(moment, 3) for moment in moments]
    assert set().union(*heads) == set(range(LED_COUNT))
    assert light_checks.hue_gap(max(table.now.leds, key=max), game.game._colour) < 5


@every_game
def test_the_faceplate_has_a_place_for_every_led_and_tile(game):
    faceplate = game.faceplate(Settings())
    assert {len(band.marks) for band in faceplate.circles} == {LED_COUNT}
    assert len(faceplate.tiles) == TILE_COUNT


@every_game
def test_only_the_game_that_is_played_stays_loaded(game):
    table = Table(lit=False)
    for game_id in (*games.GAME_IDS, game.id):
        if not table.says("game", "waiting"):
            table.leave()
        table.pick(game_id)
        while not table.says("ready"):
            table.choose(GO)
        table.wait(1500)
    alone = seated(game.id, [PERSON, PERSON])
    alone.wait(1500)
    loaded = loaded_after(table)
    assert loaded == loaded_after(alone)
    assert f"leafring.games.{game.id}" in loaded


def test_the_lobby_shows_every_game_and_keeps_none_of_their_code():
    table = Table(lit=False)
    for game_id in games.GAME_IDS:
        table.pick(game_id)
    assert loaded_after(table) == []
