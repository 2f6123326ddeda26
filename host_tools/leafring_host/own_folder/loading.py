"""Loads a maker's games under CPython, where they can hang as well as on the board."""

import _thread
import importlib
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from leafring import games as firmware_games
from leafring.apps import catalogue, guard
from leafring.loader import MAKERS_PACKAGE
from leafring.storage.saves import Progress
from leafring_host import games
from leafring_host.own_folder import holds_python

_LOOK_EVERY_MS = 100


@contextmanager
def loaded(folder: Path) -> Iterator[dict[str, str]]:
    """Meanwhile the games in this folder are among leafring's. Gives the faults of the others."""
    writes_no_cache, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    importlib.invalidate_caches()
    _forget_their_code()
    usual_folder, firmware_games.folder = firmware_games.folder, str(folder.absolute())
    try:
        with _hang_alarm():
            progress = Progress()
            games.added.clear()
            games.added |= {each: games.own(each) for each in sorted(catalogue.own_facts(progress))}
            faults = progress.game_faults
            yield {name: faults[name][0] for name in faults if holds_python(folder / name)}
    finally:
        games.added.clear()
        _forget_their_code()
        firmware_games.folder, sys.dont_write_bytecode = usual_folder, writes_no_cache


def _forget_their_code() -> None:
    """A console that is dropped in mid-game leaves that game imported, and an edit unseen."""
    for name in [name for name in sys.modules if name.startswith(MAKERS_PACKAGE)]:
        del sys.modules[name]


@contextmanager
def _hang_alarm() -> Iterator[None]:
    """Interrupts a game that never yields, as the board's timer does. One watcher is enough."""
    closed = threading.Event()

    def watch() -> None:
        while not closed.wait(_LOOK_EVERY_MS / 1000):
            if not guard.rang and guard.look(_LOOK_EVERY_MS):
                _thread.interrupt_main()

    # It rings by a Ctrl-C, which a command that a script starts in the background ignores.
    usual_handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    watcher = threading.Thread(target=watch, daemon=True)
    if not any(thread.name == "hang alarm" for thread in threading.enumerate()):
        watcher.name = "hang alarm"
        watcher.start()
    try:
        yield
    finally:
        closed.set()
        if watcher.is_alive():
            watcher.join()
        signal.signal(signal.SIGINT, usual_handler)
