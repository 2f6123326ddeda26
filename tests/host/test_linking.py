"""What is done to the firmware's source on its way into the one file of code."""

import re

import pytest

from leafring_host import firmware
from leafring_host.errors import UserError
from leafring_host.packing.linker import linked
from leafring_host.packing.short_names import SPARE, shortened

BASKET = b"""
START = 2

class Basket:
    def __init__(self, apples, pears=0):
        self._apples, self._pears, self._label = apples + START, pears, "for pears"

    def total(self, bonus):
        return f"{self._count() + bonus} {self._label}"

    def _count(self):
        return self._apples + self._pears
"""
CRATE = b"""
class Crate(Basket):
    def __init__(self, plums):
        super().__init__(plums + START, pears=1)
        self._plums = plums

result = Crate(8).total(100), Crate(10)._plums, Crate(1)._label
"""


def result_of(sources):
    names = {}
    for source in sources.values():
        exec(source, names)
    return names["result"]


def test_borrowed_names_leave_what_the_code_does_and_where_its_lines_are():
    sources = {"basket.py": BASKET, "crate.py": CRATE}

    short = shortened(sources, public={"bonus"})

    assert result_of(short) == result_of(sources) == ("113 for pears", 10, "for pears")
    assert [each.count(b"\n") for each in short.values()] == [12, 7]
    assert not re.findall(rb"START|apples|_pears|_count", short["basket.py"])
    assert b"def total(self, bonus)" in short["basket.py"]


def test_a_stub_offers_a_constant_by_its_own_name():
    sources = {"basket.py": BASKET, "stub.py": b"from basket import START as START"}

    short = shortened(sources, public=set())

    borrowed = short["basket.py"].split()[0]
    assert short["stub.py"] == b"from basket import " + borrowed + b" as START"
    assert borrowed.decode() in SPARE


def test_two_joined_modules_that_give_one_name_two_meanings_are_refused():
    sources = {path: source for path, source in firmware.sources().items() if path != "main.py"}
    sources["leafring/api/bands.py"] += b"def glow(): pass\n"

    with pytest.raises(
        UserError, match=r"glow in leafring/api/stage\.py and in leafring\.api\.bands"
    ):
        linked(sources)
