"""`leafring flash`, on a board that has MicroPython."""

import re

import pytest
from littlefs import LittleFSError

from leafring.storage import settings_file
from leafring_dev.littlefs_disk import PICO_BLOCKS
from leafring_host import firmware
from leafring_host.builds import BOARDS
from leafring_host.packing import bundle, storage
from leafring_host.terminal.quoting import printable
from support import first_release
from support.fake_computer import FAMILYS, MAIN, NEW, OLD
from support.small_packs import small_pack
from support.stand_in import PICO_W_BLOCKS, WATCHDOG, WATCHDOG_ON


def test_a_board_with_only_micropython_gets_the_real_firmware_and_plays(compiled, computer):
    computer.have_firmware(compiled)
    board = computer.board_with({})

    result = computer.leafring("flash")

    assert result.exit_code == 0, result.output
    assert board.playing
    assert board.started == compiled
    assert sorted(board.volume.listdir("/")) == ["leafring", "main.py"]
    assert all(step in result.stderr for step in ("Uploading", "Verifying"))


def test_an_update_from_a_release_with_other_icons_says_once_to_print_again(computer):
    computer.board_with({"leafring/console/lobby.mpy": b"M", "main.py": first_release.MAIN})
    assert "Print the sheets" in computer.leafring("flash").stdout
    assert "Print the sheets" not in computer.leafring("flash").stdout


def test_the_table_build_adds_its_pins_and_a_plain_flash_keeps_them(computer):
    mine = b"# Mine\npath_lights_pin = none\nbrightness = 2\n"
    voice = {"voice.bin": small_pack()}
    board = computer.board_with(OLD | voice | {"settings.txt": mine})
    wanted = mine.replace(b"none", b"GP18") + b"button_lights_pin = GP15\nvoice_pin = GP22\n"
    wanted += b"current_limit_ma = 250\n"

    result = computer.leafring("flash", "--board", "table")

    assert "the pins of the table build" in result.stdout
    assert board.started == NEW | voice | {"settings.txt": wanted}
    board.disk.journal.clear()
    for again in ((), ("--board", "table")):
        assert computer.leafring("flash", *again).exit_code == 0
    assert (board.started["settings.txt"], board.disk.journal) == (wanted, [])


def test_the_plug_build_moves_the_path_of_a_pico_that_was_in_a_table(computer):
    mine = {"settings.txt": b"path_lights_pin = 18\n", "voice.bin": small_pack()}
    board = computer.board_with(OLD | mine)

    assert computer.leafring("flash", "--board", "plug").exit_code == 0

    settings, problems = settings_file.read(board.started["settings.txt"])
    assert (vars(settings), problems) == (BOARDS["plug"], [])
    assert settings.path_lights_pin == settings.ring_pin


def settings_after(computer, board, *arguments):
    assert computer.leafring(*arguments).exit_code == 0
    return settings_file.read(board.started["settings.txt"])[0]


@pytest.mark.parametrize(("build", "voice_pin", "limit"), [("table", 22, 250), ("ring", None, 400)])
def test_the_right_build_undoes_a_wrong_one(computer, build, voice_pin, limit):
    board = computer.board_with(OLD | {"voice.bin": small_pack()})
    settings_after(computer, board, "flash", "--board", "plug")

    settings = settings_after(computer, board, "flash", "--board", build)

    assert (settings.colour_order, settings.button_colour_order) == ("GRB", "GRB")
    assert (settings.voice_pin, settings.current_limit_ma) == (voice_pin, limit)


def test_the_ring_build_says_how_to_switch_off_the_pins_that_it_leaves(computer):
    computer.board_with(OLD | {"settings.txt": b"button_lights_pin = 15\npath_lights_pin = 19\n"})

    said = computer.leafring("flash", "--board", "ring").stdout

    assert "the pins of the ring build" not in said
    [advice] = re.findall(r"run: leafring (config .*)", said)
    assert computer.leafring(*advice.split()).exit_code == 0
    assert "the pins of the ring build" in computer.leafring("flash", "--board", "ring").stdout


def test_an_update_with_the_same_build_keeps_the_colours_that_its_maker_corrected(computer):
    board = computer.board_with(OLD | {"voice.bin": small_pack()})
    settings_after(computer, board, "flash", "--board", "plug")
    settings_after(computer, board, "config", "colour_order", "RGB")

    settings = settings_after(computer, board, "flash", "--board", "plug")

    assert (settings.colour_order, settings.button_colour_order) == ("RGB", "BGR")


TWO_STRANDS = (
    b"button_lights_pin = GP15\npath_lights_pin = none\nvoice_pin = GP22\n"
    b"colour_order = BGR\nbutton_colour_order = BGR\ncurrent_limit_ma = 220\n"
)


