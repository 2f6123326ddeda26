"""Joins the compiled modules into the one file of code. `on_board/loader.py` reads it."""

import ast
import re
import zlib
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from leafring_host.firmware import PACKAGE, folders_of
from leafring_host.packing.compiler import compiled
from leafring_host.packing.linker import NAMING, linked
from leafring_host.packing.short_names import SPARE, constants_in, parameters_in, shortened

PATH = f"{PACKAGE}/__init__.mpy"

_LOADER = Path(__file__).with_name("on_board") / "loader.py"
_MOUNT_POINT = f"/.{PACKAGE}"
_PUBLIC = re.compile(r"/api/|/rules\.py|/replay\.py")
_OPEN = re.compile(rf"/games/|/records\.py|^{PACKAGE}/__init__\.py")


def build(sources: Mapping[str, bytes]) -> bytes:
    """From the package's modules, by their paths."""
    public = [parameters_in(ast.parse(sources[path])) for path in sources if _PUBLIC.search(path)]
    joined = linked(sources)
    # A joined module's stub offers its constants. These have none, and a maker may import them.
    public += [constants_in(ast.parse(joined[path])) for path in joined if _OPEN.search(path)]
    sources = shortened(joined, set().union(*public))
    sources[NAMING] = sources[NAMING].replace(b"the spare names", f" {' '.join(SPARE)} ".encode())
    served = [path.removeprefix(PACKAGE).removesuffix(".py") + ".mpy" for path in sources]
    # The board keeps these names anyway, so tracebacks that give them cost no more memory.
    names = [_MOUNT_POINT + path for path in served]
    with ThreadPoolExecutor() as pool:  # Each module takes a process of its own.
        modules = pool.map(compiled, sources, sources.values(), names)
    places = {_key(folder): 0 for path in served for folder in folders_of(path)}
    tail = b""
    for path, module in zip(served, modules, strict=True):
        assert _key(path) not in places, f"The CRC of {path} is that of another path: rename it."
        tail = module + tail
        places[_key(path)] = len(tail)
    loader = _LOADER.read_bytes().replace(b"= {}", f"= {places}".encode())
    return compiled(_LOADER.name, loader, PATH) + tail


def _key(path: str) -> int:
    """Of 30 bits, since a larger number would take memory of its own on the board."""
    return zlib.crc32(path.encode()) >> 2
