"""A built-in game's script with no console round it, for tests that play very many games."""

from leafring import games
from leafring_host import saved
from support.scripts import result_of


def frames(game_id, match):
    """Yields the backstage four times a second, with no button pressed. Returns the ending."""
    stage = match._stage
    script = games.imported(game_id, is_own=False).play(stage, match)
    for _ in range(400_000):
        try:
            next(script)
        except StopIteration as end:
            return end.value
        yield stage._back
        stage._back.advance(250, None, 10_000, 0)
    raise TimeoutError("The game does not end.")


def ending(game_id, roles, seed):
    return result_of(frames(game_id, saved.dealt(game_id, roles, seed)))
