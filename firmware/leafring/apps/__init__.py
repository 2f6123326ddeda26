"""Runs one app at a time: the lobby, a game, its celebration, the menu or the self-test.

An app is a module here with a script `run(back, progress, ...)`. It loads what it needs, yields
once, and at its end returns the name of the next app with that one's arguments. All that it has
imported is then forgotten.
"""

from leafring import loader
from leafring.api.backstage import Backstage
from leafring.compat import Any, App
from leafring.storage.saves import Progress

# How to start.
PLAY = ()  # In the unfinished game, or else in the lobby.
LOBBY = ("lobby", "", True)  # In the lobby, which offers the unfinished game.
SELF_TEST = ("self_test",)

HANG_MS = 4000  # Far longer than any frame or import, and half of the Pico's watchdog.


class Guard:
    """Times a game's code, for a shell that can raise KeyboardInterrupt in code that hangs."""

    def __init__(self) -> None:
        self.count = 0  # Odd while a game's code runs.
        self.rang = False
        self._seen = self._ms = 0

    def __enter__(self) -> None:
        self.count += 1

    def __exit__(self, _kind: object, _error: object, _traceback: object) -> None:
        self.count += 1

    def look(self, elapsed_ms: int) -> bool:
        """The shell calls this from a timer. True where it is to interrupt."""
        self._ms = self._ms + elapsed_ms if self.count == self._seen else 0
        self._seen = self.count
        hangs = self.count % 2 == 1 and self._ms >= HANG_MS
        self.rang |= hangs
        return hangs

    def is_fault(self, error: BaseException) -> bool:
        """Whatever a game raises is, but for somebody's own Ctrl-C."""
        rang, self.rang = self.rang, False
        return rang or not isinstance(error, (KeyboardInterrupt, GeneratorExit))


guard = Guard()


def opening(progress: Progress) -> tuple[Any, ...]:
    """The app that a board goes to by itself."""
    if progress.has_match(progress.game_id):
        return "playing", progress.game_id, None, True
    return LOBBY


class Apps:
    def __init__(self, back: Backstage, progress: Progress, start: tuple[Any, ...]) -> None:
        self._back, self._progress = back, progress
        self._next = start or opening(progress)
        self._script: App | None = None
        self._loan: loader.Loan | None = None

    def step(self) -> int:
        """Returns for how long the app may rest."""
        follows_another = self._loan and not self._script
        try:
            return next(self._script or self._next_script()) or 0
        except StopIteration as end:
            self._script, self._next = None, end.value
            return 0
        finally:
            if follows_another:  # Or what loading has left would be collected under a press.
                loader.tidy()

    def close(self) -> None:
        self._progress.put_match_by()
        if self._loan:
            self._loan.end()
            loader.tidy()

    def _next_script(self) -> App:
        self.close()
        self._loan, (name, *arguments), self._next = loader.Loan(), self._next, ()
        app = loader.bring("leafring.apps." + name)
        script: App = app.run(self._back, self._progress, *arguments)
        self._script = script
        return script
