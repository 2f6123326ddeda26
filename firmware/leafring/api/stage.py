"""What a game plays on: the time, the questions, the lights, the tunes and the words.

A game is a script: a generator that yields None for the next frame, or the milliseconds for which
it may be left to rest. A press ends the rest sooner.
"""

from leafring.api import arguments, tunes
from leafring.api.backstage import SETTLE_MS, Backstage
from leafring.api.bands import FULL, WHITE, Band
from leafring.api.chance import Chance
from leafring.api.lines import Line, as_data
from leafring.api.match import Match
from leafring.board import BUTTON_COUNT, GO, LED_COUNT, TILE_COUNT
from leafring.compat import Any, Callable, Iterator, Script, Sequence, TypeAlias, const
from leafring.settings import PACES

Paint: TypeAlias = "Callable[[int], object] | None"  # Takes the ms since its first call.

TILES = tuple(range(TILE_COUNT))
LONGEST_MS = const(3_600_000)
SPEAK = Line(key="speak")  # Its one value is a list of names.

_OWN_WORDS = Line("{0}", "{1}", 2, key="own-words")
_HEADING_LETTERS = const(16)
_SLOW_PRESS_MS = const(2200)  # GO that is up by then was a small child's press, and no hold.
_SPEED_PERCENT = (65, 100, 140)  # At each pace.


def glow(band: Band, button: int, colour: int, best: bool = True) -> None:
    """Invites a press. The lesser glow has over a third of the light."""
    band.set(button, colour, FULL if best else 64, 75 if best else 45)


