"""Small stand-ins for MicroPython's UF2: no program, but all that it says about itself."""

import struct

from leafring_host.packing import uf2
from leafring_host.packing.storage import mounted, read_files

PICO_STORAGE = range(0x100A0000, 0x10200000)
PICO_W_STORAGE = range(0x1012C000, 0x10200000)


def fake_runtime(version="v1.25.0", name="MicroPython", storage=PICO_STORAGE, board="Pico"):
    """Its file system is declared between two read-only ones, as a build with ROMFS may do."""

    def at(offset):
        return uf2.FLASH_START + offset

    flash = bytearray(5 * uf2.PAGE_SIZE)
    struct.pack_into("<5I", flash, 0x1D4, 0x7188EBF2, at(0x200), at(0x214), 0, 0xE71AA390)
    struct.pack_into("<5I", flash, 0x200, at(0x300), at(0x310), at(0x340), at(0x320), at(0x340))
    struct.pack_into("<H2s2I", flash, 0x300, 6, b"RP", 0x02031C86, at(0x400))
    struct.pack_into("<H2s2I", flash, 0x310, 6, b"RP", 0x11A9BC3A, at(0x440))
    struct.pack_into("<H2s3I", flash, 0x320, 7, b"MP", at(0x480), storage.start, len(storage))
    struct.pack_into("<H2s3I", flash, 0x340, 7, b"MP", at(0x490), at(0x80000), 0x20000)
    banner = f"; Raspberry Pi {board} with RP2040".encode()
    struct.pack_into("16s16s64s", flash, 0x480, b"MicroPython", b"ROMFS", banner)
    struct.pack_into("64s64s", flash, 0x400, name.encode(), version.encode())
    return uf2.encode(uf2.paged(uf2.FLASH_START, bytes(flash)))


def with_family(data, family):
    changed = bytearray(data)
    for block in range(0, len(data), 512):
        struct.pack_into("<I", changed, block + 28, family)
    return bytes(changed)


def flashed(image, storage=PICO_STORAGE, before=None):
    """The board's storage after the boot ROM has written this UF2."""
    flash = bytearray(before or uf2.ERASED * len(storage))
    for address, page in uf2.decode(image).items():
        if address in storage:
            flash[address - storage.start : address - storage.start + len(page)] = page
    return flash


def files_in(flash):
    return read_files(mounted(flash))
