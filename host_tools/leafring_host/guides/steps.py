"""What a guide is made of: short steps, each illustrated by a row of things from the board."""

from dataclasses import dataclass

from leafring_host.drawing.sheet import Mark


@dataclass(frozen=True)
class Place:
    """A mark on its ground, with its LED dark or lit in a colour."""

    shape: str
    mark: Mark
    light: int | None = None


@dataclass(frozen=True)
class LonePicture:
    name: str


@dataclass(frozen=True)
class Button:
    """One of the board's buttons, dark or glowing in a colour."""

    number: int
    light: int | None = None
    plain: bool = False  # Whether to leave out what this game prints round it.


@dataclass(frozen=True)
class Fruit:
    """A path light that shines through a plain window."""

    colour: int


@dataclass(frozen=True)
class LobbyTile:
    """A tile with its icon for the lobby, dark or glowing in a colour."""

    number: int
    light: int | None = None


@dataclass(frozen=True)
class Sign:
    """One of our line drawings, such as the menu's minus."""

    name: str


@dataclass(frozen=True)
class Lights:
    """Neighbouring LEDs in one colour, each with its share of full light."""

    colour: int
    shares: tuple[float, ...]


def pointer(colour: int) -> Lights:
    """As the ring points to a button that has no light."""
    return Lights(colour, (0.45, 1, 0.45))


@dataclass(frozen=True)
class Arrow:
    pass


Thing = Place | LonePicture | Button | Fruit | LobbyTile | Sign | Lights | Arrow


@dataclass(frozen=True)
class Step:
    title: str
    text: str
    things: tuple[Thing, ...]
    source: str = "Every game's guide"  # Where it is written, for an error's message.
