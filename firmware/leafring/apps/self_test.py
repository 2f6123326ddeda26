"""Learns the board's wiring from presses alone, and points out a button that does not work.

It asks for GO first. That then means "right" and any other button "change it", which is enough to
put each band in order. The lights then lead round the tiles. docs/troubleshooting.md has the steps.
"""

from leafring.api import GO, GREEN, ORANGE, RED, TILES, WHITE, Band, Line, Script, Stage
from leafring.api.backstage import Backstage
from leafring.api.tunes import HAPPY, LEAVE, NO, NOTES, TICK, YES
from leafring.apps import opening
from leafring.board import LEDS_PER_TILE, TILE_COUNT, hour
from leafring.compat import Any, App, Callable, Sequence, const
from leafring.settings import Settings
from leafring.storage import settings_file
from leafring.storage.saves import Progress

# fmt: off
_PINS = ("pins, such as GP2",)
_PLACE = ("GO, or a tile by its hour",)
_IF_SO = " Press the middle button. If not, press another."
_CHECK = "Check the wires."
BEGINS = Line("Self-test: white lights and five notes", "Self-test", key="test-ring",
              spoken="This is the self-test.")
FIND_GO = Line("Self-test: press GO", "Press GO", key="test-go", spoken="Press the middle button.")
ALL_RED = Line("Self-test: press a tile until the whole circle is red, and then GO",
               "All red? GO", key="test-red", spoken="Red?" + _IF_SO)
ALL_GREEN = Line("Self-test: press a tile until the circle is green, and then GO",
                 "All green? GO", key="test-green", spoken="Green?" + _IF_SO)
CLOCKWISE = Line("Self-test: press a tile until the light runs clockwise, and then GO",
                 "Clockwise? GO", key="test-clockwise", spoken="Clockwise?" + _IF_SO)
AT_THE_TOP = Line("Self-test: press a tile until the light is at the top, and then GO",
                  "At the top? GO", key="test-top", spoken="At the top?" + _IF_SO)
FIND_TILE = Line("Self-test: press the tile at the white light", "Follow the light",
                 key="test-to-press", spoken="Follow the light.")
KEEP = Line("Self-test: to store this wiring, hold the tiles at 12 and 3 o'clock",
            "Hold 12 and 3", key="test-keep", spoken="Hold twelve and three.")
PASSED = Line("Self-test: every button works", "All buttons work", key="test-passed",
              spoken="All the buttons work.")
STUCK = Line("Self-test: stuck down: {0:and}", "Button stuck", key="test-stuck", fields=_PINS,
             spoken="A button is stuck.")
DEAD = Line("Self-test: nothing from {0}. Check both of its wires", "Wire loose?",
            key="test-dead", fields=_PLACE, spoken=_CHECK)
DOUBLED = Line("Self-test: {0} acts as another button too. Check that no wires touch",
               "Wires touch?", key="test-doubled", fields=_PLACE, spoken=_CHECK)
NOISY = Line("Self-test: noise on {0:and}. Keep such a wire away from those of the lights",
             "Noisy wire", key="test-noisy", fields=_PINS, spoken=_CHECK)
HOUR = Line("{0} o'clock", key="hour", fields=("hour",))
# fmt: on

_LET_GO_MS = const(5000)  # A button that is down for this long after power-on is stuck.
_NOTES_MS = const(1500)
_HOLD_MS = const(1500)
_DEAD_MS = const(10_000)
_LAP_MS = const(3000)
_CALM_MS = const(200)  # After another colour order, whose flash the console's filter cannot see.
_NOISY_DIPS = const(5)  # During the notes, with no press.
# The games start after so long with no press, so long in all, or so many wrong presses.
_QUIET_MS = const(60_000)
_LONGEST_MS = const(300_000)
_MOST_SLIPS = const(8)

# The colour orders. Those of one group show red alike.
_ORDERS = (("GRB", "BRG"), ("RGB", "RBG"), ("GBR", "BGR"), ("GRBW",), ("RGBW",))


def run(
    back: Backstage,
    progress: Progress,
    held: int = 1 << GO,
    lay_out: Callable[[Settings], None] = lambda _settings: None,
    dips: Sequence[int] = (),
) -> App:
    """The shell tells which buttons were `held` at power-on, and counts each one's `dips`.

    `lay_out` has its lights and buttons follow other settings.
    """
    test = SelfTest(back, progress, held, lay_out)
    yield None
    yield from test.run(dips)
    lay_out(back.settings)
    return opening(progress)


