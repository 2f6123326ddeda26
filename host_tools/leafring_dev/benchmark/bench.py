"""An emulated board with the instruments that the benchmark reads."""

from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path

from rp2040py import sio

from leafring.board import FRAME_MS
from leafring_dev.rig import Rig, in_a_copy
from leafring_dev.rig.clock import CYCLE_NS
from leafring_dev.rig.flash import count_writes
from leafring_dev.rig.flash_cache import FlashCache
from leafring_dev.rig.heap_meter import free_after_collecting, in_use
from leafring_dev.rig.oled import EmulatedOled

_CYCLES_PER_MS = 1_000_000 // CYCLE_NS
_STRIDE_MS = 240  # The console counts at most 250 ms for one step.
_ASKS_AGAIN_MS = 12_000  # A board that waits so long has repeated its question.


class Bench(Rig):
    def __init__(self, image: Path, files: Mapping[str, bytes]) -> None:
        super().__init__(image)
        self.put_files(files)
        self.writes = count_writes(self.chip)
        self.screen: EmulatedOled | None = None  # One that stays on throughout.
        self.looks_ms: list[float] = []  # When the processor has read the buttons' pins.
        read = self.chip.sio.read_uint32

        def read_and_note(offset: int) -> float:
            if offset == sio.GPIO_IN:
                self.looks_ms.append(self.now_ms)
            return read(offset)

        self.chip.sio.read_uint32 = read_and_note  # type: ignore[method-assign]

    def await_look(self) -> None:
        """Stops just after the next look at the buttons: the worst moment for a press."""
        seen = len(self.looks_ms)
        self.run_until(lambda: len(self.looks_ms) > seen, step_ms=0.02)

    def await_answer(self) -> float:
        """When the next sound has begun, and the frame that went out with it is on the LEDs."""
        edges_ns, seen = self.piezo.edges_ns, len(self.piezo.edges_ns)
        self.run_until(lambda: len(edges_ns) > seen)
        chains = self.chains.values()
        self.run_until(lambda: not any(chain.edges_ns for chain in chains))
        return max(edges_ns[seen] / 1e6, *(chain.frames[-1].latched_ms for chain in chains))

    @property
    def has_voice(self) -> bool:
        return hasattr(self, "voice")

    @property
    def speaking(self) -> bool:
        return self.has_voice and self.voice.streaming

    def await_speech(self) -> None:
        """On a board with a voice, until it says something or asks again."""
        for _ in range(0, _ASKS_AGAIN_MS, _STRIDE_MS):
            if self.speaking or not self.has_voice:
                return
            self.hurry(_STRIDE_MS)

    def await_screens_round(self) -> None:
        """Fits a screen where there is none, and stops as it is next drawn or sent."""
        oled = self.screen or self.fit_oled()
        taken = oled.bytes_taken
        while oled.bytes_taken == taken:
            self.hurry(1)
            self.run(2)

    def hurry(self, ms: int) -> None:
        """Plays on, with the firmware's clock put forward just before each frame is due.

        Unlike `skip`, this leaves the gaps between the frames on the wire as they would be.
        """
        for _ in range(0, ms, _STRIDE_MS):
            self.run(max(0, self.looks_ms[-1] + FRAME_MS - 1.1 - self.now_ms))
            self.counter_ms += _STRIDE_MS - FRAME_MS
            self.next_frame()

    def take_longest_gap_ms(self) -> float:
        """Between two frames, since this was last asked."""
        gaps_ms = [b.latched_ms - a.latched_ms for a, b in pairwise(self.frames)]
        del self.frames[:-1]
        return max(gaps_ms, default=0)

    def busy_percent(self, ms: float) -> float:
        """The share of the cycles in which the processor runs instructions."""
        cycles = self.chip.core.cycles
        self.run(ms)
        return float(100 * (self.chip.core.cycles - cycles) / (ms * _CYCLES_PER_MS))

    def cache_misses(self, button: int) -> tuple[int, int]:
        """In a modelled cache: those of a steady frame, and those up to a press's first light."""

        def count() -> tuple[int, int]:
            cache = FlashCache(self.chip)
            self.await_look()
            self.run(FRAME_MS / 2)
            self._clock.trace(FRAME_MS, cache.note_instruction)  # Warms it.
            cache.misses = 0
            self._clock.trace(FRAME_MS, cache.note_instruction)
            in_a_frame, cache.misses = cache.misses, 0
            self.press(button)
            while not self.ring.edges_ns:
                self._clock.trace(0.01, cache.note_instruction)
            return in_a_frame, cache.misses

        return in_a_copy(count)

    def costs(self, ms: float) -> tuple[float, float, float]:
        """Over this time: the busy percentage, the bytes that a frame allocates, and the free kB.

        The heap is read after a collection, and the time has no round of the screen's in it. Needs
        `HEAP_METER`.
        """

        def measure() -> tuple[float, float, float]:
            self.await_speech()
            self.next_frame()
            taken = self.screen and self.screen.bytes_taken
            used, seen = in_use(self), len(self.frames)
            busy_percent = self.busy_percent(ms)
            if self.screen and self.screen.bytes_taken != taken:
                return measure()
            frame_bytes = (in_use(self) - used) / (len(self.frames) - seen)
            return busy_percent, frame_bytes, free_after_collecting(self) / 1000

        return in_a_copy(measure)

    def free_kb(self) -> float:
        """After a collection, which the board itself is spared. Needs `HEAP_METER`."""
        return in_a_copy(lambda: free_after_collecting(self) / 1000)
