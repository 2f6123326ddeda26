"""A command adds and updates. What it replaces of a family's, it names and keeps."""

import io

import pytest

from leafring.api import ORCHARD
from leafring.api.lines import Line
from leafring.api.stage import SPEAK
from leafring.words.voice import BRIEF, FIRST
from leafring_dev import ROOT
from leafring_host import firmware, kept, ownership, screen_pictures
from leafring_host.packing import merging
from leafring_host.packing.storage import SAVE_BLOCKS, write_files
from leafring_host.whole_pack import Pack
from support.copies import copies, kept_from_board
from support.fake_computer import FAMILYS, NEW, OLD
from support.own_folders import (
    GAME,
    RENAMING,
    ZOO,
    ZOO_RECORDINGS,
    folder_with,
    phone_photo,
    recording,
)
from support.small_packs import leafrings, small_pack
from support.spelt_packs import said

LEAVES = [picture.name for picture in ORCHARD]
OTHER_PHOTO = phone_photo((300, 900))
FROG_IS_RUFUS = RENAMING.replace("snail", "frog").replace("teddy", "Rufus")
WITH_A_VOICE = NEW | {"settings.txt": b"voice_pin = 22\n"}


@pytest.fixture
def flash_from(computer, tmp_path_factory):
    """Each folder is a new one, as a friend's would be."""

    def flash(files, *flags):
        folder = folder_with(tmp_path_factory.mktemp("folder"), files)
        result = computer.leafring("flash", "--from", folder, *flags)
        assert result.exit_code == 0, result.output
        return result

    return flash


def pictures(files):
    return screen_pictures.unpacked(files["pictures.bin"])


def names(files, code):
    file = merging.words_in(files[f"words/{code}.po"])
    return {entry.msgid: entry.msgstr for entry in file if entry.msgctxt == "name"}


def sound_of(files, picture):
    """The last clip of "Raspberry, find the ...", or None if that stays unsaid."""
    pack = files["voice.bin"]
    speech = Pack(io.BytesIO(pack)).speech(BRIEF, Line(key="find")("Raspberry", picture))
    return speech and [pack[at : at + 64 * blocks] for at, blocks in speech.parts if at][-1]


def test_twelve_photos_and_a_name_outlast_a_fresh_folder(computer, flash_from, tmp_path):
    board = computer.board_with(NEW)
    photos = {f"pictures/{leaf}.jpg": phone_photo((60, 80)) for leaf in LEAVES}
    flash_from(photos | {"words/en.po": RENAMING})
    before = board.started
    computer.leafring("new", tmp_path / "fresh")

    computer.leafring("flash", "--from", tmp_path / "fresh")

    assert pictures(before).keys() == set(LEAVES)
    assert pictures(board.started).items() > pictures(before).items()
    assert (names(board.started, "en"), copies()) == ({"snail": "teddy"}, [])
    assert "up to date" in computer.leafring("flash", "--from", tmp_path / "fresh").stdout


def test_a_photo_that_is_replaced_is_named_and_can_be_had_back(computer, flash_from):
    board = computer.board_with(NEW)
    flash_from({"pictures/snail.jpg": phone_photo(), "pictures/frog.jpg": phone_photo()})
    before = board.started

    result = flash_from({"pictures/snail.jpg": OTHER_PHOTO})

    assert "pictures.bin (snail)" in result.stdout
    assert pictures(board.started)["snail"] != pictures(before)["snail"]
    assert pictures(board.started)["frog"] == pictures(before)["frog"]
    computer.leafring("restore", copies()[-1])
    assert board.started == before


def test_the_drawing_that_a_friends_game_needs_replaces_no_photo(computer, flash_from):
    board = computer.board_with(NEW)
    flash_from({"games/mine.py": GAME, "pictures/trombone.jpg": phone_photo()})
    before = pictures(board.started)

    flash_from({"games/theirs.py": GAME})

    assert (pictures(board.started), copies()) == (before, [])


@pytest.mark.parametrize("code", ["en", "de"])
def test_a_friends_names_join_the_familys(computer, flash_from, code):
    board, path = computer.board_with(NEW), f"words/{code}.po"
    flash_from({path: RENAMING})

    flash_from({path: FROG_IS_RUFUS})

    assert names(board.started, code).items() >= {("snail", "teddy"), ("frog", "Rufus")}
    assert "up to date" in flash_from({path: FROG_IS_RUFUS}).stdout
    result = flash_from({path: RENAMING.replace("teddy", "bunny")})
    assert f"{path} (snail)" in result.stdout
    assert names(kept_from_board(result), code)["snail"] == "teddy"
    assert names(board.started, code)["snail"] == "bunny"


