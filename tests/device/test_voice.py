"""The voice pack on its way to a board, and what `config` and `doctor` say of it."""

import pytest

from leafring.words import VOICE_FILE as PACK
from leafring_dev.littlefs_disk import PICO_BLOCKS, cuts
from leafring_host import firmware, voices
from leafring_host.packing import bundle
from leafring_host.packing.storage import SAVE_BLOCKS
from support.fake_computer import FAMILYS, NEW, OLD
from support.small_packs import leafrings, small_pack
from support.stand_in import PICO_W_BLOCKS, StandIn, flash_with

FITTED = {"settings.txt": b"voice_pin = 22\n"}
SHIPPED, OLDER, GRANDMAS = leafrings(), leafrings(size_kb=1), small_pack()


@pytest.fixture
def ship(monkeypatch, tmp_path):
    """Chooses the pack that comes with leafring. It is `SHIPPED` to begin with."""
    monkeypatch.setattr(voices, "SHIPPED", tmp_path)
    write = (tmp_path / "en.voice").write_bytes
    write(SHIPPED)
    return write


@pytest.fixture
def as_file(tmp_path):
    def write(content):
        (tmp_path / "Oma's pack").write_bytes(content)
        return tmp_path / "Oma's pack"

    return write


def spoilt(pack, at):
    return pack[:at] + b"?" + pack[at:][1:]


@pytest.mark.parametrize(
    ("blocks", "before"),
    [(PICO_BLOCKS, "nothing"), (PICO_W_BLOCKS, "a plain copy"), (PICO_W_BLOCKS, "an older pack")],
)
def test_the_real_pack_fits_beside_the_real_firmware(compiled, computer, blocks, before):
    computer.have_firmware(compiled)
    files = {
        "nothing": {},
        "a plain copy": firmware.sources(),
        "an older pack": compiled | {bundle.PATH: compiled[bundle.PATH][::-1]},
    }[before] | ({PACK: leafrings(size_kb=440)} if before == "an older pack" else {})
    board = computer.board_with(files, blocks=blocks)

    result = computer.leafring("flash", "--board", "table")

    assert "Uploading the voice" in result.stderr
    assert board.started.items() >= (compiled | {PACK: voices.shipped("en").read_bytes()}).items()
    assert board.free_blocks >= SAVE_BLOCKS
    assert "full on GP22, with leafring's pack intact" in computer.leafring("doctor").stdout


@pytest.mark.usefixtures("ship")
def test_a_board_gets_the_pack_only_once_it_has_a_voice_and_then_only_once(computer):
    board = computer.board_with(OLD)
    computer.leafring("flash")
    assert board.started == NEW

    told = computer.leafring("config", "voice_pin", 22).stderr
    assert "has no voice pack" in told
    assert "Run `leafring flash`" in told

    assert "The voice pack was sent" in computer.leafring("flash").stdout
    assert board.started[PACK] == SHIPPED
    board.disk.journal.clear()
    assert "voice" not in computer.leafring("flash").stdout
    assert board.disk.journal == []


@pytest.mark.usefixtures("ship")
@pytest.mark.parametrize(
    "held",
    [OLDER, spoilt(SHIPPED, -9), SHIPPED[:-100], b""],
    ids=["older", "damaged", "cut short", "empty"],
)
def test_leafrings_own_pack_is_replaced_where_it_differs(computer, held):
    board = computer.board_with(NEW | FITTED | {PACK: held})

    computer.leafring("flash")

    assert board.started == NEW | FITTED | {PACK: SHIPPED}


@pytest.mark.usefixtures("ship")
def test_a_familys_pack_stays_until_they_ask_for_leafrings(computer, as_file):
    board = computer.board_with(OLD | FITTED | {PACK: SHIPPED})

    computer.leafring("flash", "--voice", as_file(GRANDMAS))
    assert board.started[PACK] == GRANDMAS

    assert "Its own voice pack is kept" in computer.leafring("flash", "--board", "table").stdout
    assert board.started[PACK] == GRANDMAS

    computer.leafring("flash", "--voice", "en")
    assert board.started[PACK] == SHIPPED


