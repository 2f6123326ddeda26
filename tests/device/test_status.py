"""`leafring status`."""

import json
import re
from importlib import import_module

import pytest

from leafring.api.seats import HARD_COMPUTER, HELPED, PERSON
from leafring.board import LED_COUNT
from leafring.games import RECORDED_IDS
from leafring.settings import Settings
from leafring.words.language import ENGLISH
from leafring_host import games, saved
from support.fake_computer import OLD, saves_of
from support.games import position, race_table, right_tile, seated, won_race


def board_at(computer, table):
    return computer.board_with(OLD | saves_of(table))


def test_a_race_is_drawn_with_its_hedgehogs_its_target_and_its_caption(computer):
    table = race_table()
    table.tap(right_tile(table))
    table.wait(3000)
    board = board_at(computer, table)

    drawing = computer.leafring("status").stdout

    race = position(table)
    leaves = games.load("hedgehogs").faceplate(Settings()).circles[0].marks
    assert race.positions == [1, 12]
    assert "Hedgehog Race, after 1 move\n" in drawing
    assert f" R {leaves[1].picture}\n" in drawing
    assert f"\u25cf {leaves[2].picture}\n" in drawing
    assert re.search(rf"\n +B\n +{leaves[12].picture}\n", drawing)
    assert len(re.findall("[\u2022\u25cf]", drawing)) == LED_COUNT - 2
    assert ENGLISH.caption(table.now.saying) in drawing
    assert (board.playing, board.disk.journal, board.round_trips) == (True, [], 2)


@pytest.mark.parametrize("game_id", RECORDED_IDS)
@pytest.mark.parametrize("ms", [100, 9000, 20_000])
def test_every_game_is_drawn_and_its_record_feeds_replay(computer, tmp_path, game_id, ms):
    game, record = games.load(game_id), tmp_path / "game.json"
    table = seated(game_id, [HARD_COMPUTER, HARD_COMPUTER, HELPED, PERSON][: game.most_players])
    table.wait(ms)
    board_at(computer, table)

    drawing = computer.leafring("status").stdout
    record.write_text(computer.leafring("status", "--json").stdout, encoding="utf-8")

    assert all(words in drawing for words in (game.title, "the computer, hard"))
    assert max(map(len, drawing.splitlines())) <= 80
    result = import_module(f"leafring.games.{game_id}.record").result(position(table))
    assert json.loads(computer.leafring("replay", record).stdout) == result


def test_pairs_is_drawn_with_the_tile_that_is_up_and_doctor_knows_it(computer):
    table = seated("pairs", [PERSON, HARD_COMPUTER])
    table.wait(3000)
    table.tap(4)
    table.wait(1000)
    board_at(computer, table)
    computer.have_firmware(OLD)

    drawing, doctor = computer.leafring("status").stdout, computer.leafring("doctor")

    assert "Pairs, after 1 move\n" in drawing
    assert f"Raspberry's turn: find the other {table.said[2]}" in drawing
    assert drawing.count("\u25cf") == 2
    assert "the computer, hard" in drawing
    assert json.loads(computer.leafring("status", "--json").stdout)["state"]["up"] == [4]
    assert (doctor.exit_code, "Pairs is under way" in doctor.stdout) == (0, True)


def test_a_game_that_was_saved_in_the_moment_of_its_win_names_the_winner(computer):
    table = won_race()
    computer.board_with(OLD | saved.written({"hedgehogs": table.match}))

    winner = table.match.players[table.match.position.winner].name
    assert f"{winner} has won" in computer.leafring("status").stdout


def test_the_drawing_gives_away_no_tile(computer):
    drawings = set()
    for seed in (1, 2):
        board_at(computer, race_table(seed))
        drawings.add(computer.leafring("status").stdout)

    [drawing] = drawings
    assert "Hedgehog Race" in drawing


def test_a_terminal_without_unicode_gets_the_ring_in_ascii(computer):
    board_at(computer, race_table())

    drawing = computer.leafring("status", charset="cp1252").stdout

    assert drawing.isascii()
    assert " O " in drawing


def test_with_no_game_status_says_so_and_gives_no_record(computer):
    computer.board_with(OLD)

    words, record = computer.leafring("status"), computer.leafring("status", "--json")

    assert (words.exit_code, words.stdout) == (0, "No game is under way. GO starts one.\n")
    assert (record.exit_code, record.stdout) == (1, "")


def test_a_damaged_save_is_not_taken_for_no_game(computer):
    board = computer.board_with(
        OLD | {name: data[:-9] for name, data in saves_of(race_table()).items()}
    )

    result = computer.leafring("status")

    assert "leafring doctor" in result.stderr
    assert (result.exit_code, board.playing) == (1, True)
