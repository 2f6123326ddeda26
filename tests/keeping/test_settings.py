"""The settings file, as makers type it."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leafring import settings
from leafring.board import GO
from leafring.settings import Settings
from leafring.settings.declared import DECLARED
from leafring.storage import settings_file
from leafring_dev import reference
from leafring_dev.table import Table
from leafring_host.errors import UserError
from leafring_host.user_files.settings_text import (
    assignments,
    faults,
    value_of,
    with_values,
    written_out,
)
from support import micropython
from support.disks import MemoryDisk

SAMPLES = Path(__file__).with_name("samples")
CLEAN = "# Zoë's board\nring_pin = GP15\nbrightness = 2\ncolour_order = RGB\n"
VALUES = {"ring_pin": 15, "brightness": 2, "colour_order": "RGB"}


PICO = "Raspberry Pi Pico with RP2040"


def read(text, machine=PICO):
    data = text.encode() if isinstance(text, str) else text
    return vars(settings_file.read(data, machine)[0]), faults(data, machine)


def in_force(values):
    return {setting.key: getattr(values, setting.key) for setting in DECLARED}


def test_the_settings_of_the_first_release_open_whole():
    expected = json.loads((SAMPLES / "settings-1.json").read_text())
    assert read((SAMPLES / "settings-1.txt").read_bytes()) == (expected, [])


def test_the_defaults_written_out_read_back():
    assert read(written_out(Settings())) == (in_force(Settings()), [])


def test_the_manual_has_the_settings_as_they_are_declared():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.up_to_date()


TYPED = {
    **{
        name: CLEAN.encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
    },
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "windows line ends": CLEAN.replace("\n", "\r\n").encode(),
    "old mac line ends": CLEAN.replace("\n", "\r").encode(),
    "a mark before a key": "\ufeff" + CLEAN.partition("\n")[2],
    "other case": "RING_PIN=gp15\nBrightness = 2\ncolour_order = rgb",
    "quotes": "ring_pin = '15'\nbrightness = \"2\"\ncolour_order = \u201cRGB\u201d",
    "spaces": "  ring pin\t= GPIO 15 \n\nbrightness\xa0=\xa002\ncolour-order = R G B  # seen",
    "json": '{\n "ring_pin": 15,\n "brightness": 2.0,\n "colour_order": "RGB"\n}',
    **{
        f"from a word processor, in {name}": (
            "\u2022 ring\u2013pin\xa0=\xa0\u201815\u2019\nbrightness = \xab\xa02\xa0\xbb\n"
            "colour_order = \u201eRGB\u201c  # \u2013 Zoë"
        ).encode(name)
        for name in ("utf-8", "utf-16", "cp1252")
    },
    "added to by PowerShell": CLEAN[:-19].encode() + CLEAN[-19:].encode("utf-16-le"),
    "an emoji in a comment": (CLEAN + "# \U0001f994").encode("utf-16"),
    "headings": "[leafring]\n" + CLEAN + " [ My pins ]  # None yet\n\x1a",
    "no equals sign": "ring_pin 15\n; a comment\nbrightness 2\n// another\ncolour_order RGB",
}


@pytest.mark.parametrize("way", TYPED)
def test_a_file_as_makers_type_it_just_works(way):
    assert read(TYPED[way]) == (VALUES, [])


FAULTY = {
    "volumme = 1": 'There is no setting "volumme". Did you mean volume?',
    "color_order = RGB": "Did you mean colour_order?",
    "volume = 11": 'volume cannot be "11": it takes 0 to 3. The nearest is 3.',
    "volume = -1": "The nearest is 0.",
    "volume = 1.5": 'volume cannot be "1.5"',
    "volume =": 'volume cannot be ""',
    "ring_rotation = \u22126": 'cannot be "\u22126": it takes 0 to 23. The nearest is 0.',
    "ring_rotation \u20136": "The nearest is 0.",
    "sleep_minutes = 1\xbd": 'cannot be "1\xbd"',
    "volume = \uff13": "volume cannot be",
    "current_limit_ma = 1,000": "Write a number in digits alone, as 1000.",
    "current_limit_ma = 1.500 mA": "Write a number in digits alone, as 1500.",
    "pace = quik": "The nearest is quick.",
    "oled = sh1107": "The nearest is sh1106.",
    "piezo_pin = GP25": "a pin that a Pico uses itself. Take GP0 to GP22 or GP26 to GP28",
    "piezo_pin = GP30": "it takes GP0 to GP29.",
    "tile_pins = 1 2 3": "it takes 12 pins",
    "leaf_order = " + "1 " * 24: "with each of 0 to 11 twice",
    "piezo_pin = 14": "piezo_pin and go_pin would share a pin",
    "piezo_pin = 15": "piezo_pin and ring_pin would share a pin",
    "tile_pins = 2 2 4 5 6 7 8 9 10 11 12 13": "tile_pins names one pin twice",
    "oled_scl_pin = 19": "oled_scl_pin and oled_sda_pin are not on one I2C bus",
    "voice_pin = 1": "voice_pin and piezo_pin would share one of the chip's PWM slices",
    "\x1b[2Jpace = slow": 'There is no setting "2jpace"',
}


@pytest.mark.parametrize("line", FAULTY)
def test_a_faulty_line_is_named_and_costs_that_setting_only(line):
    values, problems = read(CLEAN + line)
    assert values == VALUES
    assert len(problems) == 1
    assert problems[0].startswith("Line 5: ")
    assert FAULTY[line] in problems[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("value", ["\u20136", "6\xbd", "\xb16", "\u201c\u20146\u201d"])
def test_no_sign_outside_ascii_is_silently_dropped_from_a_value(value, encoding):
    values, [fault] = read(f"ring_rotation = {value}".encode(encoding))
    assert values == {}
    assert "ring_rotation cannot be" in fault


def test_rich_text_is_named_as_the_cause():
    _, [fault] = read("{\\rtf1\\ansi\n{\\fonttbl\\f0 Helvetica;}\n\\f0 volume = 1\\\n}")
    assert "rich text. Save it as plain text" in fault


@pytest.mark.parametrize(
    ("machine", "taken"),
    [
        ("Waveshare RP2040-Zero with RP2040", [23, 24, 25, 29]),
        (PICO, [29]),  # Which is also the name of a Zero that was given the Pico's MicroPython.
        ("Raspberry Pi Pico W with RP2040", []),
    ],
)
def test_the_pins_that_a_pico_keeps_are_taken_where_the_board_may_have_them(machine, taken):
    assert [pin for pin in (23, 24, 25, 29) if read(f"go_pin = {pin}", machine)[0]] == taken


def test_of_a_setting_given_twice_the_last_counts():
    values, problems = read("volume = 1\nvolume = 3")
    assert values == {"volume": 3}
    assert problems[0].startswith("Line 1: volume is given again")


def test_two_parts_may_swap_pins_and_a_missing_screen_frees_its_own():
    assert read("ring_pin = 17\npiezo_pin = 16\ngo_pin = 20\noled = none")[1] == []


def set_value(data, key, text):
    [setting] = assignments([key])
    return with_values(data, {setting: value_of(setting, text)}, PICO)


def test_a_change_keeps_every_other_line_and_the_comment():
    before = "# mine\nVolume: 1  # the baby sleeps\nfrom_a_later_version = 7\n"
    after = "# mine\nvolume = 0  # the baby sleeps\nfrom_a_later_version = 7\n"
    assert set_value(before.encode("utf-16"), "VOLUME", '"0"').decode() == after


@pytest.mark.parametrize(("key", "value"), [("go_pin", "GP16"), ("ring_pin", "16")])
def test_a_change_that_puts_two_parts_on_one_pin_is_refused(key, value):
    with pytest.raises(UserError, match="would share a pin"):
        set_value(b"piezo_pin = 16\nring_pin = 15\n", key, value)


def test_a_value_cannot_smuggle_in_another_line():
    with pytest.raises(UserError, match="volume cannot be"):
        set_value(b"", "volume", "1\nring_pin = 0")


def assert_usable(data):
    values = settings_file.read(data)[0]
    assert all(fault.isprintable() for fault in faults(data, PICO))
    assert settings_file.read(written_out(values))[1] == []
    pins = [*values.tile_pins, values.go_pin, values.ring_pin, values.piezo_pin]
    pins += [values.oled_sda_pin, values.oled_scl_pin] * (values.oled != "none")
    assert len(set(pins)) == len(pins)
    assert values.oled == "none" or (
        values.oled_sda_pin % 2 == 0 and values.oled_scl_pin % 4 == values.oled_sda_pin % 4 + 1
    )


def damaged_copies():
    good = (SAMPLES / "settings-1.txt").read_bytes()
    for place in range(len(good)):
        yield good[:place]
        yield good[:place] + bytes([good[place] ^ 1 << place % 8]) + good[place + 1 :]


def test_no_cut_and_no_flipped_bit_gives_unusable_settings():
    for data in damaged_copies():
        assert_usable(data)


PIN_KEYS = [setting.key for setting in DECLARED if setting.key.endswith("_pin")]


@given(st.binary(max_size=300), st.lists(st.tuples(st.sampled_from(PIN_KEYS), st.integers(12, 23))))
def test_no_content_and_no_tangle_of_pins_gives_unusable_settings(junk, lines):
    assert_usable(junk)
    assert_usable("\n".join(f"{key} = {pin}" for key, pin in lines).encode())
    table = Table(disk=MemoryDisk({settings.FILE: junk}))
    table.choose(GO, GO)
    assert table.console.progress.match


def test_micropython_reads_typed_faulty_and_damaged_settings_alike():
    texts = [
        *TYPED.values(),
        *(CLEAN + line for line in FAULTY),
        *damaged_copies(),
        b"\xff\xfe\xd8",
    ]
    files = [text.encode() if isinstance(text, str) else text for text in texts]
    program = """
