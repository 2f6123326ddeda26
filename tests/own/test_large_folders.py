"""A folder's slow work shows its progress, and is not done twice."""

import io
import itertools
import json

import pytest
from PIL import Image

from leafring_host import cache
from leafring_host.drawing.pictures import own_pictures
from leafring_host.own_folder import OwnFolder, voice
from leafring_host.own_folder.use import in_use
from leafring_host.terminal import progress
from leafring_host.user_files import photo_file
from leafring_host.virtual_board import afresh, builder
from leafring_host.voices import recordings
from support.own_folders import folder_with, has_magenta, phone_photo, recording, saved
from support.program import leafring


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv(cache.VARIABLE, str(tmp_path / "cache"))


def on_a_clock(monkeypatch, step_s):
    monkeypatch.setattr(progress.time, "process_time", itertools.count(step=step_s).__next__)


def readings(monkeypatch, module):
    """The names of the files that its `read` is given from now on."""
    names, read = [], module.read
    monkeypatch.setattr(
        module, "read", lambda path, *more: names.append(path.name) or read(path, *more)
    )
    return names


@pytest.mark.parametrize(("step_s", "shown"), [(1, "Reading the pictures\n"), (0.01, "")])
def test_only_a_slow_loop_shows_its_progress(monkeypatch, tmp_path, step_s, shown):
    photos = {f"pictures/{name}.jpg": phone_photo() for name in ("snail", "frog", "butterfly")}
    on_a_clock(monkeypatch, step_s)

    result = leafring("check", folder_with(tmp_path / "ours", photos))

    assert (result.exit_code, result.stderr) == (0, shown)


def test_a_slow_loop_joins_the_progress_that_is_on_show(monkeypatch, capsys):
    on_a_clock(monkeypatch, 1)

    with progress.shown_progress() as report:
        report("Building", 0, 0)
        assert list(progress.counted("Drawing", "abc")) == ["a", "b", "c"]

    assert capsys.readouterr().err == "Building\nDrawing\n"


def test_the_progress_of_a_sites_build_is_shown_and_kept_out_of_what_a_game_prints(capsys):
    reports = [builder.PROGRESS + json.dumps(["Drawing", done, 2]) + "\n" for done in (0, 1)]
    stream = io.BytesIO(f"Hello{reports[0]} there\n{reports[1]}".encode())

    assert "".join(afresh._without_progress(stream)) == "Hello there\n"
    assert capsys.readouterr().err == "Drawing\n"


def test_a_photo_is_read_again_only_when_it_has_changed(monkeypatch, tmp_path):
    read, seen = readings(monkeypatch, photo_file), []
    for photo in (phone_photo(), None, saved(Image.new("RGB", (90, 90), "teal"), "JPEG")):
        folder = folder_with(tmp_path / "ours", {"pictures/snail.jpg": photo} if photo else {})
        with in_use(OwnFolder.at(folder)):
            seen.append((has_magenta(own_pictures["snail"]), len(read)))

    assert seen == [(True, 1), (True, 1), (False, 2)]


def test_recordings_are_read_only_when_new_and_a_stray_is_always_named(
    monkeypatch, tmp_path, capsys
):
    read, packs = readings(monkeypatch, recordings), []
    own = OwnFolder(folder_with(tmp_path / "ours", {"voice/gibberish.wav": recording(300)}))
    for ms in (300, None, 500):
        folder_with(own.path, {"voice/snail.wav": recording(ms)} if ms else {})
        packs.append(voice.for_board(own, {}, "en"))
        assert "gibberish.wav is named after no line" in capsys.readouterr().err

    assert packs[0] == packs[1] != packs[2]
    assert read == ["snail.wav"] * 2
