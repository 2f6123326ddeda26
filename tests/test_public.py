"""All that docs/architecture.md lists as public, by the names that the first release gave it.

Nothing here may be taken from the code under test: a name that changes there has to fail here.
The plain copy needs a chip, and is tested in tests/chip. mip is in tests/device/test_mip.py.
"""

import json
import subprocess
import sys
import threading
import urllib.request
import wave
import zipfile
from pathlib import Path

import pytest

from leafring.games.eggs.rules import Flip as EggFlip
from leafring.games.eggs.rules import Hunt
from leafring.games.eggs.rules import IllegalMoveError as IllegalHuntMoveError
from leafring.games.hedgehogs.rules import Flip, IllegalMoveError, Race
from leafring.games.lap.rules import Flip as LapFlip
from leafring.games.lap.rules import Lap
from leafring.games.replay import replay
from leafring.records import IllegalMoveError as AnyIllegalMoveError
from leafring.records import RecordError
from leafring_dev import ROOT
from leafring_dev.__main__ import main as run_py_tools
from leafring_host.virtual_board import server
from support.fake_computer import PORT
from support.own_folders import GAME, RENAMING, folder_with, phone_photo, recording

LEAVES, TILES = 2 * list(range(12)), list(range(12))
HANDS = [[1, 4, 6, 9, 12], [2, 5, 7, 10, 13]]
TREE = [[1, 2, 3], [4, 5], [6, 7, 8], [9, 10, 11], [12, 13], [14, 15, 16], [17, 18, 19], [20, 21]]
TREE += [[22, 23]]
SAMPLES = ROOT / "tests/keeping/samples"


def attributes(thing, names):
    return [getattr(thing, name) for name in names.split()]


# The rules core


def test_a_race_keeps_its_public_names():
    race = Race(player_count=2, leaves=LEAVES, tiles=TILES)
    assert attributes(race, "player_count leaves tiles turn") == [2, LEAVES, TILES, 0]
    assert attributes(race, "positions fruit winner score") == [[0, 12], [[0], [1]], None, None]
    assert (race.target(), race.wanted()) == (1, 1)

    for tile in range(1, 12):
        race.flip(tile=tile)
    flip = race.flip(1)

    assert isinstance(flip, Flip)
    assert attributes(flip, "player tile picture start target") == [0, 1, 1, 11, 13]
    assert attributes(flip, "matched jumped taken") == [True, [1], [1]]
    assert attributes(race, "positions fruit winner score") == [[13, 12], [[0, 1], []], 0, None]
    with pytest.raises(IllegalMoveError):
        race.flip(0)


def test_a_lap_keeps_its_public_names():
    lap = Lap(leaves=LEAVES, tiles=TILES, steps=23, flips=32)
    assert isinstance(lap, Race)
    assert attributes(lap, "player_count leaves tiles turn fruit") == [1, LEAVES, TILES, 0, [[0]]]
    assert attributes(lap, "positions winner score") == [[23], None, None]
    assert (lap.target(), lap.wanted()) == (0, 0)

    miss, match = lap.flip(tile=5), lap.flip(0)

    assert isinstance(miss, LapFlip)
    assert (miss.matched, match.matched) == (False, True)
    assert attributes(lap, "steps flips winner") == [24, 34, 0]
    assert (lap.score.flips, lap.score.stars) == (34, 12)
    assert attributes(Lap(LEAVES, TILES), "steps flips") == [0, 0]
    with pytest.raises(IllegalMoveError):
        lap.flip(0)


