"""`leafring image`, with a stand-in for the runtime. The chip tests boot the real thing."""

import os
import random
import struct
import subprocess
import sys

import pytest

from leafring import settings
from leafring.display.picture_file import PATH as PICTURES_PATH
from leafring.words import VOICE_FILE
from leafring_host import cache, firmware, voices
from leafring_host.errors import UserError
from leafring_host.packing import (
    board_files,
    bundle,
    image,
    language_files,
    runtime,
    uf2,
    voice_file,
)
from leafring_host.packing.storage import mounted, write_files
from leafring_host.screen_pictures import picture_file
from leafring_host.user_files.settings_text import written_out
from support.copies import copies
from support.own_folders import GAME, RENAMING, SECRET, folder_with, phone_photo
from support.program import leafring
from support.runtimes import PICO_STORAGE, PICO_W_STORAGE, fake_runtime, files_in, flashed
from support.small_packs import small_pack


def leafring_image(output, runtime_file, *flags, settings_text=None):
    flags += ("--settings", "-") * bool(settings_text)
    return leafring("image", "-o", output, "--runtime", runtime_file, *flags, stdin=settings_text)


@pytest.mark.parametrize("storage", [PICO_STORAGE, PICO_W_STORAGE], ids=["Pico", "Pico W"])
def test_the_image_holds_the_runtime_and_the_compiled_firmware(runtime_file, tmp_path, storage):
    runtime_file.write_bytes(fake_runtime(storage=storage))
    output = tmp_path / "[bold]leaf ring.uf2"

    result = leafring_image(output, runtime_file)

    assert result.exit_code == 0, result.output
    assert str(output) in result.output
    assert uf2.decode(output.read_bytes()).items() > uf2.decode(runtime_file.read_bytes()).items()
    files, sources = files_in(flashed(output.read_bytes(), storage)), firmware.sources()
    assert files.pop("main.py") == sources.pop("main.py")
    assert files.pop(PICTURES_PATH) == picture_file()
    assert files.keys() == {bundle.PATH, *language_files.shipped()}
    for path in sources:
        assert path.removesuffix(".py").encode() + b".mpy" in files[bundle.PATH]


@pytest.mark.parametrize("mine", [b"", b"volume = 1\n"])
def test_the_table_build_has_its_pins_and_the_voice_even_on_a_pico_w(runtime_file, tmp_path, mine):
    output = tmp_path / "leafring.uf2"
    runtime_file.write_bytes(fake_runtime(storage=PICO_W_STORAGE))

    leafring_image(output, runtime_file, "--board", "table", settings_text=mine)

    files = files_in(flashed(output.read_bytes(), PICO_W_STORAGE))
    pins = b"button_lights_pin = GP15\npath_lights_pin = GP18\nvoice_pin = GP22\n"
    assert files[settings.FILE] == mine + pins + b"current_limit_ma = 250\n"
    assert files[VOICE_FILE] == voices.shipped("en").read_bytes()


def test_a_makers_folder_goes_into_the_image_and_flags_overrule_it(runtime_file, tmp_path):
    own = {"games/wow.py": GAME, "pictures/snail.jpg": phone_photo(), "words/en.po": RENAMING}
    folder = folder_with(tmp_path / "mine", own | {"settings.txt": "language = de\npace = slow"})
    flags = "--from", str(folder), "--language", "en", "--board", "table"

    leafring_image(output := tmp_path / "leafring.uf2", runtime_file, *flags)

    files = files_in(flashed(output.read_bytes()))
    assert files[settings.FILE].startswith(b"language = en\npace = slow\n")
    assert files["games/wow.py"] == GAME.encode()
    assert b"teddy" in files["words/en.po"]
    assert files["pictures.bin"][2:].startswith(b"polar bear\nsnail\ntrombone")
    assert files[VOICE_FILE] != voices.shipped("en").read_bytes(), "which would say snail"
    assert SECRET not in b"".join(files.values())


def test_a_voice_in_another_language_is_told_of_in_two_lines(runtime_file, tmp_path):
    result = leafring_image(tmp_path / "a.uf2", runtime_file, "--board=plug", "--language=de")
    assert "so the voice is silent.\nMake a pack in de" in result.stdout


def test_a_familys_own_language_and_voice_go_into_the_image(runtime_file, tmp_path):
    output, words, pack = (tmp_path / name for name in ("leafring.uf2", "fr.po", "mamie.voice"))
    words.write_text('msgctxt "name"\nmsgid "frog"\nmsgstr "grenouille"\n')
    pack.write_bytes(small_pack(language="fr"))
    flags = "--language", str(words), "--voice", str(pack)

    result = leafring_image(output, runtime_file, *flags, settings_text="voice_pin = 22")

    files = files_in(flashed(output.read_bytes()))
    assert files[settings.FILE] == b"voice_pin = 22\nlanguage = fr\n"
    assert (b"grenouille" in files["words/fr.po"], files[VOICE_FILE]) == (True, pack.read_bytes())
    assert result.output.endswith("RPI-RP2 drive.\n"), "and no warning"


def test_an_image_says_that_it_lacks_the_words_and_the_voice_of_its_language(
    runtime_file, tmp_path
):
    mine = "language = fr\nvoice_pin = 22"

    result = leafring_image(tmp_path / "leafring.uf2", runtime_file, settings_text=mine)

    assert "has no language fr" in result.output
    assert "so the voice is silent" in result.output


def test_a_pack_fits_up_to_the_promised_size_and_never_takes_the_room_of_the_saves(runtime_file):
    pico, files = runtime.find(runtime_file), board_files.build()

    assert image.build(pico, files | {VOICE_FILE: bytes(voice_file.ROOM_BYTES)})
    free = len(pico.storage) - sum(map(len, files.values()))
    with pytest.raises(UserError, match="voice pack does not fit"):
        image.build(pico, files | {VOICE_FILE: bytes(free - 70_000)})


