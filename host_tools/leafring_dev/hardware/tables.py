"""The lists of parts, wires, loads and sounds, as CSV or as Markdown."""

import csv
import io
import re

from leafring_dev import markdown
from leafring_dev.hardware import parts, power
from leafring_dev.hardware.board.parts import JUMPER
from leafring_dev.hardware.board.power import loudness_db
from leafring_dev.hardware.circuit import Circuit
from leafring_dev.hardware.ring.wires import describe, wires

Rows = list[list[str]]  # The first row is the heading.


def parts_list(circuit: Circuit) -> Rows:
    """What the maker buys, which leaves out what a board house places."""
    references: dict[parts.PartKind, list[str]] = {}
    for part in circuit.parts:
        if part.kind != JUMPER and not part.kind.lcsc:
            references.setdefault(part.kind, []).append(part.reference)
    lines = [(len(names), kind, _in_runs(names)) for kind, names in references.items()]
    lines += [(count, kind, "") for count, kind in circuit.sundries]
    rows = [["Quantity", "Reference", "Part", "Part number", "Substitute", "Estimate, US$"]]
    for count, kind, names in lines:
        what, price = f"{kind.name}: {kind.details}", f"{count * kind.dollars:.2f}"
        rows.append([str(count), names, what, kind.part_number, kind.substitute, price])
    return rows


def with_total(bill: Rows) -> Rows:
    total = sum(float(row[-1]) for row in bill[1:])
    return [*bill, ["", "", "In all, without postage", "", "", f"about {5 * round(total / 5)}"]]


def wiring(circuit: Circuit) -> Rows:
    rows = [["No.", "Stage", "From", "To", "Colour"]]
    for number, wire in enumerate(wires(circuit), 1):
        end = describe(wire.end) if wire.end else f"{wire.net} rail"
        rows.append([str(number), wire.stage, describe(wire.start), end, wire.colour])
    return rows


def power_budget(loads: list[power.Load]) -> Rows:
    total = sum(load.milliamps for load in loads)
    return [
        ["Load", "At most, mA", "Basis"],
        *([load.name, str(load.milliamps), load.basis] for load in loads),
        ["In all", str(total), f"A USB 2 port gives {power.USB_MA} mA"],
    ]


def loudness(circuit: Circuit) -> Rows:
    seated, close = (loudness_db(circuit, centimetres) for centimetres in (50, 5))
    return [
        ["Sound", "Seated, 50 cm away, dB", "An ear 5 cm from the slits, dB"],
        *([sound, f"{seated[sound]:.0f}", f"{close[sound]:.0f}"] for sound in seated),
    ]


def as_csv(table: Rows) -> str:
    file = io.StringIO()
    csv.writer(file, lineterminator="\n").writerows(table)
    return file.getvalue()


def filled_in(page: str, tables: dict[str, Rows]) -> str:
    """A page with each of its marked tables written afresh."""

    def afresh(found: re.Match[str]) -> str:
        heading, *rows = tables[found[2]]
        return f"{found[1]}{markdown.table(heading, rows)}\n{found[3]}"

    return re.sub(r"(<!-- generated: (.+?) -->\n).*?(<!-- end -->)", afresh, page, flags=re.DOTALL)


def _in_runs(references: list[str]) -> str:
    """Such as "C2, C100 to C123"."""
    runs: list[list[str]] = []
    for reference in references:
        following = runs and re.sub(r"\d+", lambda number: str(int(number[0]) + 1), runs[-1][-1])
        if reference == following:
            runs[-1].append(reference)
        else:
            runs.append([reference])
    return ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 2 else ", ".join(run) for run in runs)
