"""The voice's pin."""

import numpy as np
import pytest
from rp2040py.peripherals import dma

from leafring import settings
from leafring.api import ORCHARD, Line
from leafring.api.seats import FAIR_COMPUTER, PERSON, SEATS
from leafring.board import FRAME_MS, GO
from leafring.pico.chip import DMA_TIMER
from leafring.storage import crash_log
from leafring.words import VOICE_FILE as FILE
from leafring.words.voice import BLOCK_BYTES, BLOCK_SAMPLES, BRIEF, FULL
from leafring_dev.rig import CAN_COPY, CTRL_C, Rig, at_each_moment, in_a_copy
from leafring_dev.rig.flash import count_writes
from leafring_dev.rig.heap_meter import HEAP_METER, free_after_collecting, in_use
from leafring_host import saved
from leafring_host.voices import pack_file
from support.chip import into_lobby, wired
from support.chip_pauses import DROWSY, LISTING, TRAP, await_the_sign, fall_asleep, loaded_modules
from support.chip_restart import restarted, waiting
from support.chip_voice import (
    MIDDLE,
    PACK,
    as_a_plain_pico,
    assert_has_no_gap,
    await_speech,
    has_steady_supply,
    heard,
    let_it_speak,
    line,
    listen_for,
    steepest,
)

WIRING = b"voice_pin = 22\noled = none\n"
FIRST_LIGHT_MS, ANSWER_MS = 4.8, 45  # Within the limits in docs/speed.md.
WANTED = ORCHARD[saved.dealt("hedgehogs", [PERSON, PERSON]).position.wanted()].name
QUESTION = (BRIEF, "find", SEATS[0], WANTED)
CTRL_D = b"\x04"
# Writing the file that spreads the wear always takes an erase.
WEAR_AT_EVERY_SAVE = """
from leafring.pico.drivers.flash import UninterruptedFlash
write = UninterruptedFlash.write
def worn(self, name, data):
    write(self, name, data)
    self.wear_due = True
UninterruptedFlash.write = worn
"""


def resumed(image):
    board = wired(as_a_plain_pico(Rig(image)), WIRING)
    files = {settings.FILE: WIRING, FILE: PACK, "boot.py": HEAP_METER.encode()}
    board.put_files(files | waiting("hedgehogs"))
    return into_lobby(board)


@pytest.fixture(scope="session" if CAN_COPY else "function")
def asking(image):
    """A board that has resumed a race, and has just begun to ask for a picture."""
    return await_speech(resumed(image))


def assert_sank_with_no_step(board):
    """From wherever the voice was: the last step is no larger than the speech's own."""
    steps = np.abs(np.diff(heard(board)[1]))
    *earlier, last = steps[steps > 1]
    assert last <= max(earlier) < MIDDLE
    assert board.voice.level == 0
    assert not board.voice.streaming


def test_the_first_words_rise_from_low_with_no_step_and_are_the_packs_own(asking):
    times_ms = listen_for(asking, line(*QUESTION))

    assert_has_no_gap(times_ms)
    all_ms, levels = heard(asking)
    rise = levels[all_ms < times_ms[0]]
    assert (rise[0], rise[-1], np.diff(rise).max()) == (0, MIDDLE, 1)
    assert asking.voice.level == 0.5
    assert not asking.voice.streaming
    assert not [tone for tone in asking.piezo.tones() if tone.ended_ms > times_ms[0]]


def test_a_computers_move_is_saved_with_an_erase_while_the_sentence_goes_on_unbroken(asking):
    files = waiting("hedgehogs", [FAIR_COMPUTER, PERSON])
    files[settings.FILE] = WIRING + b"pace = quick"
    restarted_ms = asking.now_ms
    board = await_speech(restarted(asking, files, WEAR_AT_EVERY_SAVE))
    writes, sentence = count_writes(board.chip, slowly=True), line(FULL, "looks-for", *QUESTION[2:])

    board.run_until(lambda: board.skip(50) or writes.pages, limit_ms=3000)
    board.run(10 * FRAME_MS)
    saved_ms = board.now_ms

    assert writes.erases
    assert saved.read(board.files()).match.moves == 1
    times_ms = listen_for(board, sentence, restarted_ms)
    assert times_ms[-1] > saved_ms
    assert_has_no_gap(times_ms)


