"""A maker's games beside the built-in ones. A faulty one costs only itself."""

from pathlib import Path

import pytest

from leafring.apps.faults import fault_file
from leafring.board import GO
from leafring.storage import saves
from leafring_dev.littlefs_disk import LittlefsDisk
from leafring_dev.table import Table, table_build
from leafring_host import games, guides, saved
from support import micropython
from support.own_games import ECHO, RELEASED, await_caption, caption, game

COUNTER = game(
    "state = match.state(presses=0)",
    "while True:",
    "    stage.say(f'Presses: {state.presses}')",
    "    tile = yield from stage.ask(TILES)",
    "    state.presses += 1",
    "    if tile: match.save()",
)


def begun(game_id, disk=None):
    table = Table(disk=disk, lit=False)
    table.wait(300)
    table.pick(game_id)
    table.choose(GO, GO)
    table.wait(1000)
    return table


def resumed(disk):
    table = Table(disk=disk, lit=False)
    table.wait(100)
    return table


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"bad.py": "x = 1\nif x\n"}, "bad.py, line 2: SyntaxError"),
        ({"bad.py": "\n\n1 // 0"}, "bad.py, line 3: ZeroDivisionError"),
        ({"bad.py": "import sys\nsys.exit()"}, "bad.py, line 2: SystemExit"),
        ({"bad.py": "x = 1\nwhile x: x = 1"}, "bad.py, line 2: it runs on and on"),
        ({"bad.py": "bytes(1 << 60)"}, "bad.py, line 1: it needs more memory"),
        ({"bad.py": ""}, "bad.py: it lacks a line such as GAME ="),
        ({"bad.py": game("yield").replace("def play", "def run")}, "lacks a function play"),
        ({"bad.py": game("yield", arguments="players=2")}, "players must be the fewest and"),
        ({"bad.py": game("yield", arguments="players=(2, 5)")}, "from 2 to 4, not 5"),
        ({"bad.py": game("yield", arguments="tiles=['star']")}, "a list of 12 pictures"),
        ({"bad.py": game("yield", title=None)}, "title must be some text"),
        (
            {"bad.py": game("yield", arguments="sheet='moon'")},
            'sheet must be "orchard" or',
        ),
        ({"bad.py": game("yield", arguments="intro=3")}, "line 2: ValueError: intro must be some"),
        ({"bad.py": game("yield", arguments="options='easy'")}, "options must be a list of names"),
        ({"bad.py": game("yield", arguments="options=[1, 2]")}, "an option must be some text"),
        ({"bad.py": game("yield", arguments="position={}")}, "position must be a class or a"),
        ({"eggs.py": ECHO}, "another game is called eggs"),
        ({"echo.v2.py": ECHO}, "must have one dot"),
        ({"BAD.PY": ECHO}, "a small .py"),
        ({"bad/__init__.py": "from . import art", "bad/art.py": "oops"}, "art.py, line 1: Name"),
    ],
)
@pytest.mark.usefixtures("short_alarm")
def test_a_game_that_cannot_be_loaded_is_left_out_and_named(add, files, fault):
    [found] = add(files | {"echo.py": ECHO}).values()
    assert fault in found
    assert games.ids() == (*games.GAME_IDS, "echo")
    assert games.load("eggs").title == "Egg Hunt"


