"""The firmware's own `Flash`, on real littlefs, with every write to the blocks watched."""

from collections import Counter
from collections.abc import Iterator, Sequence

from littlefs import UserContext

from leafring.storage import disk
from leafring_host.packing import storage
from leafring_host.packing.uf2 import ERASED, SECTOR_SIZE

PICO_BLOCKS = 352

Write = tuple[int, bytes]  # Where, and what.


class Blocks(UserContext):
    """A flash that counts its erases, and can keep a journal for `cuts`."""

    def __init__(self, content: bytes) -> None:
        super().__init__(buffer=bytearray(content))
        self.erases: Counter[int] = Counter()
        self.journal: list[Write] | None = None  # Give it a list to start one.

    def read(self, _cfg: object, block: int, off: int, size: int) -> bytearray:
        start = block * SECTOR_SIZE + off
        return self.buffer[start : start + size]

    def prog(self, _cfg: object, block: int, off: int, data: bytes) -> int:
        return self._write(block * SECTOR_SIZE + off, bytes(data))

    def erase(self, _cfg: object, block: int) -> int:
        self.erases[block] += 1
        return self._write(block * SECTOR_SIZE, ERASED * SECTOR_SIZE)

    def _write(self, start: int, data: bytes) -> int:
        if self.journal is not None:
            self.journal.append((start, data))
        self.buffer[start : start + len(data)] = data
        return 0


def cuts(before: bytes, journal: list[Write], torn_at: Sequence[float]) -> Iterator[bytes]:
    """What a power cut leaves: before each write, these shares of the way in, and at the end."""
    flash = bytearray(before)
    for start, data in journal:
        for share in (0, *torn_at):
            length = int(len(data) * share)
            flash[start : start + length] = data[:length]
            yield bytes(flash)
        flash[start : start + len(data)] = data
    yield bytes(flash)


class LittlefsDisk(disk.Flash):
    def __init__(self, content: bytes | None = None, block_count: int = 16) -> None:
        """Mounts `content`, or formats a blank flash."""
        self.blocks = Blocks(content or ERASED * (block_count * SECTOR_SIZE))
        if content is None:
            storage.formatted(self.blocks)
        self.volume = storage.mounted_on(self.blocks)
        super().__init__(self._open_on_volume, self.volume.mkdir)

    def write(self, name: str, data: bytes) -> None:
        super().write(name, data)
        if self.wear_due:  # As the board's loop does, a frame later.
            self.spread_wear()

    def power_cycle(self) -> None:
        self.volume.unmount()
        self.volume.mount()
        super().__init__(self._open_on_volume, self.volume.mkdir)

    def _open_on_volume(self, path: str, mode: str) -> object:
        try:
            return self.volume.open(path, mode, buffering=0)
        except FileNotFoundError:
            raise OSError(2, "ENOENT") from None
