"""Takes the figures at each stop of a tour."""

import itertools

from leafring.api.backstage import LEAVE_MS
from leafring.board import FRAME_MS, GO
from leafring_dev.benchmark.bench import Bench
from leafring_dev.benchmark.figures import BoardFigures, Press
from leafring_dev.benchmark.presses import own_lights_ms, throughout_a_frame
from leafring_dev.rig import in_a_copy

_EVEN_PRESSES = 3  # At each stop, with the screen and without.
_GOLDEN_RATIO = 0.618034  # Its multiples spread evenly over a frame, however many are taken.
_WATCH_MS = 13 * FRAME_MS  # Takes in one search for a screen.
_SCREEN_ROUND_MS = 2100  # Takes in one repeat of its picture.
_SLOW_TAP_MS = 120  # GO's tick is over by then.
_STRAY_TILE = 10  # No tour presses it at such a moment.
_LOADING_FRAMES = 10  # From a tap until the game is loaded, saved and collected.


class Sampler:
    def __init__(self, board: Bench, figures: BoardFigures) -> None:
        self.board = board
        self._figures = figures
        self._phases = (n * _GOLDEN_RATIO % 1 for n in itertools.count(1))

    def waiting(self, place: str) -> None:
        """What the board costs while it waits here."""
        busy_percent, frame_bytes, free_kb = self.board.costs(_WATCH_MS)
        self._figures.busy_percent.append((busy_percent, place))
        self._figures.frame_bytes.append((frame_bytes, place))
        self._figures.free_kb.append((free_kb, place))

    def waiting_with_a_screen(self, place: str) -> None:
        board = self.board

        def watch() -> tuple[float, float, float, float]:
            oled = board.fit_oled()
            board.hurry(400)
            board.run_until(lambda: oled.picture)
            board.run(FRAME_MS)
            return board.take_longest_gap_ms(), *board.costs(_SCREEN_ROUND_MS)

        figures = self._figures
        kinds = figures.gaps_ms, figures.busy_percent, figures.frame_bytes, figures.free_kb
        for readings, value in zip(kinds, in_a_copy(watch), strict=True):
            readings.append((value, place))

    def weigh_the_screen(self, place: str) -> None:
        """What the repeats of its picture add, which are too rare for `waiting` to meet."""
        board = self.board

        def without() -> float:
            assert board.screen
            board.screen.unplug()
            return board.busy_percent(_SCREEN_ROUND_MS)

        if board.screen:
            percent = in_a_copy(lambda: board.busy_percent(_SCREEN_ROUND_MS)) - in_a_copy(without)
            self._figures.screen_percent.append((percent, place))

    def stray(self, place: str, over_ms: float, count: int) -> None:
        """Where the buttons have lights, times so many contacts on copies of the board."""
        if "buttons" in self.board.chains:
            moments_ms = [over_ms * number / count for number in range(count)]
            times_ms = own_lights_ms(self.board, _STRAY_TILE, moments_ms)
            self._figures.stray_ms += [(ms, place) for ms in times_ms]

    def stray_as_a_frame_is_sent(self) -> None:
        board = self.board
        board.next_frame()
        board.run(board.frames[-1].started_ms + FRAME_MS - 1.2 - board.now_ms)
        self.stray("as a frame is sent", 2, 50)

    def time_press(self, place: str, button: int) -> None:
        """On copies of the board, with the screen at rest and while it is drawn or sent."""
        board = self.board

        def timed(screen: bool, phases: list[float]) -> list[Press]:
            board.await_speech()
            if screen:
                board.await_screens_round()
            times_ms = throughout_a_frame(board, button, phases)
            return [
                Press(place, *ms, screen, board.speaking, not n) for n, ms in enumerate(times_ms)
            ]

        phases = [0, *sorted(itertools.islice(self._phases, _EVEN_PRESSES))]
        self._figures.presses += in_a_copy(lambda: timed(False, phases))
        self._figures.presses += in_a_copy(lambda: timed(True, phases))

    def count_cache_misses(self, button: int) -> None:
        self._figures.cache_misses.append(self.board.cache_misses(button))

    def tap(self, place: str, button: int, then_ms: int) -> None:
        self.board.tap(button)
        self.watch(place, then_ms)

    def move(self, place: str, button: int, then_ms: int) -> None:
        """A timed press that makes a move, which is saved."""
        board, figures = self.board, self._figures
        self.time_press(place, button)
        erases, pages = board.writes.erases, board.writes.pages
        if button == GO:
            board.press(GO)
            board.run(_SLOW_TAP_MS)
            board.await_look()  # The worst moment, since no interrupt tells of a release.
            board.release(GO)
            figures.let_go_ms.append((in_a_copy(board.await_answer) - board.now_ms, place))
        else:
            board.tap(button)
        self.stray(place, 3 * FRAME_MS, 8)
        self.watch(place, then_ms)
        assert board.writes.pages > pages, f"{place}: nothing was saved"
        figures.saves += 1
        figures.erases += board.writes.erases - erases
        figures.pages += board.writes.pages - pages

    def load(self, place: str, then_ms: int) -> None:
        """A tap on GO that has another app loaded."""
        self.board.tap(GO)
        self.stray(place, 20 * FRAME_MS, 16)
        for _ in range(_LOADING_FRAMES):
            self.board.next_frame()
        self._figures.loading_ms.append((self.board.take_longest_gap_ms(), place))
        self.watch(place, then_ms)

    def leave(self) -> None:
        self.board.press(GO)
        self.board.await_answer()
        self.watch("holding GO to leave", LEAVE_MS - 500)
        self.standstill("leaving for the lobby", 1500)
        self.board.release(GO)
        self.watch("the lobby", 900)

    def standstill(self, place: str, within_ms: int) -> None:
        """The lights stand still while the next app is loaded, or the settings are stored."""
        self.board.hurry(within_ms)
        self._figures.loading_ms.append((self.board.take_longest_gap_ms(), place))

    def watch(self, place: str, ms: int) -> None:
        self.board.hurry(ms)
        self._figures.gaps_ms.append((self.board.take_longest_gap_ms(), place))
