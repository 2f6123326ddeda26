"""What is played on the emulated boards. The tours know the tiles from the board's save."""

from pathlib import Path

from leafring import settings
from leafring.api.seats import SEATS
from leafring.apps.controls import GAME_TILES, GEAR_TILE, PLUS_TILE
from leafring.board import FRAME_MS, GO, TILE_COUNT
from leafring.games import GAME_IDS
from leafring.games.eggs.path import EGG_TILES, NEST_SPACES, NEST_TILES
from leafring.games.eggs.rules import DIE_FACES
from leafring.games.hedgehogs.rules import LEAF_COUNT
from leafring_dev.benchmark.bench import Bench
from leafring_dev.benchmark.figures import BoardFigures, Press
from leafring_dev.benchmark.presses import own_lights_ms
from leafring_dev.benchmark.sampler import Sampler
from leafring_dev.benchmark.starts import crowded, dealt, started
from leafring_dev.hunt_bot import home_of
from leafring_dev.rig import in_a_copy
from leafring_dev.rig.heap_meter import HEAP_METER
from leafring_dev.table import table_build
from leafring_host import saved
from leafring_host.user_files.settings_text import written_out

_ANY_TILE = 5
_GAME_TILE = dict(zip(GAME_IDS, GAME_TILES, strict=False))
_STOCK_PRESSES = 40
_WHITE = (76, 76, 76)  # As the stock loop scales it.


def stock_loop(image: Path, figures: BoardFigures) -> None:
    """It does not debounce, so its first light is its answer."""
    figures.first_light_ms.append((Bench(image, {}).next_frame().latched_ms, ""))
    board = Bench(image, {"boot.py": HEAP_METER.encode()})
    first, second = board.next_frame(), board.next_frame()
    period_ms = second.latched_ms - first.latched_ms

    def light_ms() -> float:
        pressed_ms = board.now_ms
        board.press(0)
        board.run_until(lambda: board.frames[-1].pixels[0] == _WHITE)
        return board.frames[-1].latched_ms - pressed_ms

    for _ in range(_STOCK_PRESSES):
        ms = in_a_copy(light_ms)
        figures.presses.append(Press("", ms, ms))
        board.run(period_ms / _STOCK_PRESSES)
    Sampler(board, figures).waiting("")
    figures.gaps_ms.append((board.take_longest_gap_ms(), ""))


def a_new_board(image: Path, figures: BoardFigures) -> None:
    """Through the self-test, the menu and the seats, into a race and then a hunt."""
    board = Bench(
        image, {"boot.py": HEAP_METER.encode(), settings.FILE: written_out(settings.Settings())}
    )
    board.press(GO)
    tour = _begun(board, figures)
    board.release(GO)
    _self_test(tour)
    _menu(tour)
    tour.waiting("the race's emblem")
    tour.time_press("choosing the race", GO)
    tour.tap("choosing the race", GO, 900)
    tour.time_press("a seat joins", SEATS[2].tile)
    for tile in (SEATS[2].tile, SEATS[3].tile, SEATS[3].role_tile):
        tour.tap("taking seats", tile, 700)
    tour.waiting("four seats")
    tour.load("starting a race", 2600)
    tour.waiting("a race for four")
    tour.waiting_with_a_screen("a race for four, with an OLED")
    tour.count_cache_misses(_matching_tile(board))
    tour.move("a match", _matching_tile(board), 2200)
    tour.time_press("the race's standing", GO)
    tour.tap("the race's standing", GO, 700)
    tour.waiting("the race's standing")
    tour.watch("the race's standing", 2200)
    tour.move("a miss", (_matching_tile(board) + 1) % TILE_COUNT, 3100)
    tour.waiting("a helped turn of a race")
    tour.leave()
    tour.waiting("the offer to carry on")
    tour.tap("switching games", _GAME_TILE["lap"], 900)
    tour.tap("another sheet's game", _GAME_TILE["eggs"], 900)
    _change_the_sheet(tour, "eggs")
    tour.waiting("the hunt's emblem")
    tour.tap("choosing the hunt", GO, 900)
    tour.load("starting a hunt", 4500)
    tour.waiting("a hunt's roll")
    tour.move("a roll", GO, 5500)


def three_endings(image: Path, figures: BoardFigures) -> None:
    _three_endings(image, figures, settings.Settings(), screen=False)


def three_endings_on_the_table_build(image: Path, figures: BoardFigures) -> None:
    _three_endings(image, figures, table_build(), screen=True)


def touches_on_one_chain(image: Path, figures: BoardFigures) -> None:
    """In a hunt, with the table build's three bands joined as the plug build has them."""
    joined = table_build()
    joined.button_lights_pin = joined.path_lights_pin = joined.ring_pin
    board = Bench(image, saved.written(dealt()) | {settings.FILE: written_out(joined)})
    board.wire(joined)
    started(board).hurry(1000)
    board.run(board.next_frame().started_ms + FRAME_MS - 1.2 - board.now_ms)
    evenly_ms = own_lights_ms(board, _ANY_TILE, [step / 2 for step in range(2 * FRAME_MS)])
    closely_ms = own_lights_ms(board, _ANY_TILE, [step / 25 for step in range(50)])
    figures.strand_ms += [(ms, "a hunt") for ms in evenly_ms]
    figures.strand_worst_ms += [(ms, "a hunt") for ms in evenly_ms + closely_ms]


