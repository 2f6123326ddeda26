"""Checks what a game hands over, so that a mistake is found on the line that made it.

The types must be exact: True is a whole number to CPython, and none to MicroPython.
"""

from leafring.compat import Any, NoReturn, const

_LONGEST_QUOTE = const(40)
_LONGEST_TEXT = const(500)  # The screen takes memory for each letter, where no guard is.


def refuse(name: str, wanted: str, value: object) -> NoReturn:
    raise ValueError(f"{name} must be {wanted}, not {repr(value)[:_LONGEST_QUOTE]}")


def whole(value: Any, name: str, lowest: int | None = None, highest: int = 0) -> int:
    if not (type(value) is int and (lowest is None or lowest <= value <= highest)):
        limits = "" if lowest is None else f" from {lowest} to {highest}"
        refuse(name, "a whole number" + limits, value)
    return value


def text(value: Any, name: str) -> str:
    if not (type(value) is str and value):
        refuse(name, "some text in quotes", value)
    if len(value) > _LONGEST_TEXT:
        refuse(name, f"at most {_LONGEST_TEXT} letters long", len(value))
    return value


def colour(value: Any) -> int:
    if not (type(value) is int and 0 <= value <= 0xFFFFFF):
        refuse("a colour", "a name such as RED, or a number such as 0xFF8000", value)
    return value


def several(value: Any, name: str, wanted: str, count: int | None = None) -> Any:
    if type(value) not in (tuple, list, range) or (count and count != len(value)):
        refuse(name, wanted, value)
    return value
