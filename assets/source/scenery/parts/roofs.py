"""Tile, thatch and cloth roofs."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from mathutils import Vector, noise

from .. import palette
from ..model import Model, spread
from ..palette import Paint
from ..shapes import UP, beam, blob, prism, sheet, tube

# Maps (along the eaves, up from the eaves), both from 0 to 1, to a point on a roof.
Surface = Callable[[float, float], Vector]

# Above 1, a roof is steep at the ridge and kicks out at the eaves.
BELL_CAST = 1.22
TILE_WIDTH = 0.24
TILE_EXPOSURE = 0.22
# Shares of a tile's width and of its exposed length.
TILE_OUTLINE = ((-0.47, 1.3), (-0.47, 0.12), (-0.26, -0.1), (0.26, -0.1), (0.47, 0.12), (0.47, 1.3))


@dataclass(frozen=True)
class Roofline:
    """The cross-section of a pitched roof, shared by the roof and the gable under it."""

    half_span: float
    rise: float

    def height_at(self, offset: float) -> float:
        return self.rise * math.pow(max(1 - abs(offset) / self.half_span, 0), BELL_CAST)

    def half_span_at(self, height: float) -> float:
        return self.half_span * (1 - math.pow(min(height / self.rise, 1), 1 / BELL_CAST))


def tiled_slope(
    model: Model, roofline: Roofline, length: float, paint: Paint, hipped: bool = False
) -> None:
    """Falls south from a ridge that runs along x. A hipped slope narrows to a point."""
    count = math.ceil(math.hypot(roofline.half_span, roofline.rise) / TILE_EXPOSURE)
    offsets = spread(roofline.half_span, 0, count + 1)
    spine = [Vector((0, -offset, roofline.height_at(offset))) for offset in offsets]
    east = Vector((1, 0, 0))

    def half_length(point: Vector) -> float:
        return length / 2 * float(-point.y / roofline.half_span if hipped else 1)

    lining = [[row + east * half_length(row) * x for x in spread(-1, 1, 12)] for row in spine]
    sheet(model, lining, paint.shaded(0.25))
    for course, (lower, upper) in enumerate(pairwise(spine)):
        half = half_length(lower)
        columns = max(round(2 * half / TILE_WIDTH), 1)
        width = 2 * half / columns
        outward = east.cross(upper - lower).normalized()
        stagger = course % 2
        for column in range(columns - stagger):
            x = -half + (column + 0.5 + stagger / 2) * width
            foot = lower + east * x + (upper - lower) * model.jitter(0.1)
            foot += outward * (0.055 + model.jitter(0.012))
            slope = upper - lower - outward * 0.04 + east * model.jitter(0.012)
            outline = [foot + east * width * a + slope * b for a, b in TILE_OUTLINE]
            weathered = paint.shaded(0.9 + 0.3 * course / count + 0.4 * noise.noise(foot * 0.9))
            prism(model, outline, outward * 0.03, weathered)


def bargeboard(model: Model, roofline: Roofline, x: float) -> None:
    offsets = spread(-roofline.half_span - 0.03, 0, 7)
    edge = [Vector((x, offset, roofline.height_at(offset) - 0.02)) for offset in offsets]
    for lower, upper in pairwise(edge):
        beam(model, lower, lower.lerp(upper, 1.15), 0.1, palette.TIMBER, 0.17)


def tiled_roof(model: Model, roofline: Roofline, length: float, paint: Paint) -> None:
    """Centred on the origin at the height of its eaves, with its ridge along x."""
    for turn in (0, 180):
        with model.at(turn=turn):
            tiled_slope(model, roofline, length, paint)
            for side in (-1, 1):
                bargeboard(model, roofline, side * (length / 2 + 0.02))
    ridge = roofline.rise + 0.06
    for west, east in pairwise(spread(-length / 2, length / 2, round(length / 0.3) + 1)):
        tube(model, [(west, 0, ridge), (east + 0.03, 0, ridge)], 0.11, paint.shaded(1.25), 0.085)


def gable_roof(model: Model, roofline: Roofline, depth: float, paint: Paint) -> None:
    """A tiled roof that runs north from a gable at y = 0, overhanging it a little."""
    overhang = 0.18
    with model.at(y=(depth - overhang) / 2, turn=90):
        tiled_roof(model, roofline, depth + overhang, paint)
    blob(model, (0, -overhang, roofline.rise + 0.2), (0.06, 0.06, 0.16), palette.TIMBER)


def spire(model: Model, roofline: Roofline, paint: Paint) -> None:
    for turn in (0, 90, 180, 270):
        with model.at(turn=turn):
            tiled_slope(model, roofline, roofline.half_span * 2, paint, hipped=True)
            offsets = spread(roofline.half_span, 0, 8)
            hip = [(offset, -offset, roofline.height_at(offset) + 0.1) for offset in offsets]
            tube(model, hip, 0.06, paint.shaded(1.3))


def thatch(
    model: Model, surface: Surface, courses: int, bundles: int, fresh: Paint, mossiness: float
) -> None:
    """Lays overlapping courses of straw, with `bundles` along each."""
    lining = [[surface(u, v) for u in spread(0, 1, 90)] for v in spread(0, 1, 14)]
    sheet(model, lining, palette.OLD_THATCH.shaded(0.6))
    for course in range(courses):
        for _ in range(bundles):
            u = model.random.random()
            v = max((course + model.jitter(0.16)) / courses, 0)
            butt = surface(u, v)
            head = surface(u + model.jitter(0.003), min(v + 1.5 / courses, 1))
            along_eaves = (surface(u + 0.002, v) - butt).normalized()
            outward = along_eaves.cross(head - butt).normalized()
            butt += outward * model.random.uniform(0.05, 0.11) - UP * model.random.uniform(0, 0.05)
            paint = fresh.mixed(palette.OLD_THATCH, 0.35 - 0.3 * v + noise.noise(butt * 0.8))
            paint = paint.mixed(palette.MOSS, (noise.noise(butt * 1.2) - 0.2) * 4 * mossiness)
            for straw in (-1, 0, 1):
                tip = butt + along_eaves * straw * 0.028 + (butt - head) * model.jitter(0.16)
                root = head + along_eaves * straw * 0.02
                half = along_eaves * 0.013
                points = [tip - half * 0.5, tip + half * 0.5, root + half, root - half]
                model.add(points, [range(4)], [paint.shaded(1.15)] * 2 + [paint.shaded(0.7)] * 2)


def awning(model: Model, width: float, reach: float, drop: float, stripe: Paint) -> None:
    """Striped cloth that falls south from the origin to a scalloped hem."""
    edges = spread(-width / 2, width / 2, round(width / 0.5) * 2 + 2)
    for index, (west, east) in enumerate(pairwise(edges)):
        xs = spread(west, east, 7)
        rows = [
            [(x, -reach * out, -drop * out - _slack(x / width, out)) for x in xs]
            for out in spread(0, 1, 12)
        ]
        scallop = [0.1 + 0.08 * math.sin(angle) for angle in spread(0, math.pi, 7)]
        hem = [(x, y - 0.02, z - fall) for (x, y, z), fall in zip(rows[-1], scallop, strict=True)]
        paint = palette.LINEN if index % 2 else stripe
        sheet(model, rows, paint)
        sheet(model, [rows[-1], hem], paint)


def _slack(across: float, out: float) -> float:
    """The cloth bellies between its corners and ripples where it is pulled."""
    belly = 0.16 * math.sin(out * math.pi) + 0.08 * math.cos(across * math.pi)
    return belly + 0.014 * math.sin(across * 34 + out * 4)
