"""Living rock, as two surfaces that repeat from one wall block to the next."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from mathutils import Vector, noise

from ..footprint import CELL_DEPTH
from ..model import Model, around, spread
from ..palette import Paint
from ..tiling import HEIGHT

STEPS = 81
# The top only dips below HEIGHT, so that it fills its share of the frame down to the last row.
TOP_RELIEF = 0.17
FACE_RELIEF = 0.3
BROW = -0.1
# Each is a centre, as shares of the tile, and a size. They are placed so as to form no rows.
TOP_LUMPS = (
    (0.2, 0.16, 0.44),
    (0.68, 0.34, 0.36),
    (0.34, 0.62, 0.34),
    (0.88, 0.76, 0.4),
    (0.58, 0.94, 0.26),
    (0.04, 0.48, 0.22),
)
FACE_LUMPS = (
    (0.2, 0.62, 0.36),
    (0.62, 0.84, 0.3),
    (0.76, 0.36, 0.34),
    (0.42, 0.2, 0.26),
    (0.96, 0.92, 0.22),
    (0.08, 0.08, 0.24),
    (0.66, 0.02, 0.16),
)


@dataclass(frozen=True)
class Lump:
    """A low pyramid with its tip cut off. Each facet is given as its downhill slope."""

    centre: Vector
    facets: list[Vector]
    tilt: Vector

    def depth(self, spot: Vector) -> float:
        away = spot - self.centre
        flank: float = max(away.dot(facet) for facet in self.facets)
        crown: float = 0.14 + away.dot(self.tilt)
        return max(flank * 1.5 - 0.6, crown, flank * 0.45)


def cave_wall(model: Model, paint: Paint) -> None:
    top = _lumps(model, TOP_LUMPS, stretch=1, rows=(-1, 0, 1))
    face = _lumps(model, FACE_LUMPS, stretch=1.3, rows=(0,))
    shares = spread(0, 1, STEPS)
    points, paints = [], []
    brow = [_on_top(top, u, 0, paint) for u in shares]
    for v in shares[:-1]:
        for u, (edge, edge_paint) in zip(shares, brow, strict=True):
            depth, shade = _relief(face, u, v)
            # The face swells out to meet the top, which must keep its shape to tile.
            swell = max(v * 8 - 7, 0) ** 2
            y = -0.08 + FACE_RELIEF * depth + 0.06 * (1 - v)
            points.append(Vector((u - 0.5, y + (edge.y - y) * swell, v * edge.z)))
            rock = paint.shaded((0.52 + 0.4 * v) * shade * (1.15 - 0.75 * depth))
            paints.append(rock.mixed(edge_paint, swell))
    for v in shares:
        for u in shares:
            point, rock = _on_top(top, u, v, paint)
            points.append(point)
            paints.append(rock)
    corners = [row * STEPS + step for row in range(2 * STEPS - 2) for step in range(STEPS - 1)]
    faces = [(first, first + 1, first + STEPS + 1, first + STEPS) for first in corners]
    # Smooth shading would show a seam where this mesh meets its neighbour's.
    model.add(points, faces, paints)


def _on_top(lumps: list[Lump], u: float, v: float, paint: Paint) -> tuple[Vector, Paint]:
    depth, shade = _relief(lumps, u, v)
    point = Vector((u - 0.5, BROW + v * CELL_DEPTH, HEIGHT - TOP_RELIEF * depth))
    return point, paint.shaded(shade * (1.02 - 0.68 * depth))


def _lumps(
    model: Model, plan: Sequence[tuple[float, float, float]], stretch: float, rows: Sequence[int]
) -> list[Lump]:
    """Includes their copies in the tiles to each side, and in each of `rows`."""
    lumps = []
    for u, v, size in plan:
        turn = model.jitter(math.pi)
        angles = [angle + turn + model.jitter(0.3) for angle in around(6)]
        facets = [Vector((math.cos(a), math.sin(a) / stretch)) / size for a in angles]
        tilt = Vector((model.jitter(0.6), model.jitter(0.6)))
        lumps += [Lump(Vector((u + x, v + y)), facets, tilt) for x in (-1, 0, 1) for y in rows]
    return lumps


def _relief(lumps: list[Lump], u: float, v: float) -> tuple[float, float]:
    """How deep the surface lies, from 0 to 1, and how pale its grain is."""
    spot = Vector((u + 0.035 * _grain(u, v, 5), v + 0.035 * _grain(u, v, 6)))
    depth = min(lump.depth(spot) for lump in lumps) + 0.04 * _grain(u, v, 9)
    return min(max(depth, 0), 1), 1 + 0.16 * _grain(u, v, 7)


def _grain(u: float, v: float, scale: float) -> float:
    """Noise that wraps, by fading each edge of the tile into the opposite one."""
    corners = [(u - x, v - y) for x in (0, 1) for y in (0, 1)]
    weights = [(1 - abs(x)) * (1 - abs(y)) for x, y in corners]
    samples = [noise.fractal(Vector((x, y, 1.3)) * scale, 0.8, 2, 3) for x, y in corners]
    total: float = sum(weight * sample for weight, sample in zip(weights, samples, strict=True))
    return total / math.hypot(*weights)