class SelfTest:
    """A mask has a bit for each pin, as the settings had them. A `place` is where a button is."""

    def __init__(
        self, back: Backstage, progress: Progress, held: int, lay_out: Callable[[Settings], None]
    ) -> None:
        self._back, self._progress, self._lay_out = back, progress, lay_out
        self._stage = stage = Stage(back)
        self._stored = settings_file.load(progress)  # After a safe start, these are not in force.
        self._draft = Settings()
        for key, value in back.settings.__dict__.items():
            setattr(self._draft, key, value)
        self._pins = back.settings.tile_pins + [back.settings.go_pin]
        self._known: list[int] = []  # The bit of GO, and then those of the tiles.
        self._held, self._noisy, self._slips = held, 0, 0
        self._keys: list[str] = []  # Of the bands' settings.
        # Each returns by how many to go on. The bands come as they follow on a shared chain.
        self._questions: list[Any] = [(self._find, GO)]
        for band, name in ((stage.buttons, "button"), (stage.ring, "ring"), (stage.path, "path")):
            if band.fitted:
                order = "colour_order" if band is stage.ring else name + "_colour_order"
                keys = order, order, name + "_direction", name + "_rotation"
                self._keys += keys[1:]
                for line, key in zip((ALL_RED, ALL_GREEN, CLOCKWISE, AT_THE_TOP), keys):
                    self._questions.append((self._adjust, band, line, key))
        self._questions += [(self._find, tile) for tile in TILES] + [(self._confirm,)]

    def run(self, dips: Sequence[int]) -> Script[None]:
        stage, held = self._stage, self._held
        stage.say(BEGINS)
        self._fill(WHITE)
        stage.ring.set(0, WHITE, 80)  # The top, as far as the board knows.
        while self._back.down & held == held:
            if stage.ms >= _LET_GO_MS:
                stage.say(STUCK, self._names(held))
                stage.sound(NO)
                yield from stage.wait(_HOLD_MS, exact=True)
                return
            yield 500
        # Until the voice has spoken, and the contact has stopped bouncing.
        yield from stage.wait(max(1800 - stage.ms, 300), exact=True)
        stage.sound([(NOTES[note], 300) for note in range(0, 10, 2)])
        before = list(dips)
        yield from stage.wait(_NOTES_MS, exact=True)
        for button, count in enumerate(before if self._back.quiet_ms > _NOTES_MS else ()):
            self._noisy |= (dips[button] - count >= _NOISY_DIPS) << button
        self._held, at = self._back.down, 0
        while at < len(self._questions):
            if self._is_over():
                stage.sound(LEAVE)
                return
            ask, *arguments = self._questions[at]
            step = yield from ask(*arguments)
            at = max(at + step, 0)
            stage.sound(YES if step > 0 else NO)
        yield from self._finish()

    def _is_over(self) -> bool:
        is_late = self._back.quiet_ms >= _QUIET_MS or self._stage.ms >= _LONGEST_MS
        return is_late or self._slips >= _MOST_SLIPS

    def _await_hand(self, within_ms: int) -> Script[int]:
        """The buttons under a hand as it lifts, negative where it holds on, and 0 with no hand."""
        stage, back, hand = self._stage, self._back, 0
        end = stage.ms + within_ms
        while True:
            self._held &= back.down  # These count for nothing until they are let go.
            down = back.down & ~self._held
            if down and not hand:
                end = stage.ms + _HOLD_MS
            hand |= down
            if stage.ms >= end or (hand and not down):
                self._held |= down
                return -hand if down else hand
            yield end - stage.ms

    def _find(self, place: int) -> Script[int]:
        stage, known = self._stage, self._known
        del known[0 if place == GO else place + 1 :]
        stage.say(FIND_GO if place == GO else FIND_TILE)
        colour, hand = WHITE, 0
        while not self._is_over():
            self._show_known(hand, RED)
            self._mark(place, colour, 100, 55)
            hand = yield from self._await_hand(_DEAD_MS)
            if hand < 0:
                return -1
            if hand and not (hand & hand - 1 or hand in known):
                known.append(hand)
                return 1
            colour, name = RED, "GO" if place == GO else HOUR(hour(place))
            if hand:
                self._slips += 1
                stage.sound(NO)
            if self._held and not hand:
                stage.say(STUCK, self._names(self._held))
            else:
                stage.say(DOUBLED if hand else DEAD, name)
        return 0

    def _adjust(self, band: Band, line: Line, key: str) -> Script[int]:
        stage, draft = self._stage, self._draft
        count = TILE_COUNT * (1 if band is stage.buttons else LEDS_PER_TILE)
        stage.say(line)
        while not self._is_over():
            stage.clear()
            if line is CLOCKWISE:
                head = stage.ms * count // _LAP_MS
                band.set(head % count, WHITE)
                band.set((head - 1) % count, WHITE, 45)
            elif line is AT_THE_TOP:
                band.set(0, WHITE)
            else:
                band.fill(RED if line is ALL_RED else GREEN, 60)
            hand = yield from self._await_hand(_LAP_MS // count if line is CLOCKWISE else _DEAD_MS)
            if hand < 0 or hand == self._known[0]:
                return -1 if hand < 0 else 1
            if hand:
                setattr(draft, key, self._next_value(line, key, count))
                self._lay_out(draft)
                stage.sound(TICK)
                # Laying out is enough work for one step.
                yield from stage.wait(_CALM_MS if line in (ALL_RED, ALL_GREEN) else 1, exact=True)
        return 0

    def _next_value(self, line: Line, key: str, count: int) -> object:
        value = getattr(self._draft, key)
        if line is CLOCKWISE:
            return "anticlockwise" if value == "clockwise" else "clockwise"
        if line is AT_THE_TOP:  # The light steps clockwise.
            direction = getattr(self._draft, key.replace("rotation", "direction"))
            return (value + (1 if direction == "clockwise" else -1)) % count
        at, orders = next(each for each in enumerate(_ORDERS) if value in each[1])
        if line is ALL_RED:
            return _ORDERS[(at + 1) % len(_ORDERS)][0]
        return orders[orders.index(value) - 1]

    def _confirm(self) -> Script[int]:
        """No light shows the two tiles. So a child who has followed the lights stores nothing.

        Nor does somebody who has left the board turned or mirrored, and who then begins again.
        """
        if all(value == getattr(self._stored, key) for key, value in self._learned()):
            return 1
        self._stage.say(KEEP)
        self._fill(ORANGE)
        hand = yield from self._await_hand(_QUIET_MS)
        if hand == -(self._known[1] | self._known[4]):
            return 1
        self._slips += 1
        if hand == self._known[1] | self._known[4]:  # Let go too soon.
            return 0
        return -1 if -hand in self._known else -len(self._questions)

    def _learned(self) -> list[tuple[str, object]]:
        pins = [pin for bit in self._known for pin in self._pins_of(bit)]
        lights = [(key, getattr(self._draft, key)) for key in self._keys]
        return [("tile_pins", pins[1:]), ("go_pin", pins[0])] + lights

    def _finish(self) -> Script[None]:
        stage = self._stage
        self._show_known(self._noisy, ORANGE)
        for key, value in self._learned():
            setattr(self._back.settings, key, value)
            if value != getattr(self._stored, key):
                yield None
                settings_file.put(self._progress, key, value)
        self._back.begin_lull()  # The file is written once, so a power cut leaves all or nothing.
        stage.say(NOISY if self._noisy else PASSED, self._names(self._noisy))
        stage.sound(NO if self._noisy else HAPPY)
        yield from stage.wait(_DEAD_MS if self._noisy else 2000, exact=True)

    def _pins_of(self, mask: int) -> list[int]:
        return [pin for button, pin in enumerate(self._pins) if mask >> button & 1]

    def _names(self, mask: int) -> list[str]:
        return [f"GP{pin}" for pin in self._pins_of(mask)]

    def _fill(self, colour: int) -> None:
        for band in self._stage._bands:
            band.fill(colour, 50 if band.fitted else 0)

    def _show_known(self, faulty: int, colour: int) -> None:
        self._stage.clear()
        for at, bit in enumerate(self._known):
            if at or bit & faulty:
                self._mark(at - 1 if at else GO, colour if bit & faulty else GREEN, 45, 45)

    def _mark(self, place: int, colour: int, level: int, pulse: int) -> None:
        """On its own light, and on the ring: at a tile's LED, and for GO at all those between."""
        stage = self._stage
        if stage.buttons.fitted:
            stage.buttons.set(place, colour, level, pulse)
        for tile in TILES if place == GO else (place,):
            stage.ring.set(tile * LEDS_PER_TILE + (place == GO), colour, level, pulse)
