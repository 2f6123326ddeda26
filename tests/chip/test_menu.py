"""What the menu changes beyond the console: the screen's language, and the voice."""

from leafring import settings
from leafring.apps.controls import MINUS_TILE, PLUS_TILE
from leafring.board import GO
from leafring.storage import crash_log
from leafring.words import VOICE_FILE
from leafring.words.voice import BRIEF
from leafring_dev.rig import Rig
from support.chip import await_picture, choose, go_to_entry, into_lobby, open_menu, wired
from support.chip_voice import PACK, await_speech, line, listen_for, steepest
from support.screens import drawn

WIRING = b"voice_pin = 22\n"


def in_the_menu(image, text):
    board = wired(Rig(image), WIRING)
    board.put_files({settings.FILE: WIRING + text, VOICE_FILE: PACK})
    oled = board.fit_oled()
    open_menu(into_lobby(board, limit_ms=15_000))
    return board, oled


def close_the_menu(board):
    board.tap(GO)
    board.skip(300)
    return board


def test_another_language_changes_the_screen_and_silences_the_english_voice(image):
    board, oled = in_the_menu(image, b"")
    go_to_entry(board, "language")
    choose(board, MINUS_TILE, GO)
    [game] = drawn(("Igelrennen", "hedgehog"))
    await_picture(board, oled, game)
    since_ms = board.now_ms
    board.run(500)
    assert steepest(board, since_ms) <= 1
    assert b"language = de" in board.files()[settings.FILE]
    assert crash_log.FILE not in board.files()


def test_a_voice_that_was_off_at_the_start_speaks_once_it_is_turned_on(image):
    board, _ = in_the_menu(image, b"voice = off\n")
    go_to_entry(board, "voice")
    choose(board, PLUS_TILE)
    board.skip(2000)
    listen_for(await_speech(close_the_menu(board)), line(BRIEF, "game", "Hedgehog Race"))
