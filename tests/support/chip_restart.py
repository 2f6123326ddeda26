"""Starts the firmware again from the REPL, with other files or with code that runs first."""

import json

from leafring.api.seats import PERSON
from leafring.apps.controls import GAME_TILES
from leafring.board import LEDS_PER_TILE
from leafring.storage import saves
from leafring_host import saved
from support.chip import into_lobby

JOINED_LOOP = "leafring._pico_loop"  # An image has the loop and the console in this one module.
_START = b"from leafring.pico import start; start()\r"


def restart(board, files=None, first=""):
    """Stops a board that is playing, writes `files`, runs the code `first`, and starts it."""
    board.interrupt()
    writes = [
        f"with open({name!r}, 'wb') as file: file.write({content!r})"
        for name, content in (files or {}).items()
    ]
    board.execute("\n".join([*writes, first, "pass"]))
    return start(board)


def start(board):
    """From the prompt. Forgets what the board has said and shown until now."""
    board.serial.send(_START)
    board.run_until(lambda: board.serial.received.endswith(_START + b"\n"), step_ms=0.05)
    board.serial.received.clear()
    board.frames.clear()
    return board


def restarted(board, files=None, first=""):
    """As far as the console's first frame."""
    return into_lobby(restart(board, files, first))


def waiting(game_id, roles=(PERSON, PERSON)):
    """The files of a board on which this game has just been dealt."""
    return saved.written({game_id: saved.dealt(game_id, roles)})


def saved_game(files):
    """The part of the race's save that holds the match."""
    assert saved.read(files).faults == {}
    return json.loads(files[saves.match_file("hedgehogs")].splitlines()[1].partition(b" ")[2])


def offers_the_saved_game(frame):
    """In the lobby's first second, the ring is white at Pairs' tile and amber at the race's."""
    amber, _, _, white = (frame.pixels[LEDS_PER_TILE * tile] for tile in GAME_TILES[:4])
    return white[0] == white[1] == white[2] > 0 and amber[0] > amber[1] > amber[2] == 0
