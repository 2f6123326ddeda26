"""Measures the real image beside the usual tutorial loop. docs/speed.md has the method."""

import tempfile
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path

from leafring.words import VOICE_FILE
from leafring_dev.benchmark import computer, heap, lobby, report, starts, tours
from leafring_dev.benchmark.figures import BoardFigures, Reading
from leafring_dev.rig import CAN_COPY
from leafring_host import firmware, voices
from leafring_host.errors import UserError
from leafring_host.packing import board_files, image, runtime, uf2

MeasuredTour = Callable[[Path, BoardFigures], None]

PICO_W_RUNTIME = "RPI_PICO_W-20240602-v1.23.0.uf2"

_STOCK_LOOP = Path(__file__).with_name("stock_loop.py")
# The longest first.
_TOURS = (
    tours.a_new_board,
    tours.three_endings,
    heap.of_the_ring,
    starts.hunt_after_an_update,
    starts.hunt,
)
_TABLE_TOURS = (
    tours.three_endings_on_the_table_build,
    heap.of_the_table_build,
    starts.hunt_on_the_table_build,
    tours.touches_on_one_chain,
)


def main() -> None:
    if not CAN_COPY:
        raise UserError("The benchmark copies its own process, which Windows cannot. Use WSL.")
    micropython = runtime.find()
    print("Playing on the emulated chip, which takes some minutes.\n", flush=True)
    # Emulated time does not depend on the computer's, so the tours may share its processors.
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor() as pool:

        def begun(
            name: str, files: Mapping[str, bytes], *on_it: MeasuredTour
        ) -> list[Future[BoardFigures]]:
            path = Path(folder, f"{name}.uf2")
            path.write_bytes(image.build(micropython, files))
            return [pool.submit(_measured, tour, path) for tour in on_it]

        files = board_files.build()
        boards = (
            begun("table", files | _voice(), *_TABLE_TOURS),
            begun("leafring", files, *_TOURS),
            begun("stock", {firmware.MAIN: _STOCK_LOOP.read_bytes()}, tours.stock_loop),
        )
        waits = [pool.submit(lobby.waits_ms, Path(folder, "table.uf2"), n) for n in lobby.SIZES]
        table, ours, stock = (
            sum((part.result() for part in each), BoardFigures()) for each in boards
        )
        table.pico_w_kb = _free_on_a_pico_w(heap.in_german, files, Path(folder))
        usual, large = (each.result() for each in waits)
        pages = uf2.decode(Path(folder, "leafring.uf2").read_bytes())
    blocks = {address // uf2.SECTOR_SIZE for address in pages if address in micropython.storage}
    ours.image_blocks.append((len(blocks), "the image"))
    for part in (
        report.places(ours),
        report.places(table),
        report.comparison(ours, table, stock),
        lobby.comparison(usual, large),
        report.spoken(table),
        report.presses(ours),
        report.flash(ours),
        report.cache(ours),
    ):
        print(part, end="\n\n", flush=True)
    computer.main()


def _voice() -> dict[str, bytes]:
    pack = voices.shipped("en")
    assert pack
    return {VOICE_FILE: pack.read_bytes()}


def _free_on_a_pico_w(
    tour: MeasuredTour, files: Mapping[str, bytes], folder: Path
) -> list[Reading]:
    """Nothing where that MicroPython is not in the cache."""
    if not (path := runtime.cached_path().with_name(PICO_W_RUNTIME)).exists():
        return []
    (folder / "pico-w.uf2").write_bytes(image.build(runtime.find(path), files))
    return _measured(tour, folder / "pico-w.uf2").free_kb


def _measured(tour: MeasuredTour, image_path: Path) -> BoardFigures:
    figures = BoardFigures()
    tour(image_path, figures)
    return figures
