"""Plays the emulated board as a person does: by looking at the ring and pressing buttons."""

from collections import Counter

from leafring.apps.controls import GEAR_TILE, tile_of
from leafring.apps.menu import ENTRIES, MATCH
from leafring.board import FRAME_MS, GO, LED_COUNT, TILE_COUNT
from leafring.games import GAME_IDS
from leafring.settings import Settings
from leafring.storage import settings_file
from leafring_dev.rig import Rig
from leafring_host.user_files.settings_text import with_build

RASPBERRY, BLUEBERRY = 0, 1
TABLE_BUILD = with_build(b"", "table", "Pico")
# The two leaves of each picture.
TWINS = [
    {leaf for leaf, shown in enumerate(Settings().leaf_order) if shown == picture}
    for picture in range(TILE_COUNT)
]
_REVEAL_OVER_MS = 1800


def wired(board, text):
    """With its parts where this settings file has them."""
    board.wire(settings_file.read(text)[0])
    return board


def into_lobby(board, limit_ms=5000):
    """Waits for more than the even glow of the start."""
    board.run_until(lambda: board.frames and len(set(board.frames[-1].pixels)) > 1, limit_ms, 2)
    return board


def choose(board, *buttons):
    for button in buttons:
        board.tap(button)
        for _ in range(4):
            board.next_frame(limit_ms=5000)  # A plain copy may compile an app meanwhile.
            board.skip(200)


def open_menu(board):
    for button in (GEAR_TILE, GO):
        board.press(button)
        board.run(100)
    for _ in range(18):
        board.skip(200)
        board.next_frame(limit_ms=5000)
    for button in (GEAR_TILE, GO):
        board.release(button)
    board.run(100)
    board.skip(600)


def go_to_entry(board, entry):
    """From the first, with the race on offer and no match waiting."""
    offered = [each for each in ENTRIES if each != MATCH]
    choose(board, *[GEAR_TILE] * offered.index(entry))


def change_sheet(board, game_id):
    """In the lobby, puts a built-in game on offer, whichever sheet it needs."""
    open_menu(board)
    choose(board, tile_of(GAME_IDS.index(game_id)), GO)


def into_race(board):
    """From the lobby to the first move of a race for raspberry and blueberry."""
    choose(board, GO, GO)
    await_turn(board)
    return board


def racing(image):
    return into_race(into_lobby(Rig(image)))


def await_picture(board, oled, expected):
    """Long enough for a screen that has lost its power to be found, and set up again."""
    for _ in range(15):
        taken = oled.bytes_taken
        board.skip(200)
        board.run(2 * FRAME_MS)
        while taken != oled.bytes_taken:
            taken = oled.bytes_taken
            board.run(FRAME_MS)
        if oled.picture == expected:
            return
    raise AssertionError("The screen is dark" if oled.picture is None else "The picture is wrong")


def target(frame):
    """The one white LED, if there is just one."""
    white = [led for led, (r, g, b) in enumerate(frame.pixels) if r == g == b > 0]
    return white[0] if len(white) == 1 else None


def celebrated(frame):
    """Whose colour fills the ring, if anybody's does."""
    (red, green, blue), count = Counter(frame.pixels).most_common(1)[0]
    if count < LED_COUNT * 2 // 3 or max(red, blue) <= green:
        return None
    return RASPBERRY if red > blue else BLUEBERRY


def await_turn(board):
    """The next frame that asks for a flip or celebrates a win."""
    for _ in range(50):
        frame = board.next_frame(limit_ms=5000)
        if target(frame) is not None or celebrated(frame) is not None:
            return frame
        board.skip(200)
    raise AssertionError(f"The ring never asked for a move: {frame.pixels}")


def flip(board, tile):
    """The two leaves that light up. Returns once the ring has moved on."""
    board.tap(tile)
    leaves = board.next_frame().brightest(2)
    assert leaves in TWINS
    board.skip(_REVEAL_OVER_MS)
    await_turn(board)
    return leaves


def play_to_a_win(board):
    """Plays both seats with a perfect memory. Returns who moved last, and each tile's leaves."""
    known = {}
    mover = RASPBERRY
    for _ in range(60):
        frame = await_turn(board)
        if celebrated(frame) is not None:
            return mover, known
        leaf = target(frame)
        matching = [tile for tile, leaves in known.items() if leaf in leaves]
        tile = (matching or [tile for tile in range(TILE_COUNT) if tile not in known])[0]
        leaves = flip(board, tile)
        assert known.setdefault(tile, leaves) == leaves, "a tile changed its picture"
        if leaf not in leaves:
            mover = BLUEBERRY if mover == RASPBERRY else RASPBERRY
    raise AssertionError("Nobody won")