def test_files_as_people_name_them_are_games_and_litter_is_none(add):
    names = ["My game (2).py", "json.py", "maze/__init__.py", "würfel.py"]
    litter = dict.fromkeys(["._json.py", "notes.txt", "_shared.py", "__pycache__/x.pyc"], "?")
    assert add(dict.fromkeys(names, ECHO.replace("\n", "\r\n")) | litter) == {}
    assert list(games.added) == ["My game (2)", "json", "maze", "würfel"]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("[][0]", "line 5: IndexError"),
        ("while True: stage.clear()", "line 5: it runs on and on"),
        ("stage.ring.set(0, 'red')", "line 5: ValueError: a colour must be"),
        ("stage.ring.fill(RED, 101)", "line 5: ValueError: level must be"),
        ("stage.ring.set(1 / 2, RED)", "line 5: ValueError: a light's number must be"),
        ("stage.buttons.set(13, RED)", "line 5: ValueError: a button must be"),
        ("stage.sound((440, 100))", "line 5: ValueError: a tune must be a list of pairs"),
        ("stage.sound([(3, 100)])", "line 5: ValueError: a pitch must be"),
        ("stage.say(7)", "line 5: ValueError: words must be"),
        ("stage.say('Look', *'abcdef')", "line 5: ValueError: the number of pictures"),
        ("yield from stage.ask(3)", "line 5: ValueError: buttons must be a list"),
        ("yield from stage.ask([])", "line 5: ValueError: buttons must be one button or more"),
        ("yield from stage.wait(0.5)", "line 5: ValueError: ms must be a whole number"),
        ("yield stage.wait(5)", "Write `yield from`"),
        ("match.state(seen={1})", "line 5: ValueError: the state must be made of"),
        ("match.state(x=0).x = {1: 2}; match.save()", "line 5: ValueError: the state must be"),
        ("match.state(x=[0] * 1000); match.save()", "line 5: ValueError: the state is too large"),
        ("match.state(x=[[]] * 90); match.save()", "line 5: ValueError: the state is too large"),
        ("stage.ms = None", "line 5: AttributeError"),
        ("stage.ring.set(0, RED, True)", "line 5: ValueError: level must be"),
        ("stage.say('a' * 501)", "line 5: ValueError: words must be at most 500 letters"),
        ("stage.chance.below(100_000)", "line 5: ValueError: the limit must be"),
        ("stage.chance.below(5 / 2)", "line 5: ValueError: the limit must be"),
        ("stage.chance.pick([])", "line 5: ValueError: what pick() gets must be one item"),
        ("match.players.remove(match.mover)", "line 5: AttributeError"),
        ("match.players = []", "line 5: AttributeError"),
        ("yield from match.next_turn(0)", "line 5: ValueError: what next_turn() gets must be"),
        ("raise type('Odd', (Exception,), {'__str__': None})", "bad.py, line 5: Odd"),
        ("raise ValueError('a' * 9000)", "line 5: ValueError: aaa"),
        ("return Win([match.mover])", "match.players, not ([Raspberry],)"),
        ("stage.ring.set(0, RED, pulse=0.5)", "line 5: ValueError: pulse must be a whole number"),
        ("stage.ring.brighten(0, RED, 'dim')", "line 5: ValueError: level must be"),
        ("stage.ring.brighten(0.5, RED)", "line 5: ValueError: a light's number must be"),
        ("stage.ring.comet(0, RED, 1)", "line 5: ValueError: direction must be 1, 0 or -1"),
        ("stage.ring.show(stage.buttons)", "line 5: ValueError: what show() gets must be a copy()"),
        ("stage.ring.fill(RED, ramp(1, 2.5, 0, 9))", "line 5: ValueError: level must be"),
        ("stage.speak(None)", "line 5: ValueError: what is said must be a number, a name"),
        ("Line(7)", "line 5: ValueError: each text of a Line must be some text"),
        ("Line(fields='player')", "line 5: ValueError: fields must be a list"),
        ("stage.say(Line('Hi {0}'))", "line 5: ValueError: a Line's fields must be written"),
        ("stage.say(Line(spoken='Hi {1}'), 3)", "line 5: ValueError: a Line's fields must"),
        ("stage.say(Line('Hi {who}'), 3)", "line 5: ValueError: a Line's fields must be written"),
        ("stage.say(Line('Hi', 'Hi', 1), 3)", "line 5: ValueError: a Line's picture must be a"),
        ("stage.say(Line('{0}'), 0.5)", "line 5: ValueError: what is said must be"),
        ("Picture('owl', 'red')", "line 5: ValueError: a colour must be"),
        ("yield from stage.ask([0], meanwhile=print)", "line 5: ValueError: meanwhile must be"),
        ("match.see('frog')", "line 5: ValueError: a place must be a whole number from 0 to 999"),
        ("match.remembered(15)", "line 5: ValueError: span must be a whole number from 1 to 14"),
        ("match.option = 'easy'", "line 5: AttributeError"),
        ("return Win(match.mover, at='top')", "line 5: ValueError: at must be a whole number"),
        ("return Score(3, Line('{1}'))", "line 5: ValueError: a Line's fields must"),
        ("return 3", "what play() returns must be a Win"),
        ("return Win(0)", "one or more of match.players"),
        ("return Score(9, 'tries', low_is_best=True)", "stars must be"),
    ],
)
@pytest.mark.usefixtures("short_alarm")
def test_a_fault_in_play_leads_to_the_lobby_and_costs_no_match(add, line, fault):
    add({"bad.py": game("yield from stage.ask([0])", line)})
    disk = LittlefsDisk()
    table = begun("hedgehogs", disk)
    table.leave()
    table.pick("bad")
    table.choose(GO, GO, 1, 1, 0)

    assert table.says("faulty")
    assert fault in caption(table)
    assert len(caption(table)) < 1000
    assert fault in disk.read(fault_file("bad.py"), 1000).decode()
    progress = Table(disk=disk).console.progress
    assert (progress.has_match("hedgehogs"), progress.has_match("bad")) == (True, True)


