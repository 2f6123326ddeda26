"""What the board says in a race."""

from leafring.api import ORCHARD, Line

_HINTED = ("player", ORCHARD, "hour", "hour")

# fmt: off
FIND = Line(
    "{0}'s turn: find the {1}", "{0}, find", 0, 1, key="find", fields=_HINTED,
    spoken="{0}, find the {1}.", again="{0}, find the {1}. Which button hides it?",
)
TRY_TILE = Line(
    "{0}'s turn: find the {1}. Try {2} o'clock", key="try-tile", fields=_HINTED,
    full="Try the brightest button.", again="{0}, find the {1}. Try the brightest button.",
)
TRY_TILES = Line(
    "{0}'s turn: find the {1}. Try {2} to {3} o'clock", key="try-tiles", fields=_HINTED,
    full="Try a bright button.", again="{0}, find the {1}. Try a bright button.",
)
LOOKS_FOR = Line(
    "{0} is looking for the {1}", "{0}, find", 0, 1, key="looks-for", fields=_HINTED,
    full="{0} is looking for the {1}.",
)
PICKS_TILE = Line("{0} picks the tile at {1} o'clock", key="picks-tile", fields=("player", "hour"))
MATCH = Line(
    "The {0}! It matches", "It matches!", 0, 0, key="match", fields=(ORCHARD,), spoken="Yes!",
)
OTHER = Line(
    "That is the {0}, not the {1}", "{0}", 0, key="miss", fields=(ORCHARD, ORCHARD),
    spoken="That's the {0}.",
)
LEAP = Line("{0} leaps over {1:and}", key="leap", fields=("player", "player"))
TAKES = Line(
    "{0} takes the {1}", "{0}", "hedgehog", 1, key="takes", fields=("player", "fruit"),
    full="What a jump!",
)
# fmt: on
FRUIT = Line("{0}", "{1} has", 2, key="fruit", fields=("what each player carries", "player"))
NO_FRUIT = Line("{0}", "No fruit", key="no-fruit")
CARRIES = Line("{0} carries the {1:and}.", key="carries", fields=("player", "fruit"))
CARRIES_NOTHING = Line("{0} carries nothing.", key="carries-nothing", fields=("player",))
