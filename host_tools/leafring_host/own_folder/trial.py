"""Plays a maker's game on the real console under CPython, as a small child might."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field

from leafring.api.lines import Saying, as_data
from leafring.api.seats import PERSON
from leafring.api.stage import SPEAK, Stage
from leafring.board import BUTTON_COUNT, FRAME_MS, GO
from leafring.console import Console
from leafring.settings import Settings
from leafring.storage import saves
from leafring_host import games, saved
from leafring_host.games import Known
from leafring_host.page.depiction import Depiction
from leafring_host.terminal.progress import counted

_START_MS = 5000
_MASHING_MS = 240_000
_QUICK_MASHING_MS = 30_000
_AFTER_A_CUT_MS = 8000
_MOST_CUTS = 12  # For each set of players.
_MOST_SAVES = 5 * _MASHING_MS // 1000
_SAVES_TOO_OFTEN = (
    "It saves over five times a second, which wears the board's memory out and loses presses. "
    "Call match.save() only after a move."
)


@dataclass
class Outcome:
    fault: str = ""  # A sentence.
    pictures: set[str] = field(default_factory=set)  # All that the screen or the page was to show.
    spoken: dict[str, Saying] = field(default_factory=dict)  # All that the voice was to say, once.


class _FaultError(Exception):
    pass


def darken(console: Console) -> Console:
    """With its LEDs left dark, a console plays far faster."""
    vars(console.lights)["show"] = lambda _elapsed_ms: None
    return console


def trial(game: Known) -> Outcome:
    """With each number of players, kind and option, and a power cut after some of the saves."""
    outcome = Outcome()
    for seed, (roles, option) in enumerate(_line_ups(game)):
        who = f"with {len(roles)} player{'s' * (len(roles) > 1)}"
        try:
            doing = f"It does not start {who}"
            child = _Child(_begun(game, roles, option), seed, outcome)
            child.play(_START_MS, presses=False)
            doing = f"It goes wrong in play {who}"
            child.play(_MASHING_MS)
            if len(child.saved) > _MOST_SAVES:
                outcome.fault = _SAVES_TOO_OFTEN
                break
            doing = "It goes wrong when it resumes from a save, as it does after a power cut"
            for files in child.saved[:: len(child.saved) // _MOST_CUTS + 1]:
                _Child(_resumed(files), seed, Outcome()).play(_AFTER_A_CUT_MS)
        except _FaultError as fault:
            outcome.fault = f"{doing}. {fault}"
            break
    return outcome


def quick_faults() -> list[str]:
    """From half a minute of each added game. One that hangs would freeze a browser's tab."""
    faults = []
    for game in counted("Trying the games", games.added.values()):
        try:
            _Child(_begun(game, *next(_line_ups(game))), 0, Outcome()).play(_QUICK_MASHING_MS)
        except _FaultError as fault:
            faults.append(str(fault))
    return faults


def _line_ups(game: Known) -> Iterator[tuple[list[int], str]]:
    for count in range(game.fewest_players, game.most_players + 1):
        yield [PERSON] * count, ""
    yield from (([role] * game.most_players, "") for role in game.roles[1:])
    yield from (([PERSON] * game.most_players, option) for option in game.game._options[1:])


def _begun(game: Known, roles: list[int], option: str) -> Console:
    progress = saves.Progress(saved.Files())
    progress.options[game.id] = option
    return Console(_lit(), len(roles), progress, ("playing", game.id, [*roles, 0, 0, 0][:4]))


def _resumed(files: saved.Files) -> Console:
    return Console(_lit(), 0, saves.Progress(files))


def _lit() -> Settings:
    """With lights in the buttons, so that the child sees every answer glow."""
    settings = Settings()
    settings.button_lights_pin = 15
    return settings


class _Child:
    def __init__(self, console: Console, seed: int, outcome: Outcome) -> None:
        self._console, self._game_id = darken(console), console.back.game_id
        self._random = random.Random(seed)
        self._outcome = outcome
        self._ms = 0
        self.saved: list[saved.Files] = []
        console.back.depict = self._depict

    def play(self, duration_ms: int, presses: bool = True) -> None:
        """Raises the game's fault, if it has one."""
        end_ms = self._ms + duration_ms
        while self._ms < end_ms:
            self._hold(self._hand() if presses else 0, self._random.choice((60, 60, 150, 400)))
            self._hold(0, self._random.choice((60, 200, 500, 900, 900, 2500)))

    def _depict(self, stage: Stage, *things: object) -> None:
        """Raises in the game's own call, as the page would."""
        depiction = Depiction()
        depiction.take(stage, *things)
        self._outcome.pictures |= depiction.pictures()

    def _hand(self) -> int:
        """Mostly a button that glows, so that the game gets on. Sometimes any, or a whole palm."""
        pick, back = self._random.choice, self._console.back
        levels = (back.glow or back.stage._bands[2])._levels
        glowing = [button for button, level in enumerate(levels) if level]
        buttons = pick([glowing or [GO]] * 6 + [list(range(BUTTON_COUNT))] * 2)
        return 1 << pick(buttons) | pick([0] * 9 + [1 << pick(range(BUTTON_COUNT))])

    def _hold(self, contacts: int, duration_ms: int) -> None:
        console, end_ms, pressed = self._console, self._ms + duration_ms, contacts
        while self._ms < end_ms:
            elapsed_ms = min(console.due_ms, FRAME_MS)
            console.step(elapsed_ms, pressed, contacts)
            self._ms, pressed = self._ms + elapsed_ms, 0
            if not console.calm:
                self._watch()

    def _watch(self) -> None:
        console, progress, outcome = self._console, self._console.progress, self._outcome
        for fault, _ in progress.game_faults.values():
            raise _FaultError(fault)
        for reason in progress.faults.values():
            raise _FaultError(f"Its save cannot be read: {reason}")
        for saying in console.news:
            outcome.pictures.update(saying.pictures)
            if saying.line is SPEAK or any(saying.line._speech.values()):
                outcome.spoken[repr(as_data(saying))] = saying
        if console.lull:
            progress.keep()
            if progress.match and progress.match.moves:
                names = (saves.FILE, saves.match_file(self._game_id))
                self.saved.append(saved.Files({name: progress.read(name) for name in names}))
