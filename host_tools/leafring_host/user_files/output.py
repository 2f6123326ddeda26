"""Writes a file that the user has asked for."""

import contextlib
import hashlib
import os
from pathlib import Path

from leafring_host import cache, kept
from leafring_host.errors import UserError
from leafring_host.terminal.quoting import shown

_LARGEST_OUTPUT_BYTES = 64 << 20  # Twice the image of the largest flash.


def check_folder(file: Path) -> None:
    """For a command to call before its slow work."""
    # Unlike Path.is_dir, this raises nothing for a name that the system refuses.
    if not os.path.isdir(file.parent):
        raise UserError(f"There is no folder {shown(file.parent)}. Make it, or choose another.")


def write(path: Path, content: bytes, flag: str, *, can_be_remade: bool = False) -> None:
    """`flag` is the one that named the file.

    A copy is kept of the file that was there, unless it was written as one that `can_be_remade`.
    """
    try:
        if path.is_file() and _is_worth_keeping(path, content):
            kept.keep_file(path)
        # Not by way of a renamed file: an image may go straight to the boot drive, which vanishes
        # as soon as it has the last block.
        with path.open("wb") as file:
            file.write(content)
    except OSError as error:
        raise UserError(
            f"{shown(path)} could not be written ({error.strerror}). Close it if it is open, "
            f"or give {flag} a file in a folder that exists, has room and is yours to write in."
        ) from error
    if can_be_remade:
        with contextlib.suppress(OSError):  # It costs only a needless copy, next time.
            _receipt(content).parent.mkdir(parents=True, exist_ok=True)
            _receipt(content).touch()


def _is_worth_keeping(path: Path, successor: bytes) -> bool:
    with path.open("rb") as file:
        earlier = file.read(_LARGEST_OUTPUT_BYTES)
    return earlier not in (b"", successor) and not os.path.exists(_receipt(earlier))


def _receipt(content: bytes) -> Path:
    """An empty file that says that leafring wrote this content, and can do so again."""
    return cache.folder() / "written" / hashlib.sha256(content).hexdigest()
