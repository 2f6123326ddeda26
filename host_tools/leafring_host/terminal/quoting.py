"""Makes text from a user or a board safe to print."""

import unicodedata
from pathlib import Path

import click

_IN_WORDS = "\xad\u200c\u200d"  # The soft hyphen, and the joiners of Persian and of emoji.


def shown(path: Path) -> str:
    """A file's name as it may be printed in a message."""
    return "Standard input" if str(path) == "-" else printable(click.format_filename(path))


def printable(text: str) -> str:
    """Text with its control characters spelled out, so that a terminal takes it as text."""
    return "".join(char if _is_text(char) else ascii(char)[1:-1] for char in text)


def _is_text(char: str) -> bool:
    """To `isprintable`, no space but the plain one is."""
    return char.isprintable() or char in _IN_WORDS or unicodedata.category(char) == "Zs"


def amount(number: int, thing: str) -> str:
    """Such as "1 page" or "4 pages"."""
    return f"1 {thing}" if number == 1 else f"{number} {thing}s"


def listed(words: list[str], conjunction: str = "and") -> str:
    """Words as a sentence lists them: "a", "a and b", "a, b and c"."""
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