class Stage:
    def __init__(self, back: Backstage, title: str = "") -> None:
        """It goes on show at once."""
        settings = back.settings
        self.ring = self.lead = Band(LED_COUNT, True)
        self.path = Band(LED_COUNT, settings.path_lights_pin is not None)
        self.buttons = Band(BUTTON_COUNT, settings.button_lights_pin is not None)
        self.chance = Chance(back.chance._words)
        self.leaf_order = tuple(settings.leaf_order)
        self._bands = self.ring, self.path, self.buttons  # A game may overwrite the others.
        self._back, self._title, self._ms = back, title, 0
        self._match: Match | None = None
        back.stage = self

    @property
    def ms(self) -> int:
        return self._ms

    def clear(self) -> None:
        for band in self._bands:
            band.clear()
        self.lead = self.ring

    def say(self, words: str | Line, *values: object) -> None:
        """What is on show already stays, so that saying it in every frame does no harm."""
        back = self._back
        if isinstance(words, Line):
            saying = words(*values)
        else:
            fits = len(arguments.text(words, "words")) <= _HEADING_LETTERS
            names = [arguments.text(picture, "a picture's name") for picture in values]
            arguments.whole(len(names), "the number of pictures", 0, 5)
            saying = _OWN_WORDS(words, words if fits else self._title, names)
        is_on_show = saying.line is back.said.line and as_data(saying) == as_data(back.said)
        back.say(back.said if is_on_show else saying)

    def speak(self, *names: object) -> None:
        self._back.say(SPEAK(names))

    def depict(
        self, buttons: Any = None, pieces: Any = None, cards: Any = None, won: Any = None
    ) -> None:
        """Tells the page what the lights stand for. A real board ignores it."""
        if self._back.depict:
            self._back.depict(self, buttons, pieces, cards, won)

    def sound(self, tune: Sequence[tuple[int, int]]) -> None:
        wanted, notes = "a list of pairs of a pitch and a length, such as [(523, 200)]", []
        for note in arguments.several(tune, "a tune", wanted):
            hz, ms = arguments.several(note, "a tune", wanted, 2)
            hz = 0 if hz == 0 else arguments.whole(hz, "a pitch", 20, 20_000)
            notes.append((hz, arguments.whole(ms, "a note's length", 1, LONGEST_MS)))
        self._back.play(notes)

    def pressed(self) -> int | None:
        back = self._back
        press, back.press, back.listening = back.press, None, True
        return press

    def wait(self, ms: int, paint: Paint = None, *, exact: bool = False) -> Script[None]:
        percent = 100 if exact else _SPEED_PERCENT[PACES.index(self._back.settings.pace)]
        began = self._ms
        end = began - (-100 * arguments.whole(ms, "ms", 0, LONGEST_MS) // percent)
        while self._ms < end:
            if paint:
                paint((self._ms - began) * percent // 100)
            yield None if paint else end - self._ms

    def ask(
        self,
        buttons: Sequence[int],
        paint: Paint = None,
        *,
        hint: Sequence[int] | None = None,
        within_ms: int | None = None,
        quick: bool = False,
        keep: bool = False,
        meanwhile: Iterator[int | None] | None = None,
    ) -> Script[Any]:
        back, answers, began = self._back, _buttons(buttons, "buttons"), self._ms
        hinted = [each for each in _buttons(hint, "hint") if each in answers] if hint else []
        end = began + (LONGEST_MS if within_ms is None else arguments.whole(within_ms, "within_ms"))
        if meanwhile and not hasattr(meanwhile, "send"):
            arguments.refuse("meanwhile", "a call such as stage.wait(500)", meanwhile)
        settle_ms = 0 if quick else SETTLE_MS
        opens, back.settled = began + max(0 if back.settled else settle_ms, back.lull_ms), False
        if not keep:
            self.buttons.clear()
        dark, lit = self.buttons.copy(), None
        while within_ms is None or self._ms < end:
            if self._ms >= end:  # Only with no limit, where it says how long to rest.
                end = self._ms + LONGEST_MS
            press, back.listening = back.press, self._ms >= opens
            if press is not None and (press in answers or not back.listening):
                back.press = None
                is_drummed = press == GO and back.pause_ms < settle_ms
                if back.listening and not is_drummed:
                    if press != GO or (yield from self._go_is_let_go(answers, end, lit)):
                        return press
                    continue
            rest_ms = (end if back.listening else min(opens, end)) - self._ms
            if back.listening and not lit:
                lit = self._invitation(dark, answers, hinted, keep)
            if meanwhile:
                try:
                    rest_ms = min(rest_ms, next(meanwhile) or 0)
                except StopIteration:
                    meanwhile = None
            if back.press is not None:
                is_shown = keep and self.buttons._levels[back.press]  # It shines, so it is no slip.
                back.play(tunes.TICK if is_shown else tunes.NO)
            if paint:
                paint(self._ms - began)
            back.glow, back.asked = lit or dark, self._match.mover if self._match else None
            yield None if paint else rest_ms
        return None

    def _invitation(
        self, band: Band, answers: Sequence[int], hinted: list[int], keep: bool
    ) -> Band:
        """Many answers glow less, or they would outshine the rest. Folded, they would hide it."""
        colour = self._match.mover.colour if self._match else WHITE
        is_helped = self._match and self._match.mover.helped
        is_many = keep or len(answers) >= TILE_COUNT
        for button in answers:
            if is_many and button in hinted:  # White shows for any seat. Pieces outshine it folded.
                band.set(button, WHITE, 70 if band.fitted else 34, 88 if band.fitted else 54)
            elif is_many and hinted and band.fitted:
                band.set(button, colour, 22, 28)
            elif hinted and button not in hinted and is_helped and not is_many:
                band.set(button, colour, 56, 36)  # Just over a quarter of the hint's light.
            elif band.fitted or not is_many:
                glow(band, button, colour, button in hinted or not (hinted or is_many))
            elif len(answers) < TILE_COUNT:
                band.set(button, colour, 12 if hinted else 30)
        return band

    def _go_is_let_go(self, answers: Sequence[int], end: int, lit: Band | None) -> Script[bool]:
        """GO may yet be held to leave. False where it is, or where another answer comes first."""
        back = self._back
        back.play(tunes.TICK)
        while back.go_ms < _SLOW_PRESS_MS and back.press not in answers and self._ms < end:
            if not back.down >> GO & 1:
                return True
            back.awaits_release, back.glow = True, lit
            yield None
        return False


def _buttons(value: object, name: str) -> Sequence[int]:
    if value is TILES:
        return TILES
    if not (buttons := arguments.several(value, name, "a list of buttons, such as [0, 3] or [GO]")):
        arguments.refuse(name, "one button or more", value)
    return [arguments.whole(button, "a button", 0, GO) for button in buttons]
