"""Choosing a game and who plays it. No way through here loses a match or changes a setting."""

from leafring import games
from leafring.api import GO, NO, TICK, WHITE, YES, Line, Script, Stage
from leafring.api.backstage import SETTLE_MS, Backstage
from leafring.api.stage import glow
from leafring.api.tunes import LEAVE
from leafring.apps import catalogue, signs
from leafring.apps.controls import GEAR_TILE, games_on, in_order, tile_of
from leafring.apps.seating import Seating
from leafring.compat import App, const
from leafring.storage.save_format import LATER
from leafring.storage.saves import UNPLAYABLE, Progress

# fmt: off
_OFFER = ("game", "its picture")
_USUAL = ("the lobby's usual caption", "the file and the line with the reason in English")
GAME = Line(
    "Press GO to play {0}", "{0}", 1, key="game", fields=_OFFER,
    spoken="{0}. Press the middle button.", again="Press the middle button.",
)
WAITING = Line(
    "Press GO to carry on with {0}", "GO: carry on", 1, key="waiting", fields=_OFFER,
    spoken="{0}. Press the middle button. We'll carry on!",
    again="Press the middle button. We'll carry on!",
)
OTHER_SHEET = Line(
    "{0} needs its own sheet. A grown-up holds the gear and GO, and then picks it",
    "Ask a grown-up", 1, key="other-sheet", fields=_OFFER, spoken="{0}. Ask a grown-up.",
)
HOLD_GO = Line(
    "For the grown-ups' menu, keep holding the gear and hold GO too", "Hold gear and GO",
    key="hold-go",
)
DAMAGED = Line(
    "A save was damaged. The board keeps a copy, and plays on. {0}", key="damaged", fields=_USUAL,
)
LATER_SAVE = Line(
    "A save is from a later leafring. Update before you play. {0}", key="later-save", fields=_USUAL,
)
FAULTY = Line("A game has a mistake. {1}. {0}", key="faulty", fields=_USUAL)
# fmt: on

# The menu takes the gear and GO, nothing else, and no other press for three seconds.
_CHORD = 1 << GEAR_TILE | 1 << GO
_CHORD_MS = const(3000)
_STUCK_MS = const(6000)  # A button that is still down after so much quiet spoils no chord.
_NOTICE_MS = const(6000)
_HOP_MS = const(250)
_HELLO = ((523, 100), (659, 100), (784, 100), (1047, 220))


def run(back: Backstage, progress: Progress, game_id: str, greets: bool | None) -> App:
    """It `greets` after power-on, and plays no tune for None."""
    lobby = Lobby(back, progress, game_id or progress.game_id)
    yield None  # Or the time that loading took would be cut from the tune.
    if progress.is_unstored():
        back.begin_lull()
    while back.lull_ms > 0:  # Nothing glows until a press would count.
        yield None
    if greets is not None:
        back.play(_HELLO if greets else LEAVE)
    return (yield from lobby.choose())


