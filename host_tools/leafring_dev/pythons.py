"""Installs the wheel as a new user would today, on the oldest and the newest Python, and tries it.

Nothing is pinned and no venv is used twice, so a library's new release shows here first.
"""

import os
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from leafring_dev import ROOT, programs, wheel

VERSIONS = ("3.10", "3.15")
MOST_MB = 150
MAIN_JOBS = "tests/host/test_main_jobs.py"
# Those that lean most on a library, or on Python's own parser and streams.
TESTS_WITH_EXTRAS = (
    "tests/host/test_image.py",
    "tests/host/test_input_file.py",
    "tests/host/test_own_pictures.py",
    "tests/host/test_replay.py",
    "tests/host/test_streams.py",
    "tests/languages/test_words_command.py",
    "tests/voice/test_making.py",
)

_LISTS = ROOT / "build" / "versions"
_SITE_PACKAGES = "import sysconfig; print(sysconfig.get_path('purelib'))"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        built = pool.submit(wheel.build, Path(folder))
        trials = []
        for version in VERSIONS:
            if python := programs.find(f"python{version}", f"python={version}"):
                trials.append(Trial(version, python, Path(folder, version)))
            else:
                click.echo(
                    f"The wheel was not tried on Python {version}: there is no python{version} on "
                    "the PATH, and no micromamba that could install it."
                )
        package, failed = built.result(), []
        for trial, passed in zip(
            trials, pool.map(lambda it: it.passes(package), trials), strict=True
        ):
            click.echo("\n".join([f"== Python {trial.version}", *trial.log]))
            if not passed:
                failed.append(trial.version)
    if failed:
        raise click.ClickException(f"The wheel failed on Python {' and '.join(failed)}.")


class Trial:
    """It keeps its output in `log`, since the trials run side by side."""

    def __init__(self, version: str, python: str, venv: Path) -> None:
        self.version = version
        self.log: list[str] = []
        self._python, self._venv = python, venv
        self._scripts = venv / ("Scripts" if os.name == "nt" else "bin")

    def passes(self, package: Path) -> bool:
        try:
            self._run(self._python, "-m", "venv", self._venv)
            self._install(package)
            size_mb = disk_mb(self._venv)
            self.log.append(f"The default venv takes {size_mb:.0f} MB of at most {MOST_MB}.")
            self._note_versions("default")
            self._run(self._scripts / "leafring", "--version")
            self._add_test_tools()
            self._test(MAIN_JOBS)
            self._install("--no-compile", f"{package}[test]")
            self._note_versions("extras")
            self._test(*TESTS_WITH_EXTRAS)
        except subprocess.CalledProcessError as error:
            self.log += [error.stdout, error.stderr]
            return False
        return size_mb <= MOST_MB

    def _note_versions(self, kind: str) -> None:
        """As constraints for pip, with which a later failure can be narrowed down."""
        listed = self._in_venv("-m", "pip", "list", "--format=freeze", "--exclude=leafring")
        _LISTS.mkdir(parents=True, exist_ok=True)
        (_LISTS / f"{self.version}-{kind}.txt").write_text(f"{listed}\n", encoding="utf-8")
        self.log.append(f"Versions ({kind}): {' '.join(listed.split())}")

    def _add_test_tools(self) -> None:
        """leafring_dev is last on the path, so the wheel's packages win over the clone's."""
        self._install("--no-compile", "hypothesis", "pytest")
        pointer = Path(self._in_venv("-c", _SITE_PACKAGES), "leafring_dev.pth")
        pointer.write_text(str(ROOT / "host_tools"), encoding="utf-8")

    def _test(self, *files: str) -> None:
        self.log.append(self._in_venv("-m", "pytest", "-q", "-p", "no:cacheprovider", *files))

    def _install(self, *arguments: str | Path) -> None:
        self._in_venv("-m", "pip", "install", "-q", "--prefer-binary", *arguments)

    def _in_venv(self, *arguments: str | Path) -> str:
        return self._run(self._scripts / "python", *arguments)

    def _run(self, *command: str | Path) -> str:
        usual = dict(os.environ)
        usual.pop("PYTHONPYCACHEPREFIX", None)  # A user's bytecode is in the venv, and counts.
        return subprocess.run(
            command, cwd=ROOT, env=usual, capture_output=True, errors="replace", check=True
        ).stdout.strip()


def disk_mb(folder: Path) -> float:
    """As `du -sm` counts it, in whole blocks and with 2²⁰ bytes to the MB."""
    sizes = (path.lstat() for path in folder.rglob("*"))
    blocks: float = sum(getattr(it, "st_blocks", it.st_size / 512) for it in sizes)
    return blocks * 512 / 2**20
