"""All that a family might add to a board: photos, a new name, and games of their own."""

import ast
import io
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from leafring.api import ORCHARD
from leafring_host import own_folder
from leafring_host.own_folder import OwnFolder, portability
from leafring_host.own_folder.contents import Contents
from leafring_host.own_folder.use import in_use

_STARTER = Path(own_folder.__file__).with_name("starter") / "games" / "echo.py"
_NEW_NAME = 'msgctxt "name"\nmsgid "snail"\nmsgstr "Granny"\n'


def files(
    game_count: int = 10, language: str = "en", photo_count: int = len(ORCHARD)
) -> dict[str, bytes]:
    """By their paths on the board, as `flash --from` sends them."""
    with tempfile.TemporaryDirectory() as name:
        further = further_photos(photo_count)
        given = {f"games/own{n}.py": own_game(n, () if n else further) for n in range(game_count)}
        given |= {f"pictures/{each.name}.png": _photo(each.colour) for each in ORCHARD}
        given |= {f"pictures/{each}.png": _photo(len(each)) for each in further}
        given[f"words/{language}.po"] = _NEW_NAME.encode()
        for path, content in given.items():
            Path(name, path).parent.mkdir(exist_ok=True)
            Path(name, path).write_bytes(content)
        with in_use(own := OwnFolder.at(Path(name))):
            return Contents(own, None).files()


def further_photos(count: int) -> list[str]:
    """Of so many photos, the names of those that stand for none of the orchard's pictures."""
    return [f"photo {number}" for number in range(len(ORCHARD), count)]


def own_game(number: int, photos: Sequence[str] = ()) -> bytes:
    """The starter game with names of its own, since MicroPython never forgets a name.

    It names the `photos` too, since only a picture that a game names goes to the board.
    """
    source = _STARTER.read_text(encoding="utf-8")
    keywords = {node.arg for node in ast.walk(ast.parse(source)) if isinstance(node, ast.keyword)}
    names = portability.defined_in(source) - keywords - {"GAME", "play", "stage", "match", "state"}
    renamed = re.sub(rf"(?<![.\"])\b({'|'.join(names)})\b", rf"\1_{number}", source)
    naming = f"\nPHOTOS = {list(photos)}\n" if photos else ""
    return (renamed.replace('"Echo"', f'"Echo {number}"') + naming).encode()


def _photo(colour: int) -> bytes:
    photo, file = Image.effect_mandelbrot((200, 200), (-2, -1, colour % 3, 1), 20), io.BytesIO()
    photo.save(file, "PNG")
    return file.getvalue()
