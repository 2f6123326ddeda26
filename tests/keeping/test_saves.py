"""A family never loses a game."""

import json
from binascii import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leafring.api import tunes
from leafring.api.seats import HARD_COMPUTER, HELPED, PERSON
from leafring.apps import LOBBY
from leafring.board import FRAME_MS, GO
from leafring.console import Console
from leafring.games.eggs.path import EGG_TILES, EGGSHELL, NEST_SPACES, NEST_TILES, PATH, WING
from leafring.settings import Settings
from leafring.storage import saves
from leafring_dev import wear
from leafring_dev.race_bot import RaceBot
from leafring_dev.table import Table
from leafring_host import games, saved
from support import light_checks, micropython
from support.disks import MemoryDisk
from support.games import position, right_tile, seated
from support.saves import SAMPLES, sample_files, summary

RACE = (SAMPLES / "save-1-race.txt").read_bytes()
HUNT = (SAMPLES / "save-1-hunt.txt").read_bytes()


def read(data):
    return saved.read({saves.FILE: data})


def in_format_2(data):
    """The files that a board makes of a format 1 save."""
    progress = read(data)
    return saved.written({progress.game_id: progress.match}, {saves.FILE: data})


def resealed(data, change):
    """A save whose checksums are right, whatever `change` does to its two objects."""
    heading, *lines = data.splitlines()
    parts = [json.loads(line.partition(b" ")[2]) for line in lines]
    change(*parts)
    texts = [json.dumps(part).encode() for part in parts]
    return b"\n".join([heading, *(b"%08x %s" % (crc32(text), text) for text in texts)])


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("save-*.txt")), ids=lambda path: path.stem)
def test_a_save_of_any_release_opens_whole_and_plays(sample):
    progress = read(sample.read_bytes())
    assert progress.faults == {}
    assert summary(progress) == json.loads(sample.with_suffix(".json").read_text())
    disk = MemoryDisk({saves.FILE: sample.read_bytes()})
    table = Table(disk=disk)
    table.wait(5000)
    assert table.console.back.game_id == progress.game_id
    assert saves.kept_name(saves.FILE) not in disk.files


def test_after_a_power_cut_the_race_goes_on_with_no_press():
    disk = MemoryDisk()
    table = seated("hedgehogs", [PERSON, 0, HELPED], disk=disk)
    table.wait(2000)
    table.choose(right_tile(table))
    table.press((right_tile(table) + 1) % 12)  # The power goes in the first frame of the reveal.
    reborn = Table(seed=2, disk=disk)
    reborn.wait_for("find Gooseberry")
    assert vars(position(reborn)) == vars(position(table))
    reborn.wait_for("try-tiles")
    assert reborn.match.moves == 2


@pytest.mark.parametrize("moves", [0, 1])
@pytest.mark.parametrize("game_id", games.GAME_IDS)
def test_after_a_power_cut_the_first_press_makes_a_move(game_id, moves):
    begun = seated(game_id, [PERSON, PERSON])
    begun.wait(3000)
    match = begun.match
    match._moves = moves
    table = Table(disk=saved.written({game_id: match}))
    table.choose(GO if game_id == "eggs" else 5)
    assert table.match.moves == moves + 1


MID_TURN = [
    ("walk", 0, NEST_TILES[0]),
    ("fly", PATH.index(WING), NEST_TILES[0]),
    ("flip", NEST_SPACES[0], EGG_TILES[0]),
]
ON_AN_EGGSHELL = ("flip", PATH.index(EGGSHELL))


def hunt_disk(expects, space):
    match = saved.dealt("eggs", [PERSON, PERSON])
    hunt = match.position
    hunt.expects, hunt.positions[0], hunt.die = expects, space, 6 * (expects == "walk")
    return saved.written({"eggs": match})


@pytest.mark.parametrize(("expects", "space", "button"), MID_TURN)
def test_after_a_cut_in_the_middle_of_a_hunts_turn_the_first_press_counts(expects, space, button):
    table = Table(disk=hunt_disk(expects, space))
    assert table.now.tone_hz == tunes.CALLS[0][0][0], "whose turn it is can be heard"
    table.choose(button)
    assert table.match.moves == 1


