"""Hedgehog Race: remember the tiles, overtake the others, and gather all the fruit."""

from leafring.api import Game, Match, Script, Stage


# The lobby reads GAME too, so these two import the rest only when the game is played.
def play(stage: Stage, match: Match) -> Script[object]:
    from . import rules, scene  # noqa: F401 - In turn: nested imports fill the stack.

    return scene.RaceScene().play(stage, match)


def _position(stage: Stage, match: Match, record: dict[str, object] | None) -> object:
    from .rules import deal

    if record is None:
        return deal(len(match.players), stage.chance, list(stage.leaf_order))
    from .record import from_record

    return from_record(dict(record, players=len(match.players)))


GAME = Game(
    "Hedgehog Race",
    players=(2, 4),
    mascot="hedgehog",
    colour=0x40FF30,
    sheet="orchard",
    intro="Each button hides a picture. Find yours, and your hedgehog hops. "
    "Jump over the others to win their fruit!",
    helps=True,
    computers=True,
    options=("with hints", "by the rulebook"),
    position=_position,
)
