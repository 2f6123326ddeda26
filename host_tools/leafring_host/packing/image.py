"""Joins the runtime and a file system into one UF2."""

from collections.abc import Mapping
from typing import Any

from littlefs import LittleFSError, UserContext

from leafring.words import VOICE_FILE
from leafring_host.errors import UserError
from leafring_host.packing import storage, uf2
from leafring_host.packing.runtime import Runtime


def build(runtime: Runtime, files: Mapping[str, bytes]) -> bytes:
    """A UF2 that leaves a board with the runtime and exactly these files."""
    disk = _WatchedDisk(len(runtime.storage))
    volume = storage.formatted(disk)
    space = f"the {len(runtime.storage) // 1024} kB that {runtime.path} keeps for files"
    too_much = UserError(
        f"The firmware with your files does not fit in {space}, with room left for the saves. "
        "Leave some files out, or use the runtime for the Raspberry Pi Pico."
    )
    try:
        storage.write_files(volume, {path: files[path] for path in files if path != VOICE_FILE})
    except LittleFSError as error:
        raise too_much from error
    spare = volume.block_count - volume.used_block_count - storage.SAVE_BLOCKS
    if spare < 0:
        raise too_much
    if pack := files.get(VOICE_FILE):
        if (lacking := storage.file_blocks(len(pack)) - spare) > 0:
            raise UserError(
                f"The voice pack does not fit in {space}: {storage.BLOCK_KB * lacking} kB "
                "are lacking, with room left for the saves. Take a shorter pack."
            )
        storage.write_files(volume, {VOICE_FILE: pack})
    pages = dict(runtime.pages)
    for block in disk.touched:
        start = block * uf2.SECTOR_SIZE
        sector = bytes(disk.buffer[start : start + uf2.SECTOR_SIZE])
        pages |= uf2.paged(runtime.storage.start + start, sector)
    return uf2.encode(pages)


class _WatchedDisk(UserContext):
    """Notes the blocks that matter, so that the image can leave out the rest.

    One that is only read matters too. A folder is a pair of blocks, and if the blank one kept what
    the board held before, that could pass for the newer of the two.
    """

    def __init__(self, size: int) -> None:
        super().__init__(size)
        self.touched: set[int] = set()

    def read(self, cfg: Any, block: int, off: int, size: int) -> bytearray:  # noqa: ANN401
        self.touched.add(block)
        return super().read(cfg, block, off, size)

    def erase(self, cfg: Any, block: int) -> int:  # noqa: ANN401
        self.touched.add(block)
        return super().erase(cfg, block)
