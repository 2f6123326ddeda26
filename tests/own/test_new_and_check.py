"""`leafring new` and `leafring check`."""

import json
import re
import signal

import pytest

from leafring_host import games
from leafring_host.own_folder.portability import micropython_names
from support import micropython
from support.own_folders import folder_with, phone_photo
from support.own_games import ECHO, EXAMPLES, LATER_EXAMPLES, RELEASED, game
from support.program import leafring

ASK = "yield from stage.ask([0])"
END = "return Loss()"


def checked(tmp_path, files):
    return leafring("check", folder_with(tmp_path / "games", files).parent)


def test_a_new_folder_passes_with_the_manuals_games_and_is_left_as_it_was(tmp_path):
    folder = tmp_path / "Oma's board"
    assert leafring("new", folder).exit_code == 0
    assert (folder / "games" / "echo.py").read_text(encoding="utf-8") == ECHO
    folder_with(folder / "games", EXAMPLES)
    before = sorted(folder.rglob("*"))
    result = leafring("check", folder)
    assert result.exit_code == 0, result.output
    assert all(f"ok games/{name}" in result.stdout for name in EXAMPLES)
    assert sorted(folder.rglob("*")) == before


@pytest.mark.parametrize("files", [RELEASED, LATER_EXAMPLES], ids=["0.2.0", "later"])
def test_the_manuals_earlier_and_later_games_pass_the_check(tmp_path, files):
    result = checked(tmp_path, files)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("name", ["pairs.py", "twins.py"])
def test_a_copy_of_pairs_passes_unchanged(tmp_path, name):
    assert leafring("new", tmp_path, "--pairs").exit_code == 0
    [copy] = (tmp_path / "games").iterdir()
    assert copy.read_bytes() == games.shipped("pairs").path.read_bytes()
    copy.rename(copy.with_name(name))
    result = leafring("check", tmp_path)
    assert (result.exit_code, f"ok games/{name}" in result.stdout) == (0, True), result.output


def test_the_starter_is_short_and_borrows_only_the_api():
    assert len(ECHO.splitlines()) <= 80
    assert [line.split()[1] for line in ECHO.splitlines() if "import" in line] == ["leafring.api"]


def test_new_writes_over_nothing(tmp_path):
    folder_with(tmp_path, {"games/echo.py": "mine"})
    for path, words in ((tmp_path, "is not empty"), (tmp_path / "games/echo.py", "could not be")):
        result = leafring("new", path)
        assert (result.exit_code, words in result.stderr) == (1, True)
    assert (tmp_path / "games/echo.py").read_text() == "mine"


@pytest.mark.parametrize(
    ("source", "sentence"),
    [
        (game("if True", ASK), "line 4: Python cannot read this line"),
        (game(ASK, "match 1:", "    case 1: pass"), "MicroPython cannot compile"),
        (game("import dataclasses", ASK, END), "line 4: A game cannot import dataclasses"),
        (game("import time", ASK, END), "line 4: A game cannot import time. Use `yield from"),
        (game("from leafring.api import backstage", ASK, END), "line 4: Import only these"),
        (game("import random", "random.shuffle([])", ASK, END), "line 5: MicroPython lacks random"),
        (game("from collections import Counter", ASK, END), "lacks collections.Counter"),
        (game("'a'.capitalize()", ASK, END), "line 4: MicroPython lacks .capitalize()"),
        (game("vars()", ASK, END), "line 4: MicroPython lacks vars"),
        (game("stage._stage.clear()", ASK, END), "line 4: stage._stage is not for games"),
        (game("stage.wait(500)", ASK, END), "line 4: Write `yield from` before stage.wait()"),
        (game("def show(): yield", "show()", ASK, END), "line 5: Write `yield from` before show()"),
        (game("match.open_turn()", ASK, END), "line 4: Write `yield from` before match.open_turn"),
        (game("RAINBOW[::2]", ASK, END), "line 4: MicroPython has a slice with a step only for"),
        (game("stage.say(Line(spoken='Hi'))", ASK, END), "Move that to the top of the file"),
        (game("yield stage.wait(5)", END), "line 4: Write `yield from` before stage.wait()"),
        (game(ASK, "if stage.ask([0]) == 0: pass", END), "line 5: Write `yield from` before"),
        (game("def hit(): yield", "if not hit(): pass", ASK, END), "`yield from` before hit()"),
        (game("def hit(): yield", "tile = hit()", ASK, END), "`yield from` before hit()"),
        (game("yield from stage.ask(TILES[::3])", END), "Write list(TILES) before the brackets"),
        (game(f"try: {ASK}", "except: pass", END), "line 5: Name the error"),
        (game(END), "It does not start with 1 player. "),
        (game(ASK, "1 // 0"), "It goes wrong in play with 1 player. "),
        (game(ASK, "while True: stage.clear()"), "line 5: it runs on and on"),
        (game(ASK, "[0, 1][len(match.players) - 1]", END, arguments="players=(1, 3)"), "3 players"),
        (game("while True:", "    match.save()", "    yield"), "saves over five times a second"),
        (
            game(
                "state = match.state(dealt=False)",
                "if not state.dealt: cards, state.dealt = [1], True",
                "match.save()",
                ASK,
                "return Score(cards[0], 'cards')",
            ),
            "when it resumes from a save",
        ),
        (game("name = 'parot'", "stage.say('Hi', name)", ASK, END), "Did you mean 'parrot'"),
        (game("stage.say('Hi', 'keycap %d' % 3)", ASK, END), "Write that name out in full"),
        (game(ASK, "stage.depict(['frog'])", END), "line 5: ValueError: buttons must be a dict"),
        (game("stage.depict(pieces=[7])", ASK, END), "line 4: ValueError: a piece must be a band"),
        (game("stage.depict(won=[1, 2])", ASK, END), "with one entry for each player, not [1, 2]"),
        (game("stage.depict({3: 'parot'})", ASK, END), "line 4: It shows 'parot', and there is no"),
        ("GAME = 1", "The board cannot load it."),
        (ECHO.encode("utf-8-sig"), "byte-order mark"),
        (ECHO.replace("Listen", "Hör").encode("cp1252"), "is not UTF-8"),
        (ECHO.encode("utf-16"), "is not UTF-8"),
    ],
    ids=lambda value: value if len(value) < 70 and "\n" not in value else "",
)
@pytest.mark.usefixtures("short_alarm")
def test_check_says_what_to_change(tmp_path, source, sentence):
    result = checked(tmp_path, {"try.py": source})
    assert result.exit_code == 1
    assert "FAULT games/try.py" in result.stdout
    assert sentence in result.stdout


