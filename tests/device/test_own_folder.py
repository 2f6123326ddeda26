"""`flash --from`, and what later updates leave of it."""

import io

import pytest

from leafring.api.lines import Line
from leafring.display.picture_file import OWN_PATH, PATH, PictureFile
from leafring.storage import settings_file
from leafring.words import VOICE_FILE, po_reader
from leafring.words.language import HEADING, NAME
from leafring.words.voice import BRIEF
from leafring_host import languages, screen_pictures, voices
from leafring_host.voices import script
from leafring_host.whole_pack import Pack
from support.fake_computer import NEW, OLD
from support.own_folders import GAME, RENAMING, SECRET, folder_with, phone_photo, recording
from support.screens import read

FRIENDS = {"games/quiz.py": b"# A friend's", "games/maze/__init__.py": b"# Another's"}
SHIPPED = voices.shipped("en").read_bytes()


@pytest.fixture
def flash_from(computer, tmp_path):
    def flash(files, *flags):
        return computer.leafring("flash", "--from", folder_with(tmp_path / "mine", files), *flags)

    return flash


def as_the_board_reads(po_file):
    entries = po_reader.entries(io.BytesIO(po_file))
    return {(kind, english): words for kind, english, words in entries}


def heard(content, picture):
    """The sounds of "Raspberry, find the ...", or None if it stays unsaid."""
    speech = Pack(io.BytesIO(content)).speech(BRIEF, Line(key="find")("Raspberry", picture))
    return speech and [content[at : at + 64 * blocks] for at, blocks in speech.parts if at]


def test_all_of_a_folder_reaches_the_board_and_outlasts_an_update(computer, flash_from, tmp_path):
    computer.have_firmware(OLD | {PATH: screen_pictures.picture_file()})
    board = computer.board_with(OLD | FRIENDS | {"settings.txt": b"volume = 1\npace = quick\n"})
    files = {
        "settings.txt": "Pace: slow\r\n".encode("utf-16"),
        "games/wow.py": GAME.replace("\n", "\r\n").encode("utf-8-sig"),
        "games/__pycache__/wow.cpython-312.pyc": "litter",
        "pictures/snail.jpg": phone_photo(),
        "words/en.po": RENAMING,
        "words/de.po": RENAMING.replace("teddy", "B\xe4r"),
    }

    result = flash_from(files)

    assert "games: wow\n  pictures: snail\n  words: de, en\n  settings: pace" in result.stdout
    held = board.started
    assert held["settings.txt"] == b"volume = 1\npace = slow\n"
    games = {path: held[path] for path in held if path.startswith("games/")}
    assert games == FRIENDS | {"games/wow.py": GAME.encode()}
    assert SECRET not in b"".join(held.values())
    root = folder_with(tmp_path / "board", held)
    usual = PictureFile(str(root / PATH))
    shown = PictureFile(str(root / OWN_PATH), usual)
    assert read(shown, "snail") not in (None, read(usual, "snail"))
    assert read(usual, "frog") == read(shown, "frog") is not None
    assert all(any(read(shown, name)) for name in ("trombone", "polar bear"))
    english, german = (as_the_board_reads(held[f"words/{code}.po"]) for code in ("en", "de"))
    assert [each[NAME, "snail"] for each in (english, german)] == ["teddy", "B\xe4r"]
    assert german[HEADING, "The end"] == languages.load("de").look_up(HEADING, "The end")

    assert "up to date" in flash_from(files).stdout
    computer.have_firmware(NEW)
    computer.leafring("flash")
    assert board.started == held | NEW


def test_a_game_is_replaced_whole_and_no_other_is_touched(computer, flash_from):
    was = {"games/wow/__init__.py": b"# Old", "games/wow/part.py": b"# Old", OWN_PATH: b"Photos"}
    board = computer.board_with(NEW | FRIENDS | was)
    plain = GAME.replace("trombone", "star").replace("polar bear", "frog")

    flash_from({"games/wow.py": plain})

    assert board.started == NEW | FRIENDS | {"games/wow.py": plain.encode(), OWN_PATH: b"Photos"}


@pytest.mark.parametrize(
    "names", [[f"p{n}" for n in range(400)], ["a" * 2047, "b" * 2047]], ids=len
)
def test_no_photo_is_added_where_the_board_would_then_show_none(computer, flash_from, names):
    frog = screen_pictures.unpacked(screen_pictures.picture_file())["frog"]
    board = computer.board_with(
        NEW | {OWN_PATH: screen_pictures.repacked(dict.fromkeys(names, frog))}
    )

    result = flash_from({"pictures/snail.jpg": phone_photo()})

    assert "a board takes up to 400 and 4,096 bytes" in result.stderr
    assert (result.exit_code, board.disk.journal) == (1, [])


