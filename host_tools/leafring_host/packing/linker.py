"""Joins the modules that are always loaded together, so that the board takes them in as one.

MicroPython searches all the names that it knows for each name of each module that it loads, and
keeps a table of those names for each. Joined, the same statements load in half the time and take
20 kB less. Only imports are rewritten, the words that are in the voice pack are left out, and
every line keeps its place within its module.
"""

import ast
import builtins
import copy
from collections.abc import Iterator, Mapping
from importlib.util import resolve_name
from pathlib import Path

from leafring_host.errors import UserError
from leafring_host.firmware import PACKAGE

NAMING = f"{PACKAGE}/_naming.py"

# A unit has these modules, and what they import at their tops that no earlier unit has.
_UNITS = (
    "pico.power_on",
    "pico.recovery",
    "api pico.loop",
    "words.language words.table",
    "storage.settings_file",
)
# Each of these is loaded without the others, and so takes only what none of the others imports.
_ALTERNATIVES = (
    "pico.board_voice",
    "pico.drivers.oled",
    "display.canvas",
    "apps.lobby",
    "apps.menu",
    "apps.faults",
    "apps.playing",
    "apps.celebration",
    "games.hedgehogs.scene",
    "games.eggs.scene",
    "storage.reading",
)
_APART = (PACKAGE, f"{PACKAGE}.pico")  # They run before the chip is known to be the right one.
_OFTEN_USED = {"any", "bool", "int", "len", "list", "max", "min", "next", "range", "str", "type"}
_NAMING_SOURCE = Path(__file__).with_name("on_board") / "naming.py"


class _Module:
    def __init__(self, path: str, source: bytes) -> None:
        self.path, self.lines, self.tree = path, source.decode().splitlines(), _parsed(path, source)
        self.name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        self.package = path.rpartition("/")[0].replace("/", ".")
        self.unit = self.name  # The module that holds its code on the board.
        self.used = set(_used(self.tree))


