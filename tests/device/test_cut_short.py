"""Whatever cuts a command short, the board has the old state or the new, and plays."""

import itertools

import pytest

from leafring_dev.littlefs_disk import cuts
from leafring_host.packing import bundle
from support import first_release
from support.fake_computer import FAMILYS, NEW, OLD, PICTURES
from support.stand_in import StandIn, flash_with

BLOCKS = 48
TORN = (1 / 8,)
OWN_MAIN = OLD["main.py"] + b"# With a line of my own.\n" * 12
COMPILED = first_release.a_few(first_release.COMPILED)
SOURCE = first_release.a_few(first_release.SOURCE)
MAKERS = {"leafring/mine.py": b"# Mine", "leafring/stage/notes.txt": b"Mine too"}


def version_on(board, old):
    """The whole of "old" or "new" code that a board starts. Either takes the other's pictures."""
    assert board.playing
    files = board.started
    assert files.get(PICTURES) in (old.get(PICTURES), NEW[PICTURES])
    if "leafring/__init__.py" not in files and files.get(bundle.PATH) == NEW[bundle.PATH]:
        assert files[PICTURES] == NEW[PICTURES]
        return "new"
    in_use = ".py" if "leafring/__init__.py" in old else ".mpy"
    modules = [path for path in old if path.endswith(in_use) and path != "main.py"]
    assert all(files.get(path) == old[path] for path in modules)
    return "old"


def without_drafts(files):
    return {path: data for path, data in files.items() if ".flash-" not in path}


def cuts_of(computer, flash, *command, torn_at=TORN):
    board = computer.plug_in(StandIn(flash))
    assert computer.leafring(*command).exit_code == 0
    return cuts(flash, board.disk.journal, torn_at)


@pytest.mark.parametrize(
    "old",
    [OLD, COMPILED, SOURCE, OLD | SOURCE, COMPILED | SOURCE],
    ids=["image", "first image", "plain copy", "copy over an image", "copy over the first image"],
)
def test_a_power_cut_at_any_write_leaves_the_old_version_or_the_new(computer, old):
    theirs = FAMILYS | MAKERS
    versions, mended = [], []
    for flash in cuts_of(computer, flash_with(old | theirs, BLOCKS), "flash"):
        board = computer.plug_in(StandIn(flash))

        versions.append(version_on(board, old))
        assert board.started.items() >= theirs.items()
        if board.started not in mended:
            mended.append(board.started)
            assert computer.leafring("flash").exit_code == 0
            assert board.started == NEW | theirs

    assert [version for version, _ in itertools.groupby(versions)] == ["old", "new"], "one switch"


@pytest.mark.parametrize("old", [OLD, SOURCE], ids=["image", "plain copy"])
@pytest.mark.parametrize("before", range(0, 9, 2))
def test_a_power_cut_leaves_one_whole_version_where_folders_span_blocks(computer, before, old):
    """littlefs then renames in two steps. Where it splits a folder differs from case to case."""
    names = [f"Data{n}" for n in range(before)] + [f"x{n}" for n in range(5)]
    others = dict.fromkeys(names + [f"leafring/{name}" for name in names], bytes(400)) | FAMILYS
    flash = flash_with(old | others | {"main.py": OWN_MAIN}, BLOCKS)
    for cut in cuts_of(computer, flash, "flash", torn_at=()):
        board = StandIn(cut)

        version_on(board, old)
        assert board.started.items() >= others.items()
        assert OWN_MAIN in (board.started["main.py"], board.started.get("main-kept.py"))


def test_a_power_cut_at_any_write_never_loses_somebodys_own_main(computer):
    theirs, kept = {"main.py": b"# My clock\n"}, {"main-kept.py": b"# My clock\n"}
    for flash in cuts_of(computer, flash_with(theirs, BLOCKS), "flash", torn_at=()):
        board = computer.plug_in(StandIn(flash))

        files = without_drafts(board.files())
        assert files["main.py"] == theirs["main.py"] or files == NEW | kept
        computer.leafring("flash")
        assert board.started == NEW | kept


