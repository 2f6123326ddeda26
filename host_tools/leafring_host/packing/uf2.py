"""Reads and writes UF2, the format that the Pico's boot drive takes."""

import struct

FLASH_START = 0x1000_0000
MOST_FLASH_BYTES = 16 << 20  # All that an RP2040 can address.
PAGE_SIZE = 256
SECTOR_SIZE = 4096
ERASED = b"\xff"

Pages = dict[int, bytes]  # Pages of flash, by address.

_BLOCK = struct.Struct("<8s6I476s4s")
_OPENING = b"UF2\n\x57\x51\x5d\x9e"
_CLOSING = b"\x30\x6f\xb1\x0a"
_HAS_FAMILY = 0x2000
_RP2040 = 0xE48BFF56
_RP2350_FAMILIES = range(0xE48BFF57, 0xE48BFF5C)


class Uf2Error(ValueError):
    """The message finishes a sentence that starts with the file's name."""


def decode(data: bytes) -> Pages:
    """The pages of a whole UF2 file for the RP2040."""
    if not data.startswith(_OPENING):
        raise Uf2Error("is not a UF2 file")
    if len(data) % _BLOCK.size:
        raise Uf2Error("is cut short")
    pages = {}
    for place, block in enumerate(_BLOCK.iter_unpack(data)):
        opening, _, address, size, number, count, family, payload, closing = block
        if (opening, closing) != (_OPENING, _CLOSING):
            raise Uf2Error("is damaged")
        if family in _RP2350_FAMILIES:
            raise Uf2Error("is for the Pico 2, and leafring needs the first Pico's RP2040")
        if family != _RP2040:
            raise Uf2Error("is for another chip than the Pico's RP2040")
        if count * _BLOCK.size > len(data):
            raise Uf2Error("is cut short")
        if number != place or size != PAGE_SIZE or address % PAGE_SIZE or address in pages:
            raise Uf2Error("is damaged")
        pages[address] = payload[:size]
    return pages


def encode(pages: Pages) -> bytes:
    # The boot ROM can fail to write a partly filled sector that is not the last (RP2040-E14).
    sectors = sorted({address - address % SECTOR_SIZE for address in pages})
    addresses = [sector + at for sector in sectors for at in range(0, SECTOR_SIZE, PAGE_SIZE)]
    return b"".join(
        _BLOCK.pack(
            _OPENING,
            _HAS_FAMILY,
            address,
            PAGE_SIZE,
            number,
            len(addresses),
            _RP2040,
            pages.get(address, ERASED * PAGE_SIZE),
            _CLOSING,
        )
        for number, address in enumerate(addresses)
    )


def paged(address: int, data: bytes) -> Pages:
    """`data` as pages of flash, from `address` on."""
    return {
        address + at: data[at : at + PAGE_SIZE].ljust(PAGE_SIZE, ERASED)
        for at in range(0, len(data), PAGE_SIZE)
    }
