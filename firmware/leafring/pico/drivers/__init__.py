"""One module for each part of the board."""

from leafring.compat import Any, Item, const

# For `micropython.kbd_intr`.
CTRL_C = const(3)
NO_KEY = const(-1)


class Parts:
    """The drivers that are open."""

    def __init__(self) -> None:
        self._open: list[Any] = []  # Each has a `close`.

    def add(self, part: Item) -> Item:
        self._open.append(part)
        return part

    def close(self) -> None:
        """Where Ctrl-C cuts this short, the next call closes that part again, and the rest."""
        while self._open:
            self._open[0].close()
            del self._open[0]
