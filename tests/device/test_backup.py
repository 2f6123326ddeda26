"""`leafring backup`, `restore` and `image --restore`."""

import contextlib
import io
import itertools
import json
import zipfile

import pytest

from leafring.storage import settings_file
from leafring_dev.littlefs_disk import cuts
from leafring_host import firmware, ownership, screen_pictures, voices
from leafring_host.errors import UserError
from leafring_host.packing import backup_file
from leafring_host.user_files.settings_text import with_build
from support.copies import copies, kept_from_board
from support.fake_computer import NEW, OLD
from support.own_folders import GAME, folder_with, phone_photo
from support.runtimes import files_in, flashed
from support.saves import SAMPLES
from support.small_packs import leafrings, small_pack
from support.stand_in import StandIn, flash_with

PLUG, TABLE = (with_build(b"", build, "Pico") for build in ("plug", "table"))
PHOTO = bytes(range(256)).ljust(len(screen_pictures.own_picture_file(["ear"])) - 5, b"!")
FAMILY = {
    "settings.txt": b"# Granny's\nvolume = 1\nring_rotation = 5\n" + PLUG,
    "save.txt": b"Best scores",
    "saves/eggs.txt": b"A hunt",
    "saves/lap.txt": b"",
    "saves/eggs-kept-2.txt": b"A damaged hunt",
    "games/wow/__init__.py": GAME.encode(),
    "pictures.bin": screen_pictures.repacked({"snail": PHOTO}),
    "words/en.po": b'msgctxt "name"\nmsgid "snail"\nmsgstr "teddy"\n',
    "voice.bin": small_pack(size_kb=9),
    "notes/Zo\u00eb's \"') + 1/0 #.txt": b"\x04\x03=>\xff",
    "leafring/mine.py": b"# Mine",
}
BOARDS_OWN = dict.fromkeys(
    [*ownership.CACHES, "wear.bin", "power-ons.bin", "crash.txt", "save.txt.flash-new"], b"?"
)


@pytest.fixture
def backup(tmp_path):
    path = tmp_path / "my board.zip"
    path.write_bytes(backup_file.packed(FAMILY))
    return path


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return content.getvalue()


def by_hand(files, number=1):
    index = json.dumps({"format": number, "files": list(files)})
    return zipped({"leafring-backup.json": index} | {f"board/{p}": files[p] for p in files})


def test_a_backup_has_all_that_is_the_familys_and_changes_nothing(computer, tmp_path):
    board = computer.board_with(OLD | FAMILY | BOARDS_OWN)

    result = computer.leafring("backup", tmp_path / "all.zip")

    with zipfile.ZipFile(tmp_path / "all.zip") as archive:
        held = {name: archive.read(name) for name in archive.namelist()[1:]}
    assert held == {f"board/{path}": FAMILY[path] for path in FAMILY}
    assert "  saves/eggs.txt\n" in result.stdout
    assert (board.disk.journal, board.playing) == ([], True)


def test_leafrings_own_voice_and_code_stay_out_and_come_back_from_leafring(computer, tmp_path):
    edited = {"leafring/board.py": b"# Edited"}
    own = {"settings.txt": TABLE}
    computer.board_with(firmware.plain_copy() | edited | own | {"voice.bin": leafrings()})
    computer.leafring("backup", path := tmp_path / "all.zip")
    blank = computer.board_with({})

    result = computer.leafring("restore", path)

    assert backup_file.load(path) == own | edited
    assert blank.started == NEW | own | {"voice.bin": voices.shipped("en").read_bytes()}
    assert "takes their place: leafring/board.py" in result.stdout


@pytest.mark.parametrize("path", ["main.py", "main.py/a", "leafring", "leafring/__init__.mpy"])
def test_nothing_in_a_backup_takes_the_place_of_the_firmware(computer, backup, path):
    backup.write_bytes(backup_file.packed({path: b"Mine"}))
    board = computer.board_with({})

    assert f"takes their place: {path}." in computer.leafring("restore", backup).stdout
    assert board.started == NEW


def test_a_wiped_board_writes_no_backup_over_the_good_one(computer, backup):
    computer.board_with(NEW)

    assert "nothing of yours" in computer.leafring("backup", backup).stderr
    assert backup_file.load(backup) == FAMILY


def test_a_file_that_arrives_spoilt_gives_no_backup(computer, tmp_path):
    board = computer.board_with(NEW | FAMILY)
    board.on_write = lambda data: data.replace(b"',8192,", b"',8193,")

    assert "did not arrive intact" in computer.leafring("backup", tmp_path / "all.zip").stderr
    assert not (tmp_path / "all.zip").exists()


