"""`leafring doctor`."""

import pytest

from leafring.storage import crash_log, saves
from leafring_host import firmware
from leafring_host.packing import bundle
from support.fake_computer import NEW, PICTURES, saves_of
from support.games import race_table

TABLE_BUILD = {"settings.txt": b"path_lights_pin = 18\nbutton_lights_pin = 15"}


def the_one_fault(computer, board):
    result = computer.leafring("doctor")
    assert (result.exit_code, board.playing, board.disk.journal) == (1, True, [])
    assert result.stdout.count("FAULT") == 1
    assert "Remedy: " in result.stdout.partition("FAULT")[2].partition("\nok")[0]
    return result.stdout


@pytest.mark.parametrize("route", ["compiled", "source", "source over compiled"])
def test_a_sound_board_has_no_fault_by_any_route(compiled, computer, route):
    computer.have_firmware(compiled)
    files = compiled if "compiled" in route else {}
    files = files | (firmware.sources() if "source" in route else {})
    board = computer.board_with(files | saves_of(race_table()))
    board.oled = (20, 21, 0x3D)

    result = computer.leafring("doctor")

    assert result.exit_code == 0, result.output
    assert "Hedgehog Race is under way" in result.stdout
    assert "Remedy" not in result.stdout
    assert board.playing


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({PICTURES: None}, f"Missing: {PICTURES}"),
        ({bundle.PATH: None}, "leafring is not on the board"),
        ({bundle.PATH: NEW[bundle.PATH][::-1]}, "Damaged, edited or not of leafring"),
        ({"leafring/__init__.py": b""}, "leafring/__init__.py is empty"),
        ({"main.py": NEW["main.py"] + b"# Edited"}, ": main.py."),
        ({f"{bundle.PATH}.flash-new": b"M"}, "An update was cut short"),
        ({"games/wow.py.flash-new": b"#"}, "An update was cut short"),
        ({"settings.txt": b"\n\nbrightnes = 2"}, "Line 3: There is no setting"),
        ({"settings.txt": b"path_lights_pin = 17"}, "path_lights_pin and piezo_pin would share"),
        ({"settings.txt": b"#" * 9000}, "only the first 8,192 bytes"),
        ({saves.FILE: b"leafring save 1\nnonsense"}, "checksum is wrong"),
        ({saves.FILE: b"leafring save 3\n"}, "from a later leafring"),
        ({saves.kept_name(saves.FILE): b"leafring save 3\n"}, "put aside as save-kept.txt"),
        ({crash_log.FILE: b"Traceback:\r\n  ZeroDivisionError\r\n"}, "  ZeroDivisionError\n"),
        ({"film": bytes(4088 * 341)}, "The flash is full"),
    ],
)
def test_each_fault_in_the_files_is_found_and_has_a_remedy(computer, files, words):
    there = {path: data for path, data in (NEW | files).items() if data is not None}

    assert words in the_one_fault(computer, computer.board_with(there))


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"leafring/board.py": None}, "Missing: leafring/board.py"),
        ({"leafring/board.py": b""}, ": leafring/board.py."),
        ({"leafring/board/old.mpy": b"M"}, "hides the module of its name: leafring/board."),
    ],
)
def test_each_fault_in_a_plain_copy_is_found_and_has_a_remedy(computer, files, words):
    there = {path: data for path, data in (firmware.sources() | files).items() if data is not None}

    assert words in the_one_fault(computer, computer.board_with(there))


def test_files_that_do_no_harm_beside_the_compiled_code_are_noted(computer):
    computer.board_with(NEW | {"leafring/board.py": b"", "leafring/mine.py": b"# Mine"})

    result = computer.leafring("doctor")

    assert result.exit_code == 0
    assert "nothing reads leafring/board.py." in result.stdout
    assert "kept by every update: leafring/mine.py." in result.stdout


def test_a_copy_that_an_old_mpremote_put_in_the_wrong_place_is_named(computer):
    computer.board_with({f"firmware/{path}": data for path, data in firmware.sources().items()})
    misplaced = computer.leafring("doctor").stdout
    computer.board_with(NEW | {"firmware": b"A file of my own"})

    assert "leafring is not on the board" in misplaced
    assert "mpremote older than 1.24" in misplaced
    assert "No fault found" in computer.leafring("doctor").stdout


