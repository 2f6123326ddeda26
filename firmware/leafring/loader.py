"""Brings code into the heap, and forgets it again. Only one app's code is there at a time."""

import gc
import sys

from leafring.compat import MICROPYTHON, Any

MAKERS_PACKAGE = "leafring.games.found"


def bring(module: str) -> Any:
    return __import__(module, None, None, ["*"])


def tidy() -> None:
    """Frees what has been forgotten, so that the next code fills its gaps and not the open heap."""
    if MICROPYTHON:
        gc.collect()


class Loan:
    """Whatever is imported from now on is forgotten at its `end`, or at that of a `with`.

    Forgotten code stays for as long as something refers to it. CPython has room for all of
    leafring's, and forgets only a maker's, which may be edited meanwhile.
    """

    def __init__(self) -> None:
        self._before = tuple(sys.modules)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_error: object) -> None:
        self.end()

    def end(self) -> None:
        before = self._before if MICROPYTHON else set(self._before)
        taken = [name for name in sys.modules if name not in before]
        for name in taken:
            if MICROPYTHON or name.startswith(MAKERS_PACKAGE + "."):
                del sys.modules[name]
                package, _, part = name.rpartition(".")
                if package not in taken and hasattr(sys.modules.get(package), part):
                    delattr(sys.modules[package], part)

    def take_back(self) -> None:
        """Also empties the code, which any stale pointer would otherwise keep whole."""
        for name in sys.modules:
            if name not in self._before:
                sys.modules[name].__dict__.clear()
        tidy()
        self.end()