def test_after_a_power_cut_only_the_first_question_takes_a_press_at_once():
    table = Table(disk=hunt_disk(*ON_AN_EGGSHELL))
    table.tap(NEST_TILES[0])
    table.tap(EGG_TILES[0])
    assert table.match.moves == 0


@pytest.mark.parametrize(("expects", "space", "button"), MID_TURN)
def test_a_press_before_the_first_frame_was_made_blind_and_costs_nothing(expects, space, button):
    console = Console(Settings(), 1, saves.Progress(hunt_disk(expects, space)))
    for step in range(100):  # The child drums on, at five presses a second.
        console.step(FRAME_MS, (step % 11 == 0) << button, (step % 11 < 4) << button)
    assert console.progress.match.moves == 0


def test_drumming_on_two_nests_of_a_resumed_hunt_makes_nothing_flash():
    table = Table(disk=hunt_disk(*ON_AN_EGGSHELL))
    for tile in NEST_TILES[:2] * 15:
        table.tap(tile)
        table.wait(50)
    assert light_checks.most_flashes_in_a_second(table.film)[0] <= 3


def test_go_is_answered_before_a_game_that_carries_on_is_loaded():
    table = Table(disk=MemoryDisk({saves.FILE: RACE}), start=LOBBY)
    assert any(table.wait(1500)[-1].pixels)
    table.press(GO)
    assert table.console.progress.match is None
    assert not any(table.now.pixels)
    assert table.now.tone_hz


def test_a_game_resumed_from_the_lobby_opens_first_so_that_a_stray_press_costs_nothing():
    table = Table(disk=MemoryDisk({saves.FILE: RACE}), start=LOBBY)
    moves = read(RACE).match.moves
    table.wait(1000)
    table.tap(GO)
    table.tap(5)
    assert (table.said[0], table.match.moves) == ("ready", moves)


def test_a_hunt_goes_on_in_the_middle_of_a_turn():
    table = Table(disk=MemoryDisk({saves.FILE: HUNT}))
    table.wait_for("stop")
    assert position(table).expects == "walk"


def test_the_last_set_up_and_the_helping_hand_outlive_a_finished_game():
    disk = MemoryDisk()
    table = seated("hedgehogs", [HELPED, 0, 0, HELPED], disk=disk)
    RaceBot(table).play_to_the_win()
    reborn = Table(disk=disk)
    assert reborn.says("game Hedgehog Race")
    reborn.choose(GO)
    assert reborn.says("seated helped Raspberry helped Mirabelle")
    assert sorted(reborn.console.progress.help["hedgehogs"]) == [4, 5, 5, 6]


def test_a_cut_during_the_winning_leap_costs_neither_the_cheer_nor_counts_the_win_twice():
    disk = MemoryDisk()
    table = seated("hedgehogs", [HELPED, PERSON], disk=disk)
    table.wait(2000)
    position(table).positions[1] = 1
    table.press(right_tile(table))
    reborn = Table(disk=disk)
    assert reborn.wait(2 * FRAME_MS)[-1].says("wins Raspberry")
    assert Table(disk=disk).console.progress.help["hedgehogs"] == [4, 5, 5, 5]


def test_a_safe_start_offers_the_game_and_does_not_lose_it():
    table = Table(disk=MemoryDisk({saves.FILE: RACE}), start=LOBBY)
    table.wait(1000)
    assert table.says("waiting Hedgehog Race")


def test_waiting_writes_nothing():
    for files in ({saves.FILE: RACE}, in_format_2(RACE)):
        disk = MemoryDisk(files)
        Table(disk=disk).wait(20_000)
        assert disk.writes == 0


def test_a_save_that_could_not_be_read_at_power_on_is_put_aside_and_not_overwritten():
    disk = MemoryDisk({saves.FILE: RACE}, broken=True)
    table = Table(disk=disk)
    assert table.says("damaged")
    disk.broken = False
    table.choose(GO, GO)
    assert disk.files[saves.kept_name(saves.FILE)] == RACE


