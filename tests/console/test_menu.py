"""The grown-ups' menu: the way in, what it changes, and that a toddler stays out."""

import pytest

from leafring import words
from leafring.api import RAINBOW
from leafring.api.seats import PERSON
from leafring.apps import LOBBY
from leafring.apps.controls import GAME_TILES, GEAR_TILE, MINUS_TILE, PLUS_TILE
from leafring.board import GO
from leafring_dev.table import Table, table_build
from support import contacts, light_checks
from support.disks import MemoryDisk
from support.games import change, left_race, position, right_tile, seated, waiting_match, wrong_tile
from support.mashing import mash, toddle, toddle_after_the_glow
from support.saves import sample_files

CHORD = (GEAR_TILE, GO)
CHICK = GAME_TILES[1]


def in_the_menu(disk=None, settings=None):
    table = Table(settings=settings, disk=disk)
    table.open_menu()
    return table


def test_the_gear_is_dark_and_when_it_is_held_it_calls_for_go():
    table = Table(settings=table_build())
    assert table.wait(500)[-1].buttons[GEAR_TILE] == (0, 0, 0)
    table.press(GEAR_TILE)
    assert light_checks.shining(table.wait(500)[-1].buttons) == set(CHORD)
    assert table.says("hold-go")
    table.release(GEAR_TILE)
    table.wait(300)
    assert table.says("game Hedgehog Race")


@pytest.mark.parametrize("apart_ms", [0, 60, 900])
def test_the_gear_and_go_open_the_menu_however_they_land(apart_ms):
    table, landings = Table(), zip(CHORD, (0, apart_ms), strict=True)
    contacts.play(table, [e for each, at in landings for e in contacts.spike(each, at, 4500)], 6000)
    assert table.says("entry volume 2")


def test_a_stuck_tile_does_not_keep_the_menu_shut():
    table = Table()
    table.press(4)
    table.wait(7000)
    table.open_menu()
    assert table.says("entry")


@pytest.mark.parametrize(
    ("buttons", "ms"),
    [(CHORD, 2000), (CHORD[:1], 4000), ((*CHORD, 8), 4000), (range(13), 4000)],
)
def test_no_hold_but_a_long_one_of_the_gear_and_go_opens_the_menu(buttons, ms):
    table = Table()
    table.press(*buttons)
    table.wait(ms)
    table.release(*buttons)
    table.wait(600)
    assert table.says("game Hedgehog Race")


def test_drumming_on_go_while_leaning_on_the_gear_does_not_open_the_menu():
    table = Table()
    table.press(GEAR_TILE)
    for _ in range(12):
        table.tap(GO, 250)
        table.wait(150)
    assert not table.has_said("entry")


def test_the_gear_and_a_loose_wire_on_go_do_not_open_the_menu():
    table = Table()
    held = contacts.press(contacts.seeded(table), GEAR_TILE, 5000)
    contacts.play(table, held + contacts.loose_wire(GO, 5000, every_ms=40), 6000)
    assert not table.has_said("entry")


def test_on_the_ring_alone_the_top_row_has_the_entrys_colour_and_level():
    table, seen = in_the_menu(), []
    for _ in range(6):
        row = light_checks.lit(table.now, at_least=15) - set(range(9, 17))
        colour = min(RAINBOW, key=lambda each: light_checks.hue_gap(table.now.leds[min(row)], each))
        seen.append((table.said[1], RAINBOW.index(colour), len(row)))
        table.choose(GEAR_TILE)
    assert [each for each in seen if each[0] != "rules"][:5] == [
        ("volume", 0, 2),
        ("brightness", 3, 4),
        ("pace", 4, 2),
        ("voice", 5, 3),
        ("sleep", 6, 2),
    ]


@pytest.mark.parametrize(
    ("entry", "tiles", "line"),
    [
        ("volume", [MINUS_TILE] * 3, b"volume = 0"),
        ("brightness", [PLUS_TILE] * 2, b"brightness = 5"),
        ("pace", [MINUS_TILE], b"pace = slow"),
        ("voice", [MINUS_TILE], b"voice = brief"),
        ("sleep", [PLUS_TILE] * 3, b"sleep_minutes = 0"),
    ],
)
def test_a_change_is_stored_at_once_beside_the_makers_own_lines(entry, tiles, line):
    disk = MemoryDisk({"settings.txt": b"ring_pin = 15  # mine\n"})
    in_the_menu(disk).turn(entry, *tiles)
    assert disk.files["settings.txt"] == b"ring_pin = 15  # mine\n" + line + b"\n"


def test_the_brightness_shows_at_once():
    table = in_the_menu()
    table.turn("brightness")
    before = max(table.now.leds[22])
    table.choose(*[MINUS_TILE] * 3)
    assert 0 < max(table.now.leds[22]) < before / 2


def test_the_board_sleeps_as_newly_set_from_a_time_that_was_typed():
    table = Table(disk=MemoryDisk({"settings.txt": b"sleep_minutes = 7"}), lit=False)
    change(table, "sleep", MINUS_TILE)
    table.wait(290_000)
    assert table.says("game")
    table.wait(10_000)
    assert table.says("asleep")


def test_the_menu_offers_the_languages_that_the_board_has(tmp_path, monkeypatch):
    for name in ("fr.po", "de.po", "notes.txt"):
        (tmp_path / name).touch()
    monkeypatch.setattr(words, "FOLDERS", ("missing", tmp_path.as_posix().partition("/")[2]))
    disk = MemoryDisk()
    table = in_the_menu(disk)
    table.turn("language", MINUS_TILE)
    assert disk.files["settings.txt"] == b"language = de\n"
    table.choose(*[PLUS_TILE] * 3)
    assert table.console.settings.language == "fr"


