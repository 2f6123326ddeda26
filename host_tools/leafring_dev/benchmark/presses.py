"""Times presses at the pins, each on a copy of the board, against a copy that nobody touches."""

from collections.abc import Iterable, Sequence
from functools import partial
from operator import sub

from leafring.board import FRAME_MS
from leafring_dev.benchmark.bench import Bench
from leafring_dev.rig import Frame, Rig, at_each_moment, in_a_copy

_VISIBLE = 4  # Out of 255. A smaller change may be an animation's rounding.
_TOUCHED = 16  # Out of 255: the least that a contact changes its button's own light.
_UNTOUCHED_MS = 5 * FRAME_MS  # Takes in the last press of a frame, and even a slow answer.
_NEAR_MS = 1.25 * FRAME_MS  # Takes in the frame before a moment, and the one after.


def throughout_a_frame(
    board: Bench, button: int, phases: Sequence[float]
) -> list[tuple[float, float]]:
    """To the first light and to the answer, for a press at each of these rising shares of a frame.

    A share of 0 is the worst moment, just after the processor has looked at the buttons.
    """
    board.await_look()
    start_ms, times_ms = board.now_ms, []
    untouched = in_a_copy(partial(_left_alone, board))
    for phase in phases:
        board.run(max(0, start_ms + phase * FRAME_MS - board.now_ms))
        times_ms.append(in_a_copy(partial(_timed, board, button, untouched)))
    return times_ms


def own_lights_ms(board: Bench, button: int, moments_ms: Iterable[float]) -> list[float]:
    """To the button's own light, for a contact at each of these rising times from now."""

    def timed(board: Rig) -> float:
        frames, pressed_ms = board.chains["buttons"].frames, board.now_ms

        def lit() -> bool:
            changes = map(sub, frames[-1].pixels[button], frames[-2].pixels[button])
            return frames[-1].started_ms > pressed_ms and max(map(abs, changes)) >= _TOUCHED

        board.press(button)
        board.run_until(lit)
        return frames[-1].latched_ms - pressed_ms

    return in_a_copy(lambda: at_each_moment(lambda: board, moments_ms, timed))


def differs(frame: Frame, untouched: Sequence[Frame]) -> bool:
    """A press brings a frame forward, so one that lies between its neighbours shows nothing new."""
    near = [other for other in untouched if abs(other.latched_ms - frame.latched_ms) < _NEAR_MS]
    for led, pixel in enumerate(frame.pixels):
        for channel, value in enumerate(pixel):
            usual = [other.pixels[led][channel] for other in near]
            if not min(usual) - _VISIBLE < value < max(usual) + _VISIBLE:
                return True
    return False


def _left_alone(board: Bench) -> dict[str, list[Frame]]:
    since_ms, edges = board.now_ms, len(board.piezo.edges_ns)
    board.run(_UNTOUCHED_MS)
    assert len(board.piezo.edges_ns) == edges, "A tune is playing, which would pass for the answer"
    return _frames_since(board, since_ms)


def _timed(board: Bench, button: int, untouched: dict[str, list[Frame]]) -> tuple[float, float]:
    pressed_ms = board.now_ms
    board.press(button)
    answered_ms = board.await_answer()
    lights_ms = [
        frame.latched_ms
        for band, frames in _frames_since(board, pressed_ms).items()
        for frame in frames
        if differs(frame, untouched[band])
    ]
    assert lights_ms, "The press changed no light"
    return min(lights_ms) - pressed_ms, answered_ms - pressed_ms


def _frames_since(board: Bench, ms: float) -> dict[str, list[Frame]]:
    return {
        band: [frame for frame in chain.frames if frame.latched_ms > ms]
        for band, chain in board.chains.items()
    }
