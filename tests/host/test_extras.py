"""A made-up extra gets into a venv by the real pip, from a folder and with no registry."""

import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile

import pytest

from leafring_dev import ROOT
from leafring_host import extras
from leafring_host.errors import UserError
from support.own_folders import folder_with

HUM = """
import sys
from leafring_host import extras

try:
    extras.need(extras.Extra("tunes", "Humming", ("kazoo",)))
except extras.MissingError as error:
    sys.exit(error.message)
import kazoo
"""
HUM_BY_RUN_PY = f"""
import os, subprocess, sys, run

run.set_up = lambda _: None
call = subprocess.call
os.execv = subprocess.call = lambda *_: sys.exit(call([run.PYTHON, "-c", {HUM!r}]))
run.main(["hum"])
"""


def metadata(name, *more):
    lines = ["Metadata-Version: 2.1", f"Name: {name}", "Version: 1", *more]
    return {f"{name}-1.dist-info/METADATA": "\n".join(lines)}


@pytest.fixture
def python(tmp_path, monkeypatch):
    """That of a clone's venv, which borrows pip and leafring from the tests' own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", ".")
    shutil.copy(ROOT / "run.py", tmp_path)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", ".venv"], check=True)
    wants = ["Requires-Dist: kazoo>=1; extra == 'tunes'", "Requires-Dist: tuba; extra == 'brass'"]
    borrowing = {"tests.pth": f"import site; site.addsitedir({sysconfig.get_path('purelib')!r})"}
    folder_with(next(tmp_path.rglob("site-packages")), metadata("leafring", *wants) | borrowing)
    files = metadata("kazoo") | {"kazoo.py": "print('toot')", "kazoo-1.dist-info/RECORD": ""}
    files["kazoo-1.dist-info/WHEEL"] = "Wheel-Version: 1.0\nRoot-Is-Purelib: true"
    with zipfile.ZipFile("kazoo-1-py3-none-any.whl", "w") as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)
    return tmp_path / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(python, program):
    return subprocess.run([python, "-c", program], capture_output=True, text=True, check=False)


def test_the_line_in_the_message_installs_the_extra(python):
    cause, line = run(python, HUM).stderr.splitlines()
    assert cause.startswith("Humming needs the extra leafring[tunes]")

    subprocess.run(line, shell=True, check=True)

    assert run(python, HUM).stdout == "toot\n"


def test_run_py_adds_an_extra_once_and_the_command_goes_on(python):
    first, second = run(python, HUM_BY_RUN_PY), run(python, HUM_BY_RUN_PY)

    assert "Adding them to .venv" in first.stderr
    assert (first.stdout, second.stdout, second.stderr) == ("toot\n", "toot\n", "")


def test_when_run_py_cannot_add_an_extra_the_line_is_there_for_later(python):
    os.remove("kazoo-1-py3-none-any.whl")

    done = run(python, HUM_BY_RUN_PY)

    assert done.returncode == 1
    assert "check the network" in done.stderr
    assert "kazoo>=1" in done.stderr.splitlines()[-1]


def test_32_bit_windows_is_not_sent_to_install_what_it_cannot_have(monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    monkeypatch.setattr(sysconfig, "get_platform", lambda: "win32")
    with pytest.raises(UserError, match="64-bit Python"):
        extras.need(extras.RECORDINGS)
