"""The grown-ups' menu: the gear picks an entry, minus and plus change it, and GO closes it."""

import os

from leafring import settings, words
from leafring.api import GO, HAPPY, NO, RAINBOW, TICK, WHITE, YES, Game, Line, Script, Stage
from leafring.api.backstage import Backstage
from leafring.api.stage import glow
from leafring.api.tunes import LEAVE
from leafring.apps.controls import GEAR_TILE, MINUS_TILE, PLUS_TILE, games_on, in_order, tile_of
from leafring.compat import App, const
from leafring.storage import settings_file
from leafring.storage.saves import Progress

RULES, MATCH, SLEEP = "rules", "old game", "sleep"
ENTRIES = ("volume", RULES, MATCH, "brightness", "pace", "voice", SLEEP, "language")
_KEEP, _GIVE_UP, _NEVER = "keep", "give up", "never"
_VOICES = ("off", "brief", "full")

# fmt: off
_GAME = ("game", "its picture")
ENTRY = Line(
    "{0}: {1}. Minus and plus change it, and the gear goes on. GO when done", key="entry",
    fields=(ENTRIES, settings.PACES + _VOICES + (_KEEP, _GIVE_UP, _NEVER)),
)
SHOWN = Line("", "{0}", 1, key="entry-shown", fields=(ENTRIES, "its value"))
LEVEL = Line(key="level", fields=(ENTRIES, "its value", (1, 2, 3, 4, 5, 6)), spoken="{0}, {2}.")
RULE = Line(key="rule", fields=((RULES,), "house rule"), spoken="{0}, {1}.")
FATE = Line(key="fate", fields=((MATCH,), (_KEEP, _GIVE_UP)), spoken="{0}, {1}.")
PICKED = Line(
    "{0}. The gear goes on to its rules. GO when done", "{0}", 1, key="picked", fields=_GAME,
    spoken="{0}.",
)
NEW_SHEET = Line(
    "Put the sheet for {0} on the board, and then press GO", "Change the sheet", 1,
    key="new-sheet", fields=_GAME, spoken="{0}. Change the sheet.",
)
CLOSED = Line("The menu has closed. Press GO", "Press GO", key="menu-closed")
# fmt: on

_OPEN_MS = const(45_000)  # With no press. Less than any sleep takes.
_FIRST_DOT = const(16)  # The entries' dots run from left to right along the bottom of the ring.


def run(back: Backstage, progress: Progress, games: dict[str, Game]) -> App:
    menu = Menu(back, progress, games)
    yield None
    yield from menu.adjust()
    return "lobby", back.game_id, None


def _languages() -> set[str]:
    codes = {"en"}
    for folder in words.FOLDERS:
        try:
            codes.update([name[:-3] for name in os.listdir("/" + folder) if name[-3:] == ".po"])
        except OSError:
            pass
    return codes