def _three_endings(
    image: Path, figures: BoardFigures, drowsy: settings.Settings, screen: bool
) -> None:
    """Each game has a match waiting, just before its end. Then the board falls asleep."""
    matches = dealt()
    drowsy.sleep_minutes = 1
    lap, race, hunt = (match.position for match in matches.values())
    lap.steps = lap.flips = lap.positions[0] = LEAF_COUNT - 1
    race.positions = [0, 1, 2, 3]  # One leap takes all the fruit.
    *hunt.hatched[0], last = hunt.hands[0]
    hunt.tree = [[None if egg in hunt.hatched[0] else egg for egg in nest] for nest in hunt.tree]
    nest = home_of(last)
    hunt.positions[0] = NEST_SPACES[nest] - 1
    hunt.roll(DIE_FACES)
    board = crowded(Bench(image, {"boot.py": HEAP_METER.encode()}), matches, drowsy)
    board.wire(drowsy)
    tour = _begun(board, figures)
    board.screen = board.fit_oled() if screen else None

    tour.watch("a resumed hunt", 900)
    tour.stray_as_a_frame_is_sent()
    tour.waiting("a hunt's choice of nests")
    tour.move("stopping at a nest", NEST_TILES[nest], 2400)
    tour.waiting("a hunt's choice of eggs")
    tour.count_cache_misses(EGG_TILES[0])
    tour.move("the winning egg", EGG_TILES[hunt.tree[nest].index(last)], 4400)
    tour.standstill("the hunt's end", 1500)
    tour.watch("the hunt's celebration", 7000)
    tour.waiting("a lap of honour")
    tour.leave()

    _change_the_sheet(tour, "lap")
    tour.waiting("the lobby, with a lap waiting")
    tour.load("carrying on with a lap", 2600)
    tour.waiting("a lap")
    tour.weigh_the_screen("a lap")
    tour.move("the lap's last flip", _matching_tile(board), 900)
    tour.standstill("the lap's end", 1200)
    tour.watch("the lap's celebration", 7000)
    tour.waiting("a lap's stars")
    tour.leave()

    tour.time_press("switching games", _GAME_TILE["hedgehogs"])
    tour.tap("switching games", _GAME_TILE["hedgehogs"], 900)
    tour.waiting("the lobby, with a race waiting")
    tour.time_press("carrying on with a race", GO)
    tour.load("carrying on with a race", 2600)
    tour.waiting("a race's last turn")
    tour.move("the winning leap", _matching_tile(board), 3100)
    tour.standstill("the race's end", 1500)
    tour.watch("the race's celebration", 4500)
    tour.load("a rematch", 1500)
    while not board.frames[-1].dark:
        board.skip(200)
    board.run(5 * FRAME_MS)
    figures.asleep_percent.append((board.busy_percent(10_000), "in a race"))


def _begun(board: Bench, figures: BoardFigures) -> Sampler:
    started(board).take_longest_gap_ms()
    return Sampler(board, figures)


def _matching_tile(board: Bench) -> int:
    match = saved.read(board.files()).match
    assert match
    return int(match.position.tiles.index(match.position.wanted()))


def _self_test(tour: Sampler) -> None:
    """A board that is wired rightly: GO says yes to all, and then come the tiles."""
    tour.watch("the self-test's lights", 3800)
    tour.waiting("the self-test")
    # GO itself, GO for each band's four questions, and the tiles.
    for button in [GO] * (1 + 4 * len(tour.board.chains)) + list(range(TILE_COUNT)):
        tour.tap("the self-test's questions", button, 400)
    tour.standstill("the end of the self-test", 3400)


def _open_the_menu(tour: Sampler) -> None:
    board = tour.board
    for button in (GEAR_TILE, GO):
        board.press(button)
        tour.watch("opening the menu", 200)
    tour.watch("opening the menu", 2400)
    tour.standstill("opening the menu", 1800)
    board.release(GEAR_TILE)
    board.release(GO)
    tour.watch("the menu", 700)


def _menu(tour: Sampler) -> None:
    _open_the_menu(tour)
    tour.waiting("the menu")
    tour.time_press("changing a setting", PLUS_TILE)
    tour.board.tap(PLUS_TILE)
    tour.standstill("storing the settings", 700)
    tour.tap("the menu's next entry", GEAR_TILE, 700)
    tour.load("closing the menu", 900)


def _change_the_sheet(tour: Sampler, game_id: str) -> None:
    _open_the_menu(tour)
    tour.board.tap(_GAME_TILE[game_id])
    tour.standstill("storing the sheet", 700)
    tour.load("closing the menu", 1200)
