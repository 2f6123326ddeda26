"""What the lobby knows of each game. A maker's is imported only when it is new or has changed."""

import json

from leafring import VERSION, games, loader
from leafring.api import TILES, Game
from leafring.api.seats import EASY_COMPUTER, HELPED
from leafring.apps import faults, guard
from leafring.compat import Any, const
from leafring.storage.saves import Progress, match_file

FILE = "games.json"

_LIMIT_BYTES = const(16_000)


class _NoGameError(Exception):
    pass


def offered(progress: Progress) -> dict[str, Game]:
    """By their ids. Each has only its facts, and none of its code."""
    facts = own_facts(progress)
    for game_id in games.GAME_IDS:
        if game_id not in facts:
            facts[game_id] = _facts(game_id, is_own=False)
    found = {game_id: Game(**facts[game_id]) for game_id in facts}
    for game_id, game in found.items():
        if game._tiles:  # It has a sheet of its own. One with no pictures plays on any.
            game._sheet = f"{games.OWN_FOLDER}/{game_id}"
    return found


def own_facts(progress: Progress) -> dict[str, Any]:
    names = games.own_names()
    stamps = {name: faults.checksum(name) for name in names}
    shared = sum([stamps[name] for name in names if name[0] == "_"])
    known, now, facts = _known(progress) if names else {}, {}, {}
    for name in [name for name in names if name[0] != "_"]:
        key, game_id = f"{name} {stamps[name] + shared} {VERSION}", games.id_of(name)
        if name in progress.game_faults and progress.game_faults[name][1] != stamps[name]:
            del progress.game_faults[name]  # It may be mended, so its match gets another try.
            progress.faults.pop(match_file(game_id), None)
        if key in known:
            now[key] = facts[game_id] = known[key]
        elif key not in progress.refused:
            if found := _look_at(progress, name, game_id in facts):
                now[key] = facts[game_id] = found
            else:
                progress.refused.add(key)
    if now != known:
        progress.write(FILE, json.dumps(now).encode())
    return facts


def _known(progress: Progress) -> dict[str, Any]:
    try:
        known: dict[str, Any] = json.loads(progress.read(FILE, _LIMIT_BYTES))
        for facts in known.values():
            Game(**facts)
    except (OSError, ValueError, TypeError, AttributeError):
        return {}
    return known


def _look_at(progress: Progress, name: str, is_taken: bool) -> dict[str, Any] | None:
    game_id = games.id_of(name)
    try:
        if is_taken or game_id in games.RECORDED_IDS:
            raise _NoGameError(f"another game is called {game_id} already. Rename this one")
        if "." in game_id or name not in (game_id, game_id + ".py"):
            raise _NoGameError("its name must have one dot, and end in a small .py. Rename it")
        return _facts(game_id, is_own=True)
    except _NoGameError as error:
        faults.note(progress, name, str(error))
    except BaseException as error:
        if not guard.is_fault(error):
            raise
        faults.note(progress, name, *faults.explained(error))
    return None


def _facts(game_id: str, is_own: bool) -> dict[str, Any]:
    with loader.Loan(), guard:
        module = games.imported(game_id, is_own)
        game = getattr(module, "GAME", None)
        if not isinstance(game, Game):
            raise _NoGameError('it lacks a line such as GAME = Game("My game"). Add one')
        if not callable(getattr(module, "play", None)):
            raise _NoGameError("it lacks a function play(stage, match). Add one")
    return {
        "title": game._title,
        "players": [game._fewest, game._most],
        "mascot": game._mascot,
        "colour": game._colour,
        "helps": HELPED in game._roles,
        "computers": EASY_COMPUTER in game._roles,
        "options": game._options,
        "sheet": game._sheet,
        "tiles": [None] * len(TILES) if game._tiles or game._leaves else None,
    }
