"""Reads a game's source for what works under CPython and would not on the board."""

import ast
import builtins
import configparser
import importlib
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from leafring import api

Remark = tuple[int, str]  # A line's number, and what to change there.

UNTOLD = (  # What `check` cannot tell.
    "The games ran on this computer's Python, so this cannot tell all that differs on a board,\n"
    "such as the order of a dict, the order of ties in a sort, and upper() on accented letters.\n"
    'See "The Python" in docs/game-api.md, and play each game to its end in the browser.'
)

_WAITING_CALLS = ("ask", "wait", "next_turn", "open_turn")
_API_TUPLES = {name for name in api.__all__ if isinstance(getattr(api, name), tuple)}
_API_TUPLES |= {"match.players", "stage.leaf_order"}
_NO_CLOCK = "Use `yield from stage.wait(ms)` and `stage.ms`."
_INSTEAD = {
    "time": _NO_CLOCK,
    "asyncio": _NO_CLOCK,
    "random.shuffle": "Use `stage.chance.mixed(items)`.",
    "random.sample": "Use `stage.chance.mixed(items)[:count]`.",
}
_OTHERWISE = "Write that part without it."
_COUNTED = re.compile(r"(?<!\\)\{(\d+,?\d*|,\d+)\}")


@cache
def micropython_names() -> dict[str, dict[str, set[str]]]:
    """What the "modules" that a game may import hold, and the built-in "types"."""
    table = configparser.ConfigParser()
    table.read(Path(__file__).with_name("micropython_names.ini"), encoding="utf-8")
    return {
        kind: {owner: set(names.split()) for owner, names in table[kind].items()}
        for kind in table.sections()
    }


def remarks(source: str, own_names: set[str]) -> list[Remark]:
    """`own_names` are those that any file of the folder's games defines."""
    tree = ast.parse(source)
    found = [*_imports(tree), *_lacking(tree, own_names), *_forgotten(tree), *_catch_alls(tree)]
    return sorted({*found, *_differing(tree)})


def defined_in(source: str) -> set[str]:
    names = set()
    for node in ast.walk(ast.parse(source)):
        match node:
            case (
                ast.Name(id=name, ctx=ast.Store())
                | ast.Attribute(attr=name, ctx=ast.Store())
                | ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.arg(arg=name)
                | ast.keyword(arg=str(name))
            ):
                names.add(name)
    return names


def _imports(tree: ast.AST) -> Iterator[Remark]:
    modules = micropython_names()["modules"] | {api.__name__: set(api.__all__)}
    for node in ast.walk(tree):
        match node:
            case ast.Import(names=aliases):
                wanted = [(alias.name, "*") for alias in aliases]
            case ast.ImportFrom(module="leafring", names=aliases):
                wanted = [(f"leafring.{alias.name}", "*") for alias in aliases]
            case ast.ImportFrom(module=str(module), names=aliases, level=0):
                wanted = [(module, alias.name) for alias in aliases]
            case _:
                continue
        for module, name in wanted:
            if module in modules and name in (*modules[module], "*"):
                continue
            if module.partition(".")[0] == "leafring":
                names = ", ".join(api.__all__)
                yield node.lineno, f"Import only these, from leafring.api: {names}."
            elif module in modules:
                yield node.lineno, _lacks(f"{module}.{name}")
            else:
                others = ", ".join(sorted(modules.keys() - {"builtins"}))
                advice = _INSTEAD.get(module, f"It has {others}, and `from .` its own files.")
                yield node.lineno, f"A game cannot import {module}. {advice}"


def _lacking(tree: ast.AST, own_names: set[str]) -> Iterator[Remark]:
    modules = micropython_names()["modules"]
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(value=ast.Name(id=module), attr=name) if (
                module in modules and module not in own_names
            ):
                if name not in modules[module] and hasattr(importlib.import_module(module), name):
                    yield node.lineno, _lacks(f"{module}.{name}")
            case ast.Attribute(value=ast.Name(id="stage" | "match" as owner), attr=name):
                if name.startswith("_"):
                    yield node.lineno, f"{owner}.{name} is not for games. {_OTHERWISE}"
            case ast.Call(func=ast.Attribute(attr=name)) if name in _lacking_methods():
                if name not in own_names:
                    yield node.lineno, _lacks(f".{name}()")
            case ast.Call(func=ast.Name(id="zip"), keywords=[_, *_]):
                yield node.lineno, _lacks("zip(strict=)")
            case ast.Subscript(value=value, slice=ast.Slice(step=ast.expr())) if _is_no_list(value):
                advice = f"Write list({ast.unparse(value)}) before the brackets."
                yield node.lineno, f"MicroPython has a slice with a step only for lists. {advice}"
            case ast.Name(id=name) if hasattr(builtins, name) and not name.startswith("_"):
                if name not in modules["builtins"] | own_names:
                    yield node.lineno, _lacks(name)