def test_a_board_that_the_first_release_left_in_mid_update_keeps_its_settings_and_save(computer):
    halves = {path.replace("/", ".flash-new/", 1): COMPILED[path] for path in COMPILED}
    halves |= {"main.py": b"# Finishes an update of leafring.", "leafring.flash-old/a.py": b"Mine"}
    board = computer.board_with(halves | FAMILYS)

    assert computer.leafring("flash").exit_code == 0
    assert board.started.items() >= (halves | NEW | FAMILYS).items()


def test_a_flash_that_is_full_at_any_write_leaves_the_old_version_or_the_new(computer):
    flash = flash_with(OLD | FAMILYS, BLOCKS)
    for write in itertools.count():
        board = computer.plug_in(StandIn(flash))
        board.changes_until_full = write

        result = computer.leafring("flash")

        if board.changes_until_full is not None:
            break
        assert "flash is full" in result.stderr
        assert version_on(board, OLD) == "old"
        assert board.started.keys() == (OLD | FAMILYS).keys()
    assert write >= 8, "three pieces to open and to write, and two renames"


def test_with_any_amount_of_room_the_update_is_whole_or_leaves_nothing_behind(computer):
    outcomes = set()
    for filler_blocks in range(16, 40, 2):
        others = FAMILYS | {"photo": bytes(4000 * filler_blocks)}
        board = computer.board_with(OLD | others, blocks=BLOCKS)

        result = computer.leafring("flash")

        assert board.started == (OLD if result.exit_code else NEW) | others
        assert result.exit_code == 0 or "flash is full" in result.stderr
        outcomes.add((result.exit_code, bool(board.disk.journal)))
    assert outcomes == {(0, True), (1, False)}, "what does not fit is never begun"


def at_each_write_to_the_port(computer, command, mishap):
    """Each board and result, with the mishap at one write after another."""
    flash = flash_with(OLD | FAMILYS, BLOCKS)
    for number in itertools.count():
        board = computer.plug_in(StandIn(flash))
        board.at_write(number, mishap)
        result = computer.leafring(*command)
        if not result.exit_code:
            assert number > 5
            return
        yield board, result


@pytest.mark.parametrize("command", ["flash", "config", "config volume 1"])
def test_ctrl_c_on_the_computer_leaves_the_board_playing(computer, command):
    def ctrl_c(_board):
        raise KeyboardInterrupt

    for board, result in at_each_write_to_the_port(computer, command.split(), ctrl_c):
        assert "Aborted" in result.stderr
        assert board.playing
        assert board.started.items() >= (OLD | FAMILYS).items()


def test_a_pulled_cable_gets_a_message_and_no_traceback(computer):
    for board, result in at_each_write_to_the_port(computer, ["flash"], StandIn.pull_cable):
        assert "stopped answering" in result.stderr or "Nothing on" in result.stderr
        assert without_drafts(StandIn(board.flash).started) == OLD | FAMILYS


@pytest.mark.parametrize("comments", [0, 100], ids=["a short file", "a long file"])
def test_a_power_cut_at_any_write_of_a_setting_leaves_the_old_settings_or_the_new(
    computer, comments
):
    before = b"# A comment\n" * comments + b"volume = 3\n"
    flash = flash_with(OLD | {"settings.txt": before}, BLOCKS)

    seen = {
        StandIn(cut).started["settings.txt"]
        for cut in cuts_of(computer, flash, "config", "volume", 1)
    }

    assert seen == {before, before.replace(b"3", b"1")}


def test_a_full_flash_leaves_the_settings_as_they_were(computer):
    board = computer.board_with(OLD | FAMILYS)
    board.changes_until_full = 1

    result = computer.leafring("config", "volume", 1)

    assert "flash is full" in result.stderr
    assert board.started == OLD | FAMILYS