def test_collections_of_the_heap_leave_the_sentence_unbroken(asking):
    for _ in range(5):
        free_after_collecting(asking)
        asking.run(FRAME_MS)

    assert asking.voice.streaming
    assert_has_no_gap(listen_for(asking, line(*QUESTION)))


def test_the_voice_outlasts_a_standstill_of_150_ms(asking):
    asking.next_frame()
    asking.run(FRAME_MS - 2)

    asking.stall(150)

    assert_has_no_gap(listen_for(asking, line(*QUESTION)))


def test_after_a_longer_standstill_it_goes_on_where_it_was_and_has_repeated_nothing(asking):
    asking.stall(700)

    gaps_ms = np.diff(listen_for(asking, line(*QUESTION)[: 40 * BLOCK_SAMPLES]))

    assert (gaps_ms > 1).sum() == 1


def test_a_frame_allocates_nothing_while_it_speaks(asking):
    listen_for(asking, line(*QUESTION))
    await_speech(asking, limit_ms=10_000)  # It asks again, with no animation under way.
    before = in_use(asking)

    asking.run(3 * FRAME_MS)
    let_it_speak(asking, 1000)  # Into a later clip.

    assert asking.voice.streaming
    assert in_use(asking) <= before, "the list of clips may shrink"


@pytest.mark.skipif(not CAN_COPY, reason="It looks ahead in a copy of the process.")
def test_no_press_waits_for_a_sentence_to_be_put_together_or_queued(image):
    def begins_ms():
        board.run_until(lambda: board.voice.streaming, limit_ms=2000, step_ms=1)
        return board.now_ms

    def to_the_light_ms(board):
        pressed_ms = board.now_ms
        board.press(0)
        return board.next_frame().latched_ms - pressed_ms

    board = resumed(image)
    board.run(in_a_copy(begins_ms) - 30 - board.now_ms)

    assert max(at_each_moment(lambda: board, range(30), to_the_light_ms)) < FIRST_LIGHT_MS


def test_a_press_cuts_the_voice_off_at_once_and_with_no_step(asking):
    pressed_ms = asking.now_ms

    asking.tap(0, hold_ms=150)

    assert steepest(asking, pressed_ms) > 1
    assert steepest(asking, pressed_ms + ANSWER_MS) <= 1
    assert asking.voice.level == 0.5
    assert asking.piezo.tones(pressed_ms)


@pytest.mark.parametrize(("volume", "gain"), [(1, 112), (3, 448)])
def test_the_loudness_follows_the_volume(asking, volume, gain):
    board = await_speech(restarted(asking, {settings.FILE: WIRING + b"volume = %d" % volume}))

    assert_has_no_gap(listen_for(board, line(*QUESTION, gain=gain)))


def test_a_burst_of_ctrl_c_in_the_middle_of_a_word_leaves_the_pin_low_with_no_pop(asking):
    since_ms = asking.now_ms

    for _ in range(30):
        asking.serial.send(CTRL_C)
        asking.run(0.1 if asking.now_ms < since_ms + 2 else 5)
    asking.run(20)

    assert asking.serial.received.endswith(b">>> ")
    assert_sank_with_no_step(asking)
    assert steepest(asking, since_ms + 10) == 1
    assert asking.voice.driven_low


def test_the_regulator_is_kept_from_rippling_for_as_long_as_the_voice_is_open(asking):
    assert has_steady_supply(asking)

    asking.interrupt()

    assert not has_steady_supply(asking)


def test_a_pico_w_with_the_picos_micropython_speaks_and_leaves_its_radio_off(image):
    board = wired(Rig(image), WIRING)
    board.put_files({settings.FILE: WIRING, FILE: PACK})

    await_speech(into_lobby(board))

    assert not has_steady_supply(board)


def test_it_speaks_and_stops_on_a_chip_that_keeps_its_address_through_a_null_trigger(asking):
    """The data sheet does not say whether the 0 is stored."""

    def ignore_null_triggers(channel):
        write = channel.write_uint32
        channel.write_uint32 = lambda offset, value: (
            write(offset, value) if value or offset != dma.CHN_AL3_READ_ADDR_TRIG else None
        )

    for channel in asking.chip.dma.channels:
        ignore_null_triggers(channel)

    listen_for(asking, line(*QUESTION))
    assert not asking.voice.streaming
    await_speech(asking, limit_ms=10_000)  # It asks again.
    since_ms = asking.now_ms
    asking.interrupt()

    assert asking.now_ms - since_ms < 100
    assert_sank_with_no_step(asking)


