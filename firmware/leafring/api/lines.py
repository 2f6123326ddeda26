"""What the board says: a line with its values. Words are made only where they show or sound."""

from binascii import crc32

from leafring.api import arguments
from leafring.compat import MICROPYTHON, Any, Sequence, const

_MOST_PICTURES = const(5)
_MOST_VALUES = const(8)
_OPENINGS = ["{" + str(place) + sign for place in range(_MOST_VALUES) for sign in "}:"]


class Line:
    """A caption, a heading over pictures for the screen, and what the voice says, all in English.

    A picture is a name, or the place of a value. The voice pack knows the line by its key.
    """

    def __init__(
        self,
        caption: str = "",
        heading: str = "",
        *pictures: int | str,
        spoken: str = "",
        full: str = "",
        again: str = "",
        fields: Sequence[Any] = (),
        key: str = "",
    ) -> None:
        for words in (caption, heading, spoken, full, again, key):
            if words != "":
                arguments.text(words, "each text of a Line")
        arguments.whole(len(pictures), "the number of pictures", 0, _MOST_PICTURES)
        self._caption, self._heading, self._pictures = caption, heading, pictures
        self._enough = _MOST_VALUES + 1  # The fewest values that have been found to fill it.
        self._key = key or f"{crc32('|'.join((spoken, full, again)).encode()):x}"
        if not MICROPYTHON:  # Only the computer makes packs and language files.
            arguments.several(fields, "fields", 'a list, such as ["player", ORCHARD]')
            self._speech, self._fields = {"brief": spoken, "full": full, "again": again}, fields

    def __call__(self, *values: object) -> "Saying":
        if len(values) < self._enough:
            self._check(len(values))
        return Saying(self, [_plain(value) for value in values])

    def _check(self, count: int) -> None:
        """Refuses what the screen or the page would stumble over later."""
        spoken = () if MICROPYTHON else tuple(self._speech.values())
        for text in (self._caption, self._heading) + spoken:
            # By counting, since each new string takes the Pico a quarter of a millisecond.
            fields = left = text.count("{")
            for opening in _OPENINGS[: 2 * count if fields else 0]:
                left -= text.count(opening)
            if left or fields != text.count("}"):
                wanted = f"written like {{0}}, and each have one of its {count} values"
                arguments.refuse("a Line's fields", wanted, text)
        self._enough = count


class Named:
    """A player or a like thing, with no tie to the game's code, which may be gone before it."""

    def __init__(self, thing: Any) -> None:
        self.name = arguments.text(thing.name, "a name")
        self.picture = arguments.text(getattr(thing, "picture", self.name), "a picture's name")

    def __str__(self) -> str:
        return self.name


class Saying:
    """Each value is a number, a name, something `Named`, a saying, or a list of those."""

    def __init__(self, line: Line, values: list[Any]) -> None:
        self.line = line
        self.values = values
        self.pictures: list[str] = []
        for picture in line._pictures:
            if not (type(picture) is str or picture in range(len(values))):
                arguments.refuse("a Line's picture", "a name, or the place of a value", picture)
            shown = values[picture] if type(picture) is int else picture
            for thing in shown if type(shown) is list else (shown,):
                self.pictures.append(thing.picture if type(thing) is Named else str(thing))


def _plain(value: Any) -> Any:
    kind = type(value)
    if kind is int or kind is Saying:
        return value
    if kind is list or kind is tuple:
        return [_plain(item) for item in value]
    if kind is str:
        return arguments.text(value, "a Line's value")
    if not hasattr(value, "name"):
        arguments.refuse("what is said", "a number, a name, a player or a list", value)
    return Named(value)


def as_data(value: Any) -> Any:
    """For whatever goes by keys and not by words: a saying is a list that begins with its key."""
    if type(value) is Saying:
        value = [value.line._key] + value.values
    if type(value) is list:
        return [as_data(item) for item in value]
    return value.name if type(value) is Named else value
