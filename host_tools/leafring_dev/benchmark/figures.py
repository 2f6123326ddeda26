"""What the tours measure on an emulated board."""

from dataclasses import dataclass, field, fields

Reading = tuple[float, str]  # With the place where it was taken.


@dataclass(frozen=True)
class Press:
    """Its times count from the moment that the contact closed."""

    place: str
    light_ms: float
    answer_ms: float
    screen: bool = False  # Whether an OLED was being drawn or sent.
    speaking: bool = False
    worst_moment: bool = False  # Just after a look at the buttons, and not at a random time.


@dataclass
class BoardFigures:
    presses: list[Press] = field(default_factory=list)
    stray_ms: list[Reading] = field(default_factory=list)  # To a light, in a save or a load.
    strand_ms: list[Reading] = field(default_factory=list)  # To a light, with 61 on one chain.
    strand_worst_ms: list[Reading] = field(default_factory=list)  # Also while that chain is sent.
    let_go_ms: list[Reading] = field(default_factory=list)  # From GO's release to its move.
    busy_percent: list[Reading] = field(default_factory=list)
    screen_percent: list[Reading] = field(default_factory=list)  # What its repeats add to that.
    gaps_ms: list[Reading] = field(default_factory=list)
    loading_ms: list[Reading] = field(default_factory=list)  # The gaps in which lights stand still.
    first_light_ms: list[Reading] = field(default_factory=list)
    resumed_ms: list[Reading] = field(default_factory=list)
    frame_bytes: list[Reading] = field(default_factory=list)
    free_kb: list[Reading] = field(default_factory=list)
    pico_w_kb: list[Reading] = field(default_factory=list)  # Free, on its own MicroPython.
    tour_kb: list[Reading] = field(default_factory=list)  # Lost by playing every other game.
    asleep_percent: list[Reading] = field(default_factory=list)
    image_blocks: list[Reading] = field(default_factory=list)
    update_kb: list[Reading] = field(default_factory=list)
    cache_misses: list[tuple[int, int]] = field(default_factory=list)  # A frame's and a press's.
    saves: int = 0
    erases: int = 0
    pages: int = 0

    def __add__(self, other: "BoardFigures") -> "BoardFigures":
        return BoardFigures(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))
