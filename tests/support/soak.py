# Runs on MicroPython: see soaking.py. It plays as the Pico's loop does, on ticks that wrap.

import gc
from time import ticks_add, ticks_diff

from leafring.api.chance import seeded
from leafring.api.seats import EMPTY, HARD_COMPUTER, HELPED, PERSON
from leafring.apps.controls import GAME_TILES
from leafring.board import GO
from leafring.console import Console
from leafring.games import GAME_IDS
from leafring.games.eggs.path import EGG_TILES, nest_at
from leafring.games.eggs.players import steered_nest
from leafring.settings import Settings
from leafring.storage.disk import Flash
from leafring.storage.saves import Progress

STEP_MS = 250


class Soak:
    def __init__(self, ticks):
        settings = Settings()
        settings.pace, settings.sleep_minutes = "quick", 0
        self.console = Console(settings, 1, Progress(Flash()))
        self.console.back.changes_sheets = True
        self.ticks = ticks
        self.wraps = 0
        self.games = 0
        self.step()  # A press before the first frame would not count.

    @property
    def key(self):
        return self.console.said.line._key

    def step(self, button=None, held=False):
        now = ticks_add(self.ticks, STEP_MS)
        self.wraps += now < self.ticks
        mask, elapsed_ms = 0 if button is None else 1 << button, ticks_diff(now, self.ticks)
        if mask and not held:
            self.console_step(0, mask, mask)
        self.console_step(elapsed_ms, 0, mask)
        if mask and not held:
            self.console_step(0, 0, 0)
        self.ticks = now

    def console_step(self, elapsed_ms, pressed, held):
        self.console.step(elapsed_ms, pressed, held)
        if self.console.lull:
            self.console.progress.keep()

    def choose(self, *buttons):
        for button in buttons:
            self.step(button)
            for _ in range(5):
                self.step()

    def play(self, game_id, roles, count):
        """From the lobby, through so many games in a row, and back."""
        while self.console.back.game_id != game_id:
            self.choose(GAME_TILES[GAME_IDS.index(game_id)])
        self.choose(GO)
        self.choose(0)  # Raspberry begins.
        for seat, role in enumerate(roles):
            while self.console.progress.roles["4"][seat] != role:
                taken = self.console.progress.roles["4"][seat] != EMPTY
                self.choose(3 * seat + taken)
        for _ in range(count):
            self.choose(GO)
            while self.key == "help-next":
                self.step()
            self.choose(None)
            match = self.console.progress.match
            deadline = ticks_add(self.ticks, 20_000 * STEP_MS)
            assert match
            while self.console.progress.match:
                assert self.ticks != deadline, self.key
                self.step(
                    self.race_tile(match) if game_id == "hedgehogs" else self.hunt_button(match)
                )
                self.step()
            self.games += 1
            while self.key not in ("won", "computer-won", "help-next"):
                self.step()
            self.choose(None)
        for _ in range(15):
            self.step(GO, held=True)
        self.choose(None)

    def race_tile(self, match):
        race = match.position
        if self.key not in ("find", "try-tile", "try-tiles", "match"):
            return None
        misses = race.turn != 0 or match.moves == 3
        return (race.tiles.index(race.wanted()) + misses) % 12

    def hunt_button(self, match):
        hunt = match.position
        if self.key in ("find-egg", "try-egg", "any-egg"):
            nest = steered_nest(hunt) if nest_at(hunt.space) is None else nest_at(hunt.space)
            cards = hunt.cards(nest)
            return EGG_TILES[hunt.tree[nest].index(cards[0]) if cards else hunt.eggs(nest)[0]]
        return GO if self.key in ("cards", "roll") else None

    def play_25(self):
        """The last game is always the same one, so that like is compared with like."""
        self.reseed(self.games)
        self.play("hedgehogs", [PERSON, HELPED, EMPTY, EMPTY], 20)
        self.play("hedgehogs", [PERSON, PERSON, EMPTY, HARD_COMPUTER], 1)
        self.play("eggs", [HELPED, HELPED, EMPTY, EMPTY], 3)
        self.reseed(1)
        self.console.progress.help.clear()
        self.play("eggs", [HELPED, EMPTY, HARD_COMPUTER, EMPTY], 1)

    def reseed(self, seed):
        self.console.back.chance = seeded(seed)

    def plug_false_pointers(self):
        """MicroPython's collector keeps whatever lies where some constant happens to point.

        With a harmless block in every free place, those that it keeps are these, and not a
        game's garbage that lands there hundreds of games later.
        """
        for number in range(gc.mem_free() // 16):
            self.plug = (number,)

    def report(self):
        print(self.games, self.wraps, gc.mem_alloc())


soak = Soak(ticks_add(0, -3_600_000))