def test_settings_that_take_a_builds_pin_get_no_image(runtime_file, tmp_path):
    output = tmp_path / "leafring.uf2"

    result = leafring_image(output, runtime_file, "--board", "table", settings_text="go_pin = 18")

    assert "path_lights_pin and go_pin would share a pin" in result.output
    assert (result.exit_code, output.exists()) == (1, False)


def test_an_image_with_every_setting_and_no_voice_takes_at_most_70_blocks(runtime_file):
    files = board_files.build() | {settings.FILE: written_out(settings.Settings())}

    volume = mounted(flashed(image.build(runtime.find(runtime_file), files)))
    assert volume.used_block_count <= voice_file.FIRMWARE_BLOCKS


def test_the_same_firmware_gives_the_same_image(runtime_file, tmp_path):
    """Another process orders its sets otherwise, and this one has nothing in its cache."""
    leafring_image(tmp_path / "a.uf2", runtime_file)
    arguments = ["image", "-o", tmp_path / "b.uf2", "--runtime", runtime_file]
    afresh = os.environ | {cache.VARIABLE: str(tmp_path / "cache"), "PYTHONHASHSEED": "random"}
    subprocess.run([sys.executable, "-m", "leafring_host", *arguments], env=afresh, check=True)

    assert (tmp_path / "a.uf2").read_bytes() == (tmp_path / "b.uf2").read_bytes()


def test_an_edit_to_the_firmware_is_not_hidden_by_the_cache(monkeypatch, tmp_path):
    monkeypatch.setenv(cache.VARIABLE, str(tmp_path))
    sources, before = firmware.sources(), board_files.build()
    assert board_files.build() == before

    sources["leafring/board.py"] += b"MINE = 'An edit'\n"
    monkeypatch.setattr(firmware, "sources", sources.copy)

    assert b"An edit" in board_files.build()[bundle.PATH]


def test_blocks_are_numbered_through_and_fill_whole_sectors():
    content = uf2.encode({0x10000100: b"a" * 256, 0x100A0000: b"b" * 256})

    headers = [struct.unpack_from("<4I", content, at + 12) for at in range(0, len(content), 512)]
    addresses = [*range(0x10000000, 0x10001000, 256), *range(0x100A0000, 0x100A1000, 256)]
    assert headers == [(address, 256, number, 32) for number, address in enumerate(addresses)]


def test_nothing_that_the_board_held_before_shows_through(runtime_file):
    files = {"main.py": b"new", "a/b/c.mpy": bytes(9000), "a/d.mpy": b"small"}
    content = image.build(runtime.find(runtime_file), files)
    worn = mounted(flashed(content))
    for round_ in range(200):
        write_files(worn, dict.fromkeys([*files, "a/old.py"], b"old %d" % round_))

    for before in (worn.context.buffer, random.Random(1).randbytes(len(PICO_STORAGE))):
        assert files_in(flashed(content, before=before)) == files


def test_the_file_system_is_in_the_format_that_every_micropython_mounts(runtime_file):
    content = image.build(runtime.find(runtime_file), {"main.py": b""})

    assert mounted(flashed(content)).fs_stat().disk_version == 0x0002_0000


def test_firmware_that_does_not_fit_is_refused(runtime_file):
    with pytest.raises(UserError, match="does not fit"):
        image.build(runtime.find(runtime_file), {"big": bytes(len(PICO_STORAGE))})


def test_a_mistake_in_the_firmware_is_named_with_its_file_and_line():
    with pytest.raises(UserError, match=r"leafring/mine\.py, line 2"):
        bundle.build({"leafring/mine.py": b"fine = 1\nnot fine at all\n"})


def test_an_output_that_cannot_be_written_gets_a_message(runtime_file, tmp_path):
    result = leafring_image(tmp_path / "no such folder" / "leafring.uf2", runtime_file)

    assert result.exit_code == 1
    assert "could not be written" in result.output


def test_the_runtime_is_never_overwritten(runtime_file):
    result = leafring_image(runtime_file, runtime_file)

    assert "is the runtime itself" in result.output
    assert runtime_file.read_bytes() == fake_runtime()


def test_a_wrong_runtime_leaves_an_earlier_image_alone(runtime_file, tmp_path):
    output = tmp_path / "leafring.uf2"
    output.write_bytes(b"earlier")
    runtime_file.write_bytes(b"<html>")

    result = leafring_image(output, runtime_file)

    assert (result.exit_code, output.read_bytes()) == (1, b"earlier")
    assert runtime.URL in result.output


def test_an_image_says_what_it_wipes_and_how_to_keep_that(runtime_file, tmp_path):
    said = leafring_image(tmp_path / "leafring.uf2", runtime_file).stdout

    assert ("saved games" in said, "leafring backup" in said) == (True, True)


def test_a_file_that_an_image_replaces_is_kept_unless_it_was_an_image(runtime_file, tmp_path):
    output = tmp_path / "granny.jpg"
    output.write_bytes(b"A photo")

    said = leafring_image(output, runtime_file).stdout
    leafring_image(output, runtime_file, "--board", "plug")

    [copy] = copies()
    assert (str(copy) in said, copy.read_bytes()) == (True, b"A photo")


def test_an_image_with_no_voice_leaves_room_for_the_saves_too(runtime_file):
    with pytest.raises(UserError, match="room left for the saves"):
        image.build(runtime.find(runtime_file), {"big": bytes(len(PICO_STORAGE) - 40_000)})
