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

_TABLET, _RING = Path(__file__).with_name("tablet"), Path(__file__).with_name("ring")


def steps(game_id: str) -> tuple[Step, ...]:
    """How to start, and then how to play. A maker, who knows the lobby, sees the rules first."""
    if (game := games.load(game_id)).is_own:
        lobby = [step for step in LOBBY if step is not HELPING_HAND or game.roles[1:]]
        return (*_of(game), *lobby)
    return LOBBY + _of(game)


def tablet_steps(game_id: str) -> tuple[Step, ...]:
    """For the page's tablet game, which has pictures in place of lights."""
    own, start = _from_folder(_TABLET, games.load(game_id))
    return own + start


def ring_steps(game_id: str) -> tuple[Step, ...]:
    """For the ring build, which has no path and no lights in its buttons."""
    own, start = _from_folder(_RING, game := games.load(game_id))
    return own + start if game.is_own else start + own


def _from_folder(folder: Path, game: Known) -> tuple[tuple[Step, ...], tuple[Step, ...]]:
    """How to play, and how to start."""
    plate, path = game.faceplate(Settings()), folder / f"{game.id}.ini"
    own = _of(game) if game.is_own or not path.exists() else guide_file.read(path, plate)
    return own, guide_file.read(folder / "_start.ini", plate)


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
