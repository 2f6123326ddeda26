"""How to play. A built-in game's steps are in a file here, and any other's in its docstring.

The page's panel, the players' manual and the printed card are all made from these.
"""

from contextlib import suppress
from pathlib import Path

from leafring.settings import Settings
from leafring_host import games
from leafring_host.errors import UserError
from leafring_host.games import Known
from leafring_host.guides import guide_file
from leafring_host.guides.every_game import HELPING_HAND, LOBBY, STEPS
from leafring_host.guides.steps import LonePicture, Step

_TABLET = Path(__file__).with_name("tablet")


def steps(game_id: str) -> tuple[Step, ...]:
    """How to start, and then how to play. A maker, who knows the lobby, sees the rules first."""
    if (game := games.load(game_id)).is_own:
        lobby = [step for step in LOBBY if step is not HELPING_HAND or game.roles[1:]]
        return (*_of(game), *lobby)
    return LOBBY + _of(game)


def tablet_steps(game_id: str) -> tuple[Step, ...]:
    """For the page's tablet game, which has pictures in place of lights."""
    game = games.load(game_id)
    plate, path = game.faceplate(Settings()), _TABLET / f"{game.id}.ini"
    own = _of(game) if game.is_own or not path.exists() else guide_file.read(path, plate)
    return own + guide_file.read(_TABLET / "_start.ini", plate)


def pictures(game: Known) -> set[str]:
    """The pictures that stand alone in a game's guide."""
    shown = list(STEPS)
    with suppress(UserError):  # It stops only the commands that draw the guide.
        shown += _of(game)
    return {thing.name for step in shown for thing in step.things if isinstance(thing, LonePicture)}


def own_steps(game_id: str) -> tuple[Step, ...]:
    return _of(games.load(game_id))


def _of(game: Known) -> tuple[Step, ...]:
    if not game.is_own:
        path = Path(__file__).with_name(f"{game.id}.ini")
        return guide_file.read(path, game.faceplate(Settings())) if path.exists() else ()
    text = game.docstring
    return (Step(game.title, text, (LonePicture(game.mascot),), str(game.path)),) if text else ()