def test_an_earlier_releases_german_gives_way_to_todays(computer, flash_from):
    old = 'msgctxt "heading"\nmsgid "The end"\nmsgstr "Aus"\n'
    board = computer.board_with(NEW | {"words/de.po": old.encode()})

    result = flash_from({"words/de.po": RENAMING})

    assert b'"Aus"' not in board.started["words/de.po"]
    assert kept_from_board(result) == {"words/de.po": old.encode()}


@pytest.mark.parametrize(
    "friends",
    [{"words/en.po": FROG_IS_RUFUS}, {"voice/frog.wav": recording(400)}],
    ids=["words", "voice"],
)
def test_a_familys_recording_outlasts_a_friends_words_or_voice(computer, flash_from, friends):
    board = computer.board_with(WITH_A_VOICE)
    flash_from({"words/en.po": RENAMING, "voice/teddy.wav": recording(800)})
    before = board.started

    result = flash_from(friends)

    assert sound_of(board.started, "snail") == sound_of(before, "snail") is not None
    assert sound_of(board.started, "frog") != sound_of(before, "frog")
    assert kept_from_board(result)["voice.bin"] == before["voice.bin"]
    assert "Uploading" not in flash_from(friends).stderr


def zoo_speech(files):
    """The sound of its title, its introduction, a line and a name."""
    pack = files["voice.bin"]
    asked = [
        (BRIEF, Line(key="game")("Zoo")),
        (FIRST, Line(key="intro-zoo")()),
        (BRIEF, Line(key="feed")("Raspberry", "frog")),
        (BRIEF, SPEAK(["trombone"])),
    ]
    speeches = [Pack(io.BytesIO(pack)).speech(*each) for each in asked]
    return [each and [pack[at : at + 64 * n] for at, n in each.parts if at] for each in speeches]


def test_a_game_on_the_board_keeps_its_voice_through_further_folders(computer, flash_from):
    board = computer.board_with(WITH_A_VOICE)
    flash_from({"games/zoo.py": ZOO} | ZOO_RECORDINGS)
    before = zoo_speech(board.started)

    flash_from({"games/wow.py": GAME, "voice/surprise.wav": recording(700)})
    flash_from({"words/en.po": RENAMING, "voice/teddy.wav": recording(800)})

    assert all(before)
    assert zoo_speech(board.started) == before
    assert Pack(io.BytesIO(board.started["voice.bin"])).speech(BRIEF, SPEAK(["Surprise"]))


def test_the_voice_of_a_game_that_was_removed_goes_with_the_next_folder(computer, flash_from):
    board = computer.board_with(WITH_A_VOICE)
    flash_from({"games/zoo.py": ZOO} | ZOO_RECORDINGS)
    board = computer.board_with({k: v for k, v in board.started.items() if k != "games/zoo.py"})

    flash_from({"voice/frog.wav": recording(400)})

    assert not any(zoo_speech(board.started))


def test_a_backup_brings_a_games_voice_back(computer, flash_from, tmp_path):
    board = computer.board_with(WITH_A_VOICE)
    flash_from({"games/zoo.py": ZOO} | ZOO_RECORDINGS)
    computer.leafring("backup", tmp_path / "board.zip")
    new_board = computer.board_with(NEW)

    computer.leafring("restore", tmp_path / "board.zip")

    assert new_board.started == board.started


def test_a_title_in_a_pack_of_the_second_release_is_carried_over(computer, flash_from):
    released = (ROOT / "tests/voice/samples/spelt-out-0.2.0.voice").read_bytes()
    board = computer.board_with(WITH_A_VOICE | {"voice.bin": released, "games/wow.py": b"# Mine"})

    flash_from({"voice/frog.wav": recording(400)})

    pack = Pack(io.BytesIO(board.started["voice.bin"]))
    assert said(pack, BRIEF, "game", "Surprise").startswith("surprise (384) press-the")
    assert pack.has(FIRST, "intro-pairs")


def test_a_folder_in_another_language_leaves_a_familys_voice_alone(computer, flash_from):
    german = {"settings.txt": b"voice_pin = 22\nlanguage = de\n"}
    german["voice.bin"] = small_pack(language="de")
    board = computer.board_with(NEW | german)

    flash_from({"words/en.po": RENAMING})

    assert board.started.items() >= german.items()


def test_a_familys_pack_that_leafrings_replaces_is_kept(computer):
    computer.board_with(WITH_A_VOICE | {"voice.bin": small_pack()})
    assert kept_from_board(computer.leafring("flash", "--voice", "en")) == {
        "voice.bin": small_pack()
    }


@pytest.mark.parametrize(
    "edited",
    [
        {"games/wow.py": b"# Edited on the board"},
        {"games/wow/__init__.py": b"# A folder now", "games/wow/part.py": b"# Its part"},
        {"pictures.bin": b"Unreadable, but somebody's"},
        {"leafring/board.py": firmware.sources()["leafring/board.py"] + b"# Edited"},
    ],
    ids=lambda files: next(iter(files)),
)
def test_what_was_edited_on_the_board_is_named_and_kept(computer, flash_from, edited):
    computer.board_with(OLD | edited)

    result = flash_from({"games/wow.py": GAME})

    assert kept_from_board(result) == edited
    assert all(f"  {path}\n" in result.stdout for path in edited)


