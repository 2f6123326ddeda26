"""Writes the manual's table of settings from their declarations."""

import re

from leafring.settings.declared import DECLARED
from leafring_dev import ROOT, markdown
from leafring_host.user_files.settings_text import about, allowed

PAGE = ROOT / "docs" / "settings.md"

_TABLE = r"\| Setting \| Meaning \|.*\n(\|.*\n)*"


def up_to_date() -> str:
    """The page, with its table as the firmware has it now."""
    rows = [
        [f"`{each.key}`", about(each), allowed(each.kind), each.kind.write(each.default)]
        for each in DECLARED
    ]
    table = markdown.table(["Setting", "Meaning", "Allowed", "Default"], rows) + "\n"
    return re.sub(_TABLE, lambda _: table, PAGE.read_text(encoding="utf-8"))


def main() -> None:
    PAGE.write_text(up_to_date(), encoding="utf-8")