def test_the_match_of_a_game_that_is_gone_is_kept_until_it_is_back(add, tmp_path):
    add({"count.py": COUNTER})
    disk = LittlefsDisk()
    begun("count", disk).choose(1, 2)
    (tmp_path / "games" / "count.py").unlink()
    add({})
    meanwhile = Table(disk=disk)
    meanwhile.wait(100)
    assert (meanwhile.console.progress.faults, meanwhile.console.back.game_id) == ({}, "hedgehogs")
    meanwhile.choose(GO, GO, 0, 1)
    meanwhile.leave()

    add({"count.py": COUNTER})
    table = Table(disk=disk)
    table.leave()
    table.pick("count")
    table.choose(GO)
    table.wait(1000)
    assert caption(table) == "Presses: 2"


def test_play_begins_again_from_the_last_save_and_not_from_what_came_after(add):
    add({"count.py": COUNTER})
    table = begun("count")
    table.choose(1, 0)
    assert caption(table) == "Presses: 2"
    table.leave()
    table.choose(GO)
    table.wait(1000)
    assert caption(table) == "Presses: 1"


def test_an_edit_that_adds_to_the_state_carries_the_match_on(add):
    add({"count.py": COUNTER})
    disk = LittlefsDisk()
    begun("count", disk).choose(1)
    edited = COUNTER.replace("=0)", "=0, lives=3)").replace("s}'", "s} {state.lives}'")
    add({"count.py": edited})
    assert caption(resumed(disk)) == "Presses: 1 3"


def test_the_largest_state_fits_a_save(add):
    add({"big.py": game("match.state(x=[[]] * 78, y='é' * 280)", "match.save()", "while 1: yield")})
    disk = LittlefsDisk()
    begun("big", disk)
    progress = saved.read({name: disk.read(name, saves.LIMIT_BYTES) for name in saved.names()})
    assert vars(progress.match.state()) == {"x": [[]] * 78, "y": "é" * 280}


def test_hundreds_of_games_that_have_come_and_gone_leave_the_save_whole(add):
    add({})
    disk, kept = saved.Files(), {"lap": [41, 9], "pairs/three pairs+": [5, 12]}
    progress = saves.Progress(disk)
    progress.bests |= kept
    for number in range(300):
        progress.help_in(f"game {number}")[0] = 3
        progress.bests[f"game {number}"] = [3, 3]
        progress.keep()
        progress = Table(disk=disk, lit=False).console.progress
        assert (progress.faults, kept.items() <= progress.bests.items()) == ({}, True)


@pytest.mark.parametrize("is_left_out", [False, True])
def test_a_game_that_is_faulty_or_left_out_for_now_keeps_its_bests(add, monkeypatch, is_left_out):
    add({"count.py": COUNTER if is_left_out else "if x\n"})
    if is_left_out:
        monkeypatch.setattr("leafring.games.folder", "")  # As on the start after a crash.
    progress = saves.Progress(disk := saved.Files())
    progress.bests |= {f"game {number}": [3, 3] for number in range(50)} | {"count": [41, 9]}
    progress.keep()
    assert Table(disk=disk, lit=False).console.progress.bests["count"] == [41, 9]


def test_the_lobby_offers_only_the_roles_that_a_game_plays(add):
    add({"two.py": game("while 1: yield", arguments="players=(2, 4), computers=True")})
    table = Table()
    table.choose(GO, 1)
    table.leave()
    table.pick("two")
    table.choose(GO)
    seen = []
    for _ in range(5):
        seen.append(table.said[1][0][0] if table.says("seated") else "nobody")
        table.choose(1)
    assert seen == ["person", "easy", "fair", "hard", "nobody"]


