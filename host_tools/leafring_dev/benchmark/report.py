"""The figures as Markdown tables."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import median_high

from leafring_dev.benchmark.figures import BoardFigures, Press, Reading
from leafring_dev.markdown import table
from leafring_dev.rig.flash import ERASE_MS, PAGE_MS
from leafring_dev.rig.flash_cache import MISS_MS


@dataclass(frozen=True)
class Row:
    title: str
    readings: Callable[[BoardFigures], list[Reading]]
    unit: str
    limits: tuple[float, ...] = ()  # For both builds, or for the ring alone and the table build.
    pick: Callable[[list[Reading]], Reading] = max

    def cell(self, figures: BoardFigures, limit: float | None = None) -> str:
        """Bold where it misses the limit."""
        if not (readings := self.readings(figures)):
            return ""
        value = self.pick(readings)[0]
        text = amount(value, self.unit)
        misses = limit is not None and (value < limit if self.pick is min else value > limit)
        return f"**{text}**" if misses else text


def _lights(presses: Iterable[Press]) -> list[Reading]:
    return [(press.light_ms, press.place) for press in presses]


def _answers(presses: Iterable[Press]) -> list[Reading]:
    return [(press.answer_ms, press.place) for press in presses]


def _even(figures: BoardFigures) -> list[Press]:
    """Those that fall as a person's do."""
    return [press for press in figures.presses if not press.worst_moment]


def _busy(figures: BoardFigures) -> list[Reading]:
    screen_percent = sum(percent for percent, _ in figures.screen_percent)
    return [(percent + screen_percent, place) for percent, place in figures.busy_percent]


ROWS = (
    Row("Press to first light, median", lambda f: _lights(_even(f)), "ms", (2.2, 1), median_high),
    Row("Press to first light, worst", lambda f: _lights(f.presses) + f.stray_ms, "ms", (4, 1.5)),
    Row("With 61 lights on one chain, median", lambda f: f.strand_ms, "ms", (1,), median_high),
    Row("With 61 lights on one chain, worst", lambda f: f.strand_worst_ms, "ms", (3.5,)),
    Row("Press to answer, median", lambda f: _answers(_even(f)), "ms", (45,), median_high),
    Row("Press to answer, worst", lambda f: _answers(f.presses), "ms", (45,)),
    Row("Letting go of GO to its move, worst", lambda f: f.let_go_ms, "ms"),
    Row("Busy while waiting, median scene", _busy, "%", (6, 16), median_high),
    Row("Busy while waiting, worst scene", _busy, "%"),
    Row("Of that, the screen's repeats", lambda f: f.screen_percent, "%"),
    Row("Longest gap in an animation", lambda f: f.gaps_ms, "ms", (35,)),
    Row("Longest standstill, while code loads", lambda f: f.loading_ms, "ms", (500,)),
    Row("Power-on to first light", lambda f: f.first_light_ms, "ms"),
    Row("Power-on to a resumed hunt that takes presses", lambda f: f.resumed_ms, "ms", (800,)),
    Row("Allocated by a steady frame, worst scene", lambda f: f.frame_bytes, "B", (0,)),
    Row("Heap free, fullest scene", lambda f: f.free_kb, "kB", (70,), min),
    Row("What playing every other game first takes", lambda f: f.tour_kb, "kB", (10,)),
    Row("In German on a Pico W's own MicroPython", lambda f: f.pico_w_kb, "kB", (20,), min),
    Row("Busy while asleep", lambda f: f.asleep_percent, "%", (1,)),
    Row("The image's littlefs blocks", lambda f: f.image_blocks, "", (75,)),
    Row("Sent by `flash` when any code has changed", lambda f: f.update_kb, "kB"),
)


def comparison(ring: BoardFigures, table_build: BoardFigures, stock: BoardFigures) -> str:
    lines = [
        [
            row.title,
            row.cell(ring, *row.limits[:1]),
            row.cell(table_build, *row.limits[-1:]),
            row.cell(stock),
            " / ".join(f"{limit:g}" for limit in row.limits),
        ]
        for row in ROWS
    ]
    return table(
        ["On the emulator", "The ring alone", "The table build", "Stock loop", "Limit"], lines
    )


def spoken(figures: BoardFigures) -> str:
    count = sum(press.speaking for press in figures.presses)
    return (
        f"The table build was speaking at {count} of its {len(figures.presses)} presses. "
        f"{len(figures.stray_ms)} more contacts fell in and around saves, collections and loads."
    )


def presses(figures: BoardFigures) -> str:
    lines = []
    for screen, title in ((False, "With no OLED"), (True, "While the OLED is drawn or sent")):
        every = [press for press in figures.presses if press.screen == screen]
        even = [press for press in _even(figures) if press.screen == screen]
        readings = [median_high(_lights(even)), max(_lights(every))]
        readings += [median_high(_answers(even)), max(_answers(every))]
        lines.append([title, str(len(every)), *(amount(ms, "ms") for ms, _ in readings)])
    heading = ["Presses", "Count", "First light, median", "Worst", "Answer, median", "Worst"]
    return table(heading, lines)


def places(figures: BoardFigures) -> str:
    """Where to look next: each figure's readings, the highest first."""
    lines = []
    for row in ROWS:
        if row.pick is median_high or not row.readings(figures):
            continue
        worst = {place: value for value, place in sorted(row.readings(figures))}
        order = sorted(worst, key=worst.__getitem__, reverse=True)
        lines.append(f"{row.title}: " + "; ".join(f"{amount(worst[p])} {p}" for p in order))
    return "\n\n".join(lines)


def flash(figures: BoardFigures) -> str:
    added_ms = (figures.erases * ERASE_MS + figures.pages * PAGE_MS) / figures.saves
    return (
        f"{figures.saves} saves took {figures.erases} erases and {figures.pages} pages. At "
        f"{ERASE_MS} ms and {PAGE_MS} ms each, a real chip adds {added_ms:.1f} ms to the mean save."
    )


def cache(figures: BoardFigures) -> str:
    in_a_frame, in_a_press = map(max, zip(*figures.cache_misses, strict=True))
    return (
        f"In a model of the flash's cache, a steady frame misses at most {in_a_frame} times and a "
        f"press {in_a_press} before its first light. That would add {in_a_frame * MISS_MS:.1f} ms "
        f"and {in_a_press * MISS_MS:.1f} ms."
    )


def amount(value: float, unit: str = "") -> str:
    digits = 0 if value >= 100 or isinstance(value, int) or not value else 1 if value >= 10 else 2
    return f"{value:,.{digits}f} {unit}".replace(" %", "%").strip()