def test_a_blank_board_gets_it_all_and_then_needs_nothing(computer, backup):
    board = computer.board_with({})

    result = computer.leafring("restore", backup)

    assert board.started == NEW | FAMILY
    assert "the backup's wiring, of the plug build" in result.stdout
    board.disk.journal.clear()
    computer.leafring("restore", "-", stdin=backup.read_bytes())
    assert (board.disk.journal, copies()) == ([], [])


def test_another_familys_board_keeps_what_the_backup_lacks_and_a_copy_of_the_rest(computer, backup):
    staying = {"saves/hedgehogs.txt": b"A race", "games/quiz.py": b"# Ours"}
    going = {"save.txt": b"Ours", "games/wow.py": b"# Ours", "voice.bin": small_pack("Grandpa")}
    frog = {"pictures.bin": screen_pictures.repacked({"frog": PHOTO})}
    board = computer.board_with(OLD | staying | going | frog | {"settings.txt": PLUG})

    result = computer.leafring("restore", backup)

    assert kept_from_board(result) == going
    assert screen_pictures.unpacked(board.started["pictures.bin"]).keys() == {"snail", "frog"}
    assert board.started.keys() == (NEW | FAMILY | staying).keys()
    assert board.started.items() >= staying.items()


def test_a_boards_own_main_is_not_lost_to_the_backups_copy_of_another(computer, backup):
    backup.write_bytes(backup_file.packed({"main-kept.py": b"# Theirs"}))
    board = computer.board_with({"main.py": b"# Ours"})

    computer.leafring("restore", backup)

    assert board.started == NEW | {"main-kept.py": b"# Theirs", "main-kept-2.py": b"# Ours"}


@pytest.mark.parametrize(
    ("board_has", "flags", "wiring"),
    [
        ({}, (), (5, "BGR", 220)),
        ({"settings.txt": PLUG}, (), (5, "BGR", 220)),
        ({"settings.txt": PLUG + b"ring_rotation = 2"}, (), (2, "BGR", 220)),
        ({"settings.txt": TABLE}, (), (0, "GRB", 250)),
        ({"save.txt": b"A ring build's"}, (), (0, "GRB", 400)),
        ({}, ("--board", "table"), (5, "GRB", 250)),
    ],
    ids=["new", "just imaged", "corrected", "another build", "played on", "new, with --board"],
)
def test_a_board_keeps_wiring_of_its_own_and_takes_the_familys_tastes(
    computer, backup, board_has, flags, wiring
):
    board = computer.board_with(NEW | board_has)

    said = computer.leafring("restore", *flags, backup).stdout

    settings, problems = settings_file.read(board.started["settings.txt"])
    assert (settings.ring_rotation, settings.colour_order, settings.current_limit_ma) == wiring
    assert (settings.volume, problems) == (1, [])
    if wiring != (5, "BGR", 220):
        computer.leafring(*said.partition("\n  leafring ")[2].partition("\n")[0].split())
        settings = settings_file.read(board.started["settings.txt"])[0]
        assert vars(settings).items() >= vars(settings_file.read(FAMILY["settings.txt"])[0]).items()


@pytest.mark.parametrize("before", [{}, OLD | {"games/wow.py": b"# Ours"}], ids=["blank", "in use"])
def test_a_power_cut_at_any_write_leaves_each_file_whole_and_a_second_run_finishes(
    computer, backup, before
):
    flash = flash_with(before, 64)
    whole = computer.plug_in(StandIn(flash))
    computer.leafring("restore", backup)
    seen = []
    for cut in cuts(flash, whole.disk.journal, torn_at=(1 / 8,)):
        board = computer.plug_in(StandIn(cut))
        files = {path: data for path, data in board.files().items() if ".flash-" not in path}

        assert files.items() <= before.items() | (NEW | FAMILY).items()
        assert board.playing or not before
        if board.files() not in seen:
            seen.append(board.files())
            computer.leafring("restore", backup)
            assert board.started == NEW | FAMILY
    assert len(seen) > len(FAMILY)


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_pulled_cable_gets_a_message_and_spoils_no_backup(computer, backup, command):
    flash = flash_with(OLD | (FAMILY | {"save.txt": b"Later"} if command == "backup" else {}), 64)
    for number in itertools.count(step=3):
        board = computer.plug_in(StandIn(flash))
        board.at_write(number, StandIn.pull_cable)
        result = computer.leafring(command, backup)
        if not result.exit_code:
            break
        assert "stopped answering" in result.stderr or "Nothing on" in result.stderr
        assert (backup_file.load(backup), StandIn(board.flash).playing) == (FAMILY, True)
    assert number > 20


