"""The steps and signs that are the same in every game."""

from leafring.api.bands import WHITE
from leafring.api.seats import SEATS
from leafring.apps.controls import GAME_TILES, GEAR_TILE
from leafring.board import GO
from leafring_host.guides.steps import (
    Arrow,
    Button,
    Lights,
    LobbyTile,
    LonePicture,
    Sign,
    Step,
)

HELPING_HAND = Step(
    "Add help, or a computer",
    "The tile with the person and the robot comes clockwise after each fruit. Once that fruit "
    "has joined, one press gives hints, more give an easy, a fair and a hard computer, and a fifth "
    "empties the seat.",
    (LobbyTile(SEATS[0].role_tile, WHITE), LonePicture("helping hand"), LonePicture("robot")),
)

LOBBY = (
    Step(
        "Pick a game",
        "The twelve buttons round GO are the tiles. Press the tile beside a game's picture, and "
        "then GO. An unfinished game has an amber light, and carries on. When you switch on, the "
        "board goes straight back into it.",
        tuple(LobbyTile(tile, WHITE) for tile in GAME_TILES[:3]),
    ),
    Step(
        "Take a seat",
        "Each player is a fruit, and those who play are lit brightly. Press your fruit's tile to "
        "join. Whoever presses first begins. When all are in, press GO.",
        (*(LobbyTile(seat.tile, seat.colour) for seat in SEATS[:2]), Button(GO, SEATS[0].colour)),
    ),
    HELPING_HAND,
)

# What a small child is not to find.
GROWN_UPS = (
    Step(
        "Open the menu",
        "In a game or at the seats, first hold GO for three seconds to get back to the choice of "
        "game. There, hold the gear's tile and then GO as well, until the ring is full.",
        (LobbyTile(GEAR_TILE, WHITE), Button(GO, WHITE)),
    ),
    Step(
        "Change a setting",
        "The menu opens at the volume. Press the gear until the top of the ring has the colour of "
        "your entry. Press minus or plus to change it, and GO to close the menu.",
        (Sign("gear"), Sign("minus"), Sign("plus")),
    ),
    Step(
        "Change to another sheet",
        "A game that needs another sheet has no light. Open the menu, press the tile beside "
        "that game's picture, put its sheet on the board, and press GO.",
        (Sign("gear"), Arrow(), LobbyTile(GAME_TILES[1], WHITE)),
    ),
)

# The menu's entries, in its order. Their colours are the rainbow's.
ENTRIES = (
    Step("Volume (red)", "Minus is quieter, down to silence.", ()),
    Step(
        "Rules (orange)",
        "Plus picks the game's next rules. They count from its next new match.",
        (),
    ),
    Step("Old game (yellow)", "Plus and then GO gives up the picked game's unfinished match.", ()),
    Step("Brightness (green)", "Minus is dimmer.", ()),
    Step("Pace (turquoise)", "1 is slow, 2 is normal and 3 is quick.", ()),
    Step("Voice (blue)", "1 is off, 2 is brief and 3 says everything.", ()),
    Step("Sleep (purple)", "After 5, 10, 30 or 60 minutes, or never.", ()),
    Step("Language (pink)", "The voice knows one language, and is silent in any other.", ()),
)

VOICE = Step(
    "Listen",
    "A board with a voice says whose turn it is and what to find, and asks again if nobody "
    "presses. You can press before it has finished.",
    (Sign("volume"), LonePicture("person"), Button(GO, SEATS[0].colour)),
)

SIGNS = (
    Step(
        "A glowing button",
        "Press it. Its colour tells whose turn it is.",
        (Button(0, plain=True), Button(1, SEATS[1].colour, plain=True), Button(2, plain=True)),
    ),
    Step(
        "A fruit's colour",
        "This is that player's piece, or something they have won.",
        (Lights(SEATS[0].colour, (0, 0, 1, 0, 0)),),
    ),
    Step("A white light", "This is your target, or a hint.", (Lights(WHITE, (0, 0, 1, 0, 0)),)),
    Step(
        "Three lights wide",
        "If your buttons have no lights, this points to one of them.",
        (Lights(SEATS[3].colour, (0, 0.45, 1, 0.45, 0)),),
    ),
    Step(
        "White fills the ring",
        "Somebody is holding GO. Let go to play on.",
        (Lights(WHITE, (0.7, 0.7, 0.7, 0.7, 0.7)),),
    ),
)

STEPS = (*LOBBY, *GROWN_UPS, *ENTRIES, VOICE, *SIGNS)