def test_a_clean_report_sends_a_maker_with_a_dead_button_to_the_self_test(computer):
    computer.board_with(NEW)

    ending = computer.leafring("doctor").stdout.partition("No fault found")[2]

    assert "loose or swapped wire" in ending
    assert "hold any button while you plug" in ending


def test_remedies_fit_the_terminal_and_a_command_stays_whole(computer, monkeypatch):
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm", "COLUMNS": "80"}.items():
        monkeypatch.setenv(name, value)
    computer.board_with(NEW | {crash_log.FILE: b"ValueError"}).grounded = {2}

    lines = computer.leafring("doctor").stdout.splitlines()

    assert max(map(len, lines)) <= 80
    assert "mpremote cp :crash.txt . + rm :crash.txt + reset" in map(str.strip, lines)


def test_a_crash_log_cannot_steer_the_terminal(computer):
    board = computer.board_with(NEW | {crash_log.FILE: b"\x1b]0;title\x07[bold]\x04=>\xff\r."})

    assert r"\x1b]0;title\x07[bold]\x04=>\xff\r." in the_one_fault(computer, board)


@pytest.mark.parametrize(
    ("pin", "words"),
    [
        (2, "Tile 0, at 12 o'clock, is stuck down on GP2"),
        (22, "GO is stuck down on GP22"),
        (21, "holds GP21 at ground"),
    ],
)
def test_a_pin_that_is_stuck_is_named_as_the_settings_have_it(computer, pin, words):
    board = computer.board_with(NEW | {"settings.txt": b"go_pin = 22"})
    board.grounded = {pin, 14}

    assert words in the_one_fault(computer, board)


def test_bands_on_one_strand_are_named_together_and_are_no_short(computer):
    computer.board_with(NEW | {"settings.txt": b"path_lights_pin = 16\nbutton_lights_pin = 16"})

    said = computer.leafring("doctor").stdout

    assert "the ring, the path and the buttons on GP16, with no short" in " ".join(said.split())


def test_the_chains_of_lights_are_named_as_the_settings_have_them(computer):
    computer.board_with(NEW)
    alone = computer.leafring("doctor").stdout
    assert "set for the ring on GP16 alone" in alone
    assert "--board plug" in alone

    computer.board_with(NEW | TABLE_BUILD).driven_low = {15, 16, 18}  # As play leaves them.
    result = computer.leafring("doctor")

    assert "the ring on GP16, the path on GP18 and the buttons on GP15" in result.stdout
    assert result.exit_code == 0


@pytest.mark.parametrize(
    ("pins", "words"),
    [
        ({14, 15}, "GP15, the data wire of the buttons, touches GP14."),
        ({16, 18}, "GP16, the data wire of the ring, touches GP18."),
    ],
)
def test_a_data_wire_that_touches_another_wire_is_one_fault(computer, pins, words):
    board = computer.board_with(NEW | TABLE_BUILD)
    board.bridged, board.driven_low = pins, {15, 16, 18}

    assert words in the_one_fault(computer, board)


def test_a_data_wire_at_ground_is_a_note_since_a_resistor_may_hold_it_there(computer):
    computer.board_with(NEW | TABLE_BUILD).grounded = {18}

    result = computer.leafring("doctor")

    assert "GP18, the data wire of the path, is held at ground" in result.stdout
    assert result.exit_code == 0


def test_an_oled_with_its_wires_swapped_is_told_from_none(computer):
    board = computer.board_with(NEW)

    absent = computer.leafring("doctor")
    board.oled = (21, 20, 0x3C)

    assert (absent.exit_code, "None answers" in absent.stdout) == (0, True)
    assert "SDA and SCL swapped" in the_one_fault(computer, board)


def test_the_pins_of_an_oled_that_is_switched_off_are_left_alone(computer):
    computer.board_with(NEW | {"settings.txt": b"oled = none"}).grounded = {20, 21}

    assert computer.leafring("doctor").exit_code == 0