def test_a_backup_that_does_not_fit_changes_nothing(computer, backup):
    board = computer.board_with(NEW, blocks=40)

    result = computer.leafring("restore", backup)

    assert "are lacking" in result.stderr
    assert (result.exit_code, board.disk.journal) == (1, [])


WRONG = {
    "empty": (b"", "is no backup"),
    "settings": (b"volume = 1", "config --restore"),
    "a document": (zipped({"word/document.xml": "Dear Granny"}), "is no backup"),
    "cut short": (backup_file.packed(FAMILY)[:-200], "damaged or cut short"),
    "changed": (backup_file.packed(FAMILY).replace(b"A hunt", b"A hint"), "damaged"),
    "a file gone": (zipped({"leafring-backup.json": '{"format":1,"files":["a"]}'}), "damaged"),
    "another index": (zipped({"leafring-backup.json": "[" * 100_000}), "damaged"),
    "later": (by_hand({}, number=2), "from a later leafring"),
    "a way out": (by_hand({"../main.py": b""}), "damaged"),
    "a file as a folder": (by_hand({"a": b"", "a/b": b""}), "damaged"),
    "too large": (by_hand({"zeros": bytes(17 << 20)}), "more than a backup can"),
    "too many": (by_hand({str(n): b"" for n in range(2001)}), "more than a backup can"),
}


@pytest.mark.parametrize("kind", WRONG)
def test_a_damaged_or_foreign_file_reaches_no_board_and_no_image(computer, backup, tmp_path, kind):
    content, words = WRONG[kind]
    backup.write_bytes(content)
    board, image = computer.board_with(OLD), tmp_path / "a.uf2"

    for command in (["restore"], ["image", "-o", image, "--restore"]):
        result = computer.leafring(*command, backup)
        assert (result.exit_code, words in result.stderr) == (1, True), result.output
    assert (board.received, image.exists()) == (b"", False)


def test_no_changed_byte_gives_other_files(backup):
    files = {"save.txt": b"Best scores", "saves/eggs.txt": b"A hunt"}
    for content in (backup_file.packed(files), by_hand(files)):
        backup.write_bytes(content)
        assert backup_file.load(backup) == files
        for at, bit in itertools.product(range(len(content)), (1, 128)):
            backup.write_bytes(content[:at] + bytes([content[at] ^ bit]) + content[at + 1 :])
            with contextlib.suppress(UserError):
                assert backup_file.load(backup) == files


@pytest.fixture
def image_of(computer, tmp_path, runtime_file):
    def files(*flags):
        image = tmp_path / "a.uf2"
        result = computer.leafring("image", "-o", image, "--runtime", runtime_file, *flags)
        assert result.exit_code == 0, result.output
        return files_in(flashed(image.read_bytes()))

    return files


def test_a_backup_goes_into_an_image_and_other_flags_add_to_it(backup, image_of, tmp_path):
    assert image_of("--restore", backup) == NEW | FAMILY

    own = {"games/wow.py": GAME, "pictures/frog.jpg": phone_photo()}
    files = image_of(
        "--restore", backup, "--board", "table", "--from", folder_with(tmp_path / "a", own)
    )

    assert [path for path in files if path.startswith("games/")] == ["games/wow.py"]
    assert screen_pictures.unpacked(files["pictures.bin"]).keys() >= {"snail", "frog"}
    assert settings_file.read(files["settings.txt"])[0].path_lights_pin == 18
    assert files["voice.bin"] == FAMILY["voice.bin"]


def test_the_sample_of_the_first_format_is_restored_whole(computer):
    board = computer.board_with({})

    computer.leafring("restore", SAMPLES / "backup-1.zip")

    saves = {
        p.relative_to(SAMPLES / "save-2").as_posix(): p for p in SAMPLES.glob("save-2/**/*.txt")
    }
    assert board.started.items() >= {(path, saves[path].read_bytes()) for path in saves}
    assert board.started["voice.bin"] == (SAMPLES / "voice-1.voice").read_bytes()
    assert settings_file.read(board.started["settings.txt"])[0].volume == 1
    assert "snail" in screen_pictures.unpacked(board.started["pictures.bin"])
    assert (b"teddy" in board.started["words/en.po"], "games/wow.py" in board.started) == (
        True,
        True,
    )
