"""All that a game is written against, be it leafring's or a maker's. See docs/game-api.md.

These names are public, and so is each of their members that has no "_". Those with one are for
the console and the apps.
"""

from leafring.api.bands import RAINBOW, WHITE, Band, ramp
from leafring.api.chance import Chance
from leafring.api.game import ORCHARD, Game, Loss, Picture, Score, Win
from leafring.api.lines import Line
from leafring.api.match import Match, Player, State
from leafring.api.stage import TILES, Stage
from leafring.api.tunes import HAPPY, MISS, NO, NOTES, TICK, YES
from leafring.board import GO, LED_COUNT
from leafring.compat import Script

# fmt: off
__all__ = (
    "BLUE", "GO", "GREEN", "HAPPY", "LED_COUNT", "MISS", "NO", "NOTES", "ORANGE", "ORCHARD", "PINK",
    "PURPLE", "RAINBOW", "RED", "TICK", "TILES", "TURQUOISE", "WHITE", "YELLOW", "YES", "Band",
    "Chance", "Game", "Line", "Loss", "Match", "Picture", "Player", "Score", "Script", "Stage",
    "State", "Win", "ramp",
)
# fmt: on

RED, ORANGE, YELLOW, GREEN, TURQUOISE, BLUE, PURPLE, PINK = RAINBOW
