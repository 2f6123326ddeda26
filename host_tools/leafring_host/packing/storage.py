"""The board's file system, littlefs, on a copy of its flash."""

import math
import posixpath
from collections.abc import Mapping

from littlefs import LittleFS, UserContext, lfs

from leafring_host.packing import uf2

BLOCK_KB = uf2.SECTOR_SIZE // 1024
FOLDER_BLOCKS = 2
FILE_BYTES_PER_BLOCK = uf2.SECTOR_SIZE - 8  # A block has two pointers, on average.
# What is left free for the board to write: 12 for the saves, the settings and the crash log, and 8
# for its caches.
SAVE_BLOCKS = 20

_INLINE_BYTES = uf2.SECTOR_SIZE // 8  # A file up to this size lies within its folder's blocks.
_OLDEST_FORMAT = 0x0002_0000  # Every MicroPython mounts 2.0; one that cannot mount, formats.
_ANY_FORMAT = 0


def file_blocks(size_bytes: int) -> int:
    return math.ceil(size_bytes / FILE_BYTES_PER_BLOCK) if size_bytes > _INLINE_BYTES else 0


def formatted(disk: UserContext) -> LittleFS:
    volume = _volume(disk, _OLDEST_FORMAT)
    volume.format()
    volume.mount()
    return volume


def mounted(flash: bytearray) -> LittleFS:
    """Whatever is written goes into `flash`."""
    return mounted_on(UserContext(buffer=flash))


def mounted_on(disk: UserContext) -> LittleFS:
    volume = _volume(disk, _ANY_FORMAT)
    volume.mount()
    return volume


def read_files(volume: LittleFS) -> dict[str, bytes]:
    files = {}
    for folder, _, names in volume.walk("/"):
        for name in names:
            path = posixpath.join(folder, name)
            with volume.open(path, "rb") as file:
                files[path.lstrip("/")] = file.read()
    return files


def write_files(volume: LittleFS, files: Mapping[str, bytes]) -> None:
    for path, content in files.items():
        if folder := posixpath.dirname(path):
            volume.makedirs(folder, exist_ok=True)
        # Not `volume.open`: on a full disk it closes its file twice, which aborts the process.
        file = lfs.file_open(volume.fs, path, "w")
        try:
            lfs.file_write(volume.fs, file, content)
        finally:
            lfs.file_close(volume.fs, file)


def _volume(disk: UserContext, disk_version: int) -> LittleFS:
    """With the sizes that MicroPython uses on the Pico."""
    return LittleFS(
        disk,
        mount=False,
        block_size=uf2.SECTOR_SIZE,
        block_count=len(disk.buffer) // uf2.SECTOR_SIZE,
        prog_size=uf2.PAGE_SIZE,
        read_size=32,
        cache_size=1024,
        lookahead_size=32,
        block_cycles=100,
        disk_version=disk_version,
    )
