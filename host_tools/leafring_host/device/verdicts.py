"""What a check of a board comes to."""

import enum
from collections.abc import Sequence
from dataclasses import dataclass

from leafring_host.terminal.programs import LEAFRING
from leafring_host.terminal.quoting import listed

FLASH = f"Run `{LEAFRING} flash`, which keeps the settings and the save."
OTHER_BUILDS = f"For another build, run `{LEAFRING} flash --board plug` or `--board table`."

_MOST_NAMED = 3


class Verdict(enum.Enum):
    FINE = "ok"
    NOTE = "note"  # May be just as its maker wants it.
    FAULT = "FAULT"


@dataclass(frozen=True)
class Finding:
    """Its text may come from the board, and has to be made printable."""

    verdict: Verdict
    topic: str
    text: str
    remedy: str = ""
    details: Sequence[str] = ()  # Only `doctor` lists them.


def some(things: list[str]) -> str:
    more = len(things) - _MOST_NAMED
    return listed([*things[:_MOST_NAMED], f"{more} more"] if more > 0 else things)
