"""Gives the firmware's inner names ones that MicroPython has built in, and that cost no memory.

MicroPython keeps each name that it has seen until the power goes, and searches them all for each
that it loads. `spare_names.txt` lists built-in ones that leafring has no other use for. A constant,
a parameter or a private name takes the first that is still free in all the modules that have it.
"""

import ast
import builtins
import re
from collections.abc import Iterator, Mapping
from itertools import chain, count
from pathlib import Path
from types import UnionType

SPARE = Path(__file__).with_name("spare_names.txt").read_text(encoding="utf-8").split()

_WORD = re.compile(r"\b[A-Za-z_]\w\w+\b")  # A shorter one could be the prefix of a string.


def shortened(sources: Mapping[str, bytes], public: set[str]) -> dict[str, bytes]:
    """By path. `public` has the names that a maker's code may use.

    A module that only imports names, as the linker's stubs do, still offers them as they were.
    """
    texts = {path: source.decode() for path, source in sources.items()}
    trees = {path: ast.parse(text) for path, text in texts.items()}
    words = {path: _words(text) for path, text in texts.items()}
    taken = set().union(*words.values())
    spare = [name for name in SPARE if name not in taken]
    renamed: dict[str, dict[str, str]] = {path: {} for path in sources}

    def rename(name: str, paths: list[str]) -> None:
        used = {short for path in paths for short in renamed[path].values()}
        offers = chain(spare, (f"_{number}" for number in count()))
        short = next(offer for offer in offers if offer not in used)
        for path in paths:
            renamed[path][name] = short

    kept = public.union(*(_named(tree, ast.keyword, "arg") for tree in trees.values()))
    fixed = {path: _fixed(tree) for path, tree in trees.items()}
    inner = set().union(*map(_inner, trees.values())).difference(kept, *fixed.values())
    for name in sorted(inner, key=lambda name: (name.isupper(), name)):
        rename(name, [path for path in sources if name in words[path]])
    for path, tree in trees.items():
        for name in sorted(parameters_in(tree) - kept - fixed[path] - _not_local(tree) - inner):
            rename(name, [path])
    return {path: _replaced(texts[path], trees[path], renamed[path]).encode() for path in sources}


def parameters_in(tree: ast.AST) -> set[str]:
    return _named(tree, ast.arg, "arg")


def constants_in(tree: ast.Module) -> set[str]:
    assignments = [node for node in tree.body if isinstance(node, ast.Assign | ast.AnnAssign)]
    return {name for node in assignments for name in _stored(node) if name.isupper()}


def _replaced(text: str, tree: ast.Module, renamed: dict[str, str]) -> str:
    is_stub = all(isinstance(node, ast.ImportFrom) for node in tree.body)
    word = re.compile(r"(?<! as )" + _WORD.pattern) if is_stub else _WORD
    return word.sub(lambda found: renamed.get(found[0], found[0]), text)


def _inner(tree: ast.Module) -> set[str]:
    """The constants and the private names that a module defines."""
    defined = _named(tree, ast.FunctionDef, "name").union(*map(_stored, _statements(tree)))
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                defined.add(name)
    return constants_in(tree) | {name for name in defined if re.match("_[a-z]", name)}


def _fixed(tree: ast.Module) -> set[str]:
    """Names that mean something at run time or to a base class, and those that cost nothing."""
    fixed = {"self", *dir(builtins)}
    for node in ast.walk(tree):
        match node:
            case ast.ClassDef(bases=[_, *_]):
                fixed |= {word for word in _words(ast.unparse(node)) if re.match("_[a-z]", word)}
            case ast.ImportFrom(module=str(module)):
                fixed |= _words(module)
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"))) if name[0] == "_":
                fixed.add(name)
    return fixed.union(*map(_words, _texts(tree)))


def _not_local(tree: ast.Module) -> set[str]:
    kinds = [(ast.Attribute, "attr"), (ast.FunctionDef | ast.ClassDef, "name")]
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    return set().union(
        *(_named(tree, kind, field) for kind, field in kinds),
        *(_words(ast.unparse(node)) for node in imports),
        *(_named(node, ast.Name, "id") for node in _statements(tree)),
    )


def _statements(tree: ast.Module) -> list[ast.stmt]:
    """Those outside any function."""
    bodies = [tree.body, *(node.body for node in ast.walk(tree) if isinstance(node, ast.ClassDef))]
    return [node for node in chain(*bodies) if not isinstance(node, ast.FunctionDef | ast.ClassDef)]


def _stored(node: ast.AST) -> set[str]:
    names = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def _texts(tree: ast.AST) -> Iterator[str]:
    """All but the docstrings."""
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.Constant) and not isinstance(tree, ast.Expr):
            yield repr(node.value)
        yield from _texts(node)


def _named(tree: ast.AST, kind: type | UnionType, field: str) -> set[str]:
    return {getattr(node, field) for node in ast.walk(tree) if isinstance(node, kind)}


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text))
