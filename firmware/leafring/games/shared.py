"""Signs, timings and habits that the race, the lap and the hunt have in common."""

from leafring.api import LED_COUNT, Band, Player, Script, Stage, ramp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

FAINT = 10  # The level of the ground that a game is played on,
DIMMED = 30  # of a piece that makes way for something else,
WATCHING = 48  # of a hedgehog during a flip, below even the darkest picture,
RESTING = 62  # and of a piece that waits for its turn.

RULEBOOK = "by the rulebook"  # The house rule with no help but for those who have asked for it.

CALL_MS = 800
REVEAL_MS = 1500  # Long enough for everybody to see a picture.
FADE_MS = 250
NOTE_MS = 350
THINK_MS = 1200  # A computer leaves a child the time to guess first,
POINT_MS = 1000  # and then to see which button it takes.
SHARING_MS = 500  # Where one light has to stand for several things, each has it this long.
HOUR_MS = 3_600_000


def paint_call(band: Band, ms: int, player: Player, led: int) -> None:
    """You, there: a light runs the short way from the player's seat to their piece."""
    seat, half = 2 * player.tile, LED_COUNT // 2
    steps = half - (half + seat - led) % LED_COUNT
    if steps and ms < 600:
        band.comet(seat + ramp(ms, 600, 0, steps), 1 if steps > 0 else -1, player.colour)
    else:
        band.set(led, player.colour)


def showing(stage: Stage, paint: "Callable[[], None]", ms: int = HOUR_MS) -> Script[None]:
    """Waits, and paints only as often as the things that share a light take turns."""
    for rest_ms in stage.wait(ms):
        paint()
        yield min(rest_ms or 0, SHARING_MS - stage.ms % SHARING_MS)


def until_pressed(
    stage: Stage, script: Script[None], counts: "Callable[[int], bool]"
) -> Script[int | None]:
    """Runs a script until it ends, or until a press that `counts`. Others pass in silence."""
    for rest_ms in script:
        yield rest_ms
        if (button := stage.pressed()) is not None and counts(button):
            return button
    return None


def likely(remembered: list[int], places: list[int], right: list[int]) -> list[int]:
    """Where a computer would look: at a right place that it remembers, or else at those unseen."""
    known = [place for place in places if place in remembered and place in right]
    return known or [place for place in places if place not in remembered] or places
