"""The console's own signs. Each has a stage to itself, so that a game's lights outlast it."""

from leafring.api import LED_COUNT, WHITE, Line, Player, Script, Stage, ramp
from leafring.api.backstage import LEAVE_MS, TAP_MS, Backstage
from leafring.api.seats import Seat
from leafring.compat import const

AMBER = const(0xFF9000)

# fmt: off
_LEAVING = Line(
    "Keep holding GO to leave the game", "Hold to leave", "door", key="leaving",
    spoken="Keep holding to leave.",
)
_CANNOT_SAVE = Line(
    "The board cannot save, so this game will be lost when it is switched off", "Cannot save!",
    key="cannot-save", spoken="I can't save this game.",
)
# fmt: on


def paint_seat(stage: Stage, seat: Seat | Player, level: int = 100, pulse: int = 0) -> None:
    """A light three LEDs wide means the button in line with it, and never a piece."""
    for side in (-1, 0, 1):
        share = 2 if side else 1
        stage.ring.set(2 * seat.tile + side, seat.colour, level // share, (pulse or level) // share)


def paint_gauge(stage: Stage, held_ms: int, from_ms: int = TAP_MS, to_ms: int = LEAVE_MS) -> None:
    """While a button is held, the ring fills with white, clockwise from the top."""
    stage.clear()
    for led in range(ramp(held_ms - from_ms, to_ms - from_ms, 1, LED_COUNT)):
        stage.ring.set(led, WHITE, 45)


def held_to_leave(back: Backstage) -> Script[bool]:
    """Fills the ring for as long as GO stays down. True where it was held to the end."""
    if back.contacts.go_held_ms() <= TAP_MS:
        return False
    shown = back.stage, back.said, back.screen
    stage = Stage(back)
    stage.say(_LEAVING)
    while held_ms := back.contacts.go_held_ms():
        if held_ms >= LEAVE_MS:
            return True
        paint_gauge(stage, held_ms)
        yield None
    back.stage, back.said, back.screen = shown
    return False


def cannot_save(back: Backstage) -> Script[None]:
    """Eight amber lights, as for any fault that `leafring doctor` can explain."""
    shown = back.stage, back.said, back.screen
    stage = Stage(back)
    stage.say(_CANNOT_SAVE)
    for led in range(0, LED_COUNT, 3):
        stage.ring.set(led, AMBER, 70, pulse=30)
    yield from stage.wait(3000, exact=True)
    back.stage, back.said, back.screen = shown