def test_a_plug_build_with_two_strands_keeps_them_through_an_update(computer, tmp_path):
    board = computer.board_with(OLD | {"voice.bin": small_pack(), "settings.txt": TWO_STRANDS})
    (folder := tmp_path / "mine").mkdir()
    (folder / "settings.txt").write_text("board = plug")

    for flags in ((), ("--from", str(folder))):
        assert computer.leafring("flash", *flags).exit_code == 0
        assert board.started["settings.txt"] == TWO_STRANDS
    assert settings_after(computer, board, "flash", "--board", "table").colour_order == "GRB"


def test_the_plugs_flag_turns_two_strands_into_one_and_says_how_to_go_back(computer):
    board = computer.board_with(OLD | {"voice.bin": small_pack(), "settings.txt": TWO_STRANDS})

    said = computer.leafring("flash", "--board", "plug").stdout

    assert vars(settings_file.read(board.started["settings.txt"])[0]) == BOARDS["plug"]
    [advice] = re.findall(r"two, run: leafring (config .*)", said)
    back = vars(settings_after(computer, board, *advice.split()))
    assert back.items() >= vars(settings_file.read(TWO_STRANDS)[0]).items()


def test_a_forgotten_build_is_pointed_out(computer):
    computer.board_with(OLD | {"voice.bin": small_pack()})

    assert "--board plug" in computer.leafring("flash").stdout
    computer.leafring("flash", "--board", "table")
    assert "--board plug" not in computer.leafring("flash").stdout


@pytest.mark.parametrize(
    ("build", "words"),
    [("table", "button_lights_pin and ring_pin would share a pin"), ("tabel", "is not one of")],
)
def test_a_build_that_is_unknown_or_whose_pin_is_taken_changes_nothing(computer, build, words):
    board = computer.board_with(OLD | {"settings.txt": b"ring_pin = 15"})

    result = computer.leafring("flash", "--board", build)

    assert words in result.stderr
    assert (result.exit_code != 0, board.playing, board.disk.journal) == (True, True, [])


def test_an_update_keeps_every_file_that_is_not_leafrings(computer):
    theirs = FAMILYS | {
        "boot.py": b"",
        "leafring.old/board.py": b"my backup",
        "lib/a.py": b"",
        "games/echo.py": b"my game",
        "saves/lap.txt": b"a lap",
    }
    board = computer.board_with(OLD | theirs)

    result = computer.leafring("flash")

    assert board.started == NEW | theirs
    assert "2 of 3 sent, 0 stale removed" in result.stdout
    assert "boot.py is kept" in result.stdout


@pytest.mark.parametrize("old", [OLD, first_release.a_few(first_release.SOURCE)])
def test_a_makers_own_files_among_leafrings_are_named_and_kept(computer, old):
    theirs = {
        "leafring/stage/it's \u00e9.txt": b"notes",
        "leafring/mine.py": b"# Mine",
        "leafring/games/dash/__init__.py": b"# My game",
        "leafring/games/dash/rules.mpy": b"M",
        "leafring/games/dash/guide.ini": b"[steps]",
    }
    board = computer.board_with(old | theirs)

    for _ in range(2):
        said = computer.leafring("flash").stdout

        assert board.started == NEW | theirs
        assert all(f"not leafring's: {printable(path)}\n" in said for path in theirs)


def test_nothing_of_a_plain_copy_is_left(compiled, computer):
    computer.have_firmware(compiled)
    litter = {
        "leafring/__pycache__/board.cpython-311.pyc": b"x",
        "leafring/games/lap/guide.ini": b"x",
    }
    board = computer.board_with(firmware.sources() | litter | FAMILYS)

    result = computer.leafring("flash")

    assert board.started == compiled | FAMILYS
    assert sorted(board.volume.listdir("leafring")) == ["__init__.mpy", "display", "words"]
    assert "Kept" not in result.stdout


@pytest.mark.parametrize(
    ("old", "blocks"),
    [
        (first_release.COMPILED, PICO_W_BLOCKS),
        (first_release.SOURCE, PICO_W_BLOCKS),
        (first_release.COMPILED | first_release.SOURCE, PICO_W_BLOCKS),
        (first_release.SOURCE | first_release.PYCACHE, PICO_BLOCKS),
    ],
    ids=["compiled", "a plain copy", "a plain copy over an image", "with __pycache__"],
)
def test_a_board_of_the_first_release_updates_and_keeps_settings_and_save(
    compiled, computer, old, blocks
):
    computer.have_firmware(compiled)
    board = computer.board_with(old | FAMILYS, blocks=blocks)

    result = computer.leafring("flash")

    assert result.exit_code == 0, result.output
    assert board.started == compiled | FAMILYS


@pytest.mark.parametrize("blocks", [PICO_W_BLOCKS, PICO_BLOCKS], ids=["Pico W", "Pico"])
def test_a_flash_that_a_plain_copy_has_filled_with_pycache_is_cleared_and_updated(
    compiled, computer, blocks
):
    computer.have_firmware(compiled)
    board = computer.board_with(firmware.sources() | FAMILYS, blocks=blocks)
    caches = [
        {path.replace("311", version): data for path, data in first_release.PYCACHE.items()}
        for version in ("311", "312")
    ]
    with pytest.raises(LittleFSError):
        storage.write_files(board.volume, caches[0] | caches[1])

    result = computer.leafring("flash")

    assert result.exit_code == 0, result.output
    assert board.started == compiled | FAMILYS


