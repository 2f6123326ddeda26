"""What a default install does. `run.py dev pythons` runs these on the wheel, with no extra."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from support.own_folders import RENAMING, ZOO, folder_with, phone_photo, recording, saved
from support.program import leafring
from support.runtimes import fake_runtime

EXTRAS = ("av", "numpy", "pillow_heif", "piper")
IMPORT_ALL = f"""
import importlib, pkgutil, sys
import leafring_host

sys.modules.update(dict.fromkeys({EXTRAS}))
for module in pkgutil.walk_packages(leafring_host.__path__, "leafring_host."):
    try:
        module.name.endswith(("__main__", "firmware_main")) or importlib.import_module(module.name)
    except ImportError:
        print(module.name.removeprefix("leafring_host."))
"""


def drawing(mode, paper):
    image = Image.new(mode, (90, 60), paper)
    ImageDraw.Draw(image).ellipse((20, 10, 50, 40), "red")
    return saved(image, "PNG")


@pytest.fixture(autouse=True)
def family(tmp_path, monkeypatch):
    """A folder with all but recordings, though its words and its game could do with some."""
    for module in EXTRAS:
        monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.chdir(tmp_path)
    Path("micropython.uf2").write_bytes(fake_runtime())
    monkeypatch.setenv("LEAFRING_RUNTIME", "micropython.uf2")
    files = {
        "settings.txt": "board = table",
        "pictures/snail.jpg": phone_photo()[:-2],  # With no end marker.
        "pictures/frog.png": drawing("RGB", "white"),
        "pictures/fish.png": drawing("RGBA", 0),
        "words/en.po": RENAMING,
        "games/zoo.py": ZOO,
        "voice/notes.txt": "Ask Grandma on Sunday.",
    }
    folder_with(Path("mine"), files)


def output(command, status=0):
    result = leafring(*command.split())
    assert result.exit_code == status, result.output
    return result.output


def test_only_the_making_of_sound_imports_an_extra():
    lacking = subprocess.check_output([sys.executable, "-c", IMPORT_ALL], text=True).split()
    names = ["codec", "playback", "sound_file", "speech_model", "tidying"]
    assert lacking == [f"voices.{name}" for name in names]


def test_a_board_is_flashed_examined_and_backed_up(computer, compiled):
    computer.have_firmware(compiled)
    board = computer.board_with({})

    output("flash --from mine")
    examined = leafring("doctor").output
    output("backup mine.zip")

    assert {"games/zoo.py", "pictures.bin", "voice.bin"} <= board.files().keys()
    assert "MicroPython" in examined
    with zipfile.ZipFile("mine.zip") as backup:
        assert backup.read("board/pictures.bin") == board.files()["pictures.bin"]


def test_an_image_holds_the_familys_words_and_a_voice():
    output("image --from mine -o mine.uf2")
    assert all(part in Path("mine.uf2").read_bytes() for part in (b"teddy", b"LFVC"))


def test_the_site_is_exported():
    output("play --from mine --export site")
    assert {"index.html", "voice-en.bin"} <= {path.name for path in Path("site").iterdir()}


def test_a_faceplate_is_drawn():
    output("faceplate hedgehogs --from mine -o plate.pdf")
    assert Path("plate.pdf").read_bytes().startswith(b"%PDF")


def test_a_new_folder_passes_the_check_and_the_familys_is_told_what_to_record():
    output("new fresh")
    assert "Nothing to mend" in output("check fresh")
    assert "feed-them-all.wav" in output("check mine", status=1)
    assert "[teddy]" in output("voice --lines --from mine")


@pytest.mark.parametrize(
    "command",
    [
        "voice --from mine --recordings mine/voice -o a.voice",
        "image --from mine -o a.uf2",
        "play --from mine --export site",
        "check mine",
    ],
)
def test_a_recording_gets_the_line_that_installs_what_reads_it(command):
    folder_with(Path("mine"), {"voice/teddy.wav": recording(500)})
    message = output(command, status=1)
    assert "leafring[recordings]" in message
    assert "-m pip install --prefer-binary 'av>=14' 'numpy>=1.26'" in message.replace('"', "'")