def test_an_update_clears_only_its_own_drafts_from_among_the_games(computer):
    drafts = {"games/quiz.py.flash-new": b"# Half", f"{OWN_PATH}.flash-new": b"Half"}
    theirs = FRIENDS | {"games/__pycache__/quiz.pyc": b"?", "games/scores.txt": b"3"}
    board = computer.board_with(OLD | theirs | drafts)

    assert "Kept" not in computer.leafring("flash").stdout
    assert board.started == NEW | theirs


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"settings.txt": "\npace = fast"}, "Line 2"),
        ({"games/wow.py": GAME + "def (:"}, "wow.py, line 11"),
        ({"pictures/snail.jpg": "Not one"}, "snail.jpg is no picture"),
    ],
)
def test_a_mistake_in_the_folder_leaves_the_board_alone(computer, flash_from, files, words):
    board = computer.board_with(OLD)

    result = flash_from(files)

    assert (result.exit_code, words in result.stderr) == (1, True)
    assert board.files() == OLD


def test_a_new_name_is_never_spoken_as_the_old_and_one_recording_is_enough(computer, flash_from):
    board = computer.board_with(NEW | {"settings.txt": b"voice_pin = 22\n"})

    result = flash_from({"words/en.po": RENAMING})

    assert "[teddy]" in result.stderr
    assert heard(board.started[VOICE_FILE], "snail") is None
    assert heard(board.started[VOICE_FILE], "frog") == heard(SHIPPED, "frog") is not None

    assert "teddy" not in flash_from({"voice/Teddy.wav": recording(800)}).stderr.lower()

    pack = board.started[VOICE_FILE]
    *opening, name = heard(pack, "snail")
    assert opening == heard(SHIPPED, "snail")[:-1]
    assert len(name) // 64 * 16 == pytest.approx(800, abs=100)
    assert script.lacking(Pack(io.BytesIO(pack))) == []
    assert "Its own voice pack is kept" in computer.leafring("flash").stdout
    assert board.started[VOICE_FILE] == pack


def test_one_recording_makes_no_voice_in_a_language_that_has_none(computer, flash_from):
    board = computer.board_with(NEW | {"settings.txt": b"voice_pin = 22\nlanguage = de\n"})

    assert "too few" in flash_from({"voice/eiersuche.wav": recording(500)}).stderr
    assert board.started[VOICE_FILE] == SHIPPED


def test_the_lobby_announces_a_game_whose_title_is_recorded(computer, flash_from):
    board = computer.board_with(NEW | {"settings.txt": b"voice_pin = 22\n"})

    flash_from({"games/wow.py": GAME, "voice/surprise.wav": recording(500)})

    pack = Pack(io.BytesIO(board.started[VOICE_FILE]))
    assert pack.speech(BRIEF, Line(key="game")("Surprise"))


def test_recordings_for_a_board_with_no_voice_are_told_of(computer, flash_from):
    board = computer.board_with(NEW)

    assert "no voice_pin" in flash_from({"voice/frog.wav": recording(500)}).stdout
    assert VOICE_FILE not in board.started


def test_a_folder_names_its_build_as_the_flag_does(computer, flash_from):
    board = computer.board_with(OLD)
    computer.leafring("flash", "--board", "plug")
    by_flag = vars(settings_file.read(board.started["settings.txt"])[0])
    computer.leafring("flash", "--board", "table")

    flash_from({"settings.txt": "current_limit_ma = 200\nBoard: Plug  # Ours".encode("utf-16")})

    held, problems = settings_file.read(board.started["settings.txt"])
    assert (vars(held), problems) == (by_flag | {"current_limit_ma": 200}, [])


def test_the_flag_overrules_a_folders_build(computer, flash_from):
    board = computer.board_with(OLD)

    flash_from({"settings.txt": "board = plug\nvoice_pin = 26"}, "--board", "table")

    held = settings_file.read(board.started["settings.txt"])[0]
    assert (held.path_lights_pin, held.colour_order) == (18, "GRB")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("pace = slow\nboard = pico", "line 2: board takes plug, table, ring"),
        ("board = plug\npace = fast", "Line 2: pace cannot be"),
        ("board = plug\npiezo_pin = 16", "would share a pin"),
    ],
)
def test_a_slip_beside_a_folders_build_is_named(computer, flash_from, text, words):
    board = computer.board_with(OLD)
    assert words in flash_from({"settings.txt": text}).stderr
    assert board.disk.journal == []