def test_ctrl_c_reaches_the_repl_though_the_sound_has_stuck(asking):
    asking.chip.write_uint32(DMA_TIMER, 0)
    asking.run(FRAME_MS)
    since_ms = asking.now_ms

    assert "KeyboardInterrupt" in asking.interrupt()

    assert asking.now_ms - since_ms < 200
    assert asking.voice.driven_low


def test_a_soft_reset_leaves_the_pin_low_and_the_next_start_speaks_again(asking):
    asking.interrupt()
    assert_sank_with_no_step(asking)
    since_ms = asking.now_ms

    asking.serial.send(CTRL_D)
    asking.run(500)

    assert not heard(asking, since_ms)[1].any()
    assert_has_no_gap(listen_for(await_speech(asking), line(*QUESTION)))


def test_the_pin_sinks_with_no_pop_for_sleep_and_before_the_error_sign(asking):
    board = await_speech(restarted(asking, first=DROWSY + TRAP.format("1 // 0")))

    fall_asleep(board).run(60)

    assert_sank_with_no_step(board)

    board.tap(0)
    board.skip(800)
    board.tap(0)
    await_speech(board)
    board.tap(11)
    await_the_sign(board)

    assert_sank_with_no_step(board)
    assert board.voice.driven_low
    await_speech(board)


def test_a_board_that_hangs_lowers_the_pin_before_the_watchdog_restarts_it(asking):
    board = await_speech(restarted(asking, first=TRAP.format("while True: pass")))
    board.press(11)
    board.run(5)

    for _ in range(14):
        board.stall(500)
        board.run(2)
    board.stall(100)

    assert_sank_with_no_step(board)
    assert not board.watchdog_fired


NO_HEAP = """
from leafring.pico.drivers.audio import Audio
Audio.__init__ = lambda *_: bytearray(1_000_000)
"""
WITHOUT_A_VOICE = {
    "no pack": ({}, f"import os; os.remove({FILE!r})"),
    "a pack that is cut short": ({FILE: PACK[:300]}, ""),
    "another language": ({settings.FILE: WIRING + b"language = de"}, ""),
    "too little memory": ({}, NO_HEAP),
}


@pytest.mark.parametrize("cause", WITHOUT_A_VOICE)
def test_play_and_its_tunes_go_on_in_silence_with(asking, cause):
    board = restarted(asking, *WITHOUT_A_VOICE[cause])
    since_ms = board.now_ms
    for _ in range(12):
        board.skip(200)

    board.tap(0, hold_ms=100)

    assert board.piezo.tones(board.now_ms - 100)
    assert saved.read(board.files()).match.moves == 1
    assert not heard(board, since_ms)[1].any()
    assert crash_log.FILE not in board.files()
    assert board.serial.received == b""


def test_damage_within_a_clip_ends_the_sentence_there_with_no_noise(asking):
    board, pack = asking, pack_file.opened(PACK, "en")
    speech = pack.speech(BRIEF, Line(key="find")(*QUESTION[2:]))
    offset, blocks = speech.parts[-1]
    spoiled = offset + blocks // 2 * BLOCK_BYTES
    at = bytes(board.chip.flash).index(PACK[spoiled : spoiled + 16])
    board.chip.flash[at + 1] ^= 0x80  # The block's scale.

    times_ms = listen_for(board, line(*QUESTION)[: (blocks // 2 - blocks) * BLOCK_SAMPLES])

    board.skip(300)
    assert steepest(board, times_ms[-1] + 0.01) <= 1
    assert board.voice.level == 0.5


def test_the_self_test_speaks(asking):
    asking.press(GO)
    board = restarted(asking)
    board.release(GO)
    board.skip(500)

    assert_has_no_gap(listen_for(await_speech(board), line(BRIEF, "test-ring")))


def test_a_board_with_no_voice_pin_loads_none_of_the_voice(race):
    loaded = loaded_modules(restarted(race, first=LISTING))

    assert "leafring.games.hedgehogs" in loaded
    assert not [name for name in loaded if "voice" in name or "audio" in name]
