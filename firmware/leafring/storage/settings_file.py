"""The settings file: a `key = value` on each line, as a person may have typed it.

A faulty line costs that one setting. It stays in the file, for its author to mend.
"""

import struct
import sys

from leafring.board import pwm_slice
from leafring.compat import const
from leafring.settings import FILE, Settings, kinds  # First, as nested imports fill the stack.
from leafring.settings.declared import DECLARED, Setting, declared
from leafring.storage.disk import Disk

LIMIT_BYTES = const(8192)  # Several times a file with every setting and its help.

# What is wrong with a line.
UNKNOWN_KEY = "unknown key"
BAD_VALUE = "bad value"
GIVEN_TWICE = "given twice"
PIN_TAKEN = "pin taken"
NO_I2C_PAIR = "no I2C pair"
ONE_PWM = "one PWM"

BOARD = "the board"  # The rival for a pin that is not led out.

_OLED_PINS = ("oled_sda_pin", "oled_scl_pin")
_LIGHT_PINS = ("button_lights_pin", "ring_pin", "path_lights_pin")  # These may share a chain.
_PWM_PINS = ("piezo_pin", "voice_pin")
_MARKS = (b'"', b"'", b",", b";", b"[", b"]", b"{", b"}", b"(", b")")
_SPACES = "\xa0\u2002\u2003\u2007\u2009\u200a\u200b\u200c\u200d\u200e\u202f\u2060\u3000"
_QUOTES = "\xab\xbb\u2018\u2019\u201a\u201c\u201d\u201e"
_WINDOWS_BLANKS = b"\x82\x84\x91\x92\x93\x94\xa0\xab\xbb"  # The same, in its code pages.


class Problem:
    """A line that is not in force."""

    def __init__(self, line: int, key: str, value: bytes) -> None:
        self.fault = UNKNOWN_KEY
        self.line = line  # From 1.
        self.key = key
        self.value = value
        self.rival = ""  # The other setting, where two do not go together.


def load(disk: Disk) -> Settings:
    try:
        return read(disk.read(FILE, LIMIT_BYTES), getattr(sys.implementation, "_machine", ""))[0]
    except OSError:
        return Settings()


def put(disk: Disk, key: str, value: object) -> None:
    """Changes one line of the file."""
    try:
        data = disk.read(FILE, LIMIT_BYTES)
    except OSError:
        return
    if len(data) < LIMIT_BYTES and (setting := declared(key)):  # A longer one would be cut short.
        disk.write(FILE, changed(data, setting, value))


def read(data: bytes, machine: str = "Pico") -> tuple[Settings, list[Problem]]:
    """The settings in force, and what was wrong with the rest. Any bytes will do.

    `machine` is MicroPython's name for the board.
    """
    settings, problems = Settings(), []
    given: dict[str, Problem] = {}  # Each good line, as the problem that it would be in a clash.
    for number, line in enumerate(lines(data[:LIMIT_BYTES]), 1):
        if not line or line.startswith(b"#"):
            continue
        key, value = _split(line)
        entry, setting = Problem(number, key, value), declared(key)
        if setting is None:
            if (key or value.strip(b" []{},")) and not line.strip().startswith(b"["):  # A heading.
                problems.append(entry)
            continue
        try:
            setattr(settings, key, setting.kind.read(_plain(value)))
        except ValueError:
            entry.fault = BAD_VALUE
            problems.append(entry)
            continue
        if key in given:
            given[key].fault = GIVEN_TWICE
            problems.append(given[key])
        given[key] = entry
    while clash := _latest_clash(settings, given, machine):
        delattr(settings, clash.key)
        problems.append(given.pop(clash.key))
    return settings, sorted(problems, key=lambda problem: problem.line)


def read_value(setting: Setting, text: bytes) -> object:
    """A value as somebody typed it. Raises ValueError, of which UnicodeError is a kind."""
    return setting.kind.read(_plain(_blanked(text)))


