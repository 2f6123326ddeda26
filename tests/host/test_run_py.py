"""When and how `run.py` sets up. The install itself needs the network, and is stood in for."""

import platform
import runpy
import shutil
import subprocess
import sys
import sysconfig

import pytest

from leafring_dev import ROOT

SET_UP = """
import subprocess, run

def install(project):
    subprocess.run([run.PYTHON, "-m", "pip", "--version"], check=True)

run.install, run.fingerprint = install, lambda: "same"
run.set_up(for_development=False)
"""


def test_two_runs_at_once_finish_a_set_up_that_was_cut_short_and_only_one_installs(tmp_path):
    shutil.copy(ROOT / "run.py", tmp_path)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / ".venv"], check=True)

    command = [sys.executable, "-B", "-c", SET_UP]
    runs = [subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) for _ in range(2)]
    printed = [run.communicate()[0][:4] for run in runs]

    assert [run.returncode for run in runs] == [0, 0]
    assert sorted(printed) == [b"", b"pip "]


@pytest.mark.parametrize(
    ("system", "machine", "bits", "advice"),
    [
        ("win-arm64", "ARM64", 64, "x64 Python"),
        ("win-amd64", "ARM64", 64, None),
        ("win32", "x86", 32, "Node.js 22"),
        ("linux-armv7l", "armv7l", 32, "apt install npm"),
        ("linux-aarch64", "aarch64", 32, "apt install npm"),
        ("linux-aarch64", "aarch64", 64, None),
    ],
)
def test_a_computer_without_wheels_is_told_what_to_install(
    monkeypatch, system, machine, bits, advice
):
    run = runpy.run_path(str(ROOT / "run.py"))
    with monkeypatch.context() as patch:
        patch.setattr(sysconfig, "get_platform", lambda: system)
        patch.setattr(platform, "machine", lambda: machine)
        patch.setattr(sys, "maxsize", 2 ** (bits - 1) - 1)
        patch.setenv("PATH", "")
        lack = run["what_this_computer_lacks"]()

    assert advice in lack if advice else lack is None
    assert run["PI_PACKAGES"] in (ROOT / "docs/commands.md").read_text(encoding="utf-8")


def installing(monkeypatch, version=(3, 12), status=0):
    """What pip is asked for."""
    run, asked = runpy.run_path(str(ROOT / "run.py")), []
    run["install"].__globals__.update(PYTHON=sys.executable, WARM_UP="")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", version)
        patch.setattr(subprocess, "call", lambda command, **_: asked.append(command) or status)
        run["install"](".")
    return asked


def test_pip_is_told_to_take_an_earlier_wheel_before_a_later_source(monkeypatch):
    [command] = installing(monkeypatch)
    assert "--prefer-binary" in command


@pytest.mark.parametrize(("version", "advice"), [((3, 15), "use Python 3.14"), ((3, 14), "docs/")])
def test_a_failure_on_a_python_without_wheels_says_which_to_use(monkeypatch, version, advice):
    with pytest.raises(SystemExit, match=advice):
        installing(monkeypatch, version, status=1)


def test_messages_name_run_py_as_it_was_started():
    command = [sys.executable, "../run.py", "config", "nonsense"]

    done = subprocess.run(command, cwd=ROOT / "docs", capture_output=True, text=True, check=False)

    assert " ../run.py config` lists them all" in done.stderr
