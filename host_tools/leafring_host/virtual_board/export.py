"""Writes the site into a folder, without harming anything that a user keeps there."""

import hashlib
from pathlib import Path
from typing import NamedTuple

import click

from leafring_host import kept
from leafring_host.errors import UserError
from leafring_host.terminal.quoting import shown
from leafring_host.virtual_board import Site

# What was exported, by which a later export knows its own files.
_RECEIPT = ".leafring-export"


class _Exported(NamedTuple):
    checksum: str
    name: str  # Empty in the receipts of 0.1.0 and 0.2.0.


def export(site: Site, folder: Path) -> None:
    try:
        refuse_to_harm(site, folder)
        folder.mkdir(parents=True, exist_ok=True)
        before, now = _receipt(folder), {_Exported(_checksum(site[name]), name) for name in site}
        _write_receipt(folder, before | now)  # So that an export that is cut short can be repeated.
        for path in _files_among(folder, before | now):
            if (name := path.relative_to(folder).as_posix()) not in site:
                _remove_if_exported(path, name, before)
        for name, content in site.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(content)
        _write_receipt(folder, now)
    except OSError as error:
        raise UserError(
            f"Cannot write to {error.filename or folder}: {error.strerror}. Choose another folder."
        ) from None


def refuse_to_harm(site: Site, folder: Path) -> None:
    if file := next(filter(Path.is_file, folder.parents), None):
        raise UserError(f"Cannot write to {folder}, since {file} is a file. Choose another folder.")
    if not folder.exists():
        return
    ours = {each.checksum for each in _receipt(folder)}
    # Hidden files do not count, so that a fresh clone of a site's repository will do.
    if not ours and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise UserError(f"{folder} already holds other files. Choose a new or an empty folder.")
    for path in (folder / name for name in site):
        if path.exists() and _checksum(path.read_bytes()) not in ours:
            raise UserError(
                f"{path} is not as leafring exported it, so nothing was written. "
                "Move it away, or choose another folder."
            )


def _files_among(folder: Path, receipt: set[_Exported]) -> list[Path]:
    """Those in the folder itself, and in each of its folders that an export has written to."""
    used = {each.name.rpartition("/")[0] for each in receipt}
    folders = [folder, *(path for path in folder.iterdir() if path.name in used and path.is_dir())]
    return sorted(path for each in folders for path in each.iterdir() if path.is_file())


def _remove_if_exported(path: Path, name: str, receipt: set[_Exported]) -> None:
    """It may be a photo that the family has taken back, so it goes even if it was edited since."""
    checksum = _checksum(path.read_bytes())
    if _Exported(checksum, name) not in receipt:
        if _Exported(checksum, "") not in receipt and name not in {e.name for e in receipt}:
            return
        kept.keep_file(path)  # Edited, or perhaps a user's own copy of an exported file.
    path.unlink()
    click.echo(f"Removed {shown(path)}, which the site no longer has.")


def _receipt(folder: Path) -> set[_Exported]:
    path = folder / _RECEIPT
    lines = path.read_text("utf-8", "ignore").splitlines() if path.exists() else []
    return {_Exported(*line.partition("  ")[::2]) for line in lines if line}


def _write_receipt(folder: Path, receipt: set[_Exported]) -> None:
    lines = [f"{checksum}  {name}\n" for checksum, name in sorted(receipt)]
    (folder / _RECEIPT).write_text("".join(lines), encoding="utf-8")


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
