"""Imports point one way: pico, the words, the console, the apps, storage, the games, the API.

On the computer they go from the maintainers' tools to the commands, and from those to the rest.
"""

import ast
import graphlib
import importlib.util
import subprocess
import sys
from fnmatch import fnmatchcase
from functools import cache

import pytest

from leafring.games import GAME_IDS, RECORDED_IDS
from leafring_dev import ROOT
from leafring_host.firmware import sources

# From the bottom up. A module is in the first layer that names it, and must be in one.
LAYERS = {
    "base": "leafring board compat loader records settings settings.* words",
    "api": "api api.*",
    "finding games": "games games.found games.replay",
    "rules": "games.*.rules games.*.path games.*.record",
    "players": "games.*.players games.shared",
    "scenes": "games.*",
    "storage": "storage storage.*",
    "apps": "apps apps.*",
    "console": "console console.*",
    "words": "words.*",
    "display": "display display.*",
    "drivers": "pico.chip pico.fast pico.fast_voice pico.drivers pico.drivers.*",
    "pico": "pico pico.*",
}
EVERYWHERE = {"array", "binascii", "io", "json", "os", "struct", "sys"}
FOR_GAMES = {"leafring.api", "leafring.board", "leafring.records"}  # And each other's modules.
# Beside pico/, which may import all that the chip has.
ONLY_IN = {
    "leafring.display.canvas": {"framebuf"},
    "leafring.display.lettering": {"framebuf"},
    "leafring.loader": {"gc"},
    "leafring.compat": {"collections.abc", "typing"},  # Under CPython alone.
}
MODULES = {
    path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): source
    for path, source in sources().items()
    if path != "main.py"
}


def imports(tree, package=""):
    """What a module imports when it runs, as against when its types are checked."""
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{source}.{alias.name}" for alias in node.names]
            yield from (name if name in MODULES else source for name in names)
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            yield from imports(node, package)


def imports_of(module, source):
    is_package = any(name.startswith(module + ".") for name in MODULES)
    return imports(ast.parse(source), module if is_package else module.rpartition(".")[0])


def layer(module):
    for number, patterns in enumerate(LAYERS.values()):
        if any(fnmatchcase(module.removeprefix("leafring."), each) for each in patterns.split()):
            return number
    raise AssertionError(f"{module} is in no layer")


def is_games_code(module):
    return list(LAYERS)[layer(module)] in ("rules", "players", "scenes")


def game_number(module):
    """In the lobby's order, and -1 for the code that the games share."""
    name = module.split(".")[2]
    return GAME_IDS.index(name) if name in GAME_IDS else -1


def broken_rule(module, imported):
    if not imported.startswith("leafring"):
        allowed = EVERYWHERE | ONLY_IN.get(module, set())
        is_right = imported in allowed or module.startswith("leafring.pico")
        return None if is_right else "not everywhere"
    if imported not in MODULES:
        return "no such module"
    if layer(imported) > layer(module):
        return "a higher layer"
    if not is_games_code(module):
        return "a game's code" if is_games_code(imported) else None
    if is_games_code(imported):
        return "a later game" if game_number(imported) > game_number(module) else None
    return None if imported in FOR_GAMES else "not the API"


def wrong_imports(module, source):
    rules = {imported: broken_rule(module, imported) for imported in imports_of(module, source)}
    return {imported: rule for imported, rule in rules.items() if rule}