def _differing(tree: ast.AST) -> Iterator[Remark]:
    """What MicroPython has too, and does otherwise."""
    for node in ast.walk(tree):
        match node:
            case ast.Subscript(slice=ast.Slice(step=ast.expr()), ctx=ast.Del() | ast.Store()):
                yield node.lineno, "MicroPython cannot change a slice with a step. Make a new list."
            case ast.Call(func=ast.Name(id="deque") | ast.Attribute(attr="deque"), args=[] | [_]):
                yield node.lineno, "MicroPython's deque needs a size, as in deque([], 20)."
            case ast.Attribute(value=ast.Call(func=ast.Name(id="range")), attr="index" | "count"):
                yield node.lineno, f"MicroPython's range lacks .{node.attr}(). Use list() on it."
            case ast.Attribute(value=ast.Constant(value=str(text)), attr="upper" | "lower"):
                if not text.isascii():
                    yield (
                        node.lineno,
                        f"MicroPython's .{node.attr}() knows only a to z. Type it out.",
                    )
            case ast.Call(
                func=ast.Attribute(value=ast.Name(id="re")),
                args=[ast.Constant(value=str(pattern)), *_],
            ) if _COUNTED.search(pattern):
                yield node.lineno, "MicroPython's patterns cannot count. For a{2}, write aa."


def _is_no_list(value: ast.expr) -> bool:
    return isinstance(value, ast.Constant | ast.Tuple) or ast.unparse(value) in _API_TUPLES


@cache
def _lacking_methods() -> set[str]:
    """Those of CPython's built-in types that none of MicroPython's has, nor the game API."""
    types = micropython_names()["types"]
    in_cpython = {name for kind in types for name in dir(getattr(builtins, kind))}
    in_the_api = {*dir(api.Stage), *dir(api.Band), *dir(api.Match)}
    return {name for name in in_cpython.difference(in_the_api, *types.values()) if name[0] != "_"}


def _lacks(what: str) -> str:
    return f"MicroPython lacks {what}. {_INSTEAD.get(what, _OTHERWISE)}"


def _forgotten(tree: ast.AST) -> Iterator[Remark]:
    """A generator that is called and not run does nothing, and says nothing."""
    waiting = {
        node.name
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef) and any(map(_waits, _own_nodes(node)))
    }
    for call in _unrun(tree):
        match call:
            case ast.Call(func=ast.Attribute(value=ast.Name(id="stage" | "match"), attr=name)):
                is_forgotten = name in _WAITING_CALLS
            case ast.Call(func=ast.Name(id=name)):
                is_forgotten = name in waiting
            case _:
                continue
        if is_forgotten:
            called = ast.unparse(call.func)
            yield call.lineno, f"Write `yield from` before {called}(), or it never runs."


def _waits(node: ast.AST) -> bool:
    """A `yield` with a value belongs to an ordinary generator, which a game may keep for later."""
    return isinstance(node, ast.YieldFrom) or (isinstance(node, ast.Yield) and not node.value)


def _unrun(tree: ast.AST) -> Iterator[ast.expr]:
    """The expressions whose value is dropped, kept, tested or yielded as it is."""
    for node in ast.walk(tree):
        match node:
            case (
                ast.Expr(value=value)
                | ast.Assign(value=value)
                | ast.Yield(value=ast.expr() as value)
                | ast.If(test=value)
                | ast.While(test=value)
                | ast.UnaryOp(operand=value)
                | ast.Compare(left=value)
            ):
                yield value


def _own_nodes(parent: ast.AST) -> Iterator[ast.AST]:
    for node in ast.iter_child_nodes(parent):
        if not isinstance(node, ast.FunctionDef):
            yield node
            yield from _own_nodes(node)


def _catch_alls(tree: ast.AST) -> Iterator[Remark]:
    for node in ast.walk(tree):
        if isinstance(node, ast.ExceptHandler) and node.type is None:
            yield node.lineno, "Name the error after `except`, or nothing can stop the game."