class Menu:
    def __init__(self, back: Backstage, progress: Progress, games: dict[str, Game]) -> None:
        self._back, self._progress, self._games = back, progress, games
        self._ids, self._entry = in_order(games), ENTRIES[0]
        minutes = sorted({5, 10, 30, 60, back.settings.sleep_minutes} - {0})
        self._choices: dict[str, list[object]] = {
            "volume": list(range(settings.LOUDEST + 1)),
            "brightness": list(range(1, settings.BRIGHTEST + 1)),
            "pace": list(settings.PACES),
            "voice": list(_VOICES),
            SLEEP: list(minutes) + [_NEVER],
            "language": list(sorted(_languages() | {back.settings.language})),  # noqa: C413
        }
        self._take_game(back.game_id)

    def adjust(self) -> Script[None]:
        """Each change is stored at once. Only giving a match up waits for GO."""
        back, progress = self._back, self._progress
        self._stage = stage = Stage(back)
        stage.sound(HAPPY)
        self._say()
        yield None
        self._paint()
        is_open = True
        while (press := stage.pressed()) != GO:
            if is_open and min(stage.ms, back.quiet_ms) >= _OPEN_MS:
                is_open, self._match = False, _KEEP  # The next presses may still be meant for it.
                stage.say(CLOSED)
                stage.sound(LEAVE)
                stage.ring.fill(WHITE, 10)
                stage.buttons.clear()
                glow(stage.buttons, GO, WHITE)
            elif press is not None and is_open and (yield from self._answer(press)):
                yield None
                self._paint()
            elif press is not None:
                stage.sound(NO)
            yield 1000
        stage.sound(YES)
        stage.clear()
        if self._match == _GIVE_UP:
            progress.end_match(back.game_id)

    def _take_game(self, game_id: str) -> None:
        self._back.game_id, self._match = game_id, _KEEP
        self._choices[RULES] = list(self._games[game_id]._options)
        self._choices[MATCH] = [_KEEP, _GIVE_UP] if self._progress.has_match(game_id) else []

    def _offered(self) -> list[str]:
        return [entry for entry in ENTRIES if self._choices[entry][1:]]

    def _value(self) -> object:
        back, entry = self._back, self._entry
        if entry == RULES:
            return self._games[back.game_id]._rules(self._progress.options.get(back.game_id))
        if entry == SLEEP:
            return back.settings.sleep_minutes or _NEVER
        return self._match if entry == MATCH else getattr(back.settings, entry)

    def _answer(self, tile: int) -> Script[bool]:
        """False for a tile that does nothing. The sound comes first, in a step of its own."""
        choices, found = self._choices[self._entry], games_on(tile, self._ids, self._back.game_id)
        step = choices.index(self._value()) + (1 if tile == PLUS_TILE else -1)
        turns = tile in (MINUS_TILE, PLUS_TILE) and 0 <= step < len(choices)
        if not (turns or found or tile == GEAR_TILE):
            return False
        self._stage.sound(YES if turns else TICK)
        yield None
        if found:
            self._pick(found[0])
            return True
        if turns:
            self._store(choices[step])
            yield None
        else:
            offered = self._offered()
            self._entry = offered[(offered.index(self._entry) + 1) % len(offered)]
        self._say()
        return True

    def _pick(self, game_id: str) -> None:
        """From now on the board takes it that this game's sheet is on."""
        back, progress, game = self._back, self._progress, self._games[game_id]
        sheet = game._sheet or progress.sheet
        stays = back.changes_sheets or sheet == progress.sheet
        self._stage.say(PICKED if stays else NEW_SHEET, game._title, game._mascot)
        progress.game_id, progress.sheet, self._entry = game_id, sheet, ENTRIES[0]
        self._take_game(game_id)
        back.begin_lull()

    def _store(self, value: object) -> None:
        back, progress, key = self._back, self._progress, self._entry
        back.begin_lull()
        if key == MATCH:
            self._match = str(value)
        elif key == RULES:
            progress.options[back.game_id] = str(value)
        else:
            key, value = "sleep_minutes" if key == SLEEP else key, 0 if value == _NEVER else value
            setattr(back.settings, key, value)
            settings_file.put(progress, key, value)

    def _say(self) -> None:
        stage, entry, value = self._stage, self._entry, self._value()
        stage.say(ENTRY, entry, value)
        stage.say(SHOWN, entry, value)
        lights = self._choices[entry].index(value) + (entry != ENTRIES[0])  # Silence has none.
        stage.say({RULES: RULE, MATCH: FATE}.get(entry, LEVEL), entry, value, lights)

    def _paint(self) -> None:
        """A dot for each entry, and at the top a row in the same colour with the entry's level."""
        stage, choices = self._stage, self._choices[self._entry]
        step, colour = choices.index(self._value()), RAINBOW[ENTRIES.index(self._entry)]
        stage.clear()
        for entry in self._offered():
            place, is_it = ENTRIES.index(entry), entry == self._entry
            stage.ring.set(_FIRST_DOT - place, RAINBOW[place], 100 if is_it else 20, is_it)
        for place in range(choices[0] == 0, len(choices)):
            stage.ring.set(place - len(choices) // 2, colour, 62 if place <= step else 10)
        glow(stage.buttons, GO, WHITE)
        if stage.buttons.fitted:  # On the ring they would hide the rest.
            glow(stage.buttons, GEAR_TILE, WHITE)
            for tile, end in ((MINUS_TILE, 0), (PLUS_TILE, len(choices) - 1)):
                stage.buttons.set(tile, colour, 100 * (step != end), pulse=True)
            for place in range(len(self._ids)):
                glow(stage.buttons, tile_of(place), WHITE, best=False)