def hidden_names(source):
    """Those with a "_" that it imports, or takes from anything but `self`."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) not in ("self", "super()"):
            names = [node.attr]
        elif isinstance(node, ast.ImportFrom):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.Call) and ast.unparse(node.func) in ("getattr", "setattr"):
            names = [ast.unparse(node.args[1]).strip("'")]
        else:
            names = []
        yield from (name for name in names if name.startswith("_"))


@pytest.mark.parametrize("module", MODULES)
def test_imports_point_one_way(module):
    assert wrong_imports(module, MODULES[module]) == {}


@pytest.mark.parametrize(
    ("module", "imported", "rule"),
    [
        ("games.eggs.rules", "games.eggs.view", "a higher layer"),
        ("games.eggs.path", "games.eggs.art", "a higher layer"),
        ("games.eggs.players", "games.eggs.scene", "a higher layer"),
        ("games.eggs.scene", "storage.saves", "a higher layer"),
        ("api.match", "console.buttons", "a higher layer"),
        ("api.stage", "games", "a higher layer"),
        ("storage.saves", "apps.lobby", "a higher layer"),
        ("apps.lobby", "console.lights", "a higher layer"),
        ("console", "words.narrator", "a higher layer"),
        ("pico.drivers.leds", "pico.loop", "a higher layer"),
        ("games.hedgehogs.scene", "games.lap.rules", "a later game"),
        ("games.shared", "games.eggs.rules", "a later game"),
        ("apps.playing", "games.eggs.rules", "a game's code"),
        ("games.pairs", "api.backstage", "not the API"),
        ("games.eggs", "loader", "not the API"),
        ("games.lap.scene", "settings", "not the API"),
        ("games.eggs.rules", "games.eggs.views", "no such module"),
    ],
)
def test_an_import_the_other_way_is_caught(module, imported, rule):
    assert f"leafring.{module}" in MODULES
    source = f"import leafring.{imported}"
    assert wrong_imports(f"leafring.{module}", source) == {f"leafring.{imported}": rule}


def test_a_relative_import_the_other_way_is_caught_inside_a_function():
    source = "def deal():\n    from .scene import HuntScene"
    wrong = wrong_imports("leafring.games.eggs.rules", source)
    assert wrong == {"leafring.games.eggs.scene": "a higher layer"}


def test_only_the_loader_and_the_picos_own_code_may_import_the_collector():
    allowed = {module for module in MODULES if not wrong_imports(module, "import gc")}
    assert {module.split(".")[1] for module in allowed} == {"loader", "pico"}


@pytest.mark.parametrize("module", list(filter(is_games_code, MODULES)))
def test_a_built_in_game_uses_nothing_that_is_hidden_from_a_maker(module):
    assert list(hidden_names(MODULES[module])) == []


@pytest.mark.parametrize(
    "source",
    ["self.stage._back", "from leafring.api import _back", "getattr(stage, '_back')"],
)
def test_a_hidden_name_is_caught(source):
    assert list(hidden_names(source)) == ["_back"]


def test_a_module_outside_every_layer_is_caught():
    with pytest.raises(AssertionError, match="in no layer"):
        layer("leafring.loose")


def test_no_modules_import_each_other_in_a_circle():
    graph = {
        name: set(imports_of(name, source)) & MODULES.keys() for name, source in MODULES.items()
    }
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(MODULES)


@pytest.mark.parametrize("game_id", RECORDED_IDS)
def test_importing_a_games_rules_loads_no_scene_and_no_console(game_id):
    program = f"import sys, leafring.games.{game_id}.rules; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    packages = {f"leafring.games.{each}" for each in RECORDED_IDS}  # Each has only its `GAME`.
    highest = max(layer(name) for name in MODULES.keys() - packages if name in loaded)
    assert list(LAYERS)[highest] == "rules"


HOST = ROOT / "host_tools" / "leafring_host"


def package_of(path):
    return ".".join(path.parent.relative_to(HOST.parent).parts)


@cache
def host_imports():
    return {
        (path.relative_to(HOST).parts[0], imported)
        for path in HOST.rglob("*.py")
        for imported in imports(ast.parse(path.read_bytes()), package_of(path))
    }


def host_files_that_import(package):
    return {name for name, imported in host_imports() if f"{imported}.".startswith(f"{package}.")}


def test_the_installed_program_needs_none_of_the_maintainers_tools():
    assert host_files_that_import("leafring_dev") == set()


def test_only_the_entry_point_knows_the_commands():
    assert host_files_that_import("leafring_host.commands") == {"cli.py", "commands"}


def test_only_the_device_folder_talks_to_a_board():
    assert host_files_that_import("mpremote") | host_files_that_import("serial") == {"device"}
