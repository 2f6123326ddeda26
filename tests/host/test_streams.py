"""What the program prints, and what it does when its standard streams are odd."""

import ast
import errno
import os
import re
import subprocess
import sys
from pathlib import Path

import platformdirs
import pytest

import leafring_host
from leafring_host import cache
from leafring_host.cli import main
from leafring_host.packing import board_files
from support import records
from support.own_folders import folder_with

RECORD = records.FOLDER / "lap-whole-game.json"
posix = pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full and a POSIX shell.")


def shell(line, folder, **environment):
    return subprocess.run(
        f'"{sys.executable}" -m leafring_host {line}',
        shell=True,
        cwd=folder,
        env=os.environ | environment,
        capture_output=True,
        encoding="cp1252",
        check=False,
    )


def test_a_name_that_the_terminal_cannot_show_is_no_failure(tmp_path):
    done = shell("faceplate lap -o Łódź.svg", tmp_path, PYTHONIOENCODING="cp1252")

    assert (done.returncode, done.stderr) == (0, "")
    assert r"Wrote \u0141ód\u017a.svg" in done.stdout
    assert (tmp_path / "Łódź.svg").exists()


@posix
@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f'replay "{RECORD}" > /dev/full', "No space left"),
        ("--help > /dev/full", "No space left"),
        ("replay - <&-", "Standard input is closed"),
        ("config --restore - <&-", "Standard input is closed"),
    ],
    ids=["full", "help to full", "closed", "closed for settings"],
)
def test_a_stream_that_fails_gets_one_message(tmp_path, line, words):
    done = shell(line, tmp_path)

    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert words in done.stderr


@posix
@pytest.mark.parametrize("ending", [">&-", "2>&-", "| true"])
def test_output_that_nobody_reads_gets_no_complaint(tmp_path, ending):
    done = shell(f'replay "{RECORD}" {ending}', tmp_path)

    assert (done.returncode, done.stderr) == (0, "")


def test_a_full_disk_in_the_middle_of_the_work_gets_one_message(computer, monkeypatch):
    def fill_the_disk():
        raise OSError(errno.ENOSPC, "No space left on device")

    computer.board_with({})
    monkeypatch.setattr(board_files, "build", fill_the_disk)

    result = computer.leafring("flash")

    assert result.exit_code == 1
    assert "No space left" in result.stderr


def in_a_clone(*arguments, program="import leafring_host.__main__"):
    """All that it prints, with nothing on the PATH."""
    return subprocess.run(
        [sys.executable, "-c", program, *map(str, arguments)],
        cwd=Path(sys.executable).parents[1],
        env=os.environ | {"LEAFRING_COMMAND": r"py ..\run.py", "PATH": ""},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ).stdout


@pytest.mark.parametrize(
    "arguments", ["--help", "status --help", "config --help", "words --help", "config x"]
)
def test_in_a_clone_errors_and_help_name_the_command_as_it_was_typed(arguments):
    words = in_a_clone(*arguments.split()).replace("`", " ").split()

    commands = {"play", "replay", "flash", "config"}
    before = [words[at - 1] for at, word in enumerate(words) if word in commands]
    assert r"..\run.py" in before
    assert "leafring" not in before


def test_in_a_clone_mpremote_is_named_by_its_path():
    program = "from leafring_host.device import link, verdicts as v; print(link.MPREMOTE, v.FLASH)"
    mpremote = Path(Path(sys.executable).parent.name, "mpremote")

    assert in_a_clone(program=program).startswith(f"{mpremote} Run `py ..\\run.py flash`")


def test_the_users_own_words_are_printed_as_they_are():
    assert "leafring flash cannot be read" in in_a_clone("replay", "leafring flash")


def test_the_program_that_is_not_on_the_path_is_named_by_its_path(tmp_path):
    program = "import sys; sys.argv[0] = 'tools/leafring'; import leafring_host.__main__"
    folder = folder_with(tmp_path / "mine", {"settings.txt": "nonsense = 1"})

    printed = in_a_clone("play", "--from", folder, "--export", tmp_path / "site", program=program)

    assert "`tools/leafring config` lists them all" in printed


def test_no_message_spells_out_the_programs_name_before_a_command():
    commands = "|".join(main.commands)
    spelled_out = re.compile(rf"\b(leafring ({commands})|mpremote (cp|edit|ls|rm))\b")
    found = set()
    for path in Path(leafring_host.__file__).parent.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = {node for node in nodes if isinstance(node, ast.Constant)} - docstrings
        if any(spelled_out.search(str(text.value)) for text in texts):
            found.add(path.name)

    assert found == {"updating.py"}, "which writes it into a file that goes to other people"


def test_the_users_own_cache_is_the_default_and_out_of_these_tests_reach(monkeypatch):
    own = Path(platformdirs.user_cache_dir("leafring"))

    assert cache.folder() != own
    monkeypatch.delenv(cache.VARIABLE)
    assert cache.folder() == own
