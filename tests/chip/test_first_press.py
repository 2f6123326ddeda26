"""A child presses as soon as something lights up."""

import pytest

from leafring import settings
from leafring.api.seats import SEATS
from leafring.board import GO
from leafring.words import VOICE_FILE
from leafring_dev.benchmark import family
from leafring_dev.rig import CAN_COPY, Rig, at_each_moment, in_a_copy
from leafring_host import saved
from support.chip import TABLE_BUILD, target, wired
from support.chip_hunt import glowing
from support.chip_restart import waiting
from support.chip_voice import PACK

pytestmark = pytest.mark.skipif(not CAN_COPY, reason="Each moment would take a start of its own.")

SHORT_TAP_MS = 45
TABLE = {settings.FILE: TABLE_BUILD, VOICE_FILE: PACK}


def shows_the_seats(board):
    red, green, blue = board.frames[-1].pixels[2 * SEATS[0].tile]
    return red > max(green, blue)


def has_moved(board):
    return saved.read(board.files()).match.moves > 0


def invites(board, button):
    """By its own light. The ring alone shows the lobby's lights, or the leaf to hop to."""
    if not board.frames:
        return False
    if "buttons" in board.chains:
        return button in glowing(board)
    frame = board.frames[-1]
    return len(set(frame.pixels)) > 1 if button == GO else target(frame) is not None


STARTS = {
    "a new ring": (dict, GO, shows_the_seats),
    "a ring in a race": (lambda: waiting("hedgehogs"), 3, has_moved),
    "a table with a new game": (
        lambda: TABLE | {"games/echo.py": family.own_game(0)},
        GO,
        shows_the_seats,
    ),
    "a table in a hunt": (lambda: TABLE | waiting("eggs"), GO, has_moved),
}


@pytest.mark.parametrize("start", STARTS)
def test_a_short_tap_counts_from_the_moment_that_the_lights_invite_it(image, start):
    def invitation_ms():
        board.run_until(lambda: invites(board, button), limit_ms=5000, step_ms=1)
        return board.now_ms

    def is_lost(board):
        if not invites(board, button):
            return False
        board.tap(button, SHORT_TAP_MS)
        board.skip(600)
        return not has_counted(board)

    make_files, button, has_counted = STARTS[start]
    files = make_files()
    board = wired(Rig(image), files.get(settings.FILE, b""))
    board.put_files(files)
    if VOICE_FILE in files:
        board.fit_oled()
    first_ms = in_a_copy(invitation_ms)
    moments_ms = sorted([500, *(first_ms + ms for ms in (0.5, 10, *range(23, 600, 41)))])

    lost = at_each_moment(lambda: board, moments_ms, is_lost)

    assert [round(ms - first_ms) for ms, it in zip(moments_ms, lost, strict=True) if it] == []