def test_a_hunt_keeps_its_public_names():
    hunt = Hunt(hands=HANDS, tree=[list(nest) for nest in TREE])
    assert attributes(hunt, "player_count hands tree hatched") == [2, HANDS, TREE, [[], []]]
    assert attributes(hunt, "positions turn expects die space") == [[0, 0], 0, "roll", 0, 0]
    assert attributes(hunt, "winner score") == [None, None]
    assert (hunt.cards(), hunt.cards(nest=1), hunt.eggs(nest=1)) == (HANDS[0], [4], [0, 1])
    assert hunt.nests_with_eggs() == list(range(9))

    hunt.roll(die=5)
    assert (hunt.expects, hunt.die, hunt.nests_in_reach()) == ("walk", 5, [0, 1])
    assert (hunt.steps_to(nest=1), hunt.can_flip()) == (4, False)
    assert (hunt.walk(steps=5), hunt.expects) == ("heart", "roll")
    hunt.roll(2)
    assert (hunt.walk(2), hunt.expects) == ("wing", "fly")
    hunt.fly(nest=2)
    assert (hunt.space, hunt.expects, hunt.can_flip()) == (6, "flip", True)
    flip = hunt.flip(nest=2, egg=0)

    assert isinstance(flip, EggFlip)
    assert attributes(flip, "player nest egg animal hatched") == [0, 2, 0, 6, True]
    assert (hunt.tree[2], hunt.hatched, hunt.turn) == ([None, 7, 8], [[6], []], 1)
    with pytest.raises(IllegalHuntMoveError):
        hunt.fly(0)


def test_replay_gives_a_records_result_or_a_record_error():
    record = {"game": "hedgehogs", "players": 2, "leaves": LEAVES, "tiles": TILES, "moves": [1, 7]}

    result = replay(record=record)

    assert result == {"turn": 1, "positions": [1, 12], "fruit": [[0], [1]], "winner": None}
    with pytest.raises(RecordError):
        replay(record | {"moves": [12]})


def test_the_errors_are_value_errors_and_one_serves_every_game():
    assert IllegalMoveError is IllegalHuntMoveError is AnyIllegalMoveError
    assert issubclass(IllegalMoveError, ValueError)
    assert issubclass(RecordError, ValueError)


# The settings

DEFAULTS = {
    "brightness": "4",
    "volume": "2",
    "pace": "normal",
    "sleep_minutes": "10",
    "current_limit_ma": "400",
    "colour_order": "GRB",
    "ring_direction": "clockwise",
    "ring_rotation": "0",
    "leaf_order": "0 1 2 3 4 5 6 7 2 8 4 9 1 10 11 8 5 9 0 10 6 3 7 11",
    "oled": "ssd1306",
    "tile_pins": "GP2 GP3 GP4 GP5 GP6 GP7 GP8 GP9 GP10 GP11 GP12 GP13",
    "go_pin": "GP14",
    "ring_pin": "GP16",
    "piezo_pin": "GP17",
    "oled_sda_pin": "GP20",
    "oled_scl_pin": "GP21",
    "language": "en",
    "voice": "full",
    "voice_pin": "none",
    "white_balance": "100 100 100",
    "path_lights_pin": "none",
    "path_colour_order": "GRB",
    "path_direction": "clockwise",
    "path_rotation": "0",
    "button_lights_pin": "none",
    "button_colour_order": "GRB",
    "button_direction": "clockwise",
    "button_rotation": "0",
    "skipped_lights": "none",
}
OTHER_VALUES = {
    "brightness": ["1", "5"],
    "volume": ["0", "3"],
    "pace": ["slow", "quick"],
    "sleep_minutes": ["0", "600"],
    "current_limit_ma": ["100", "1500"],
    "colour_order": ["RGB", "BRG", "RBG", "GBR", "BGR", "GRBW", "RGBW"],
    "ring_direction": ["anticlockwise"],
    "ring_rotation": ["23"],
    "leaf_order": [" ".join(map(str, LEAVES))],
    "oled": ["sh1106", "none"],
    "tile_pins": ["GP13 GP12 GP11 GP10 GP9 GP8 GP7 GP6 GP5 GP4 GP3 GP2"],
    "go_pin": ["GP0", "GP22"],
    "ring_pin": ["GP15", "GP26"],
    "piezo_pin": ["GP18", "GP28"],
    "oled_sda_pin": ["GP0"],
    "oled_scl_pin": ["GP1"],
    "language": ["de", "pt-br"],
    "voice": ["brief", "off"],
    "voice_pin": ["GP22", "none"],
    "white_balance": ["100 90 40"],
    "path_lights_pin": ["GP18", "GP16", "none"],
    "path_colour_order": ["RGBW"],
    "path_direction": ["anticlockwise"],
    "path_rotation": ["23"],
    "button_lights_pin": ["GP15", "GP16", "none"],
    "button_colour_order": ["BGR"],
    "button_direction": ["anticlockwise"],
    "button_rotation": ["11"],
    "skipped_lights": ["1 14 81", "none"],
}


