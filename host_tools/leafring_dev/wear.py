"""Works out the flash's life from the erases that real saves cause on real littlefs."""

from dataclasses import dataclass
from itertools import cycle, islice

from leafring.api.seats import EASY_COMPUTER, EMPTY, HARD_COMPUTER
from leafring.board import GO
from leafring.settings import Settings
from leafring.storage import saves
from leafring_dev import markdown
from leafring_dev.littlefs_disk import PICO_BLOCKS, LittlefsDisk
from leafring_dev.table import Table
from leafring_host import games
from leafring_host.packing import board_files, storage
from leafring_host.terminal.progress import counted

SECTOR_ERASES = 100_000  # What the Pico's flash chip, the W25Q16JV, is rated for.
GAMES_A_DAY = 10

SHORT_GAMES = [HARD_COMPUTER, HARD_COMPUTER, EMPTY, EMPTY]
# Easy computers remember as little as a small child, and get no hints.
LONG_GAMES = [EASY_COMPUTER, EASY_COMPUTER, EMPTY, EMPTY]
LONGEST_GAMES = [EASY_COMPUTER] * 4

_ROWS = (
    ("Races between two good players", "hedgehogs", SHORT_GAMES),
    ("Races between two who remember little, with no hints", "hedgehogs", LONG_GAMES),
    ("The same between four", "hedgehogs", LONGEST_GAMES),
    ("Their egg hunts", "eggs", LONGEST_GAMES),
    ("Their games of Pairs", "pairs", LONGEST_GAMES),
    ("Laps by one of them", "lap", LONG_GAMES),
)


@dataclass(frozen=True)
class Wear:
    """Each count is for one game."""

    saves: float
    erases: float
    worst_sector: float

    @property
    def years(self) -> float:
        """If the most worn sector went on wearing as fast. In fact littlefs moves on from it."""
        return SECTOR_ERASES / self.worst_sector / GAMES_A_DAY / 365


Save = tuple[str, bytes]  # A file's name, and its new content.


class _Notebook(list[Save]):
    """A disk that starts empty, and keeps every write."""

    def read(self, name: str, limit_bytes: int) -> bytes:  # noqa: ARG002
        return b""

    def write(self, name: str, data: bytes) -> None:
        self.append((name, data))


def saves_of_a_game(game_id: str, roles: list[int], seed: int) -> list[Save]:
    settings, notebook = Settings(), _Notebook()
    settings.sleep_minutes = 0
    table = Table(seed, settings, notebook, lit=False)
    game = games.load(game_id)
    table.console.progress.roles_in(game.game)[:] = [
        role if seat < game.most_players else EMPTY for seat, role in enumerate(roles)
    ]
    table.pick(game_id)
    table.choose(GO, GO)
    while table.console.progress.match:
        table.step(250)
    return notebook


def measure(game_id: str, roles: list[int], count: int) -> Wear:
    """Ten different games over and over, with the board switched off after each.

    Every other game has a match waiting, which leaves less room in their folder's sector.
    """
    disk = LittlefsDisk(block_count=PICO_BLOCKS)
    storage.write_files(disk.volume, board_files.build())
    for other_id in games.GAME_IDS:
        earlier = saves_of_a_game(other_id, SHORT_GAMES, seed=1)
        disk.write(saves.match_file(other_id), max((data for _, data in earlier), key=len))
    disk.blocks.erases.clear()
    played = [saves_of_a_game(game_id, roles, seed) for seed in range(10)]
    written = 0
    for game in islice(cycle(played), count):
        disk.power_cycle()
        for name, data in game:
            disk.write(name, data)
        written += len(game)
    erases = disk.blocks.erases
    return Wear(written / count, erases.total() / count, max(erases.values()) / count)


def main() -> None:
    rows = []
    for title, game_id, roles in counted("Playing", _ROWS):
        wear = measure(game_id, roles, 2000)
        counts = f"{wear.saves:.0f}", f"{wear.erases:.0f}", f"{wear.worst_sector:.2f}"
        rows.append([title, *counts, f"{wear.years:.0f}"])
    heading = ["Games", "Saves", "Erases", "Erases of the most worn sector", "Years"]
    print(markdown.table(heading, rows))