def test_words_stay_as_they_were_typed_and_lights_outlast_a_held_go(add):
    add({"still.py": game("stage.say('{0} | <b>')", "stage.ring.fill(RED, 50)", "while 1: yield")})
    table = Table()
    table.pick("still")
    table.choose(GO, GO, 0, 0)
    before = table.now.leds
    table.tap(GO, hold_ms=2000)
    assert table.now.leds != before
    table.wait(1500)
    assert (table.now.leds, caption(table)) == (before, "{0} | <b>")


def test_what_a_game_does_to_its_stage_and_its_players_stays_in_that_game(add):
    lines = ("stage.chance.below = stage.chance.mixed = None", "match.mover.number += 7", "yield")
    add({"rude.py": game(*lines, "return Win(match.mover)")})
    table = begun("rude")
    table.wait_for("won Raspberry")
    table.leave()
    table.pick("hedgehogs")
    table.choose(GO, GO)
    table.wait_for("find")


def test_the_turn_can_pass_to_any_player_and_is_saved(add):
    lines = (
        "while True:",
        "    stage.say(f'{match.mover} is on')",
        "    yield from stage.ask([0])",
        "    yield from match.next_turn(match.players[match.mover.number - 1])",
    )
    add({"back.py": game(*lines, arguments="players=(3, 3)")})
    disk = LittlefsDisk()
    table = begun("back", disk)
    table.wait_until(lambda: caption(table) == "Raspberry is on")
    table.wait(500)
    table.tap(0)
    table.wait(1500)
    assert caption(table) == caption(resumed(disk)) == "Gooseberry is on"


@pytest.mark.parametrize(("stars", "shown"), [(0, 1), (5, 5), (40, 12)])
def test_stars_that_are_worked_out_keep_to_the_ring(add, stars, shown):
    add({"sum.py": game("yield", f"return Score(9, 'points', stars={stars})")})
    table = begun("sum")
    table.wait_for("best-score")
    assert table.said[1] == shown


def test_a_question_whose_time_has_run_out_already_has_no_answer(add):
    lines = ("tile = yield from stage.ask([0], within_ms=-200)", "stage.say(f'Got {tile}')")
    add({"late.py": game(*lines, "while 1: yield")})
    table = begun("late")
    table.wait(3000)
    assert caption(table) == "Got None"


def test_a_score_that_a_computer_has_a_part_in_is_not_the_familys_best(add):
    arguments = "players=(2, 2), computers=True"
    add({"duo.py": game("yield", "return Score(9, 'points')", arguments=arguments)})
    table = Table()
    table.pick("duo")
    table.choose(GO, 4, GO)
    table.wait_for("score", "best-score")
    assert table.console.progress.bests == {}


def test_each_game_has_a_tile_that_names_it(add):
    add({"echo.py": ECHO, "try.py": game("yield")})
    table = Table()
    for tile, title in ((1, "Echo"), (4, "Try")):
        table.choose(tile)
        assert caption(table) == f"Press GO to play {title}"


@pytest.mark.parametrize(
    ("arguments", "before", "after"),
    [
        ("", "Raspberry plays.", ""),
        ("helps=True", "Raspberry plays.", "The tile after it adds help. "),
        (
            "players=(2, 2), computers=True",
            "Raspberry and Blueberry play. Raspberry begins.",
            "The tile after it adds a computer. ",
        ),
    ],
)
def test_the_seats_and_the_guide_offer_only_what_the_game_has(add, arguments, before, after):
    add({"try.py": '"""My rules."""\n' + game("yield", arguments=arguments)})
    table = Table()
    table.pick("try")
    table.choose(GO)
    assert caption(table) == f"{before} Press your fruit to join in. {after}GO starts"
    steps = guides.steps("try")
    assert steps[0].text == "My rules."
    assert (guides.HELPING_HAND in steps) == bool(after)


