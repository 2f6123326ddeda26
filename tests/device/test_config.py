"""`leafring config`, and settings that travel in a file or an image."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leafring.settings.declared import DECLARED
from leafring.storage import settings_file
from leafring_host.device.calls import call
from leafring_host.user_files.settings_text import about
from support.fake_computer import OLD
from support.runtimes import fake_runtime, files_in, flashed

MINE = b"# Granny's board\nvolume = 0  # She asked\nring_pin = GP15\n"


@pytest.fixture
def board(computer):
    return computer.board_with(OLD | {"settings.txt": MINE})


def test_every_setting_is_listed_with_its_value_and_help(computer, board):
    listing = computer.leafring("config").stdout

    assert "volume = 0\n" in listing
    assert "Default: GP16." in listing
    assert all(about(setting)[:20] in listing for setting in DECLARED)
    assert vars(settings_file.read(listing.encode())[0]).keys() == {
        setting.key for setting in DECLARED
    }
    assert (board.playing, board.disk.journal) == (True, [])


@pytest.mark.usefixtures("board")
def test_one_setting_is_printed_bare_for_a_script(computer):
    assert computer.leafring("config", "Ring-Pin").stdout == "GP15\n"


def test_a_change_keeps_the_other_lines_and_is_in_force_at_once(computer, board):
    result = computer.leafring("config", "volume", "3")

    assert result.stdout == "volume = 3\n"
    assert board.started == OLD | {"settings.txt": MINE.replace(b"= 0", b"= 3")}


@pytest.mark.parametrize("words", ["volume=3", "volume = 3", "volume= 3"])
def test_a_change_may_be_typed_as_the_listing_shows_it(computer, board, words):
    assert computer.leafring("config", *words.split()).stdout == "volume = 3\n"
    assert board.started["settings.txt"] == MINE.replace(b"= 0", b"= 3")


@pytest.mark.parametrize(
    "pins", [{"oled_sda_pin": 18, "oled_scl_pin": 19}, {"ring_pin": 17, "piezo_pin": 15}]
)
def test_two_pins_that_cannot_move_one_by_one_move_together(computer, board, pins):
    first, second = pins.items()

    alone = computer.leafring("config", *first)
    together = computer.leafring("config", *first, *second)

    assert f"leafring config {first[0]} PIN {second[0]} PIN" in alone.stderr
    assert together.stdout == "".join(f"{key} = GP{pin}\n" for key, pin in pins.items())
    settings, problems = settings_file.read(board.started["settings.txt"])
    assert (vars(settings).items() >= pins.items(), problems) == (True, [])


def test_a_list_needs_no_quotes(computer, board):
    computer.leafring("config", "tile_pins", *range(13, 1, -1))

    assert settings_file.read(board.started["settings.txt"])[0].tile_pins == list(range(13, 1, -1))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["brightnes", "2"], "Did you mean brightness?"),
        (["brightness", "-1"], "it takes 1 to 5"),
        (["pace", "'); import os; os.remove('main.py') #\x1b[2J"], "pace cannot be"),
        (["--devcie", "a0"], "No such option"),
        (["volume", "1", "--devcie", "a0"], "No such option"),
        (["volume", "1", "pace"], 'pace cannot be ""'),
        (["volume", ""], 'volume cannot be ""'),
        (["="], 'no setting ""'),
        (["pace", "fast"], "it takes slow, normal, quick.\n"),
        (["foo"], "`leafring config` lists them all"),
        (["laps", "2"], '"laps". `leafring config` lists them all'),
        (["speed", "2"], '"speed". `leafring config` lists them all'),
        (["board", "plug"], '"board". Choose the build as in `leafring flash --board plug`'),
        (["vol", "2"], "Did you mean volume?"),
        (["volume", "--save", "x"], "only one of"),
        (["--restore", "no such file"], "cannot be read"),
    ],
)
def test_a_slip_is_named_without_stopping_the_game(computer, board, arguments, words):
    result = computer.leafring("config", *arguments)

    assert words in result.stderr
    assert "\x1b" not in result.stderr
    assert (result.exit_code != 0, board.received) == (True, b"")


@pytest.mark.parametrize(
    "words",
    [
        "piezo_pin 15",
        "button_lights_pin 17",
        "path_lights_pin 2",
        "path_lights_pin 0 voice_pin 0",
    ],
)
def test_two_parts_on_one_pin_are_refused_and_the_board_plays_on(computer, board, words):
    result = computer.leafring("config", *words.split())

    assert "would share a pin" in result.stderr
    assert (result.exit_code, board.playing, board.disk.journal) == (1, True, [])


def test_a_faulty_line_on_the_board_is_named_beside_the_value(computer):
    computer.board_with(OLD | {"settings.txt": b"volume = 1\nbrightnes = 2\n"})

    result = computer.leafring("config", "volume")

    assert result.stdout == "1\n"
    assert "Line 2" in result.stderr


@pytest.mark.parametrize("name", ["settings.txt.txt", "Settings.txt", "settings.rtf", "settings"])
@pytest.mark.parametrize("command", ["config", "doctor"])
def test_a_settings_file_under_a_wrong_name_is_named(computer, command, name):
    computer.board_with(OLD | {name: MINE, "settings.py": b"# The owner's"})

    output = computer.leafring(command).output

    assert f"{name} is not read" in output
    assert "settings.py" not in output


def test_a_pin_that_this_board_uses_itself_is_not_restored_to_it(computer, board):
    result = computer.leafring("config", "--restore", "-", stdin="ring_pin = 25")

    assert "a pin that a Pico uses itself" in result.stderr
    assert board.disk.journal == []


def test_gp29_is_taken_on_the_picos_micropython_with_a_word_about_real_picos(computer, board):
    result = computer.leafring("config", "ring_pin", "29")

    assert b"ring_pin = GP29" in board.started["settings.txt"]
    assert "A real Pico has none" in result.stderr


@pytest.mark.parametrize(("built_for", "status"), [("Pico", 0), ("Pico W", 1)])
def test_gp29_goes_into_no_image_for_a_pico_w(computer, tmp_path, built_for, status):
    runtime = tmp_path / "micropython.uf2"
    runtime.write_bytes(fake_runtime(board=built_for))
    flags = ["-o", tmp_path / "leafring.uf2", "--runtime", runtime, "--settings", "-"]

    assert computer.leafring("image", *flags, stdin="go_pin = 29").exit_code == status


def test_a_file_too_long_for_the_board_is_not_cut_short_by_a_change(computer):
    board = computer.board_with(OLD | {"settings.txt": b"# A comment\n" * 1000})

    assert "too long" in computer.leafring("config", "volume", "1").stderr
    assert board.disk.journal == []


@pytest.mark.usefixtures("board")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_move_to_a_replacement_board_through_any_editor(computer, tmp_path, encoding):
    backup = tmp_path / "my board.txt"
    computer.leafring("config", "--save", backup)
    edited = backup.read_text(encoding="utf-8") + '# Zo\u00eb\'s """ \\ \x04\n'
    backup.write_text(edited, encoding=encoding, newline="\r\n")
    replacement = computer.board_with(OLD)

    result = computer.leafring("config", "--restore", backup)

    assert result.exit_code == 0, result.output
    assert replacement.started["settings.txt"] == edited.encode()
    settings, problems = settings_file.read(edited.encode())
    assert (settings.volume, settings.ring_pin, problems) == (0, 15, [])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "holds no settings"),
        (b"volume = 1\npace = slo\n", "Line 2"),
        (b"ring_pin = 17\n", "would share a pin"),
        (b"volume = 1\n" + b"#" * 9000, "too long"),
    ],
)
def test_a_wrong_file_replaces_no_settings_and_makes_no_image(
    computer, board, tmp_path, content, words
):
    wrong, image = tmp_path / "wrong.txt", tmp_path / "leafring.uf2"
    wrong.write_bytes(content)

    assert words in computer.leafring("config", "--restore", wrong).stderr
    assert words in computer.leafring("image", "-o", image, "--settings", wrong).stderr
    assert (board.received, image.exists()) == (b"", False)


def test_a_backup_that_cannot_be_written_gets_a_message(computer, board, tmp_path):
    result = computer.leafring("config", "--save", tmp_path / "no such folder" / "settings.txt")

    assert "could not be written" in result.stderr
    assert board.playing


def test_settings_go_into_an_image(computer, tmp_path, runtime_file):
    backup, image = tmp_path / "mine.txt", tmp_path / "leafring.uf2"
    backup.write_bytes(MINE)

    computer.leafring("image", "-o", image, "--runtime", runtime_file, "--settings", backup)
    slip = computer.leafring("image", "-o", backup, "--runtime", runtime_file, "--settings", backup)

    assert files_in(flashed(image.read_bytes()))["settings.txt"] == MINE
    assert (slip.exit_code, backup.read_bytes()) == (1, MINE)


@given(st.text())
def test_any_text_reaches_the_board_as_text(text):
    code = call("script.function", text).code

    assert code.isascii()
    assert code.isprintable()
    assert eval(code, {"function": lambda given: given}) == text