@pytest.fixture
def computer(computer):
    """With a board that has the firmware and the first release's save of a race."""
    computer.board_with({"save.txt": (SAMPLES / "save-1-race.txt").read_bytes()})
    assert computer.leafring("flash").exit_code == 0
    return computer


def output(computer, command, *more, status=0, **options):
    result = computer.leafring(*command.split(), *more, **options)
    assert result.exit_code == status, result.output
    return result.stdout


@pytest.mark.parametrize("key", DEFAULTS)
def test_a_setting_has_its_default_and_takes_its_values(computer, key):
    assert output(computer, "config", key) == f"{DEFAULTS[key]}\n"
    for value in OTHER_VALUES[key]:
        assert output(computer, "config", key, value) == f"{key} = {value}\n"


# The commands

COMMANDS = ["play", "flash", "image", "status", "config", "doctor", "replay", "faceplate"]
COMMANDS += ["template", "new", "check", "words", "voice", "backup", "restore"]


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_each_command_has_help_and_refuses_a_wrong_flag(computer, command):
    assert "Usage:" in output(computer, f"{command} --help")
    assert "Usage:" in output(computer, f"{command} -h")
    output(computer, f"{command} --no-such-flag", status=2)


def test_the_version_is_printed(computer):
    assert output(computer, "--version").startswith("leafring, version ")


def test_play_serves_the_page_that_it_exports(computer, tmp_path, monkeypatch):
    pages = []

    def serve_one_page(self):
        threading.Thread(target=self.handle_request).start()
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(self.url) as page:
            pages.append(page.read())

    monkeypatch.setattr(server.Server, "serve_forever", serve_one_page)

    assert "http://" in output(computer, "play --port 0 --no-browser")
    output(computer, "play --export", tmp_path / "site")

    [(head, _, body)] = [page.partition(b"</head>") for page in pages]
    exported = (tmp_path / "site/index.html").read_bytes()  # Its head also names its manifest.
    assert exported.startswith(head)
    assert exported.endswith(body)


def test_doctor_fails_a_blank_board_and_passes_it_after_flash(computer, compiled, runtime_file):
    computer.have_firmware(compiled)
    board = computer.board_with({})

    output(computer, f"doctor --device {PORT}", status=1)
    output(computer, f"flash --device {PORT} --runtime", runtime_file)

    assert "main.py" in board.started
    output(computer, f"doctor --device {PORT}", status=0)


def test_image_takes_its_runtime_and_settings_in_each_way(
    computer, tmp_path, runtime_file, monkeypatch
):
    short, long = tmp_path / "short.uf2", tmp_path / "long.uf2"
    settings = SAMPLES / "settings-1.txt"

    output(computer, "image -o", short, "--runtime", runtime_file, "--settings", settings)
    monkeypatch.setenv("LEAFRING_RUNTIME", str(runtime_file))
    output(computer, "image --settings - --output", long, stdin=settings.read_bytes())

    assert short.read_bytes() == long.read_bytes()
    assert short.read_bytes().startswith(b"UF2\n")


@pytest.mark.parametrize(("build", "pin"), [("plug", b"GP16"), ("table", b"GP15")])
def test_a_builds_name_sets_its_pins(computer, runtime_file, tmp_path, build, pin):
    output(computer, f"image --board {build} -o", tmp_path / "board.uf2", "--runtime", runtime_file)

    assert b"button_lights_pin = " + pin in (tmp_path / "board.uf2").read_bytes()


def test_template_takes_its_flags(computer, tmp_path):
    sizes = "--size 200 --button-hole 12 --light-hole 8"

    output(computer, f"template {sizes} --paper a4 --language en --output", tmp_path / "holes.pdf")

    assert (tmp_path / "holes.pdf").read_bytes().startswith(b"%PDF")


