"""Files that lie in the wrong place in a maker's folder, and files that may lie anywhere."""

import re

import pytest

from support.own_folders import RENAMING, folder_with, phone_photo, recording
from support.own_games import MOLE
from support.program import leafring
from support.runtimes import fake_runtime

SETTINGS = {"settings.txt": "pace = slow"}


def image_from(folder):
    (runtime := folder.with_name("micropython.uf2")).write_bytes(fake_runtime())
    return leafring("image", "--from", folder, "--runtime", runtime, "-o", folder / "board.uf2")


STRAYS = {
    "mole.py": (MOLE, "Move it into .*games"),
    "snail.jpg": (phone_photo(), "Move it into .*pictures"),
    "Snail.svg": ("<svg/>", "Move it into .*pictures"),
    "en.po": (RENAMING, "Move it into .*words"),
    "teddy.WAV": (recording(300), "Move it into .*voice"),
    "games/acorns.txt": (MOLE, "end its name in .py"),
    "games/acorns": (MOLE, "end its name in .py"),
    "games/snail.png": (phone_photo(), "Move it into .*pictures"),
    "games/settings.txt": ("pace = slow", r"Move it into .*mine\.\n"),
    "words/en.txt": (RENAMING, "as in en.po"),
    "voice/mole.py": (MOLE, "Move it into .*games"),
}


@pytest.mark.parametrize("name", STRAYS)
def test_check_names_a_file_that_nothing_reads_and_where_it_belongs(tmp_path, name):
    content, remedy = STRAYS[name]
    folder = folder_with(tmp_path / "mine", SETTINGS | {name: content})

    result = leafring("check", folder)

    assert re.search(f"{re.escape(str(folder / name))} is not read.*{remedy}", result.stdout)
    assert (result.exit_code, "1 thing to mend" in result.stdout) == (1, True)


def test_image_tells_of_a_file_that_nothing_reads_and_goes_on(tmp_path):
    result = image_from(folder_with(tmp_path / "mine", SETTINGS | {"mole.py": MOLE}))
    assert (result.exit_code, "mole.py is not read" in result.stderr) == (0, True)


def test_notes_litter_and_what_leafring_wrote_are_passed_over(tmp_path):
    names = ["games/README", "games/LICENSE.txt", "games/old/rules.md", "games/~$mole.py"]
    names += ["words/readme.txt", "ideas.txt", "hedgehogs.pdf", "hedgehogs.svg", "grandma.voice"]
    folder = folder_with(tmp_path / "mine", dict.fromkeys(names, "For Granny!") | SETTINGS)
    (folder / "games" / "empty").mkdir()

    made, checked = image_from(folder), leafring("check", folder)

    assert (made.exit_code, "not read" in made.output) == (0, False), made.output
    assert (checked.exit_code, "Nothing to mend" in checked.stdout) == (0, True)
