"""The table build at the choice of game, lit as the firmware itself lights it."""

from functools import cache

from leafring.apps import LOBBY
from leafring.board import BUTTON_COUNT, FIRST_BUTTON_LIGHT, FRAME_MS, GO
from leafring.console import Console
from leafring.settings import Settings
from leafring.storage.saves import Progress
from leafring_host import games
from leafring_host.builds import BOARDS
from leafring_host.drawing import caps, glow, table
from leafring_host.drawing.faceplate import ground_layer, picture_layer, sheet
from leafring_host.drawing.illustration import lit
from leafring_host.drawing.pictures import own_pictures
from leafring_host.drawing.svg import disc, placed

_SHOWN_AT_MS = 1600  # By then GO glows.
_GAMMA = 2.2
# The picture is small, so its lights would be lost among the faceplate's colours.
_DUSK = 0.35

_folder: list[object] = []  # The games and the pictures that were in use for those in the cache.


def lobby_picture(game_id: str) -> str:
    """Every card shows several, so each is drawn once for a maker's folder."""
    if (in_use := [dict(games.added), dict(own_pictures)]) != _folder:
        _folder[:] = in_use
        _drawn.cache_clear()
    return _drawn(game_id)


@cache
def _drawn(game_id: str) -> str:
    plate = games.load(game_id).faceplate(Settings())
    tops = [placed(table.button_centre(button), caps.unlit()) for button in range(BUTTON_COUNT)]
    dusk = disc(table.RADIUS, "#06140f", fill_opacity=_DUSK)
    lights = [
        lit(_lamp(number), colour, share)
        for number, (colour, share) in enumerate(_seen(_frame(game_id)))
    ]
    go = placed(table.button_centre(GO), caps.go_letters())
    return sheet(ground_layer(plate), *tops, picture_layer(plate), dusk, *lights, go)


def _lamp(light: int) -> str:
    key = f"light-{light}"
    if light >= FIRST_BUTTON_LIGHT:
        return placed(table.button_centre(light - FIRST_BUTTON_LIGHT), glow.lit_cap(key))
    return glow.lit_window(key, light)


def _frame(game_id: str) -> bytes:
    settings, progress = Settings(), Progress()
    for key, value in BOARDS["table"].items():
        setattr(settings, key, value)
    progress.game_id = game_id
    console = Console(settings, 0, progress, LOBBY)
    for _ in range(_SHOWN_AT_MS // FRAME_MS):
        console.step(FRAME_MS, 0, 0)
    return bytes(console.pixels)


def _seen(frame: bytes) -> list[tuple[int | None, float]]:
    """Each light's colour, or None where it is off, and its share of the brightest, to the eye."""
    seen: list[tuple[int | None, float]] = []
    for start in range(0, len(frame), 3):
        channels = frame[start : start + 3]
        if peak := max(channels):
            colour = bytes(round(255 * (channel / peak) ** (1 / _GAMMA)) for channel in channels)
            seen.append((int.from_bytes(colour, "big"), (peak / max(frame)) ** (1 / _GAMMA)))
        else:
            seen.append((None, 0))
    return seen