def test_of_a_plain_copy_only_the_edited_files_are_kept(computer, compiled):
    computer.have_firmware(compiled)
    copy = firmware.plain_copy()
    edited = {path: copy[path] + b"#" for path in ("leafring/board.py", "leafring/words/de.po")}
    computer.board_with(copy | edited)

    assert kept_from_board(computer.leafring("flash")) == edited


def test_a_module_of_an_earlier_release_is_leafrings_until_it_is_edited(computer):
    as_released = (
        b'"""leafring\'s firmware. All but `pico` runs unchanged on the Pico, in a browser and on '
        b'CPython."""\n\nVERSION = "0.1.0"\n'
    )
    for content, count in ((as_released, 0), (as_released + b"MINE = 1\n", 1)):
        board = computer.board_with({"leafring/__init__.py": content})
        computer.leafring("flash")
        assert (board.started, len(copies())) == (NEW, count)


def test_a_setting_that_a_folder_changes_is_named_and_one_that_it_adds_is_not(computer, flash_from):
    computer.board_with(NEW | FAMILYS)
    flash_from({"settings.txt": "pace = slow"})
    assert copies() == []

    result = flash_from({"settings.txt": "brightness = 5"})

    assert "settings.txt (brightness)" in result.stdout
    assert kept_from_board(result) == {"settings.txt": b"brightness = 2\npace = slow\n"}


def test_config_names_what_it_replaces_and_keeps_a_whole_file(computer):
    computer.board_with(NEW | {"settings.txt": b"# Granny's\nvolume = 1\n"})
    assert "volume was 1" in computer.leafring("config", "volume", 3).stderr

    result = computer.leafring("config", "--restore", "-", stdin="pace = slow")

    assert "settings.txt (volume)" in result.stdout
    assert kept_from_board(result) == {"settings.txt": b"# Granny's\nvolume = 3\n"}


@pytest.mark.parametrize("command", ["config --save", "backup"])
def test_a_file_that_a_save_writes_over_is_kept_even_if_leafring_wrote_it(
    computer, tmp_path, command
):
    save = (*command.split(), tmp_path / "mine")
    computer.board_with(NEW | FAMILYS)
    computer.leafring(*save), computer.leafring(*save)
    earlier = (tmp_path / "mine").read_bytes()
    assert copies() == []
    computer.board_with(NEW | {"settings.txt": b"pace = slow"})

    result = computer.leafring(*save)

    [copy] = copies()
    assert (str(copy) in result.stdout, copy.read_bytes()) == (True, earlier)


def test_where_no_copy_can_be_kept_nothing_is_replaced(computer, tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setenv(kept.VARIABLE, str(tmp_path / "a file" / "kept"))
    board = computer.board_with(OLD | {"leafring/board.py": b"# Edited"})

    result = computer.leafring("flash")

    assert "nothing was changed" in result.stderr
    assert (result.exit_code, board.disk.journal, board.playing) == (1, [], True)


def test_a_flash_leaves_room_for_the_saves_or_changes_nothing(computer, tmp_path):
    folder = folder_with(tmp_path / "mine", {"games/wow.py": GAME + "# More\n" * 2000})
    statuses = set()
    for filler_blocks in range(8, 38, 2):
        board = computer.board_with(NEW | {"film": bytes(4088 * filler_blocks)}, blocks=48)

        result = computer.leafring("flash", "--from", folder)

        if result.exit_code:
            assert ("room left for the saves" in result.stderr, board.disk.journal) == (True, [])
        else:
            assert board.free_blocks >= SAVE_BLOCKS
        statuses.add(result.exit_code)
    assert statuses == {0, 1}


def test_the_caches_that_a_board_has_written_take_no_room_twice(computer):
    caches = dict.fromkeys(ownership.CACHES, bytes(8000))
    board = computer.board_with(OLD | caches, blocks=48)
    write_files(board.volume, {"film": bytes(4088 * (board.free_blocks - SAVE_BLOCKS + 3))})

    assert computer.leafring("flash").exit_code == 0


def test_leafrings_unheard_pack_makes_room_for_the_saves(computer):
    board = computer.board_with(OLD | {"voice.bin": leafrings(size_kb=100)}, blocks=48)

    assert "removed to make room" in computer.leafring("flash").stdout
    assert board.started == NEW


def test_a_flash_with_nothing_to_send_says_that_the_board_is_full(computer):
    board = computer.board_with(NEW, blocks=48)
    write_files(board.volume, {"film": bytes(4088 * (board.free_blocks - 1))})

    result = computer.leafring("flash")

    assert (result.exit_code, "games may not be saved" in result.stderr) == (1, True)
