"""Simple solids, placed by the drawings' axes. A solid's own y runs up the page, not down."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from manifold3d import CrossSection, Manifold, OpType

from leafring_host.drawing.table import Point


def moved(solid: Manifold, to: Point, height: float = 0) -> Manifold:
    return solid.translate((to.x, -to.y, height))


def swung(solid: Manifold, degrees: float) -> Manifold:
    """Clockwise round the origin."""
    return solid.rotate((0, 0, -degrees))


def turned(centre: Point, *profile: tuple[float, float]) -> Manifold:
    """As on a lathe. The profile is radii and heights, from the bottom up."""
    widest = max(radius for radius, _ in profile)
    outline = CrossSection([(0, profile[0][1]), *profile, (0, profile[-1][1])])
    return moved(outline.revolve(180 if widest > 50 else 48 if widest > 8 else 24), centre)


def rod(centre: Point, diameter: float, bottom: float, top: float) -> Manifold:
    return turned(centre, (diameter / 2, bottom), (diameter / 2, top))


def block(centre: Point, width: float, depth: float, bottom: float, top: float) -> Manifold:
    cube = Manifold.cube((width, depth, top - bottom), center=True)
    return moved(cube, centre, (bottom + top) / 2)


def stroke(points: Sequence[Point], width: float) -> CrossSection:
    dots = [CrossSection.circle(width / 2, 12).translate((x, -y)) for x, y in points]
    links = [CrossSection.batch_hull(pair) for pair in pairwise(dots)]
    return CrossSection.batch_boolean(links or dots, OpType.Add)


def union(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)
