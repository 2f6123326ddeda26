"""The figures of the `leafring` program and its page, as docs/speed.md has them."""

import json
import subprocess
import tempfile
import time
from pathlib import Path

from leafring.api.seats import PERSON
from leafring_dev import markdown
from leafring_dev.benchmark import folders, meter, page, stand_in_port
from leafring_dev.benchmark.meter import LEAFRING, Cost
from leafring_dev.benchmark.report import amount
from leafring_host import cache, kept, saved
from leafring_host.packing import runtime

# By their rows, in an order in which each finds what it needs. PICO and BLANK are boards.
COMMANDS = {
    "`new`": "new fresh",
    "`template`": "template -o top.pdf",
    "`replay`, of 600 and 6,000 moves": "replay record.json",
    "`check`": "check ours",
    "`words new`": "words new fr --from ours",
    "`words update`": "words update fr --from ours",
    "`words check`, of leafring's German": "words check de",
    "`faceplate`": "faceplate hedgehogs --from ours -o plate.pdf",
    "`voice --lines`": "voice --lines --from ours",
    "`voice --recordings`": "voice --recordings ours/voice --keep en -o our.voice",
    "`image`": "image --from ours -o our.uf2",
    "`play --export`, in three languages": "play --from ours --export site",
    "`flash`": "flash --from ours --device PICO",
    "`status`": "status --device PICO",
    "`follow`, for a second": "follow --seconds 1 --device PICO",
    "`config`": "config --device PICO",
    "`doctor`": "doctor --device PICO",
    "`backup`": "backup our.zip --device PICO",
    "`restore`": "restore our.zip --device BLANK",
}

_USUAL_MOVES = 600  # A race between four small children with no help.
_LONGEST_SILENCE_S = 2
_HELP_TRIES = 5
_FIRST_FRAME = "The first frame in Chromium, on loopback with an empty cache"


def main() -> None:
    print("Timing the commands and the page, which takes some minutes.\n", flush=True)
    with meter.cached_bytecode() as env, tempfile.TemporaryDirectory() as name:
        env |= {
            runtime.VARIABLE: str(runtime.find().path),
            cache.VARIABLE: f"{name}/cache",
            kept.VARIABLE: f"{name}/kept",
        }
        print(_commands_table(Path(name), env), end="\n\n", flush=True)
        print(_page_table(Path(name), env))


def row(title: str, usual: Cost, large: Cost) -> list[str]:
    """Bold where a cost grows faster than the job, or where a user waits with nothing to see."""
    return [
        title,
        amount(usual.seconds, "s"),
        _cell(large.seconds, "s", folders.LARGE * usual.seconds),
        amount(usual.peak_mb, "MB"),
        _cell(large.peak_mb, "MB", folders.LARGE * usual.peak_mb),
        _cell(max(usual.silent_s, large.silent_s), "s", _LONGEST_SILENCE_S),
    ]


def _commands_table(parent: Path, env: dict[str, str]) -> str:
    """The first round only caches the bytecode and leafring's own pictures."""
    sizes = {"first": 1, "usual": 1, "large": folders.LARGE}
    _, usual, large = (_costs(parent / name, times, env) for name, times in sizes.items())
    heading = ["Processor time, usual", "Ten times", "Peak memory, usual", "Ten times"]
    rows = map(row, COMMANDS, usual, large)
    return markdown.table(["Command", *heading, "Longest silence"], rows)


def _page_table(parent: Path, env: dict[str, str]) -> str:
    """The commands have read the folders' photos and recordings into the cache."""
    owns = (None, parent / "usual" / "ours", parent / "large" / "ours")
    building_ms, built_ms, frame_ms = zip(*(page.best_visit(env, own) for own in owns), strict=True)
    help_ms = min(_help_ms(env) for _ in range(_HELP_TRIES))
    building = [_cell(building_ms[0], "ms", 1000), *(amount(ms, "ms") for ms in building_ms[1:])]
    rows = [
        [_FIRST_FRAME, *(_cell(ms, "ms", 1000) for ms in built_ms), "1,000 ms"],
        ["The same, while `play` still builds the site", *building, "1,000 ms with no folder"],
        ["The main thread, for one frame", *(_cell(ms, "ms", 5) for ms in frame_ms), "5 ms"],
        ["`leafring --help`", _cell(help_ms, "ms", 300), "", "", "300 ms"],
    ]
    return markdown.table(["", "No folder", "Usual", "Ten times", "Limit"], rows)


def _cell(value: float, unit: str, limit: float) -> str:
    return f"**{amount(value, unit)}**" if value > limit else amount(value, unit)


def _help_ms(env: dict[str, str]) -> float:
    started = time.perf_counter()
    subprocess.run([*LEAFRING, "--help"], check=True, capture_output=True, env=env)
    return 1000 * (time.perf_counter() - started)


def _costs(work: Path, times: int, env: dict[str, str]) -> list[Cost]:
    """The folder is new to the cache, so the first command to read its files pays for that."""
    folders.write(work / "ours", times)
    (work / "record.json").write_text(_race_of_misses(times * _USUAL_MOVES), encoding="utf-8")
    costs = []
    with stand_in_port.blank_board() as pico, stand_in_port.blank_board() as blank:
        for command in COMMANDS.values():
            words = command.replace("PICO", pico).replace("BLANK", blank).split()
            costs.append(meter.cost([*LEAFRING, *words], work, env))
    return costs


def _race_of_misses(moves: int) -> str:
    match = saved.dealt("hedgehogs", [PERSON] * 4)
    race, record = match.position, saved.record_of("hedgehogs", match)
    tiles = []
    for _ in range(moves):
        tiles.append(race.tiles.index(race.wanted() - 1 if race.wanted() else 1))
        race.flip(tiles[-1])
    return json.dumps(record | {"moves": tiles})
