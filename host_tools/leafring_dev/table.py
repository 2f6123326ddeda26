"""The console on a made-up clock, for tests and tools to play on."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, cast

from leafring.api.lines import Saying, as_data
from leafring.apps import PLAY, catalogue
from leafring.apps.controls import GEAR_TILE, games_on, in_order, tile_of
from leafring.apps.menu import ENTRIES
from leafring.board import FIRST_BUTTON_LIGHT, FIRST_PATH_LIGHT, FRAME_MS, GO, LED_COUNT
from leafring.console import Console
from leafring.console.buttons import CERTAIN_MS
from leafring.games import GAME_IDS
from leafring.settings import Settings
from leafring.storage import crash_log, settings_file
from leafring.storage.saves import Progress
from leafring_dev.listener import Listener, Said, is_cued
from leafring_host.builds import BOARDS
from leafring_host.own_folder.trial import darken

if TYPE_CHECKING:
    from leafring.storage.disk import Disk

TAP_MS = 60

Pixel = tuple[int, int, int]


@dataclass(slots=True)
class Moment(Listener):
    """One step: what went in, and what came out."""

    ms: int
    step: tuple[int, int, int]
    pixels: bytes
    tone_hz: int
    saying: Saying

    @property
    def said(self) -> Said:
        return cast(Said, as_data(self.saying))

    def says(self, *cues: str) -> bool:
        return _is_cued(self.saying, cues)

    @property
    def leds(self) -> list[Pixel]:
        """The ring's."""
        return _lights(self.pixels[: 3 * LED_COUNT])

    @property
    def path(self) -> list[Pixel]:
        return _lights(self.pixels[3 * FIRST_PATH_LIGHT : 3 * FIRST_BUTTON_LIGHT])

    @property
    def buttons(self) -> list[Pixel]:
        return _lights(self.pixels[3 * FIRST_BUTTON_LIGHT :])


def _lights(pixels: bytes) -> list[Pixel]:
    return list(zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True))


@lru_cache(maxsize=64)  # One saying lasts for many frames, and a wait asks about it in each.
def _is_cued(saying: Saying, cues: tuple[str, ...]) -> bool:
    return is_cued(as_data(saying), *cues)


def table_build() -> Settings:
    """The settings of a board with all three bands of light."""
    settings = Settings()
    vars(settings).update(BOARDS["table"])
    return settings


class Table(Listener):
    """A board that has just been switched on. `film` keeps every step."""

    def __init__(
        self,
        seed: int = 1,
        settings: Settings | None = None,
        disk: "Disk | None" = None,
        start: tuple[object, ...] = PLAY,
        held: int = 0,
        lit: bool = True,
        strict: bool = True,
    ) -> None:
        """One that is not `lit` leaves its LEDs dark, and plays far faster.

        A `strict` one raises the fault of a built-in game, which a board only tells of.
        """
        self.seed, self._strict = seed, strict
        settings = settings or (Settings() if disk is None else settings_file.load(disk))
        self.console = Console(settings, seed, Progress(disk), start)
        if not lit:
            darken(self.console)
        self.film: list[Moment] = []
        self.match = self.console.progress.match  # The latest, even when it is over.
        self.ms = 0
        self.held = held
        self.step(0)

    @property
    def now(self) -> Moment:
        return self.film[-1]

    @property
    def said(self) -> Said:
        return self.now.said

    def says(self, *cues: str) -> bool:
        return self.now.says(*cues)

    def has_said(self, *cues: str) -> bool:
        """At any time since it was switched on."""
        return any(_is_cued(saying, cues) for saying in {each.saying for each in self.film})

    def step(self, elapsed_ms: int, pressed: int = 0) -> None:
        console, step = self.console, (elapsed_ms, pressed, self.held)
        console.step(*step)
        if console.lull:
            console.progress.keep()
        faults = console.progress.game_faults
        if faults and self._strict and not faults.keys().isdisjoint(GAME_IDS):
            log = console.progress.read(crash_log.FILE).decode()
            raise RuntimeError(log or faults)
        self.ms += elapsed_ms
        self.match = console.progress.match or self.match
        self.film.append(
            Moment(self.ms, step, bytes(console.pixels), console.tone_hz, console.said)
        )

    def wait(self, ms: int) -> list[Moment]:
        """Lets time pass, and returns the frames of that time."""
        first, end = len(self.film), self.ms + ms
        while self.ms < end:
            self.step(min(self.console.due_ms, FRAME_MS, end - self.ms))
        return self.film[first:]

    def wait_until(self, done: Callable[[], object], limit_ms: int = 60_000) -> None:
        end = self.ms + limit_ms
        while not done():
            if self.ms >= end:
                raise TimeoutError(f"Still waiting after {limit_ms} ms, at: {self.said}")
            self.step(min(self.console.due_ms, FRAME_MS))

    def wait_for(self, *cues: str) -> None:
        self.wait_until(lambda: self.says(*cues))

    def press(self, *buttons: int) -> None:
        """Closes clean contacts, and waits until the console is certain of them."""
        pressed = sum(1 << button for button in buttons)
        self.held |= pressed
        self.step(0, pressed)
        self.wait(CERTAIN_MS)

    def release(self, *buttons: int) -> None:
        self.held &= ~sum(1 << button for button in buttons)

    def tap(self, button: int, hold_ms: int = TAP_MS) -> None:
        self.press(button)
        self.wait(hold_ms - CERTAIN_MS)
        self.release(button)

    def choose(self, *buttons: int) -> None:
        """Taps at the easy pace of somebody in the lobby."""
        for button in buttons:
            self.tap(button)
            self.wait(1000 - TAP_MS)

    def pick(self, game_id: str) -> None:
        """In the lobby, puts a game on offer. One that needs another sheet takes the menu."""
        back, ids = self.console.back, in_order(catalogue.offered(self.console.progress))
        assert game_id in ids, f"The lobby has no {game_id}."
        tile = tile_of(ids.index(game_id))

        def press_its_tile() -> None:
            for _ in games_on(tile, ids, game_id):
                if back.game_id != game_id:
                    self.choose(tile)

        assert back.game_id == game_id or back.place == "games", self.said
        press_its_tile()
        if back.game_id != game_id:
            assert back.place == "games", self.said
            self.open_menu()
            press_its_tile()
            self.choose(GO)

    def open_menu(self) -> None:
        self.press(GEAR_TILE)
        self.tap(GO, hold_ms=3200)
        self.release(GEAR_TILE)
        self.wait(600)

    def turn(self, entry: str, *tiles: int) -> None:
        """In the menu, goes to an entry, and presses minus or plus there."""
        for _ in ENTRIES:
            if not self.says(f"entry {entry}"):
                self.choose(GEAR_TILE)
        assert self.says(f"entry {entry}"), f"The menu has no {entry}."
        self.choose(*tiles)

    def leave(self) -> None:
        self.tap(GO, hold_ms=3100)
        self.wait(1000)
