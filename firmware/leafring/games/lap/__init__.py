"""Memory Lap: one hedgehog, once round the leaves, in as few flips as possible."""

from leafring.api import TILES, Game, Match, Script, Stage


# The lobby reads GAME too, so these two import the rest only when the game is played.
def play(stage: Stage, match: Match) -> Script[object]:
    from .rules import Lap  # noqa: F401 - In turn: nested imports fill the stack.
    from .scene import LapScene

    return LapScene().play(stage, match)


def _position(stage: Stage, _match: Match, record: dict[str, object] | None) -> object:
    from .rules import Lap

    if record is None:
        return Lap(list(stage.leaf_order), stage.chance.mixed(TILES))
    from .record import from_record

    return from_record(record)


GAME = Game(
    "Memory Lap",
    mascot="star",
    colour=0x20C0FF,
    sheet="orchard",
    intro="Each button hides a picture. Find yours, and your hedgehog hops. Hop all the way round!",
    helps=True,
    computers=True,
    options=("with hints", "by the rulebook"),
    position=_position,
)