import json
from leafring.storage import settings_file
from leafring.settings.declared import DECLARED
for text in json.load(open("given.json")):
    data = settings_file.changed(bytes.fromhex(text), DECLARED[1], 3)
    values, problems = settings_file.read(data)
    print(json.dumps([[getattr(values, s.key) for s in DECLARED], [p.fault for p in problems]]))
"""
    for line, data in zip(micropython.run(program, [f.hex() for f in files]), files, strict=True):
        values, problems = settings_file.read(settings_file.changed(data, DECLARED[1], 3))
        assert json.loads(line) == [list(in_force(values).values()), [p.fault for p in problems]]


def test_the_three_bands_may_share_a_pin_with_each_other_and_with_nothing_else():
    shared = dict.fromkeys(("ring_pin", "path_lights_pin", "button_lights_pin"), 0)
    text = "".join(f"{key} = GP0\n" for key in shared)

    assert read(text) == (shared, [])
    values, [fault] = read(text + "voice_pin = 0")
    assert (values, "would share a pin" in fault) == (shared, True)


@pytest.mark.parametrize(("typed", "skipped"), [("39, 14 14", [14, 39]), ("None", [])])
def test_skipped_lights_are_taken_in_any_order_and_each_once(typed, skipped):
    assert read(f"skipped_lights = {typed}") == ({"skipped_lights": skipped}, [])


@pytest.mark.parametrize("typed", ["0", "82", "3-5", "", str(list(range(1, 22)))])
def test_lights_that_cannot_be_skipped_are_refused_with_what_can(typed):
    values, [fault] = read(f"skipped_lights = {typed}")

    assert (values, "up to 20 numbers, each 1 to 81, or none" in fault) == ({}, True)
