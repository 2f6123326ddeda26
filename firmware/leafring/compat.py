"""What differs between CPython and MicroPython."""

import sys

TYPE_CHECKING = False
MICROPYTHON = sys.implementation.name == "micropython"

if TYPE_CHECKING or not MICROPYTHON:
    from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
    from typing import Any, BinaryIO, NoReturn, Protocol, TypeAlias, TypeVar

    Item = TypeVar("Item")
    Script = Generator[int | None, None, Item]  # It yields for how long it may rest.
    App = Script[tuple[Any, ...]]  # It returns the next app's name and arguments.
else:  # MicroPython has no `typing`, and looks at no annotation.
    Any = App = BinaryIO = Callable = Generator = Item = Iterable = Iterator = object
    NoReturn = Protocol = Script = Sequence = TypeAlias = object


def const(value: Item) -> Item:
    """MicroPython's compiler folds `const(...)` by its name; CPython calls this."""
    return value


ptr8 = ptr16 = ptr32 = uint = const  # Viper knows these casts by name. Elsewhere they do nothing.


def traceback_of(error: BaseException) -> str:
    if MICROPYTHON:
        import io

        text = io.StringIO()
        sys.print_exception(error, text)  # type: ignore[attr-defined,unused-ignore]
        try:  # The one file of code has joined some modules, and can tell their lines apart.
            return str(__import__("leafring._naming")._naming.named(text.getvalue()))
        except (ImportError, MemoryError):
            return str(text.getvalue())
    return "".join(__import__("traceback").format_exception(error, chain=False))
