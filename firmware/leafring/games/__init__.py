"""Where the games are: leafring's own here, and a maker's in a folder on the board.

Each is a file or a folder with a `GAME` and a function `play`.
"""

import os

from leafring import loader
from leafring.compat import MICROPYTHON, Any

GAME_IDS = ("hedgehogs", "eggs", "lap", "pairs")
RECORDED_IDS = GAME_IDS[:3]  # These have records. A maker's game may take any other's place.
OWN_FOLDER = "games"  # On the board, and in a maker's folder.

folder = OWN_FOLDER  # Where a maker's games are now, or "" to do without them.


def own_names() -> list[str]:
    """Of the folder's Python files and folders. One that begins with "_" holds shared code."""
    try:
        names = os.listdir(folder) if folder else []
    except OSError:
        return []
    return sorted([name for name in names if is_code(name) and ("." in name or _is_folder(name))])


def _is_folder(name: str) -> bool:
    return os.stat(f"{folder}/{name}")[0] & 0x4000 != 0


def is_code(name: str) -> bool:
    return name[0] != "." and name[:2] != "__" and (id_of(name) != name or "." not in name)


def id_of(name: str) -> str:
    return name[:-3] if name.lower().endswith(".py") else name


def own_name(game_id: str) -> str:
    """That of the maker's file or folder with this game, or else ""."""
    names = () if game_id in RECORDED_IDS else own_names()
    return game_id if game_id in names else game_id + ".py" if game_id + ".py" in names else ""


def imported(game_id: str, is_own: bool) -> Any:
    if not is_own:
        return loader.bring("leafring.games." + game_id)
    loader.bring(loader.MAKERS_PACKAGE).__path__ = folder if MICROPYTHON else [folder]
    return loader.bring(f"{loader.MAKERS_PACKAGE}.{game_id}")
