"""Languages on their way to a board, and what `config` and `doctor` say of them."""

import io

import pytest

from leafring import words
from leafring.words import po_reader
from leafring.words.language import HEADING, NAME
from leafring_dev import ROOT
from leafring_dev.littlefs_disk import cuts
from leafring_host import languages
from leafring_host.packing import language_files
from support.fake_computer import FAMILYS, NEW, OLD
from support.stand_in import PICO_W_BLOCKS, StandIn, flash_with

FIRMWARE = NEW | language_files.shipped()
GERMAN = "leafring/words/de.po"
ENTRIES = """
msgctxt "name"
msgid "frog"
msgstr "grenouille"

msgctxt "text"
msgid "Settings"
msgstr "Réglages"
"""


@pytest.fixture
def translators_file(computer, tmp_path):
    def write(code):
        path = tmp_path / "mes mots (2).po"
        path.write_text(f'msgid ""\nmsgstr "Language: {code}\\n"\n{ENTRIES}', encoding="utf-16")
        return path

    computer.have_firmware(FIRMWARE)
    return write


def words_on(board, code):
    """The language as the board's own reader finds it."""
    files = (board.started.get(words.path(folder, code)) for folder in words.FOLDERS)
    entries = po_reader.entries(io.BytesIO(next(filter(None, files))))
    texts = {(kind, english): text for kind, english, text in entries}
    return lambda *key: texts.get(key)


def test_german_needs_no_new_flash(compiled, computer):
    board = computer.board_with(compiled)

    result = computer.leafring("config", "language", "de")

    assert (result.stdout, result.stderr) == ("language = de\n", "")
    translate, german = words_on(board, "de"), languages.load("de").texts
    for kind in (HEADING, NAME):
        assert {english: translate(kind, english) for english in german[kind]} == german[kind]


def test_a_shipped_file_named_by_its_path_leaves_no_copy_to_hide_later_updates(monkeypatch):
    monkeypatch.chdir(languages.FOLDER)
    assert language_files.own(languages.load("de.po")) == {}


def test_the_flag_sets_the_language_and_a_plain_flash_keeps_it(computer):
    computer.have_firmware(FIRMWARE)
    board = computer.board_with(OLD)

    assert (
        f"Its language is de, from {GERMAN}"
        in computer.leafring("flash", "--language", "DE").stdout
    )
    computer.leafring("flash")

    assert board.started == FIRMWARE | {"settings.txt": b"language = de\n"}


@pytest.mark.parametrize("code", ["fr", "de"], ids=["a new language", "their own German"])
def test_a_translators_file_is_sent_and_outlasts_a_plain_flash(computer, translators_file, code):
    notes = {"words/notes.txt": b"Mine"}
    board = computer.board_with(OLD | notes)

    computer.leafring("flash", "--language", translators_file(code))
    result = computer.leafring("flash")

    assert "up to date" in result.stdout
    assert (
        board.started.items()
        >= (notes | {"settings.txt": b"language = %b\n" % code.encode()}).items()
    )
    assert words_on(board, code)(NAME, "frog") == "grenouille"
    assert b"glages" not in board.started[f"words/{code}.po"], "the screen has no use for it"
    assert f"{code}, from words/{code}.po" in computer.leafring("doctor").stdout


def test_a_power_cut_never_leaves_the_setting_without_its_file(computer, translators_file):
    before, path = flash_with(FIRMWARE | FAMILYS, 48), translators_file("fr")
    updated = computer.plug_in(StandIn(before))
    computer.leafring("flash", "--language", path)
    assert b"fr" in updated.started["settings.txt"]

    for flash in cuts(before, updated.disk.journal, torn_at=()):
        board = computer.plug_in(StandIn(flash))
        if b"fr" in board.started["settings.txt"]:
            assert board.started == updated.started
        computer.leafring("flash")
        assert [name for name in board.started if ".flash-" in name] == []


def test_a_language_that_there_is_none_of_changes_nothing(computer):
    board = computer.board_with(OLD)

    result = computer.leafring("flash", "--language", "xx")

    assert "no language 'xx'" in result.stderr
    assert (result.exit_code, board.disk.journal) == (1, [])


def test_a_file_may_reword_the_english(computer, translators_file):
    board = computer.board_with(OLD)

    computer.leafring("flash", "--language", translators_file("en"))

    assert words_on(board, "en")(NAME, "frog") == "grenouille"


@pytest.mark.parametrize(
    ("code", "remedy"), [("fr", "flash --language fr.po"), ("de", "Run `leafring flash`")]
)
def test_config_and_doctor_say_when_the_board_has_no_such_language(computer, code, remedy):
    computer.board_with(NEW)

    config, doctor = computer.leafring("config", "language", code), computer.leafring("doctor")

    for said in (config.stderr, doctor.stdout):
        assert f"The board has no language {code}, so its screen is in English." in said
        assert remedy in said
    assert (config.exit_code, doctor.exit_code) == (0, 1)


def test_nothing_is_left_of_all_that_a_plain_copy_carries_along(compiled, computer):
    computer.have_firmware(compiled)
    folder = ROOT / "firmware"
    paths = [path for path in folder.rglob("*.*") if path.suffix != ".pyc"]
    copy = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    board = computer.board_with(copy | FAMILYS, blocks=PICO_W_BLOCKS)

    result = computer.leafring("flash")

    assert board.started == compiled | FAMILYS, result.output
