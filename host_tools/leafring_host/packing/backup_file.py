"""A family's files in one ZIP file. docs/formats.md has the format."""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from leafring_host.errors import UserError
from leafring_host.firmware import folders_of
from leafring_host.packing import uf2
from leafring_host.terminal.programs import LEAFRING
from leafring_host.terminal.quoting import shown
from leafring_host.user_files import input_file

LIMIT_BYTES = uf2.MOST_FLASH_BYTES
MOST_FILES = 2000

_FORMAT = 1
_INDEX = "leafring-backup.json"
_FOLDER = "board/"
_DEEPEST = 16  # Parts of a path.
_LONGEST_NAME_BYTES = 245  # littlefs takes 255, and a draft's is longer than its file's.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# What zipfile and json raise for a file that is cut short, changed or locked with a password.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError)


def packed(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    index = json.dumps({"format": _FORMAT, "files": sorted(files)}, indent=2).encode()
    entries = {_INDEX: index} | {_FOLDER + path: files[path] for path in sorted(files)}
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in entries.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return content.getvalue()


def load(path: Path) -> dict[str, bytes]:
    """Each file by its path on a board. All of them are whole, or the backup is refused."""
    content = input_file.read(path, LIMIT_BYTES)
    if not (content.startswith(b"PK") and _INDEX.encode() in content):
        raise UserError(
            f"{shown(path)} is no backup of a board. `{LEAFRING} backup` writes one, and "
            f"`{LEAFRING} config --restore` takes a file of settings."
        )
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return _files(archive, path)
    except _DAMAGE:
        raise UserError(
            f"{shown(path)} is damaged or cut short, so nothing was changed. "
            "Copy it again from where it came, or take an earlier backup."
        ) from None


def _files(archive: zipfile.ZipFile, path: Path) -> dict[str, bytes]:
    entries = archive.infolist()
    if len(entries) > MOST_FILES + 1 or sum(entry.file_size for entry in entries) > LIMIT_BYTES:
        raise UserError(
            f"{shown(path)} holds more than a backup can: {MOST_FILES:,} files, or "
            f"{LIMIT_BYTES >> 20} MB. Is it the right file?"
        )
    match json.loads(_read(archive, _INDEX)):
        case {"format": int(number)} if number > _FORMAT:
            raise UserError(
                f"{shown(path)} is a backup from a later leafring. Update leafring, and try again."
            )
        case {"format": 1, "files": list(paths)} if _can_be_on_a_board(paths):
            return {each: _read(archive, _FOLDER + each) for each in paths}
    raise ValueError


def _read(archive: zipfile.ZipFile, name: str) -> bytes:
    """Never more than the size that it claims. zipfile checks its CRC-32."""
    entry = archive.getinfo(name)
    if entry.compress_type not in _METHODS:
        raise ValueError
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _can_be_on_a_board(paths: list[object]) -> bool:
    plain = {path for path in paths if isinstance(path, str) and _is_plain(path)}
    return len(plain) == len(paths) and all(plain.isdisjoint(folders_of(path)) for path in plain)


def _is_plain(path: str) -> bool:
    names = path.encode().split(b"/")
    return len(names) <= _DEEPEST and all(
        name not in (b"", b".", b"..") and b"\0" not in name and len(name) <= _LONGEST_NAME_BYTES
        for name in names
    )
