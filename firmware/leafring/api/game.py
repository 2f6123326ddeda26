"""What a game says of itself, and how it ends."""

from leafring.api import arguments, seats
from leafring.api.bands import WHITE
from leafring.api.lines import Line
from leafring.api.match import Match, Player
from leafring.api.stage import Stage
from leafring.board import LED_COUNT, TILE_COUNT
from leafring.compat import Any, Callable, Sequence, const

MOST_STARS = TILE_COUNT  # The ring shows one beside each tile.
HIGHEST_SCORE = const(1_000_000)
SHEETS = ("orchard", "nests")

_MOST_OPTIONS = const(6)


class Picture:
    """A name with a colour. It is its own picture, unless another stands for it."""

    def __init__(self, name: str, colour: int, picture: str = "") -> None:
        self.name = arguments.text(name, "a picture's name")
        self.colour = arguments.colour(colour)
        self.picture = picture or name


ORCHARD = (
    Picture("snail", 0xFFB060),
    Picture("butterfly", 0x4880FF),
    Picture("ladybird", 0xFF2818),
    Picture("frog", 0x40FF30),
    Picture("sunflower", 0xFFE000),
    Picture("umbrella", 0xB060FF),
    Picture("fish", 0x00FFE0),
    Picture("carrot", 0xFF8000),
    Picture("blossom", 0xFF70E0),
    Picture("caterpillar", 0xC0FF00),
    Picture("raindrop", 0x20C0FF),
    Picture("mushroom", 0xFF8078),
)


class Game:
    """What the lobby and the faceplate know of a game. Its file has one, as `GAME`."""

    def __init__(
        self,
        title: str,
        *,
        players: Sequence[int] = (1, 1),
        mascot: str = "star",
        colour: int = WHITE,
        helps: bool = False,
        computers: bool = False,
        leaves: Sequence[str | None] | None = None,
        tiles: Sequence[str | None] | None = None,
        sheet: str = "",
        intro: str = "",
        options: Sequence[str] = (),
        position: Callable[[Stage, Match, Any], object] | None = None,
    ) -> None:
        wanted = "the fewest and the most, such as (2, 4)"
        fewest, most = arguments.several(players, "players", wanted, 2)
        self._fewest = arguments.whole(fewest, "the fewest players", 1, len(seats.SEATS))
        self._most = arguments.whole(most, "the most players", fewest, len(seats.SEATS))
        self._title, self._mascot = arguments.text(title, "title"), arguments.text(mascot, "mascot")
        self._colour = arguments.colour(colour)
        self._roles: tuple[int, ...] = (seats.PERSON, seats.HELPED) if helps else (seats.PERSON,)
        self._roles += seats.COMPUTERS if computers else ()
        self._leaves = _pictures(leaves, "leaves", LED_COUNT)
        self._tiles = _pictures(tiles, "tiles", TILE_COUNT)
        if sheet and (sheet not in SHEETS or leaves or tiles):
            arguments.refuse("sheet", '"orchard" or "nests", with no leaves or tiles', sheet)
        self._sheet, self._intro = sheet, intro and arguments.text(intro, "intro")
        arguments.several(options, "options", "a list of names")
        arguments.whole(len(options), "the number of options", 0, _MOST_OPTIONS)
        self._options = [arguments.text(option, "an option") for option in options]
        if not (position is None or callable(position)):
            arguments.refuse("position", "a class or a function", position)
        self._position = position

    def _rules(self, stored: object) -> str:
        """The house rules by this name if it has them, and otherwise its first, if any."""
        return str(stored) if stored in self._options else "".join(self._options[:1])


def _pictures(value: Sequence[str | None] | None, name: str, count: int) -> Sequence[str | None]:
    if value is None:
        return ()
    names = arguments.several(value, name, f"a list of {count} pictures' names", count)
    return [each if each is None else arguments.text(each, "a picture's name") for each in names]


class Win:
    def __init__(self, *players: Player, at: int = 0, behind: Sequence[Player] = ()) -> None:
        self._players = players
        self._behind = arguments.several(behind, "behind", "a list of players")
        self._at = arguments.whole(at, "at")


class Loss:
    pass


class Score:
    def __init__(
        self, amount: int, unit: str | Line, *,
        stars: int | None = None, low_is_best: bool = False, helped: bool = False,
    ) -> None:  # fmt: skip
        self._amount = arguments.whole(amount, "a Score's amount", 0, HIGHEST_SCORE)
        stars = amount if stars is None and not low_is_best else stars
        self._stars = min(max(arguments.whole(stars, "a Score's stars"), 1), MOST_STARS)
        self._low_is_best, self._helped = bool(low_is_best), bool(helped)
        if not isinstance(unit, Line):
            words = arguments.text(unit, "a Score's unit").replace("{", "(").replace("}", ")")
            unit = Line("{0} " + ("{0:" + words + "}" if "|" in words else words), key="unit")
        self._words = unit(amount)
