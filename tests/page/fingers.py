"""A family at the tablet game, who touch what they see, and remember what the board has said."""

from leafring.board import GO
from leafring_dev.hunt_bot import HuntBot
from leafring_dev.manual.tours import Flipper, PairFinder

SHORT_RACE, SHORT_HUNT, SHORT_LAP = 9, 3, 2  # Seeds.


def player_of(game_id):
    return {"eggs": HuntBot().answer, "pairs": PairFinder()}.get(game_id) or Flipper()


def touch(visitor, thing):
    """A button by its number, or whatever a selector finds."""
    centre = visitor.centre(thing) if isinstance(thing, int) else visitor.centre_of(thing)
    visitor.page.touchscreen.tap(*centre)
    visitor.wait(200)


def start(visitor, game_id, *seats):
    touch(visitor, f"[data-choice={game_id}]")
    for button in (*seats, GO):
        visitor.wait(600)
        touch(visitor, button)


def moments(visitor, game_id):
    """Plays a game that has begun to its ending, and yields all that is said on the way."""
    player, last = player_of(game_id), None
    for _ in range(3000):
        if (said := visitor.said) == last:
            assert visitor.wait_for_news(), f"The board keeps saying: {visitor.caption}"
            continue
        yield (last := said)
        if said[0] == "wins":
            return
        if (button := player(said)) is not None:
            visitor.wait(800)
            touch(visitor, button)
    raise AssertionError(f"Nobody has won, and the board says: {visitor.caption}")
