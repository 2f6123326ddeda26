"""Finds and checks the runtime, which is MicroPython's UF2 for the Pico."""

import contextlib
import hashlib
import http.client
import os
import re
import ssl
import urllib.request
from dataclasses import dataclass
from pathlib import Path

from leafring_host import cache
from leafring_host.errors import UserError
from leafring_host.packing import binary_info, uf2
from leafring_host.terminal.progress import Report

NAME = "RPI_PICO-20250415-v1.25.0.uf2"
URL = f"https://micropython.org/resources/firmware/{NAME}"
SHA256 = "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864"
SIZE = 667_648
OLDEST = (1, 23)  # The first to load this mpy-cross's machine code.
VARIABLE = "LEAFRING_RUNTIME"

_LIMIT_BYTES = 2 * uf2.MOST_FLASH_BYTES  # A UF2 is twice as long as what it holds.
_STEP = "Downloading MicroPython"
_TIMEOUT_S = 20
_CHUNK_BYTES = 1 << 14


@dataclass(frozen=True)
class Runtime:
    path: Path
    version: str
    machine: str  # The board that it was built for, as it will call itself.
    pages: uf2.Pages
    storage: range  # The addresses of its file system, which differ from board to board.


def cached_path() -> Path:
    return cache.folder() / NAME


def at_hand() -> bool:
    """Whether `find` would succeed. Never downloads."""
    try:
        find()
    except UserError:
        return False
    return True


def find(named: Path | None = None) -> Runtime:
    """The runtime in `named`, else in $LEAFRING_RUNTIME, else in the cache. Never downloads."""
    if named:
        return _load(named, "--runtime")
    if os.environ.get(VARIABLE):
        return _load(Path(os.environ[VARIABLE]).expanduser(), VARIABLE)
    return _load(cached_path(), "the cache")


def obtain(named: Path | None, report: Report) -> Runtime:
    """Like `find`, but fills or mends the cache."""
    if named or os.environ.get(VARIABLE):
        return find(named)
    with contextlib.suppress(UserError):
        return find()
    data = _download(report)
    # A cache that cannot be written costs only another download, next time.
    with contextlib.suppress(OSError):
        cached_path().parent.mkdir(parents=True, exist_ok=True)
        cached_path().write_bytes(data)
    return _parse(cached_path(), data)


def _load(path: Path, origin: str) -> Runtime:
    try:
        with path.open("rb") as file:
            return _parse(path, file.read(_LIMIT_BYTES))
    except FileNotFoundError:
        fault = "does not exist"
    except OSError as error:
        fault = f"cannot be read ({error.strerror})"
    except uf2.Uf2Error as error:
        fault = str(error)
    if path == cached_path():
        raise _refusal(f"The runtime {path} {fault}.")
    raise UserError(
        f"The runtime {path} {fault}.\nGet MicroPython for the Pico from\n  {URL}\n"
        f"and give its path to {origin}, or do without {origin} and leafring downloads it."
    )


def _parse(path: Path, data: bytes) -> Runtime:
    pages = uf2.decode(data)
    if path.name == NAME and not _is_official(data):
        raise uf2.Uf2Error("is damaged: its SHA-256 is not that of the official file")
    info = binary_info.read(pages)
    version = re.match(r"v?((\d{1,4})\.(\d{1,4})[\w.-]*)", info.version, re.ASCII)
    if info.name != "MicroPython" or not version:
        raise uf2.Uf2Error("is not a release of MicroPython")
    if (int(version[2]), int(version[3])) < OLDEST:
        raise uf2.Uf2Error(
            f"is MicroPython {version[1]}, and leafring needs {OLDEST[0]}.{OLDEST[1]} or later"
        )
    start, stop = info.storage.start, info.storage.stop
    if not uf2.FLASH_START < start < stop <= uf2.FLASH_START + uf2.MOST_FLASH_BYTES:
        raise uf2.Uf2Error("does not say where it keeps its files")
    if max(pages) >= start:
        raise uf2.Uf2Error("holds files already, so it is an image and not MicroPython alone")
    machine = re.search(rb"; ([ -~]{1,80} with RP2040)\0", b"".join(pages.values()))
    return Runtime(path, version[1], machine[1].decode() if machine else "", pages, info.storage)


def _download(report: Report) -> bytes:
    import truststore  # Python's own store of root certificates is empty on some Macs.

    data = b""
    try:
        tls = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        report(_STEP, 0, SIZE)
        with urllib.request.urlopen(URL, timeout=_TIMEOUT_S, context=tls) as response:
            while len(data) <= SIZE and (chunk := response.read(_CHUNK_BYTES)):
                data += chunk
                report(_STEP, len(data), SIZE)
    except (OSError, http.client.HTTPException) as error:
        reason = str(getattr(error, "reason", error))
        raise _refusal(f"MicroPython could not be downloaded: {reason!r}.") from error
    if not _is_official(data):
        raise _refusal(
            "The download is not the official MicroPython: its SHA-256 differs. "
            "It may have been cut short, or the network may want you to sign in."
        )
    return data


def _is_official(data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == SHA256


def _refusal(cause: str) -> UserError:
    return UserError(
        f"{cause}\nGet the file from\n  {URL}\nand save it as\n  {cached_path()}\n"
        f"or name it with --runtime or {VARIABLE}."
    )