@pytest.mark.usefixtures("ship")
@pytest.mark.parametrize("settings", [FITTED, {}], ids=["with a voice", "without"])
@pytest.mark.parametrize(
    "held",
    [spoilt(GRANDMAS, -9), spoilt(GRANDMAS, 900), b"\xff" * 70_000],
    ids=["damaged sound", "damaged index", "no pack"],
)
def test_a_plain_flash_keeps_even_what_may_once_have_been_theirs(computer, held, settings):
    board = computer.board_with(OLD | settings | {PACK: held})

    result = computer.leafring("flash")

    assert board.started == NEW | settings | {PACK: held}
    assert ("`leafring flash --voice`" in result.stdout) == bool(settings)


@pytest.mark.usefixtures("ship")
@pytest.mark.parametrize("without", [("pairs",), ()], ids=["of an earlier release", "whole"])
def test_an_update_says_when_a_familys_pack_lacks_its_new_lines(computer, without):
    computer.board_with(OLD | FITTED | {PACK: small_pack(without=without)})

    result = computer.leafring("flash")

    assert ("run `leafring flash --from DIR`" in result.stdout) == bool(without)


@pytest.mark.parametrize(
    ("settings", "pack", "words"),
    [
        ({}, GRANDMAS, "have no voice_pin"),
        (FITTED, b"RIFF....WAVE", "is no voice pack"),
        (FITTED, spoilt(GRANDMAS, -9), "it is damaged"),
        (FITTED, small_pack(size_kb=130), "does not fit on the board"),
    ],
    ids=["no voice", "a recording", "damaged", "too long"],
)
def test_a_pack_that_would_not_be_heard_changes_nothing(computer, as_file, settings, pack, words):
    board = computer.board_with(OLD | settings | {PACK: SHIPPED}, blocks=48)

    result = computer.leafring("flash", "--voice", as_file(pack))

    assert words in result.stderr
    assert (result.exit_code, board.disk.journal, board.playing) == (1, [], True)


def test_a_pack_of_another_language_is_sent_and_said_to_be_silent(computer, as_file):
    board, german = computer.board_with(NEW | FITTED), small_pack(language="de")

    said = computer.leafring("flash", "--voice", as_file(german)).stdout

    assert "speaks de and the language is en, so the voice is silent" in said
    assert board.started[PACK] == german


def test_with_any_amount_of_room_all_arrives_with_room_for_saves_or_nothing_changes(computer, ship):
    ship(new_pack := leafrings(size_kb=30))
    outcomes = set()
    for filler_blocks in range(4, 30, 2):
        others = FITTED | {"photo": bytes(4088 * filler_blocks)}
        board = computer.board_with(OLD | others | {PACK: leafrings(size_kb=31)}, blocks=56)

        result = computer.leafring("flash")

        if result.exit_code:
            assert ("does not fit" in result.stderr, board.disk.journal) == (True, [])
        else:
            assert board.started == NEW | others | {PACK: new_pack}
            assert board.free_blocks >= SAVE_BLOCKS
        outcomes.add((result.exit_code, b"remove('/voice.bin')" in board.received))
    assert outcomes == {(0, False), (0, True), (1, False)}, "the old pack goes only where it must"


def test_where_new_code_needs_the_packs_room_only_a_pack_at_hand_makes_way(computer, ship, as_file):
    ours, theirs = leafrings(size_kb=50), small_pack(size_kb=50)
    old, new = (NEW | {bundle.PATH: letter * 82_000} for letter in (b"o", b"n"))
    ship(ours)
    computer.have_firmware(new)

    board = computer.board_with(old | FITTED | {PACK: ours}, blocks=64)
    computer.leafring("flash")
    assert board.started == new | FITTED | {PACK: ours}

    board = computer.board_with(old | {PACK: ours}, blocks=64)
    assert "removed to make room" in computer.leafring("flash").stdout
    assert board.started == new

    board = computer.board_with(old | FITTED | {PACK: theirs}, blocks=64)
    assert "Give the pack to --voice again" in computer.leafring("flash").stderr
    assert board.disk.journal == []
    computer.leafring("flash", "--voice", as_file(theirs))
    assert board.started == new | FITTED | {PACK: theirs}


