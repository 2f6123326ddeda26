"""Egg Hunt: walk from nest to nest, remember the eggs, and hatch all your animals."""

from leafring.api import Game, Match, Script, Stage


# The lobby reads GAME too, so these two import the rest only when the game is played.
def play(stage: Stage, match: Match) -> Script[object]:
    from . import rules, choices, scene  # noqa: F401, I001 - In turn: nested imports fill the stack.

    return scene.HuntScene().play(stage, match)


def _position(stage: Stage, match: Match, record: dict[str, object] | None) -> object:
    from .rules import HAND_SIZE, SHORT_HAND_SIZE, deal

    if record is None:
        size = SHORT_HAND_SIZE if match.option == "three animals" else HAND_SIZE
        return deal(len(match.players), stage.chance, size)
    from .record import from_record

    return from_record(dict(record, players=len(match.players)))


GAME = Game(
    "Egg Hunt",
    players=(2, 4),
    mascot="chick",
    colour=0xFFD000,
    sheet="nests",
    intro="Your animals are hiding in eggs. Walk to a nest, and look inside. Find them all to win!",
    helps=True,
    computers=True,
    options=("five animals", "three animals", "by the rulebook"),
    position=_position,
)