class Lobby:
    def __init__(self, back: Backstage, progress: Progress, game_id: str) -> None:
        self._back, self._progress = back, progress
        self._games = catalogue.offered(progress)
        self._ids = in_order(self._games)
        progress.forget_all_but(self._ids)
        self._waiting = [game_id for game_id in self._ids if progress.has_match(game_id)]
        back.game_id, back.place = game_id if game_id in self._ids else games.GAME_IDS[0], "games"
        progress.sheet = self._games[back.game_id]._sheet or progress.sheet
        self._stuck = 0

    def choose(self) -> App:
        back, progress = self._back, self._progress
        self._stage = stage = Stage(back)
        self._show(back.game_id, settles=back.game_id in self._waiting)
        while True:
            press = stage.pressed()
            if press == GEAR_TILE or self._held() == _CHORD:
                if (yield from self._hold_for_the_menu()):
                    back.place = "settings"
                    return "menu", self._games
            elif press == GO and stage.ms >= self._opens_ms:
                stage.sound(YES)
                if back.game_id in self._waiting:
                    stage.clear()
                    return "playing", back.game_id, None
                yield None  # The press is answered first.
                game = self._games[back.game_id]
                if (yield from Seating(back, progress, game).choose()):
                    return "playing", back.game_id, progress.roles_in(game)
                self._show(back.game_id, settles=False)
            elif press is not None and press != GO:
                yield from self._pick(games_on(press, self._ids, back.game_id))
            yield self._paint()

    def _fits(self, game_id: str) -> bool:
        sheet = self._games[game_id]._sheet
        return self._back.changes_sheets or sheet in ("", self._progress.sheet)

    def _pick(self, on_tile: list[str]) -> Script[None]:
        """The game that is on offer already is only named again."""
        back, stage = self._back, self._stage
        fitting = [game_id for game_id in on_tile if self._fits(game_id)]
        stage.sound(TICK if fitting else NO)
        yield None  # The press is answered first,
        yield None  # and a collection may follow it.
        if fitting:
            self._show(fitting[0], settles=fitting[0] != back.game_id)
        elif on_tile:
            game, self._notice_ms = self._games[on_tile[0]], stage.ms + _NOTICE_MS
            stage.say(OTHER_SHEET, game._title, game._mascot)

    def _show(self, game_id: str, settles: bool) -> None:
        back, stage, game = self._back, self._stage, self._games[game_id]
        back.stage, back.game_id, back.place = stage, game_id, "games"
        self._opens_ms = stage.ms + max(SETTLE_MS if settles else 0, back.lull_ms)
        stage.say(WAITING if game_id in self._waiting else GAME, game._title, game._mascot)
        self._tell_of_faults()
        self._offer, self._notice_ms = (back.said, back.screen), 0
        stage.clear()
        for each in self._ids + [game_id]:  # It outshines any other that shares its tile.
            if self._fits(each):
                colour = signs.AMBER if each in self._waiting else WHITE
                glow(stage.buttons, tile_of(self._ids.index(each)), colour, each == game_id)
        stage.ring.fill(game._colour, 10)
        self._ground, self._painted, self._colour = stage.ring.copy(), -1, game._colour

    def _tell_of_faults(self) -> None:
        """Of each once."""
        back, progress = self._back, self._progress
        unread = {name: why for name, why in progress.faults.items() if why != UNPLAYABLE}
        if not progress.told.issuperset(unread):
            progress.told.update(unread)
            self._stage.say(LATER_SAVE if LATER in unread.values() else DAMAGED, back.said)
        for fault in progress.game_faults.values():
            if fault not in progress.told:
                progress.told.add(fault)
                self._stage.say(FAULTY, back.said, fault[0][:500])

    def _paint(self) -> int:
        """Three lights of the game's colour go round. Returns the time until they next move."""
        stage = self._stage
        ms, self._back.listening = stage.ms, True
        if 0 < self._notice_ms < ms:
            (self._back.said, self._back.screen), self._notice_ms = self._offer, 0
        if ms // _HOP_MS != self._painted:
            self._painted = ms // _HOP_MS
            stage.ring.show(self._ground)
            for led in (0, 8, 16):
                stage.ring.comet(led + self._painted, 1, self._colour)
        if ms < self._opens_ms:
            return 0
        glow(stage.buttons, GO, WHITE)
        return _HOP_MS - ms % _HOP_MS

    def _held(self) -> int:
        down = self._back.down
        self._stuck = down if self._back.quiet_ms > _STUCK_MS else self._stuck & down
        return down ^ self._stuck

    def _hold_for_the_menu(self) -> Script[bool]:
        """While the gear is held, it calls for GO."""
        back = self._back
        back.play(TICK)
        yield None
        stage = Stage(back)
        stage.say(HOLD_GO)
        while (held := self._held()) >> GEAR_TILE & 1 and not held & ~_CHORD:
            stage.clear()
            if held == _CHORD:
                if (held_ms := min(back.quiet_ms, stage.ms)) >= _CHORD_MS:
                    return True
                signs.paint_gauge(stage, held_ms, 0, _CHORD_MS)
            glow(stage.buttons, GEAR_TILE, WHITE)
            glow(stage.buttons, GO, WHITE)
            yield None
        back.stage, (back.said, back.screen) = self._stage, self._offer
        return False
