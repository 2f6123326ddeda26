"""The two lists by which a board house places the parts, in the form that JLCPCB takes."""

from leafring_dev.hardware.board.placing import Placed
from leafring_dev.hardware.parts import PartKind


def bill(placed: dict[str, Placed]) -> list[list[str]]:
    """Every designator is spelled out, and the units are in ASCII."""
    by_kind: dict[PartKind, list[Placed]] = {}
    for part in _by_machine(placed):
        by_kind.setdefault(part.kind, []).append(part)
    rows = [["Comment", "Designator", "Footprint", "LCSC Part #", "Manufacturer Part"]]
    for kind, alike in by_kind.items():
        comment = kind.name.replace(" Ω", "R").translate(str.maketrans("µ", "u", " Ω"))
        names = ",".join(part.reference for part in alike)
        rows.append([comment, names, alike[0].footprint.name, kind.lcsc, kind.part_number])
    return rows


def placements(placed: dict[str, Placed]) -> list[list[str]]:
    """On the Gerbers' axes: y runs up, and angles anticlockwise."""
    rows = [["Designator", "Mid X", "Mid Y", "Layer", "Rotation"]]
    for part in _by_machine(placed):
        x, y = (f"{round(mm + 1e-7, 3) + 0:.3f}mm" for mm in (part.centre.x, -part.centre.y))
        angle = (part.footprint.house_degrees - part.degrees) % 360
        rows.append([part.reference, x, y, "Top", f"{angle:g}"])
    return rows


def _by_machine(placed: dict[str, Placed]) -> list[Placed]:
    chosen = [part for part in placed.values() if part.kind.lcsc]
    return sorted(chosen, key=lambda part: (part.reference[0], int(part.reference[1:])))
