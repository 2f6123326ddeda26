"""Reads the settings and the buttons that are held at power-on, and lights the ring."""

import json
import os
import sys
from binascii import crc32
from time import sleep_us

from machine import Pin

from leafring import VERSION, loader
from leafring.board import GO, LED_COUNT, LIGHT_COUNT
from leafring.compat import const
from leafring.pico.chip import GPIO_IN
from leafring.pico.drivers import Parts
from leafring.pico.drivers.leds import Leds
from leafring.pico.fast import grounded
from leafring.settings import FILE, Settings
from leafring.storage.disk import Flash

_GLOW = b"\x02\x06\x00"  # Faint leaf green, far below any current limit.
_READ_FILE = "settings.bin"
_COUNT_FILE = "power-ons.bin"
_LIMIT_BYTES = const(8192)
_SAFE_TILES = const(1 << 0 | 1 << 6)
_RISE_US = const(1500)  # A pull-up may have a long wire to charge.


class Start:
    def __init__(self, settings: Settings, resume: bool = True, held: int = 0) -> None:
        self.settings = settings
        self.resume = resume  # Straight into the saved game, as against into the lobby.
        self.held = held  # A bit for each button that was down. Any starts the self-test.


def first_light(parts: Parts) -> tuple[Start, Leds, Exception | None]:
    """Also returns what went wrong, since the error sign needs a ring in any case."""
    try:
        how, error = read_start(), None
    except Exception as unforeseen:  # noqa: BLE001 - Ctrl-C is no Exception.
        how, error = Start(Settings()), unforeseen
    leds = parts.add(Leds(how.settings))
    # A restart leaves the LEDs their power, so the other chains are told to be dark.
    leds.show(_GLOW * LED_COUNT + bytes(3 * (LIGHT_COUNT - LED_COUNT)))
    return how, leds, error


def read_start() -> Start:
    """The default pins count too, since the settings may be wrong."""
    defaults = Settings()
    held = _held(defaults)
    if held & _SAFE_TILES != _SAFE_TILES:
        settings = _stored_settings()
        held = _held(settings)
        if held & _SAFE_TILES != _SAFE_TILES:
            return Start(settings, held=held)
    return Start(defaults, resume=False, held=held & 1 << GO)


def fresh_seed() -> int:
    """The chip's random bits come from an oscillator and can repeat, so a count is added."""
    flash, count = Flash(), 0
    try:
        count = (int.from_bytes(flash.read(_COUNT_FILE, 3), "little") + 1) & 0xFFFFFF
        flash.write(_COUNT_FILE, count.to_bytes(3, "little"))
    except OSError:
        pass  # Any content is a count, and a file system that fails costs only the counting.
    return int.from_bytes(os.urandom(3), "little") + count


def _stored_settings() -> Settings:
    """Their reader would take 0.1 s of each start. So its result is kept until the file changes."""
    flash, settings = Flash(), Settings()
    try:
        if not (data := flash.read(FILE, _LIMIT_BYTES)):
            return settings
        stamp = crc32(data, crc32(VERSION + sys.implementation._machine))
        kept = flash.read(_READ_FILE, _LIMIT_BYTES)
    except OSError:
        return settings
    if kept[:4] == crc32(kept[4:], stamp).to_bytes(4, "little"):
        for key, value in json.loads(kept[4:]).items():
            setattr(settings, key, value)
        return settings
    with loader.Loan():
        from leafring.storage.settings_file import load

        settings = load(flash)
    kept = json.dumps(settings.__dict__).encode()
    try:
        flash.write(_READ_FILE, crc32(kept, stamp).to_bytes(4, "little") + kept)
    except OSError:
        pass
    return settings


def _held(wiring: Settings) -> int:
    numbers = bytes(wiring.tile_pins + [wiring.go_pin])
    for number in numbers:
        Pin(number, Pin.IN, Pin.PULL_UP)
    if grounded(GPIO_IN, numbers):
        sleep_us(_RISE_US)
    return grounded(GPIO_IN, numbers)