@pytest.mark.parametrize(
    "first", [first_release.SOURCE, first_release.COMPILED], ids=[".py", ".mpy"]
)
def test_the_first_releases_modules_under_a_plain_copy_make_room(compiled, computer, first):
    computer.have_firmware(compiled)
    board = computer.board_with(first | firmware.sources() | FAMILYS)
    photo = {"photo": bytes(4088 * (board.free_blocks - 25))}
    storage.write_files(board.volume, photo)

    result = computer.leafring("flash")

    assert result.exit_code == 0, result.output
    assert board.started == compiled | FAMILYS | photo


def test_no_folder_of_the_first_release_hides_a_module_of_a_plain_copy_on_top():
    folders = {folder for path in first_release.SOURCE for folder in firmware.folders_of(path)}

    assert [path for path in firmware.sources() if path.removesuffix(".py") in folders] == []


def test_an_update_of_the_code_is_one_write_and_one_rename(computer):
    board = computer.board_with(NEW | {bundle.PATH: b"older"})

    result = computer.leafring("flash")

    assert "1 of 3 sent" in result.stdout
    assert set(re.findall(rb"[(\[,](put|rename|remove|copy|make)\('([^']*)'", board.received)) == {
        (verb, b"/leafring/__init__.mpy.flash-new") for verb in (b"put", b"rename")
    }
    assert board.round_trips <= 7


def test_flashing_the_same_again_writes_nothing(computer):
    board = computer.board_with(NEW | FAMILYS)

    result = computer.leafring("flash")

    assert "up to date" in result.stdout
    assert (board.disk.journal, board.playing) == ([], True)


def test_flashing_mends_a_file_that_is_damaged_but_as_long_as_before(computer):
    board = computer.board_with(NEW | {bundle.PATH: NEW[bundle.PATH][::-1]})

    computer.leafring("flash")

    assert board.started == NEW


def test_somebodys_own_main_is_kept_and_never_overwrites_an_earlier_copy(computer):
    first, second = b"# My clock\n" * 900, MAIN + b" " * 2000 + b"\n# My addition\n"
    board = computer.board_with({"main.py": first})

    assert "kept on the board as main-kept.py" in computer.leafring("flash").stdout
    for main, name in ((second, "main-kept-2.py"), (first, "main-kept.py")):
        storage.write_files(board.volume, {"main.py": main})
        assert name in computer.leafring("flash").stdout

    assert board.started == NEW | {"main-kept.py": first, "main-kept-2.py": second}


def test_leafrings_own_main_is_not_kept_whatever_its_line_ends(computer):
    board = computer.board_with(OLD | {"main.py": MAIN.replace(b"\n", b"\r\n")})

    computer.leafring("flash")

    assert board.started == NEW


@pytest.mark.parametrize(
    "path", ["leafring/__init__.mpy/notes.txt", "leafring/display", "leafring", "main.py/a"]
)
def test_somebodys_file_in_the_way_is_named_and_left_alone(computer, path):
    board = computer.board_with({path: b"mine"})

    result = computer.leafring("flash")

    assert result.exit_code == 1
    assert "is in the way" in result.stderr
    assert board.disk.journal == []


def test_another_programs_watchdog_is_stopped_before_the_upload(computer):
    board = computer.board_with({"main.py": b"# Starts a watchdog"})
    board.mem32[WATCHDOG] = WATCHDOG_ON | 1234

    computer.leafring("flash")

    assert board.mem32[WATCHDOG] == 1234


def test_a_file_that_arrives_spoilt_is_never_switched_to(computer):
    board = computer.board_with(OLD)
    board.on_write = lambda data: data.replace(b"'ab'", b"'wb'")

    result = computer.leafring("flash")

    assert "did not arrive intact" in result.stderr
    assert (result.exit_code, board.started) == (1, OLD)


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ({"name": "circuitpython", "version": (9, 2, 1)}, "CircuitPython, not MicroPython"),
        ({"version": (1, 22, 2)}, "MicroPython 1.22.2, and leafring needs 1.23 or later"),
        ({"version": (2, 0, 0), "_mpy": 0x1007}, "cannot load leafring's compiled code"),
        ({"_machine": "Raspberry Pi Pico2 with RP2350"}, "is a Pico 2"),
        (
            {"_machine": "\x1b[2J module with ESP32"},
            r"(\x1b[2J module with ESP32) is not an RP2040",
        ),
    ],
)
def test_the_wrong_board_is_named_before_anything_is_written(computer, facts, words):
    board = computer.board_with(OLD)
    vars(board.implementation).update(facts)

    result = computer.leafring("flash")

    assert words in result.stderr
    assert (result.exit_code, board.disk.journal, board.playing) == (1, [], True)
