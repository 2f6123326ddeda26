"""Reads the values of a game record, and says what is wrong with one."""

import json

from leafring.compat import Callable, TypeAlias, const

Record: TypeAlias = "dict[str, object]"

MOST_MOVES = const(1_000_000)  # Far beyond any game, and well inside 30 bits.
_LONGEST_QUOTE = const(40)


class RecordError(ValueError):
    """The record describes no possible game. The message names the key or the move."""


class IllegalMoveError(ValueError):
    """The rules forbid this move, for the reason in the message."""


def quoted(value: object) -> str:
    """A user's value as it may be shown in a message: short, and in printable ASCII."""
    text = json.dumps(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def required(record: Record, key: str) -> object:
    if key not in record:
        raise RecordError(f'"{key}" is missing')
    return record[key]


def as_object(value: object) -> Record:
    if not isinstance(value, dict):
        raise RecordError("a JSON object is missing")
    return value


def number(value: object, name: str, lowest: int, highest: int) -> int:
    if type(value) is not int or not lowest <= value <= highest:
        wanted = f"a whole number from {lowest} to {highest}"
        raise RecordError(f"{name} must be {wanted}, not {quoted(value)}")
    return value


def items(value: object, name: str, length: int | None = None) -> list[object]:
    if not isinstance(value, list):
        raise RecordError(f"{name} must be a list, not {quoted(value)}")
    if length is not None and len(value) != length:
        raise RecordError(f"{name} must have {length} entries, not {len(value)}")
    return value


def numbers(
    value: object, name: str, lowest: int, highest: int, length: int | None = None
) -> list[int]:
    each = "each entry of " + name
    return [number(item, each, lowest, highest) for item in items(value, name, length)]


def play_moves(record: Record, play: Callable[[object], object]) -> None:
    """Calls `play` with each move, and names the one that is refused."""
    for count, move in enumerate(items(record.get("moves", []), '"moves"'), 1):
        try:
            play(move)
        except (IllegalMoveError, RecordError) as error:
            raise RecordError(f'move {count} of "moves", {quoted(move)}: {error}') from None