def test_micropython_finds_the_same_mistakes():
    lines = ("stage.ms = 0", "match.players = []", "stage.ring.set(0, RED, True)", "raise Odd")
    lines += ("stage.say(Line('Hi', 'Hi', 1), 3)", "yield from stage.ask([0], meanwhile=print)")
    odd = "class Odd(Exception):\n    def __str__(self): return 1 // 0\n"
    program = """
import json, os
from leafring import console, settings
os.mkdir("games")
for number, source in enumerate(json.load(open("given.json"))):
    with open("games/g%d.py" % number, "w") as file:
        file.write(source)
    start = ("playing", "g%d" % number, [1, 0, 0, 0], True)
    board = console.Console(settings.Settings(), 1, None, start)
    for _ in range(5):
        board.step(20, 0, 0)
    print(board.progress.game_faults["g%d.py" % number][0].split(": ")[1])
    board.close()
"""
    faults = micropython.run(program, [game(line, "yield") + odd for line in lines])
    assert faults == ["AttributeError", "AttributeError", "ValueError", "Odd", *["ValueError"] * 2]


def test_after_a_press_during_next_turn_the_games_own_words_return(add):
    lines = ("stage.say('Dig!')", "while True:", "    yield from stage.ask([0])")
    add({"dig.py": game(*lines, "    yield from match.next_turn()", arguments="players=(2, 2)")})
    table = begun("dig")
    for name in ("Blueberry", "Raspberry"):
        table.wait(1000)
        table.tap(0)
        table.wait(400)
        table.tap(5)
        assert caption(table) == f"Hands off: {name} is next"
        table.wait(1000)
        assert (caption(table), table.match.mover.name) == ("Dig!", name)


RULES = """
class Rules:
    turn = 0
    def __init__(self, stage, match, record): pass
    def record(self): return {}
"""


@pytest.mark.parametrize(
    ("rules", "line", "fault"),
    [
        (RULES, "match.state(x=1)", "line 9: ValueError: a game with `position=` has no state"),
        (RULES, "match.position.turn = 1; match.save()", "line 9: ValueError: the position's turn"),
        (RULES.replace("turn = 0", "pass"), "pass", "bad.py: ValueError: the position's turn must"),
        (RULES.replace("{}", "[]"), "pass", "record() returns must be a dict, not []"),
        (RULES.replace("def record", "def saved"), "pass", "record() returns must be a dict"),
    ],
)
def test_a_slip_in_a_class_for_the_rules_is_put_into_words(add, rules, line, fault):
    add({"bad.py": rules + game(line, "yield", arguments="position=Rules")})
    table = begun("bad")
    await_caption(table, "A game has a mistake")
    assert fault in caption(table)


def test_a_makers_own_pairs_keeps_its_id_and_the_match_that_0_2_0_saved(add):
    assert add({"pairs.py": RELEASED["acorns.py"]}) == {}
    folder = Path(__file__).with_name("pairs-saved-by-0.2.0")
    names = (saves.FILE, saves.match_file("pairs"))
    disk = saved.Files({name: (folder / name).read_bytes() for name in names})
    table = resumed(disk)
    assert (caption(table), table.match.state().dug) == ("Blueberry digs", [4, 7, 9])
    table.wait(500)
    table.choose(0)
    assert resumed(disk).match.state().dug == [4, 7, 9, 0]
    table.leave()
    assert caption(table).startswith("Press GO to carry on with Acorns")
    assert "Pairs" not in caption(table)


def test_leafrings_pairs_puts_the_match_of_a_makers_pairs_aside_and_deals_anew(add):
    add({})
    folder = Path(__file__).with_name("pairs-saved-by-0.2.0")
    names = (saves.FILE, saves.match_file("pairs"))
    disk = saved.Files({name: (folder / name).read_bytes() for name in names})
    makers = disk[names[1]]

    table = Table(disk=disk, strict=False)
    table.wait(3000)
    assert disk[names[1]] == makers
    table.choose(GO, GO)
    table.wait(3000)
    table.choose(0)

    assert disk[saves.kept_name(names[1])] == makers
    assert b'"cards"' in disk[names[1]]


def test_while_a_new_game_is_noted_at_power_on_go_does_not_glow_until_it_counts(add):
    add({"echo.py": ECHO})
    table = Table(settings=table_build(), disk=saved.Files())
    table.wait_until(lambda: any(table.now.buttons[GO]))
    table.tap(GO)
    assert table.says("seated")
