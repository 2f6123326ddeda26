"""GO's wire lies beside that of the buttons' lights, and picks up its edges."""

import pytest

from leafring import settings
from leafring.board import FRAME_MS, GO
from leafring.storage import settings_file
from leafring.words import VOICE_FILE
from leafring.words.voice import BRIEF
from leafring_dev.rig import Rig
from leafring_host import saved
from support.chip import TABLE_BUILD, TWINS, await_picture, flip, into_lobby, wired
from support.chip_restart import waiting
from support.chip_voice import PACK, assert_has_no_gap, await_speech, line, listen_for
from support.screens import drawn

DIP_NS = 2000


def dip_go_in_each_frame(board):
    """Returns the times of the dips, which grow as it runs."""

    def on_edge(*_):
        if len(board.chains["buttons"].edges_ns) == 100:
            dips_ms.append(board.now_ms)
            board.press(GO)
            end.schedule(DIP_NS)

    dips_ms, end = [], board.chip.clock.create_alarm(lambda: board.release(GO))
    board.chip.gpio[settings_file.read(TABLE_BUILD)[0].button_lights_pin].add_listener(on_edge)
    return dips_ms


def test_a_dip_in_every_frame_leaves_play_speech_and_the_screen_as_on_a_clean_wire(image):
    board = wired(Rig(image), TABLE_BUILD)
    board.put_files({settings.FILE: TABLE_BUILD, VOICE_FILE: PACK} | waiting("hedgehogs"))
    oled, dips_ms = board.fit_oled(), dip_go_in_each_frame(board)
    await_speech(into_lobby(board))
    dips_ms.clear()

    board.run(25 * FRAME_MS)

    assert len(dips_ms) == pytest.approx(25, abs=1)
    assert_has_no_gap(listen_for(board, line(BRIEF, "find", "Raspberry", "butterfly")))
    await_picture(board, oled, drawn(("Raspberry, find", "raspberry", "butterfly"))[0])
    assert flip(board, 0) in TWINS
    assert saved.read(board.files()).match.moves == 1