def changed(data: bytes, setting: Setting, value: object) -> bytes:
    """The file with one setting changed in place, and every other line as it was."""
    new_line = f"{setting.key} = {setting.kind.write(value)}".encode()
    kept = lines(data)
    word = setting.key.partition("_")[0].encode()  # Splitting every line takes the Pico 50 ms.
    places = [place for place, line in enumerate(kept) if word in line.lower()]
    places = [place for place in places if _split(kept[place])[0] == setting.key]
    if places:
        comment = kept[places[-1]].partition(b"#")[2]
        kept[places.pop()] = new_line + (b"  #" + comment if comment else b"")
    else:
        kept.append(new_line)
    return b"\n".join([line for place, line in enumerate(kept) if place not in places] + [b""])


def lines(data: bytes) -> list[bytes]:
    """MicroPython has no codec for UTF-16, which Notepad and PowerShell's `>` write."""
    if data[:2] in (b"\xff\xfe", b"\xfe\xff") or b"\0" in data[:2]:
        order, start = ">" if data[0] in (0, 0xFE) else "<", 0 if b"\0" in data[:2] else 2
        codes = struct.unpack_from(f"{order}{(len(data) - start) // 2}H", data, start)
        data = "".join("?" if 0xD800 <= code < 0xE000 else chr(code) for code in codes).encode()
    return data.replace(b"\0", b"").replace(b"\xef\xbb\xbf", b"").splitlines()


def _split(line: bytes) -> tuple[str, bytes]:
    """A line's key and its value. Both are empty in a comment."""
    text = _blanked(line.partition(b"#")[0]).strip()
    if text.startswith(b";") or text.startswith(b"//"):
        return "", b""
    key, sign, value = text.replace(b":", b"=").partition(b"=")
    if not sign:
        key, _, value = text.partition(b" ")
    if key and max(key) > 127:  # A dash for the underscore, or a bullet.
        key = bytes(byte if byte < 128 else 32 for byte in key)
    return _plain(key.replace(b"-", b" ")).replace(" ", "_"), value.strip()


def _blanked(text: bytes) -> bytes:
    """With a space for each control character, odd space and odd quote."""
    text = text.replace(b"\t", b" ")
    if text and (min(text) < 32 or max(text) > 127):
        for blank in _SPACES + _QUOTES:
            text = text.replace(blank.encode(), b" ")
        lone = _WINDOWS_BLANKS if max(text) < 0xC2 else b""  # Else they may be part of UTF-8.
        text = bytes(32 if byte < 32 or byte in lone else byte for byte in text)
    return text


def _plain(text: bytes) -> str:
    for mark in _MARKS:
        text = text.replace(mark, b" ")
    return b" ".join(text.lower().split()).decode()


def _latest_clash(settings: Settings, given: dict[str, Problem], machine: str) -> Problem | None:
    """The last line that does not go with the others. One that says a default is never at fault."""
    placed = [key for key in given if "_pin" in key]
    moved = [key for key in placed if getattr(settings, key) != getattr(Settings, key)]
    if not moved:
        return None
    # A Pico uses GP29 as well, but its MicroPython also runs on boards that lead that pin out.
    pins = {BOARD: [23, 24, 25, 29] if "Pico W" in machine else [23, 24, 25]}
    if "Pico" not in machine:
        pins[BOARD] = []
    for setting in DECLARED:
        if "_pin" in setting.key and (settings.oled != "none" or setting.key not in _OLED_PINS):
            pins[setting.key] = kinds.as_list(getattr(settings, setting.key))
    for entry in sorted([given[key] for key in moved if key in pins], key=lambda it: -it.line):
        for key in sorted(pins):
            if key in _LIGHT_PINS and entry.key in _LIGHT_PINS:
                continue
            if any(pins[key].count(pin) > (key == entry.key) for pin in pins[entry.key]):
                entry.fault, entry.rival = PIN_TAKEN, key
                return entry
        # The RP2040's pins repeat in fours: SDA and SCL of its first bus, then of its second.
        bus = (settings.oled_sda_pin % 4, settings.oled_scl_pin % 4)
        if entry.key in _OLED_PINS and bus not in ((0, 1), (2, 3)):
            entry.fault, entry.rival = NO_I2C_PAIR, _OLED_PINS[entry.key == _OLED_PINS[0]]
            return entry
        voice_slices = map(pwm_slice, pins["voice_pin"])
        if entry.key in _PWM_PINS and pwm_slice(settings.piezo_pin) in voice_slices:
            entry.fault, entry.rival = ONE_PWM, _PWM_PINS[entry.key == _PWM_PINS[0]]
            return entry
    return None
