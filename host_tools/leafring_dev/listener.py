"""What a board says, by its lines' keys and values, in whichever language."""

from abc import ABC, abstractmethod
from functools import cache
from typing import Any

from leafring_host.languages import lines

Said = list[Any]  # A line's key, and then its values.

AFTER_A_WIN = ("won", "computer-won", "help-next")  # The lines that offer a rematch.


class Listener(ABC):
    __slots__ = ()

    @property
    @abstractmethod
    def said(self) -> Said: ...

    def says(self, *cues: str) -> bool:
        return is_cued(self.said, *cues)


def is_cued(said: Said, *cues: str) -> bool:
    """A cue is a key and perhaps its first values, such as "find Raspberry"."""
    unknown = {cue.partition(" ")[0] for cue in cues} - _declared_keys()
    assert not unknown, f"No line has the key {unknown}."
    return f"{in_a_line(said)} ".startswith(tuple(f"{cue} " for cue in cues))


def in_a_line(said: object) -> str:
    if isinstance(said, list):
        return " ".join(filter(None, map(in_a_line, said)))
    return str(said)


@cache
def _declared_keys() -> set[str]:
    return {line._key for line in lines.every()} | {"own-words"}
