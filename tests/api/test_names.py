"""The game API is public: it has the names of its reference page, and no others."""

import inspect
import re

import pytest

from leafring import api
from leafring.api.seats import PERSON
from leafring_dev import ROOT
from leafring_host import games, saved

REFERENCE = (ROOT / "docs" / "game-api.md").read_text(encoding="utf-8")

# What is released may be added to, and never changed.
PROMISED = {
    "api": "BLUE GO GREEN Game(title,players,mascot,colour,helps,computers,leaves,tiles) HAPPY "
    "LED_COUNT Loss() NO NOTES ORANGE PINK PURPLE RED Score(amount,unit,stars,low_is_best) TILES "
    "TURQUOISE WHITE Win(players) YELLOW YES",
    "stage": "ask(buttons,paint,hint,within_ms,quick) buttons chance clear() ms path pressed() "
    "ring say(words,values) sound(tune) wait(ms,paint)",
    "stage.ring": "clear() fill(colour,level) set(number,colour,level)",
    "stage.chance": "below(limit) mixed(items) pick(items)",
    "match": "mover next_turn(player) players save() state(first_values)",
    "player": "colour computer helped name number picture tile",
}

ADDED = {
    "api": "Band Chance Game(sheet,intro,options,position) Line(caption,heading,pictures,spoken,"
    "full,again,fields,key) MISS Match ORCHARD Picture(name,colour,picture) Player RAINBOW Script "
    "Score(helped) Stage State TICK Win(at,behind) ramp(ms,duration_ms,start,end)",
    "stage": "ask(keep,meanwhile) depict(buttons,pieces,cards,won) "
    "lead leaf_order speak(names) wait(exact)",
    "stage.ring": "brighten(number,colour,level) comet(head,direction,colour) copy() fill(pulse) "
    "fitted set(pulse) show(copy)",
    "stage.chance": "",
    "match": "hint_chance() moves open_turn() option position remembered(span) see(place)",
    "player": "help_level",
}
ONLY_TYPES = (api.Band, api.Chance, api.Match, api.Player, api.Script, api.Stage, api.State)


def offered():
    match = saved.dealt("pairs", [PERSON])
    stage = match._stage
    owners = {"api": api, "stage": stage, "stage.ring": stage.ring, "stage.chance": stage.chance}
    owners |= {"match": match, "player": match.mover}
    return {
        label: {
            name: getattr(owner, name)
            for name in getattr(owner, "__all__", dir(owner))
            if not name.startswith("_")
        }
        for label, owner in owners.items()
    }


def arguments(value):
    is_called = callable(value) and value not in ONLY_TYPES
    return list(inspect.signature(value).parameters) if is_called else []


def listed(*texts):
    """Each name with its arguments. Those that are added come last."""
    found = {}
    for entry in " ".join(texts).split():
        name, *parameters = re.findall(r"\w+", entry)
        found[name] = found.get(name, []) + parameters
    return found


@pytest.mark.parametrize("label", PROMISED)
def test_the_api_has_just_the_promised_names_and_arguments(label):
    found = {name: arguments(value) for name, value in offered()[label].items()}
    assert found == listed(PROMISED[label], ADDED[label])


def test_the_reference_has_every_name_and_none_that_is_missing():
    names = offered()
    assert [name for name in names.pop("api") if f"`{name}`" not in REFERENCE] == []
    for label, members in names.items():
        assert set(re.findall(rf"\b{label}\.(\w+)", REFERENCE)) == set(members), label


def test_the_reference_has_every_added_argument():
    added = {each for names in listed(*ADDED.values()).values() for each in names}
    code = " ".join(re.findall(r"`([^`\n]+)`", REFERENCE))
    assert added - set(re.findall(r"\w+", code)) == set()


def test_a_built_in_game_needs_each_added_name():
    paths = [path for each in games.GAME_IDS for path in games.load(each).sources]
    paths.append(ROOT / "firmware" / "leafring" / "games" / "shared.py")
    used = set(re.findall(r"\w+", "".join(path.read_text(encoding="utf-8") for path in paths)))
    assert listed(*ADDED.values()).keys() - used == {"speak"}  # That is for a maker's recordings.
