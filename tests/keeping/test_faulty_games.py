"""No fault of a game deletes a match, whether the game is leafring's or a maker's."""

import sys

import pytest

from leafring.api.seats import PERSON
from leafring.board import GO
from leafring.games.hedgehogs import record, rules
from leafring.storage import crash_log, saves
from leafring_dev.table import Table
from support.disks import MemoryDisk
from support.games import position, right_tile, seated
from support.games_folder import games_folder

RACE, TALLY = saves.match_file("hedgehogs"), saves.match_file("tally")
SOURCE = """from leafring.api import TILES, Game
GAME = Game("Tally")
{on_loading}
def play(stage, match):
    state = match.state(tiles=[])
    {on_starting}
    while True:
        tile = yield from stage.ask(TILES)
        {on_a_press}
        state.tiles.append(tile)
        match.save()
        {after_a_move}
"""
PLACES = ["on_loading", "on_starting", "on_a_press"]
ERRORS = ["KeyError", "ValueError", "MemoryError", "SystemExit"]


def tally(**lines):
    return SOURCE.format(**dict.fromkeys([*PLACES, "after_a_move"], "pass") | lines)


@pytest.fixture
def folder(tmp_path):
    with games_folder(tmp_path) as folder:
        folder.write("tally.py", tally())
        yield folder


@pytest.fixture
def disk(folder):
    """With a match of Tally in which the tiles 4 and 9 have been pressed."""
    disk = MemoryDisk()
    table = folder.switch_on(disk=disk)
    table.pick("tally")
    table.choose(GO, GO)
    table.wait(2000)
    table.choose(4, 9)
    assert tiles(table) == [4, 9]
    return disk


def tiles(table):
    return table.console.progress.match.state().tiles


def kept_copies(disk):
    return {name: data for name, data in disk.files.items() if "-kept" in name}


@pytest.mark.parametrize("error", ERRORS)
@pytest.mark.parametrize("place", PLACES)
def test_a_makers_game_that_fails_has_its_match_back_once_it_is_mended(folder, disk, place, error):
    before = disk.files[TALLY]
    folder.write("tally.py", tally(**{place: f"raise {error}"}))
    table = folder.switch_on(disk=disk)
    table.wait(1000)
    table.choose(0)
    assert table.has_said("faulty")
    assert (table.console.back.place, disk.files[TALLY]) == ("games", before)

    folder.write("tally.py", tally())
    table = folder.switch_on(disk=disk)
    table.wait(1000)
    table.choose(1)
    assert tiles(table) == [4, 9, 1]


def test_a_game_that_was_edited_and_then_fails_on_resuming_is_still_on_offer(folder, disk):
    folder.write("tally.py", tally(on_starting="1 / 0"))
    for _ in range(2):
        assert folder.switch_on(disk=disk).wait(1000)[-1].says("faulty game Tally")


def test_a_game_that_is_mended_while_the_board_is_on_has_its_match_back(folder, disk):
    folder.write("tally.py", tally(on_starting="1 / 0"))
    table = folder.switch_on(disk=disk)
    table.wait(1000)
    assert table.says("faulty game Tally")
    folder.write("tally.py", tally())
    table.pick("lap")
    table.choose(GO, GO)
    table.leave()
    table.pick("tally")
    table.choose(GO)
    assert tiles(table) == [4, 9]


def test_a_move_that_was_saved_before_the_fault_counts_and_go_carries_on(folder, disk):
    folder.write("tally.py", tally(after_a_move="1 / 0"))
    table = folder.switch_on(disk=disk)
    table.wait(1000)
    table.choose(7)
    assert table.says("faulty waiting Tally")
    table.choose(GO)
    assert tiles(table) == [4, 9, 7]


def test_a_match_that_its_game_cannot_go_on_with_is_put_aside_for_a_new_one(folder, disk):
    before = disk.files[TALLY]
    folder.write("tally.py", tally(on_starting="assert not state.tiles"))
    table = folder.switch_on(disk=disk)
    table.wait(1000)
    table.choose(GO)
    assert (disk.files[TALLY], kept_copies(disk)) == (before, {}), "not yet, at the seats"
    table.choose(GO)
    table.wait(2000)
    table.choose(3)
    assert (tiles(table), kept_copies(disk)) == ([3], {saves.kept_name(TALLY): before})


def test_one_copy_does_not_replace_another_and_the_first_eight_stay_for_good(folder, disk):
    folder.write("tally.py", tally(on_starting="assert not state.tiles"))
    put_aside = []
    for tile in range(saves.MOST_KEPT + 2):
        put_aside.append(disk.files[TALLY])
        table = folder.switch_on(disk=disk, lit=False)
        table.wait(1000)
        table.choose(GO, GO)
        table.wait(2000)
        table.choose(tile)
    assert list(kept_copies(disk).values()) == [*put_aside[:8], put_aside[-1]]


def test_a_new_match_that_cannot_even_begin_leaves_the_old_one_waiting(folder, disk):
    before = disk.files[TALLY]
    only_resumes = "scene = play\ndef play(stage, match):\n    assert match.moves\n"
    folder.write("tally.py", tally() + only_resumes + "    return scene(stage, match)\n")
    table = folder.switch_on(disk=disk, start=("playing", "tally", [1, 0, 0, 0]))
    table.wait(1000)
    assert table.says("faulty waiting Tally")
    assert disk.files[TALLY] == before


def raising(error):
    def fail(*_arguments):
        raise error

    return fail


def lose_the_scene(patch):
    patch.delattr("leafring.games.hedgehogs.scene")
    patch.setitem(sys.modules, "leafring.games.hedgehogs.scene", None)


SPOILERS = {
    "in play": lambda patch: patch.setattr(rules.Race, "flip", raising(IndexError)),
    "out of memory": lambda patch: patch.setattr(rules.Race, "flip", raising(MemoryError)),
    "on loading": lose_the_scene,
    "on resuming": lambda patch: patch.setattr(record, "from_record", raising(KeyError)),
}


def race_disk():
    disk = MemoryDisk()
    table = seated("hedgehogs", [PERSON, PERSON], disk=disk)
    table.wait(2500)
    table.choose(right_tile(table))
    return disk


@pytest.mark.parametrize("fault", SPOILERS)
def test_a_built_in_game_that_fails_is_logged_and_has_its_match_back_after_an_update(fault):
    disk = race_disk()
    before = disk.files[RACE]
    with pytest.MonkeyPatch.context() as patch:
        SPOILERS[fault](patch)
        table = Table(disk=disk, strict=False)
        table.wait(1000)
        table.choose(0)
    assert table.says("faulty game Hedgehog Race")
    assert b"Traceback" in disk.files[crash_log.FILE]
    assert disk.files[RACE] == before
    assert position(Table(disk=disk)).positions == [1, 12]


def test_a_race_that_cannot_be_resumed_is_put_aside_and_go_starts_another(monkeypatch):
    disk = race_disk()
    before = disk.files[RACE]
    SPOILERS["on resuming"](monkeypatch)
    table = Table(disk=disk, strict=False)
    table.wait(1000)
    table.choose(GO, GO)
    assert position(table).positions == [0, 12]
    assert kept_copies(disk) == {saves.kept_name(RACE): before}
