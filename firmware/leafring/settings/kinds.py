"""The kinds of value that a setting can have.

Each reads what follows a setting's `=`, in lower case and with one space between its words, and
raises ValueError if that is no such value.
"""

from leafring.compat import Any, Callable


class Kind:
    read: Callable[..., object]
    prefix = ""  # Before each value.

    def write(self, value: object) -> str:
        return " ".join(self.prefix + str(each) for each in as_list(value)) or "none"


class Number(Kind):
    def __init__(self, lowest: int, highest: int, unit: str = "") -> None:
        self.lowest, self.highest, self._unit = lowest, highest, unit

    def read(self, text: str) -> int:
        """Also as a spreadsheet writes it, 16.0, or with its unit, 400 mA."""
        if self._unit and text.endswith(self._unit):
            text = text[: -len(self._unit)].strip()
        whole, _, fraction = text.partition(".")
        if whole.strip("0123456789") or fraction.strip("0"):
            raise ValueError
        number = int(whole, 10)
        if not self.lowest <= number <= self.highest:
            raise ValueError
        return number


class Pin(Number):
    prefix = "GP"

    def __init__(self) -> None:
        super().__init__(0, 29)  # All that an RP2040 has.

    def read(self, text: str) -> int:
        return super().read(_without_gp(text).strip())


class OrNone(Kind):
    """For a part that a board may lack."""

    def __init__(self, kind: Number) -> None:
        self.kind, self.prefix = kind, kind.prefix

    def read(self, text: str) -> int | None:
        return None if text == "none" else self.kind.read(text)


class Several(Kind):
    def __init__(self, count: int, each: Number) -> None:
        self.count, self.each, self.prefix = count, each, each.prefix

    def read(self, text: str) -> list[int]:
        values = [self.each.read(word) for word in _without_gp(text).split()]
        if len(values) != self.count:
            raise ValueError
        return values


class Some(Several):
    """Up to `count` different numbers."""

    def read(self, text: str) -> list[int]:
        values = [] if text == "none" else sorted({self.each.read(word) for word in text.split()})
        if not text or len(values) > self.count:
            raise ValueError
        return values


class Pairs(Several):
    """The numbers below `count`, each twice, in any order."""

    def __init__(self, count: int) -> None:
        super().__init__(2 * count, Number(0, count - 1))

    def read(self, text: str) -> list[int]:
        values = super().read(text)
        if any(values.count(value) != 2 for value in values):
            raise ValueError
        return values


class Choice(Kind):
    def __init__(self, *choices: str) -> None:
        self.choices = choices

    def read(self, text: str) -> str:
        spelling = text.replace(" ", "").replace("-", "").replace("counter", "anti")
        return self.choices[[choice.lower() for choice in self.choices].index(spelling)]


class LanguageCode(Kind):
    def read(self, text: str) -> str:
        language, dash, region = text.replace("_", "-").partition("-")
        letters = "abcdefghijklmnopqrstuvwxyz"
        if len(language) not in (2, 3) or (language + region).strip(letters) or len(region) > 4:
            raise ValueError
        return language + dash * bool(region) + region


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _without_gp(text: str) -> str:
    return text.replace("gpio", " ").replace("gp", " ")