def test_at_an_entrys_end_its_sign_is_dark():
    table = in_the_menu(settings=table_build())
    table.choose(PLUS_TILE)
    assert light_checks.shining(table.now.buttons) & {MINUS_TILE, PLUS_TILE} == {MINUS_TILE}


def test_after_the_menu_has_closed_by_itself_presses_that_were_meant_for_it_change_nothing():
    disk = MemoryDisk()
    table = in_the_menu(disk, table_build())
    table.wait_for("menu-closed")
    assert light_checks.shining(table.wait(500)[-1].buttons) == {GO}
    table.choose(MINUS_TILE, MINUS_TILE, GEAR_TILE, CHICK, GO)
    assert table.says("game Hedgehog Race")
    assert disk.files == {}


def test_a_games_picture_changes_the_sheet_and_a_power_cut_does_not_change_it_back():
    disk = MemoryDisk()
    table = seated("hedgehogs", [PERSON, PERSON], disk=disk)
    table.leave()
    table.open_menu()
    table.choose(CHICK)
    assert table.says("new-sheet Egg Hunt")
    table = Table(disk=disk)
    assert table.says("game Egg Hunt")
    table.choose(GAME_TILES[0])
    assert table.says("other-sheet Hedgehog Race")
    table.open_menu()
    table.choose(GAME_TILES[2], GAME_TILES[0])
    assert table.says("picked Hedgehog Race")
    table.choose(GO)
    assert table.says("waiting Hedgehog Race")


def test_with_an_older_save_the_sheet_is_that_of_the_game_played_last():
    table = Table(disk=MemoryDisk(sample_files("save-2")), start=LOBBY)
    assert table.says("waiting Egg Hunt")
    table.choose(GAME_TILES[0])
    assert table.says("other-sheet")


def test_a_new_parent_gets_through_the_cards_steps_on_glowing_buttons():
    disk = MemoryDisk({"settings.txt": b"button_lights_pin = 15"})

    def press(*buttons):
        for button in buttons:
            assert button in light_checks.shining(table.wait(200)[-1].buttons, at_least=10)
            table.choose(button)

    table = Table(disk=disk)
    table.open_menu()
    press(MINUS_TILE, GAME_TILES[3], GEAR_TILE, PLUS_TILE, GO, GO, 1, 4, 4, GO)
    table = Table(disk=disk)
    assert (table.console.settings.volume, table.match.option) == (1, "four pairs")
    assert [(each.helped, each.computer) for each in table.match.players] == [(1, 0), (0, 1)]
    table.leave()
    table.open_menu()
    press(GEAR_TILE, GEAR_TILE, PLUS_TILE, GO)
    assert table.says("game Pairs")
    table.open_menu()
    press(CHICK, GO, GO, GO)
    assert table.console.progress.has_match("eggs")


@pytest.mark.parametrize("seed", range(4))
def test_a_child_who_mashes_the_gear_and_go_does_not_open_the_menu(seed):
    table = Table(seed, lit=False)
    mash(table, seconds=60, buttons=[*CHORD, 2, 10])
    assert not table.has_said("entry")


@pytest.mark.parametrize("child", [toddle, toddle_after_the_glow])
def test_a_toddler_does_harm_in_at_most_one_of_a_hundred_visits(child):
    """Harm is a lost match, a changed setting or rule, or a game of another sheet."""
    disk = MemoryDisk({"settings.txt": b"button_lights_pin = 15"})
    tiles, harmed, others = position(left_race(disk=disk)).tiles, 0, 0
    for seed in range(100):
        visited = MemoryDisk(disk.files)
        table = Table(seed, disk=visited, start=LOBBY, lit=False)
        child(table, seconds=180)
        progress, race = table.console.progress, waiting_match(table, "hedgehogs")
        others += progress.has_match("lap") or progress.has_match("pairs")
        was_won = table.has_said("won")
        harmed += bool(
            not (was_won or (race and race.position.tiles == tiles))
            or visited.files["settings.txt"] != disk.files["settings.txt"]
            or progress.options
            or progress.sheet != "orchard"
            or progress.has_match("eggs")
        )
    print(f"{child.__name__}: harm in {harmed} of 100 visits, and another game in {others}")
    assert harmed <= 1
    assert others > 30, "the toddler did get about the lobby"


def test_mashing_in_the_menu_is_safe_for_the_eyes():
    table = in_the_menu(MemoryDisk(), table_build())
    mash(table, seconds=60, buttons=[GEAR_TILE, MINUS_TILE, PLUS_TILE, CHICK])
    assert light_checks.most_flashes_in_a_second(table.film)[0] <= 3


@pytest.mark.parametrize(
    ("tile_of", "normal_ms"), [(wrong_tile, 1750), (right_tile, 1500)], ids=["a miss", "a match"]
)
@pytest.mark.parametrize(("pace", "speed"), [("slow", 0.65), ("normal", 1), ("quick", 1.4)])
def test_the_pace_sets_how_long_a_picture_is_shown(pace, speed, tile_of, normal_ms):
    disk = MemoryDisk({"settings.txt": f"pace = {pace}".encode()})
    table = seated("hedgehogs", [PERSON, PERSON], disk=disk)
    table.wait(3000)
    table.press(tile_of(table))
    flipped_ms = table.ms
    table.wait_for("find")
    assert 0 <= table.ms - flipped_ms - normal_ms / speed < 40