DAMAGED = {
    "a flipped bit in the game": (RACE.replace(b'"turn":', b'"tusn":'), False, True),
    "a flipped bit in the help": (RACE.replace(b"help", b"helq"), True, False),
    "a flipped bit in the heading": (RACE.replace(b"save", b"sawe"), True, True),
    "cut short": (RACE[:-20], False, True),
    "a later version": (RACE.replace(b"save 1", b"save 3"), False, False),
    "an unknown game": (resealed(RACE, lambda _, table: table.update(game="chess")), False, True),
    "not text": (b"\xff\x00" * 3000, False, False),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_the_board_uses_what_is_still_good_and_keeps_the_file(damage):
    data, has_game, has_help = DAMAGED[damage]
    disk = MemoryDisk({saves.FILE: data})
    table = Table(disk=disk)
    progress = table.console.progress
    assert bool(progress.match) == has_game
    assert (progress.help == read(RACE).help) == has_help
    assert disk.files == {saves.FILE: data}
    assert has_game or table.says("later-save" if "later" in damage else "damaged")
    table.choose(GO, GO, GO, GO, 1)
    assert disk.files[saves.kept_name(saves.FILE)] == data[: saves.LIMIT_BYTES]
    assert saved.read(disk.files).faults == {}


@pytest.mark.parametrize(
    "change",
    [
        lambda _, table: table.update(roles=[1, 0, 0, 0]),
        lambda _, table: table.update(roles=[1, 1, 1, 9]),
        lambda _, table: table.update(game="eggs"),
        lambda _, table: table.update(moves=-1),
        lambda _, table: table.update(position=[]),
        lambda _, table: table["position"].update(positions=[3, 3, 9]),
    ],
)
def test_an_impossible_game_is_refused_even_with_a_right_checksum(change):
    data = resealed(RACE, change)
    disk = MemoryDisk({saves.FILE: data})
    table = Table(disk=disk)
    table.wait(1000)
    assert table.says("damaged game")
    assert (table.match, disk.files[saves.FILE]) == (None, data)


def good_saves():
    return {saves.FILE: RACE}, {saves.FILE: HUNT}, in_format_2(HUNT)


def damaged_copies(good):
    for name, data in good.items():
        for place in range(len(data)):
            flipped = bytes([data[place] ^ 1 << place % 8])
            yield good | {name: data[:place]}
            yield good | {name: data[:place] + flipped + data[place + 1 :]}


def test_no_cut_and_no_flipped_bit_gives_another_game():
    for good in good_saves():
        record = summary(saved.read(good))["record"]
        assert record
        for files in damaged_copies(good):
            progress = saved.read(files)
            emptied = any(good[name] and not files[name] for name in good)
            if progress.match or not (emptied or progress.faults):
                assert summary(progress)["record"] == record


def test_micropython_judges_damaged_saves_alike():
    nested = resealed(RACE, lambda _, table: table.update(position=json.loads("[" * 90 + "]" * 90)))
    copies = [files for good in good_saves() for files in damaged_copies(good)]
    copies.append({saves.FILE: nested})
    program = """
import json
from leafring.api import Stage
from leafring.api.backstage import Backstage
from leafring.games import imported
from leafring.settings import Settings
from leafring.storage import reading, saves

class Disk(dict):
    def read(self, name, limit_bytes):
        return bytes.fromhex(self.get(name, ""))[:limit_bytes]

for files in json.load(open("given.json")):
    progress, stage = saves.Progress(Disk(files)), Stage(Backstage(Settings(), 1, None))
    game_id, position, refused = progress.game_id, None, False
    if progress.has_match(game_id):
        game = imported(game_id, False).GAME
        try:
            position = game._position(stage, *reading.match(stage, progress, game_id, game))
        except ValueError:
            refused = True
    print(position is not None, len(progress.faults) + refused)
"""
    given = [{name: data.hex() for name, data in files.items()} for files in copies]
    verdicts = [f"{bool(each.match)} {len(each.faults)}" for each in map(saved.read, copies)]
    assert micropython.run(program, given) == verdicts


def test_a_waiting_match_that_is_damaged_is_named_when_it_is_wanted_and_put_aside():
    files, name = in_format_2(RACE), saves.match_file("eggs")
    disk = MemoryDisk(files | {name: b"leafring save 2\nnonsense"})
    table = Table(disk=disk, start=LOBBY)
    table.wait(1000)
    table.pick("eggs")
    table.choose(GO)
    assert table.says("damaged game Egg Hunt")
    assert disk.files[name].endswith(b"nonsense")
    table.choose(GO, GO)
    assert disk.files[saves.kept_name(name)].endswith(b"nonsense")
    assert disk.files[saves.match_file("hedgehogs")] == files[saves.match_file("hedgehogs")]


def test_format_1_keeps_the_familys_seats_that_a_lap_had_put_aside():
    def change(_family, table):
        table.clear()
        table.update(game="lap", roles=[0, 0, 2, 0], aside=[1, 5, 2, 0])

    disk = MemoryDisk({saves.FILE: resealed(RACE, change)})
    Table(disk=disk).choose(GO, GO)
    assert disk.files[saves.FILE].startswith(b"leafring save 2")
    progress = saved.read(disk.files)
    assert progress.roles_in(games.load("lap").game) == [0, 0, 2, 0]
    assert progress.roles_in(games.load("eggs").game) == [1, 5, 2, 0]


def test_the_format_2_sample_opens_whole():
    progress = saved.read(sample_files("save-2"))
    for game_id, expected in json.loads((SAMPLES / "save-2.json").read_text()).items():
        match = saved.match_in(progress, game_id)
        notches = [player.help_level for player in match.players if player.helped]
        extras = {"seen": match._seen, "seed": match._seed, "notches": notches}
        assert summary(progress, game_id) | extras == expected
    assert progress.faults == {}


@pytest.mark.parametrize("game_id", ["hedgehogs", "eggs", "lap"])
def test_the_board_goes_on_with_each_match_of_a_save_in_format_2(game_id):
    table = Table(disk=MemoryDisk(sample_files("save-2")), start=LOBBY)
    table.wait(1000)
    table.pick(game_id)
    table.choose(GO)
    expected = json.loads((SAMPLES / "save-2.json").read_text())[game_id]
    assert saved.record_of(game_id, table.match) == expected["record"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 12) | st.floats() | st.sampled_from(games.GAME_IDS),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=6,
)