def test_a_game_may_use_its_own_names_its_own_files_and_what_micropython_has(tmp_path):
    source = game(
        "import math, random",
        "from .art import Card",
        "def corners(): yield 3",
        "kept, some = corners(), list(TILES)[::3]",
        "Card().title(), math.sqrt(4), random.choice('ab').upper()",
        ASK,
        END,
    )
    files = {"cards/__init__.py": source, "cards/art.py": "class Card:\n  def title(self): pass"}
    result = checked(tmp_path, files)
    assert (result.exit_code, "ok games/cards" in result.stdout) == (0, True), result.output


PRELUDE = "import re; from collections import deque; cards = [1, 2, 3, 4]"
DIFFERING = {
    "del cards[::2]": "cannot change a slice with a step",
    "cards[::2] = [0, 0]": "cannot change a slice with a step",
    "deque()": "deque needs a size",
    "deque([], maxlen=3)": "deque needs a size",
    "range(4).index(2)": "range lacks .index()",
    "assert 'Bär'.upper() == 'BÄR'": ".upper() knows only a to z",
    "assert re.match('a{2}', 'aa')": "patterns cannot count",
}
ALIKE = ["del cards[:2]", "deque([], 20)", "list(range(4)).index(2)", "re.match('a+', 'a{2}')"]
UNTOLD = [
    "assert sorted(range(9), key=lambda n: n % 2) == [0, 2, 4, 6, 8, 1, 3, 5, 7]",
    "word = 'ä'; assert word.isalpha()",
]


@pytest.mark.parametrize("line", DIFFERING)
def test_check_names_what_micropython_does_otherwise(tmp_path, line):
    result = checked(tmp_path, {"try.py": game(PRELUDE, line, ASK, END)})
    assert re.search(f"line 5: MicroPython.*{re.escape(DIFFERING[line])}", result.stdout)


def test_check_says_what_it_cannot_tell(tmp_path):
    result = checked(tmp_path, {"try.py": game(PRELUDE, *ALIKE, *UNTOLD, ASK, END)})
    assert (result.exit_code, "the order of ties in a sort" in result.stdout) == (0, True)


def test_micropython_differs_in_the_lines_that_check_names_or_cannot_tell():
    program = """
import json
for line in json.load(open("given.json")):
    try:
        exec(line, {})
        print("alike")
    except Exception:
        print("differs")
"""
    lines = [f"{PRELUDE}; {line}" for line in (*DIFFERING, *UNTOLD, *ALIKE)]
    for line in lines:
        exec(line, {})
    verdicts = ["differs"] * (len(DIFFERING) + len(UNTOLD)) + ["alike"] * len(ALIKE)
    assert micropython.run(program, lines) == verdicts


def test_the_pages_micropython_has_every_name_that_check_allows():
    program = """
import builtins, json
names = json.load(open("given.json"))
owners = [(__import__(name), names["modules"][name]) for name in names["modules"]]
owners += [(getattr(builtins, name), names["types"][name]) for name in names["types"]]
print(sum(len(each) for _, each in owners) > 250)
print([name for owner, each in owners for name in each if not hasattr(owner, name)])
"""
    names = json.loads(json.dumps(micropython_names(), default=list))
    assert micropython.run(program, names) == ["True", "[]"]


def test_check_takes_a_picture_with_two_suffixes_as_the_other_commands_do(tmp_path):
    source = game("stage.say('Hi', 'grandpa')", ASK, END)
    folder_with(tmp_path, {"pictures/Grandpa.jpg.jpg": phone_photo()})
    result = checked(tmp_path, {"try.py": source})
    assert result.exit_code == 0, result.output


@pytest.mark.usefixtures("short_alarm")
def test_a_game_that_hangs_is_stopped_even_in_a_scripts_background(tmp_path):
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        result = checked(tmp_path, {"try.py": game("for _ in range(10**9): pass", ASK, END)})
        assert signal.getsignal(signal.SIGINT) == signal.SIG_IGN
    finally:
        signal.signal(signal.SIGINT, usual)
    assert "it runs on and on" in result.stdout