def test_the_record_that_status_prints_feeds_replay(computer, tmp_path):
    assert "Hedgehog Race" in output(computer, f"status --device {PORT}")
    record = output(computer, "status --json")
    (tmp_path / "race.json").write_text(record)

    result = output(computer, "replay", tmp_path / "race.json")

    assert json.loads(record).keys() >= {"game", "players", "leaves", "tiles", "turn", "positions"}
    assert json.loads(result).keys() == {"turn", "positions", "fruit", "winner"}
    assert output(computer, "replay -", stdin=record) == result
    assert output(computer, "replay -", stdin="{}", status=1) == ""


def test_backups_keep_their_format_and_the_first_one_is_restored(
    computer, tmp_path, runtime_file, monkeypatch
):
    monkeypatch.setenv("LEAFRING_KEPT", str(tmp_path / "kept"))
    backup, sample = tmp_path / "mine.zip", SAMPLES / "backup-1.zip"

    output(computer, f"backup --device {PORT}", backup)
    output(computer, f"restore --device {PORT} --board plug --runtime", runtime_file, sample)
    output(computer, "image --restore", sample, "-o", tmp_path / "a.uf2", "--runtime", runtime_file)
    output(computer, "restore -", stdin=b"PK", status=1)

    with zipfile.ZipFile(backup) as archive:
        index = json.loads(archive.read("leafring-backup.json"))
        assert index == {"format": 1, "files": ["save.txt"]}
        assert archive.read("board/save.txt") == (SAMPLES / "save-1-race.txt").read_bytes()
    assert output(computer, "config volume") == "1\n"
    assert b"teddy" in (tmp_path / "a.uf2").read_bytes()
    assert len(list(tmp_path.glob("kept/*/board.zip"))) == 1


def test_config_changes_saves_and_restores_settings(computer, tmp_path):
    output(computer, f"config --device {PORT} ring_pin 17 piezo_pin 16")
    output(computer, "config --save", tmp_path / "mine.txt")
    output(computer, "config --restore -", stdin="volume = 1")
    assert "ring_pin = GP16\n" in output(computer, "config")

    output(computer, "config --restore", tmp_path / "mine.txt")

    assert "ring_pin = GP17\n" in output(computer, "config --save -")
    output(computer, "config volume 9", status=1)


@pytest.mark.parametrize(
    "arguments",
    [
        "eggs --build ring --paper letter -o plate.svg",
        "eggs -o plate.svg --cut-file cuts.svg",
        "lap --build plug --size 320 --button-hole 26 --light-hole 8 -o plate.svg",
        "hedgehogs --build table --paper a4 --dark --output plate.pdf",
        f"lap --ring-diameter 70 --leaf-order {','.join(map(str, LEAVES))} -o plate.svg",
    ],
)
def test_faceplate_takes_its_flags(computer, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)

    output(computer, f"faceplate {arguments}")

    [plate] = tmp_path.glob("plate.*")
    assert {".svg": b"<svg", ".pdf": b"%PDF"}[plate.suffix] in plate.read_bytes()[:200]


# Languages and the voice

FRENCH = """
msgid ""
msgstr "Language: fr\\n"

msgctxt "name"
msgid "Egg Hunt"
msgstr "Chasse aux œufs | def: la chasse aux œufs"

msgctxt "text"
msgid "Faceplate for the ring build ({0} mm)"
msgstr "Anneau de {0} mm"
"""
PACK = SAMPLES / "voice-1.voice"  # In French, with one silent clip.


