"""What a game has given to `stage.depict`. The page shows it, and `leafring check` tries it."""

from leafring.api import GO, LED_COUNT, Stage, arguments
from leafring.compat import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

_MOST_PICTURES = 24

# ruff: noqa: ANN401


class Depiction:
    """One match's, checked and in plain values."""

    def __init__(self, stage: Stage | None = None) -> None:
        self.stage = stage
        self.buttons: dict[int, list[str] | None] = {}
        self.pieces: list[dict[str, Any]] = []
        self.cards: list[list[str]] = []
        self.won: list[list[str] | int] | int = []

    def take(self, stage: Stage, buttons: "Any", pieces: "Any", cards: "Any", won: "Any") -> None:
        """A mistake is the game's own, and is raised in its call."""
        if buttons is not None:
            if not isinstance(buttons, dict):
                arguments.refuse("buttons", 'a dict such as {3: "frog"}', buttons)
            self.buttons = {
                arguments.whole(button, "a button", 0, GO): None if on is None else _pictures(on)
                for button, on in buttons.items()
            }
        if pieces is not None:
            self.pieces = [
                _piece(stage, each) for each in _for_each_player(stage, pieces, "pieces")
            ]
        if cards is not None:
            self.cards = [_pictures(each) for each in _for_each_player(stage, cards, "cards")]
        if type(won) is int:
            self.won = won
        elif won is not None:
            shares = _for_each_player(stage, won, "won")
            self.won = [each if type(each) is int else _pictures(each) for each in shares]

    def pictures(self) -> set[str]:
        shown: list[object] = list(self.buttons.values())
        shown += [piece["pictures"] for piece in self.pieces]
        shown += self.cards
        shown += [] if isinstance(self.won, int) else self.won
        return {name for names in shown if isinstance(names, list) for name in names}


def _for_each_player(stage: Stage, value: object, name: str) -> "Any":
    count = len(stage._match.players) if stage._match else 0
    return arguments.several(value, name, "a list with one entry for each player", count)


def _pictures(value: "Any") -> list[str]:
    things = value[:_MOST_PICTURES] if isinstance(value, (list, tuple)) else [value]
    return [arguments.text(getattr(each, "picture", each), "a picture's name") for each in things]


def _piece(stage: Stage, value: object) -> "dict[str, Any]":
    wanted = 'a band, a light and any pictures, such as (stage.ring, 5, "hedgehog")'
    parts = arguments.several(value, "a piece", wanted)
    if len(parts) < 2 or parts[0] not in stage._bands[:2]:
        arguments.refuse("a piece", wanted, value)
    return {
        "band": "ring" if parts[0] is stage._bands[0] else "path",
        "light": arguments.whole(parts[1], "a light's number") % LED_COUNT,
        "pictures": _pictures(parts[2:]),
    }
