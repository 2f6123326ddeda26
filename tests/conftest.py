import gc
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from leafring import apps
from leafring_host.own_folder.loading import loaded
from leafring_host.packing import board_files
from support.fake_computer import FakeComputer
from support.own_folders import folder_with
from support.runtimes import fake_runtime

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "leafring",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("leafring")

_TESTS = Path(__file__).parent
_CACHES = {
    variable: str(_TESTS.with_name("build") / "test-cache" / variable.lower())
    for variable in ("LEAFRING_CACHE", "PIP_CACHE_DIR", "npm_config_cache")
}


def pytest_collection_modifyitems(items):
    """A long test that began last would keep one worker busy while the others have finished."""
    items.sort(key=lambda item: not item.get_closest_marker("long"))


def pytest_collection_finish():
    """Films and syntax trees are many small objects in no cycle, which Python searches in vain."""
    gc.freeze()
    gc.set_threshold(100_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Only the chip tests see the user's own cache, where the runtimes are. None keeps copies
    among the user's.

    A fixture would come too late for those of wider scope.
    """
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as kept:
        patch.setenv("LEAFRING_KEPT", kept)
        if not item.path.is_relative_to(_TESTS / "chip"):
            for variable, folder in _CACHES.items():
                patch.setenv(variable, folder)
        return (yield)


@pytest.fixture
def computer(monkeypatch, tmp_path):
    return FakeComputer(monkeypatch, tmp_path)


@pytest.fixture(scope="session")
def compiled():
    """The real firmware. Wider than `computer`, so it is made before that puts in a small one."""
    return board_files.build()


@pytest.fixture
def runtime_file(tmp_path):
    path = tmp_path / "micropython.uf2"
    path.write_bytes(fake_runtime())
    return path


@pytest.fixture
def add(tmp_path):
    """Puts files into the board's folder of games. Returns the faults of those that do not load."""
    with ExitStack() as stack:
        yield lambda files: stack.enter_context(loaded(folder_with(tmp_path / "games", files)))


@pytest.fixture
def short_alarm(monkeypatch):
    monkeypatch.setattr(apps, "HANG_MS", 1000)
