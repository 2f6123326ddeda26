"""The games as the computer knows them: leafring's, and those of the folder that is in use."""

import ast
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from leafring import games, loader
from leafring.api import Game, Line
from leafring.games import GAME_IDS as GAME_IDS
from leafring.games import OWN_FOLDER as OWN_FOLDER
from leafring.settings import Settings
from leafring_host.drawing import sheet


@dataclass(frozen=True)
class Known:
    """A game, with what only the computer needs to know of it."""

    id: str
    game: Game
    path: Path  # Its file or folder.
    is_own: bool
    lines: tuple[Line, ...]

    @property
    def title(self) -> str:
        return self.game._title

    @property
    def mascot(self) -> str:
        return self.game._mascot

    @property
    def fewest_players(self) -> int:
        return self.game._fewest

    @property
    def most_players(self) -> int:
        return self.game._most

    @property
    def roles(self) -> tuple[int, ...]:
        return self.game._roles

    @property
    def sources(self) -> list[Path]:
        return sorted(self.path.rglob("[!.]*.py")) if self.path.is_dir() else [self.path]

    @property
    def docstring(self) -> str:
        source = self.path / "__init__.py" if self.path.is_dir() else self.path
        return " ".join((ast.get_docstring(ast.parse(source.read_bytes())) or "").split())

    def faceplate(self, settings: Settings) -> sheet.Faceplate:
        return sheet.of_game(self.game, settings)


added: dict[str, Known] = {}  # A maker's, by id. `own_folder.loading` fills it.


def ids() -> tuple[str, ...]:
    """In the lobby's order."""
    return GAME_IDS + tuple(sorted(added.keys() - set(GAME_IDS)))


def load(game_id: str) -> Known:
    return added.get(game_id) or shipped(game_id)


@cache
def shipped(game_id: str) -> Known:
    module = games.imported(game_id, is_own=False)
    path = Path(module.__file__)
    path = path.parent if path.stem == "__init__" else path
    parts = [loader.bring(f"{module.__name__}.{part.stem}") for part in path.glob("[!._]*.py")]
    return Known(game_id, module.GAME, path, False, lines_in([module, *parts]))


def own(game_id: str) -> Known:
    """A maker's game. This runs its code, and needs `games.folder` to be set."""
    with loader.Loan():
        module = games.imported(game_id, is_own=True)
        parts = [
            part for name, part in sys.modules.items() if name.startswith(loader.MAKERS_PACKAGE)
        ]
    path = Path(games.folder, games.own_name(game_id))
    return Known(game_id, module.GAME, path, True, lines_in(parts))


def lines_in(modules: Sequence[object]) -> tuple[Line, ...]:
    """Those at the top of these modules, alone or in lists and dicts."""

    def within(value: object, depth: int) -> list[Line]:
        if isinstance(value, dict):
            value = list(value.values())
        if isinstance(value, list | tuple) and depth:
            return [line for item in value for line in within(item, depth - 1)]
        return [value] if isinstance(value, Line) else []

    return tuple(dict.fromkeys(within([vars(module) for module in modules], 4)))