@pytest.fixture
def french(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fr.po").write_text(FRENCH, encoding="utf-8")


@pytest.mark.usefixtures("french")
def test_words_starts_updates_and_checks_a_language(computer, tmp_path):
    output(computer, "words new pl")
    output(computer, "words update fr.po")

    assert "and 0 wrong" in output(computer, "words check fr.po", status=1)
    assert 'msgid "frog"' in (tmp_path / "pl.po").read_text(encoding="utf-8")


@pytest.mark.usefixtures("french")
def test_a_language_file_words_a_faceplate(computer, tmp_path):
    output(computer, "faceplate eggs --ring-diameter 70 --language fr.po -o plate.svg")

    plate = (tmp_path / "plate.svg").read_text(encoding="utf-8")
    assert '"Chasse aux œufs"' in plate
    assert "Anneau de 70 mm" in plate


@pytest.mark.usefixtures("french")
def test_a_language_and_a_pack_on_a_board_in_an_image_and_on_the_page(
    computer, tmp_path, runtime_file
):
    flags = ["--board", "table", "--language", "fr.po", "--voice", PACK]

    output(computer, "flash", *flags)
    output(computer, "image -o french.uf2 --runtime", runtime_file, *flags)
    output(computer, "play --export site --uf2 --runtime", runtime_file, *flags)

    assert output(computer, "config language") == "fr\n"
    assert "Its own voice pack is kept.\n" in output(computer, "flash")
    assert PACK.read_bytes()[:18] in (tmp_path / "french.uf2").read_bytes()
    assert PACK.read_bytes() in map(Path.read_bytes, (tmp_path / "site").glob("*.bin"))
    assert any(PACK.read_bytes()[:18] in path.read_bytes() for path in Path("site").glob("*.uf2"))


def test_each_part_of_a_makers_folder_reaches_the_board(computer, tmp_path):
    leaves = "snail butterfly ladybird frog sunflower umbrella fish carrot blossom caterpillar"
    names = [*leaves.split(), "raindrop", "mushroom"]
    files = {f"pictures/{name}.jpg": phone_photo((8, 8)) for name in names}
    files |= {"games/wow.py": GAME, "words/en.po": RENAMING, "settings.txt": "voice_pin = 22"}
    folder = folder_with(tmp_path / "mine", files | {"voice/teddy.wav": recording(500)})
    board = computer.board_with({})

    output(computer, "flash --from", folder)
    output(computer, "faceplate wow --from", folder, "-o", tmp_path / "wow.svg")

    assert {"games/wow.py", "pictures.bin", "words/en.po", "voice.bin"} <= board.files().keys()
    for command in ("play", "image"):
        assert "--from" in output(computer, command, "--help").split()


def test_voice_lists_its_lines_and_has_its_flags(computer):
    assert "der Frosch" in output(computer, "voice --lines --language de")
    flags = "--recordings --model --output --skip-missing --slowness --say"
    assert set(flags.split()) <= set(output(computer, "voice --help").split())


def test_voice_makes_a_pack_from_recordings(computer, tmp_path):
    recordings, pack = tmp_path / "grandma", tmp_path / "grandma.voice"
    recordings.mkdir()
    with wave.open(str(recordings / "blueberry.wav"), "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(b"\x80" * 4000 + (b"\x40" * 8 + b"\xc0" * 8) * 150 + b"\x80" * 4000)

    assert "[Blaubeere]" in output(computer, "voice --lines --language de")
    output(computer, "voice --recordings", recordings, "-o", pack, status=1)
    output(computer, "voice --skip-missing --recordings", recordings, "--output", pack)
    output(computer, "voice --model none.onnx --slowness 1.5 --say gnu=new -o", pack, status=1)

    assert pack.read_bytes().startswith(b"LFVC\1\0")


# run.py


def run_py(*arguments):
    """What it prints in this clone, whose set-up is taken as done."""
    program = "import run, sys; run.set_up = lambda *_: None; run.PYTHON = sys.executable; "
    command = [sys.executable, "-B", "-c", program + "sys.exit(run.main(sys.argv[1:]))", *arguments]
    return subprocess.check_output(command, cwd=ROOT, text=True)


def test_run_py_passes_a_command_on():
    assert '"winner": 0' in run_py("replay", "tests/records/lap-whole-game.json")
    assert set(COMMANDS) <= set(run_py("--help").split())


def test_run_py_has_its_own_commands():
    tools = "hardware filmstrip reference wear benchmark simulate manual animation"

    assert set(tools.split()) <= set(run_py("dev", "--help").split())
    assert "Check the style" in run_py("lint", "--help")
    assert "--chip" in run_py("test", "--help")


@pytest.mark.parametrize(
    ("flags", "suite"), [([], "--ignore=tests/chip"), (["--chip"], "testpaths=tests/chip")]
)
def test_run_py_test_hands_the_rest_to_pytest(monkeypatch, flags, suite):
    commands = []
    monkeypatch.setattr(subprocess, "call", lambda command, **_: commands.append(command) or 5)

    with pytest.raises(SystemExit, match="5"):
        run_py_tools(["test", *flags, "-k", "lap"])

    assert {"pytest", suite, "-k", "lap"} <= set(commands[0])
