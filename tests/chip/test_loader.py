"""The one file of code, as MicroPython imports from it."""

import inspect

import pytest

from leafring import VERSION
from leafring.api.bands import Band
from leafring.games.hedgehogs.rules import Race
from leafring_dev.rig.board import CTRL_C
from leafring_host import firmware
from leafring_host.packing.short_names import SPARE

IMPORTING = b"""
import sys
while True:
    try:
        print(end="!")
        while True:
            import leafring.compat
            del sys.modules["leafring.compat"]
    except KeyboardInterrupt:
        pass
"""


@pytest.mark.parametrize("kind", [Race, Band])
def test_a_traceback_names_the_module_and_the_line(prompt, kind):
    lines, first = inspect.getsourcelines(kind.__init__)
    nothings = [None] * (len(inspect.signature(kind).parameters))

    traceback = prompt.execute(f"""
from leafring.compat import traceback_of
from {kind.__module__} import {kind.__name__} as kind
try:
    kind(*{nothings})
except Exception as error:
    print(traceback_of(error))
""")

    path = kind.__module__.replace(".", "/")
    line = traceback.partition(f'{path}.mpy", line ')[2].partition(",")[0]
    assert first < int(line) < first + len(lines)


def test_a_traceback_leaves_out_a_functions_name_where_that_is_borrowed(prompt):
    traceback = prompt.execute("""
from leafring.api import Chance
from leafring.compat import traceback_of
try:
    Chance(None).below(6)
except TypeError as error:
    print(traceback_of(error))
""")

    outer, inner = [line for line in traceback.splitlines() if "api/chance.mpy" in line]
    assert outer.endswith(", in below")
    assert inner.rpartition(", line ")[2].isdigit()


def test_a_joined_module_offers_its_names_under_its_own(prompt):
    said = prompt.execute("""
from leafring.api import *
from leafring.api.lines import Saying
from leafring.games.eggs.path import SPACE_COUNT
print(type(Line("Hello")()) is Saying, SPACE_COUNT, GO)
""")

    assert said == "True 24 12\n"


def test_the_names_that_it_borrows_are_built_in(prompt):
    """Learning a name that is not would add to the count."""
    counting = "import micropython; micropython.qstr_info()"
    before = prompt.execute(counting)

    prompt.execute(f"for _ in {' '.join(SPARE)!r}.split(): hasattr(0, _)")

    assert prompt.execute(counting).split(",")[1] == before.split(",")[1]


def test_it_holds_every_module_and_no_other(prompt):
    paths = [path.removeprefix("leafring")[:-3] for path in firmware.sources() if path != "main.py"]

    said = prompt.execute(f"""
import leafring
def first_byte(path):
    open(leafring.__path__ + path + ".mpy").readinto(byte := bytearray(1))
    return bytes(byte)
print(leafring.VERSION, {{first_byte(path) for path in {paths}}})
try:
    import leafring.games.chess
except ImportError as error:
    print(error)
""")

    assert said.splitlines() == [f"{VERSION} {{b'M'}}", "no module named 'leafring.games.chess'"]


def test_no_file_on_the_board_stands_in_for_a_module_that_it_needs(prompt):
    said = prompt.execute("""
import sys
for name in ("io", "uio", "binascii", "ubinascii", "vfs", "leafring/pico"):
    with open(name + ".py", "w") as file:
        file.write("1 / 0")
sys.modules.clear()
from leafring.pico import start
print(callable(start))
""")

    assert said == "True\n"


def test_ctrl_c_at_any_moment_of_an_import_is_not_swallowed(prompt):
    said = prompt.serial.received
    prompt.serial.send(b"\x01" + IMPORTING + b"\x04")
    prompt.run_until(lambda: said.endswith(b"OK!"))

    for moment in range(1, 41):
        prompt.run(moment * 0.11)
        prompt.serial.send(CTRL_C)

        prompt.run_until(lambda moment=moment: said.endswith(b"OK!" + b"!" * moment), limit_ms=20)