@pytest.mark.usefixtures("ship")
@pytest.mark.parametrize(
    ("blocks", "packs"),
    [(50, {OLDER, SHIPPED}), (35, {OLDER, None, SHIPPED})],
    ids=["with room for both", "with room for one"],
)
def test_a_power_cut_at_any_write_leaves_a_board_that_plays_and_the_next_flash_mends_it(
    computer, blocks, packs
):
    theirs = FAMILYS | FITTED
    before = flash_with(NEW | theirs | {PACK: OLDER}, blocks)
    updated = computer.plug_in(StandIn(before))
    assert computer.leafring("flash").exit_code == 0

    mended = []
    for flash in cuts(before, updated.disk.journal, torn_at=(1 / 8,)):
        board = computer.plug_in(StandIn(flash))

        assert board.started.items() >= (NEW | theirs).items()
        if board.started not in mended:
            mended.append(board.started)
            computer.leafring("flash")
            assert board.started == NEW | theirs | {PACK: SHIPPED}
    assert {files.get(PACK) for files in mended} == packs


@pytest.mark.parametrize(
    ("settings", "held", "status", "words", "remedy"),
    [
        (b"voice_pin = none", None, 0, "none is set", "config voice_pin 22"),
        (b"", None, 1, "has no voice pack", "Run `leafring flash`"),
        (b"", spoilt(SHIPPED, -9), 1, "is damaged", "Run `leafring flash`"),
        (b"", spoilt(GRANDMAS, -9), 1, "is damaged", "`leafring flash --voice`"),
        (b"", b"RIFF" * 9, 1, "another kind of file", "`--voice en`"),
        (b"", small_pack(language="fr"), 0, "speaks fr and the language is en", "`leafring voice`"),
        (b"", small_pack(without=("snail",)), 0, "lacks some lines", "--lines --keep PACK"),
        (b"", leafrings(without=("snail",)), 0, "That's the snail.", "Run `leafring flash`"),
        (b"voice = off", SHIPPED, 0, "switched off", "config voice full"),
        (b"volume = 0", SHIPPED, 0, "The volume is 0", "config volume 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_doctor_says_why_the_board_is_silent(computer, settings, held, status, words, remedy):
    files = {"settings.txt": settings if b"_pin" in settings else b"voice_pin = 22\n" + settings}
    board = computer.board_with(NEW | files | ({PACK: held} if held else {}))

    result = computer.leafring("doctor")

    about_it = result.stdout.partition(" Voice ")[2].partition("\nok")[0]
    assert (words in about_it, remedy in about_it) == (True, True), about_it
    assert (result.exit_code, board.disk.journal) == (status, [])


def test_a_pico_w_that_cannot_speak_is_sent_no_voice_and_doctor_misses_none(computer):
    board = computer.board_with(FITTED, blocks=PICO_W_BLOCKS)
    board.implementation._machine = "Raspberry Pi Pico W with RP2040"

    assert computer.leafring("flash").exit_code == 0

    assert PACK not in board.files()
    assert "has no voice pack" not in computer.leafring("doctor").stdout


def test_doctor_says_that_a_pico_w_speaks_only_with_the_picos_micropython(computer):
    board = computer.board_with(firmware.sources() | FITTED | {PACK: GRANDMAS})
    assert "with your own pack intact" in computer.leafring("doctor").stdout

    board.implementation._machine = "Raspberry Pi Pico W with RP2040"

    assert "too little memory to speak" in computer.leafring("doctor").stdout


@pytest.mark.parametrize(
    ("fault", "pins", "faults", "words"),
    [
        ("bridged", {22, 14}, 1, "GP22, the wire of the voice, touches GP14."),
        ("bridged", {22, 16}, 1, "GP22, the wire of the voice, touches GP16."),
        ("grounded", {22}, 0, "GP22, the wire of the voice, is held at ground."),
    ],
)
def test_doctor_finds_a_short_on_the_voices_wire(computer, fault, pins, faults, words):
    setattr(computer.board_with(NEW | FITTED | {PACK: SHIPPED}), fault, pins)

    said = computer.leafring("doctor").stdout

    assert (words in said, said.count("FAULT")) == (True, faults)