def linked(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """By path. A module that has joined a unit leaves a stub that offers its names."""
    modules = {each.name: each for each in map(_Module, sources, sources.values())}
    units = _units(modules)
    result, starts = {}, {}
    for module in modules.values():
        is_stub = module.unit != module.name
        result[module.path] = _stub(module, modules) if is_stub else _rewritten(module, modules)
    for unit, members in units.items():
        _check_names(members, modules)
        path, text = unit.replace(".", "/") + ".py", _built_ins(members)
        for member in members:
            starts[unit.rpartition(".")[2], text.count("\n")] = member.path
            text += _rewritten(member, modules)
        result[path] = text
    result[NAMING] = _NAMING_SOURCE.read_text().replace("= {}", f"= {starts}")
    return {path: text.encode() for path, text in result.items()}


def _parsed(path: str, source: bytes) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError as error:
        raise UserError(f"{path}, line {error.lineno}: {error.msg}. Mend it first.") from None


def _used(node: ast.AST) -> Iterator[str]:
    """The names that its code looks up or offers. MicroPython looks at no annotation."""
    match node:
        case ast.Name(name) | ast.Constant(str(name)):
            yield name
    annotations = [getattr(node, field, None) for field in ("annotation", "returns")]
    for child in ast.iter_child_nodes(node):
        if child not in annotations:
            yield from _used(child)


def _units(modules: dict[str, _Module]) -> dict[str, list[_Module]]:
    """The members of each, with every one after those that it imports."""

    def needed(name: str, found: list[_Module]) -> list[_Module]:
        if (module := modules[name]) not in found and module.unit == name and name not in _APART:
            for node in module.tree.body:
                for _, source, _ in _bindings(node, module, modules):
                    needed(source, found) if source in modules else None
            found.append(module)
        return found

    def join(members: list[_Module]) -> None:
        if members[1:]:
            unit = f"{PACKAGE}._{members[-1].name.partition('.')[2].replace('.', '_')}"
            units[unit] = members
            for member in members:
                member.unit = unit

    units: dict[str, list[_Module]] = {}
    for roots in _UNITS:
        members: list[_Module] = []
        for root in roots.split():
            needed(f"{PACKAGE}.{root}", members)
        join(members)
    wants = [needed(f"{PACKAGE}.{root}", []) for root in _ALTERNATIVES]
    for members in wants:
        join([member for member in members if sum(member in each for each in wants) == 1])
    return units


def _bindings(
    node: ast.AST, module: _Module, modules: dict[str, _Module]
) -> Iterator[tuple[str, str, str]]:
    """Of an import: each name that it binds, its module, and the name there or else ""."""
    if isinstance(node, ast.Import):
        yield from ((alias.asname or alias.name, alias.name, "") for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        source = resolve_name("." * node.level + (node.module or ""), module.package)
        for alias in node.names:
            bound, whole = alias.asname or alias.name, f"{source}.{alias.name}"
            yield (bound, whole, "") if whole in modules else (bound, source, alias.name)


def _rewritten(module: _Module, modules: dict[str, _Module]) -> str:
    lines = list(module.lines)

    def replace(node: ast.stmt, text: str) -> None:
        count = (node.end_lineno or 0) - node.lineno
        lines[node.lineno - 1 : node.end_lineno] = [" " * node.col_offset + text, *[""] * count]

    def visit(node: ast.AST) -> None:
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            rest = [ast.unparse(each) for each in node.orelse]
            replace(node, "; ".join(rest) or "pass")
        elif isinstance(node, ast.ImportFrom):
            replace(node, "; ".join(_imports(node, module, modules)) or "pass")
        elif isinstance(node, ast.Assign) and (silent := _without_speech(node)):
            replace(node, ast.unparse(silent))
        else:
            for child in ast.iter_child_nodes(node):
                visit(child)

    visit(module.tree)
    return "".join(line + "\n" for line in lines)


def _without_speech(node: ast.Assign) -> ast.Assign | None:
    """The board finds a line that has a `key` in the pack, and has no use for its speech."""
    silent, has_lines = copy.deepcopy(node), False
    for call in [each for each in ast.walk(silent) if isinstance(each, ast.Call)]:
        keys = [each for each in call.keywords if each.arg == "key"]
        if keys and ast.unparse(call.func) == "Line":
            call.keywords, has_lines = keys, True
    return silent if has_lines else None


def _imports(node: ast.ImportFrom, module: _Module, modules: dict[str, _Module]) -> Iterator[str]:
    wanted: dict[str, list[str]] = {}
    for bound, source, name in _bindings(node, module, modules):
        source, name = _origin(source, name, modules)
        if source == f"{PACKAGE}.compat" and bound not in module.used:
            continue
        unit = modules[source].unit if source in modules else source
        if not name:
            unit, _, name = unit.rpartition(".")
        if unit != module.unit:
            wanted.setdefault(unit, []).append(f"{name} as {bound}")
        elif bound != name:
            yield f"{bound} = {name}"
    yield from (f"from {unit} import {', '.join(names)}" for unit, names in wanted.items())


def _origin(source: str, name: str, modules: dict[str, _Module]) -> tuple[str, str]:
    """Where a name that a module has only imported is defined."""
    if name and source in modules:
        for node in modules[source].tree.body:
            for bound, earlier, earlier_name in _bindings(node, modules[source], modules):
                if bound == name and earlier in modules:
                    return _origin(earlier, earlier_name, modules)
    return source, name


def _globals(module: _Module, modules: dict[str, _Module]) -> dict[str, tuple[str, str]]:
    """What each of its names stands for."""
    found = {}
    for node in module.tree.body:
        for bound, source, name in _bindings(node, module, modules):
            source, name = _origin(source, name, modules)
            found[bound] = (
                modules[source].unit if source in modules and not name else source,
                name,
            )
        names = [node.name] if isinstance(node, ast.FunctionDef | ast.ClassDef) else []
        if isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            stored = [each for it in targets for each in ast.walk(it) if isinstance(each, ast.Name)]
            names = [each.id for each in stored if isinstance(each.ctx, ast.Store)]
        found |= {name: (module.name, name) for name in names}
    return {name: found[name] for name in found if name not in ("const", "TYPE_CHECKING")}


def _check_names(members: list[_Module], modules: dict[str, _Module]) -> None:
    meanings = {name: ("builtins", name) for name in dir(builtins)}
    clashes = [
        f"{name} in {member.path} and in {meanings[name][0]}"
        for member in members
        for name, meaning in _globals(member, modules).items()
        if meanings.setdefault(name, meaning) != meaning
    ]
    if clashes:
        raise UserError(
            "Modules that the board loads as one must not give one name two meanings. Rename:\n  "
            + "\n  ".join(clashes)
        )


def _built_ins(members: list[_Module]) -> str:
    """Otherwise each use of one first searches all of the unit's own names, which takes 25 µs."""
    used = {
        node.id for each in members for node in ast.walk(each.tree) if isinstance(node, ast.Name)
    }
    return f"from builtins import {', '.join(sorted(used & _OFTEN_USED) or ['len'])}\n"


def _stub(module: _Module, modules: dict[str, _Module]) -> str:
    """For the REPL and for a maker's game."""
    names = [
        name
        for name, (source, _) in _globals(module, modules).items()
        if name[0] != "_" and (source == module.name or "__all__" in _globals(module, modules))
    ]
    offered = ", ".join(f"{name} as {name}" for name in names)
    return f"from {module.unit} import {offered}\n" if names else ""
