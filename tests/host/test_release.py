"""`run.py dev release`, and the workflows. A server on loopback stands in for MicroPython's."""

import contextlib
import hashlib
import json
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from leafring import VERSION
from leafring_dev import ROOT, pythons, release, released
from leafring_dev.__main__ import main as dev
from leafring_host import firmware, ownership
from leafring_host.packing import runtime, uf2
from support import records
from support.runtime_site import OFFICIAL, answer, serving_the_runtime
from support.runtimes import fake_runtime
from support.wheel import installed, run

pytestmark = pytest.mark.long

TAG = f"v{VERSION}"
CHANGELOG = f"# Changelog\n\n## {VERSION}\n\n### New\n\n[Owls](docs/owls.md).\n\n## 0.0.1\n\nOld.\n"


def workflow(name):
    return (ROOT / ".github/workflows" / name).read_text(encoding="utf-8")


@contextlib.contextmanager
def ready_for_release(folder):
    """In a clone of its own. Gives MicroPython's site."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(release, "CHANGELOG", folder / "CHANGELOG.md")
        release.CHANGELOG.write_text(CHANGELOG)
        patch.setattr(ownership, "RELEASED", Path(shutil.copy(ownership.RELEASED, folder)))
        released.main()
        (folder / "clone").mkdir()
        patch.chdir(folder / "clone")
        with serving_the_runtime(patch, folder) as server:
            yield server


@pytest.fixture
def site(tmp_path):
    with ready_for_release(tmp_path) as server:
        yield server


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """After the workflow's own command has made a release in it."""
    text = workflow("release.yml").replace("$GITHUB_REF_NAME", TAG)
    [command] = re.findall(r"run: python run\.py dev (.*)", text)
    with ready_for_release(tmp_path_factory.mktemp("release")) as server:
        result = CliRunner().invoke(dev, shlex.split(command), catch_exceptions=False)
        assert (result.exit_code, server.requests) == (0, 1), result.output
        return Path.cwd()


def refusal(tag=TAG):
    before = list(Path().rglob("*"))
    result = CliRunner().invoke(dev, ["release", tag], catch_exceptions=False)
    assert (result.exit_code, list(Path().rglob("*"))) == (1, before)
    return result.stderr


def test_the_workflows_command_makes_all_that_it_uploads(clone, monkeypatch):
    text = workflow("release.yml")
    monkeypatch.chdir(clone)

    assert all(Path(path).exists() for path in re.findall(r"dist/\S+", text))
    assert Path("dist/site/index.html").exists()
    assert (
        Path("dist/notes.md").read_text() == f"### New\n\n[Owls](../../blob/{TAG}/docs/owls.md).\n"
    )
    files = {path.name: path.read_bytes() for path in Path("dist/files").iterdir()}
    sums = [line.split() for line in files.pop("SHA256SUMS").decode().splitlines()]
    assert sums == [[hashlib.sha256(files[name]).hexdigest(), name] for name in sorted(files)]
    packages = {f"leafring-{VERSION}-py3-none-any.whl", f"leafring-{VERSION}.tar.gz"}
    assert packages | {"LICENSE", "NOTICE.md"} <= files.keys()
    images = {files[f"leafring-{build}-en.uf2"] for build in ("ring", "plug", "table")}
    assert len(images) == 3
    assert all(uf2.decode(OFFICIAL).items() <= uf2.decode(image).items() for image in images)


def test_the_wheel_holds_the_firmware_and_runs_outside_the_checkout(clone, tmp_path):
    [package] = clone.glob("dist/files/*.whl")
    packages = installed(tmp_path, package)
    assert not (packages / "leafring_dev").exists()
    assert (packages / "leafring_host/guides/lap.ini").exists()
    leafring = [sys.executable, "-m", "leafring_host"]  # Found in the working folder first.

    listing = "import leafring_host.firmware as f; print(f.__file__, *f.sources(), sep='\\n')"
    home, *files = run(sys.executable, "-c", listing, cwd=packages).splitlines()
    assert home.startswith(str(packages))
    assert files == list(firmware.sources())

    assert VERSION in run(*leafring, "--version", cwd=packages)
    name = records.NAMES[0]
    result = run(*leafring, "replay", records.FOLDER / f"{name}.json", cwd=packages)
    assert json.loads(result) == records.sample(name)["result"]
    run(*leafring, "play", "--export", tmp_path / "export", cwd=packages)
    assert (tmp_path / "export" / "index.html").exists()
    assert list((tmp_path / "export").rglob("micropython.wasm"))


@pytest.mark.usefixtures("site")
def test_the_tag_must_be_the_versions():
    assert f"its tag is {TAG} and not v99.0" in refusal("v99.0")


@pytest.mark.usefixtures("site")
def test_the_changelog_must_say_what_is_new():
    release.CHANGELOG.write_text(f"# Changelog\n\n## {VERSION}\n\n## 0.0.1\n\nOld.\n")
    assert f'under "## {VERSION}"' in refusal()


@pytest.mark.usefixtures("site")
def test_the_versions_files_must_have_been_noted():
    ownership.RELEASED.write_text("")
    assert "dev released" in refusal()


@pytest.mark.usefixtures("site")
def test_an_earlier_release_is_not_mixed_in():
    Path("dist").mkdir()
    assert "dist exists already" in refusal()


def test_only_the_official_micropython_is_published(site, tmp_path, monkeypatch):
    other = fake_runtime("v1.24.1")
    runtime.cached_path().parent.mkdir()
    runtime.cached_path().write_bytes(other)
    site.answer = answer(other)
    assert "not the official MicroPython" in refusal()

    (tmp_path / "mine.uf2").write_bytes(other)
    monkeypatch.setenv(runtime.VARIABLE, str(tmp_path / "mine.uf2"))
    assert f"Unset {runtime.VARIABLE}" in refusal()


def test_the_workflow_has_the_pythons_that_the_wheel_is_tried_on():
    assert set(pythons.VERSIONS) <= set(workflow("ci.yml").split())
    assert f'requires-python = ">={pythons.VERSIONS[0]}"' in (ROOT / "pyproject.toml").read_text()