@given(
    st.binary(max_size=200),
    st.sampled_from(
        ["help", "best", "game", "roles", "moves", "position", "seats", "seen", "seed"]
    ),
    JSON,
)
def test_the_board_starts_whatever_is_in_the_save(junk, key, value):
    def change(help_, table):
        (help_ if key in ("help", "best") else table)[key] = value

    newer, name = in_format_2(HUNT), saves.match_file("eggs")
    for files in (
        *({saves.FILE: data} for data in (junk, b"leafring save " + junk, resealed(HUNT, change))),
        newer | {saves.FILE: resealed(newer[saves.FILE], change)},
        newer | {name: junk},
        newer | {name: resealed(newer[name], lambda match: match.update({key: value}))},
    ):
        table = Table(disk=MemoryDisk(files))
        table.choose(GO, GO)
        assert any(table.now.pixels)


@pytest.mark.parametrize("game_id", games.GAME_IDS)
def test_a_save_is_small_enough_for_littlefs_to_keep_without_a_sector_of_its_own(game_id):
    written = wear.saves_of_a_game(game_id, [HARD_COMPUTER] * 4, seed=1)
    helped = len(',"help":[10,10,10,10]')
    assert max(len(data) for _, data in written) + helped <= 512


def test_the_largest_hunt_for_four_needs_no_sector_of_its_own():
    match = saved.dealt("eggs", [HELPED, HELPED, HELPED, HARD_COMPUTER])
    hunt, match._moves, match._seed = match.position, 999, 59_999
    match._option = "by the rulebook"
    hunt.hands = [list(range(first, first + 5)) for first in (4, 9, 14, 19)]
    hunt.hatched = [hand[1:] for hand in hunt.hands]
    out = {animal for animals in hunt.hatched for animal in animals}
    hunt.tree = [[None if egg in out else egg for egg in nest] for nest in hunt.tree]
    hunt.positions, match._seen = [20] * 4, list(range(10, 24))
    hunt.roll(6)
    for player in match.players:
        player._help = 10
    assert len(saved.written({"eggs": match})[saves.match_file("eggs")]) <= 512


def test_the_flash_lasts_twenty_years_at_ten_races_a_day_between_good_players():
    assert wear.measure("hedgehogs", wear.SHORT_GAMES, 600).years >= 20
