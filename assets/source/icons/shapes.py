"""Flat shapes, as polygons. Outlines are written as SVG paths of absolute M, L, Q and C steps."""

import math
import re
from dataclasses import dataclass

Point = tuple[float, float]
Polygon = list[Point]

_CURVE_STEPS = 12


@dataclass(frozen=True)
class Shape:
    """Polygons that join with `+`. With `-`, one that lies wholly inside becomes a hole."""

    polygons: list[Polygon]

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.polygons + other.polygons)

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(self.polygons + [points[::-1] for points in other.polygons])

    def paired(self) -> "Shape":
        """This shape together with its mirror image."""
        return self + Shape([_mirrored(points) for points in self.polygons])


def polar(radius: float, angle: float) -> Point:
    """The point at `angle` clockwise from straight up."""
    return radius * math.sin(math.radians(angle)), -radius * math.cos(math.radians(angle))


def trace(path: str) -> list[Polygon]:
    """The points along each run of a path. An L step may list several points."""
    runs: list[Polygon] = []
    for step, text in re.findall(r"([MLQC])([^MLQC]+)", path):
        numbers = [float(word) for word in text.split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if step == "M":
            runs.append(points)
        elif step == "L":
            runs[-1] += points
        else:
            controls = [runs[-1][-1], *points]
            runs[-1] += [_bezier(controls, (i + 1) / _CURVE_STEPS) for i in range(_CURVE_STEPS)]
    return runs


def arc(radius: float, start: float, end: float) -> str:
    """The path of an arc about the origin."""
    points = (polar(radius, start + (end - start) * i / 40) for i in range(41))
    return "M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(points: Polygon) -> Shape:
    """Every polygon is wound clockwise, so that only holes cancel what they overlap."""
    edges = zip(points, points[1:] + points[:1], strict=True)
    area = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges)
    return Shape([points if area >= 0 else points[::-1]])


def shape(path: str) -> Shape:
    return sum((polygon(run) for run in trace(path)), Shape([]))


def symmetric(right_half: str) -> Shape:
    """A shape from the path down its right side."""
    (points,) = trace(right_half)
    return polygon(points + _mirrored(points))


def oval(x: float, y: float, half_width: float, half_height: float) -> Shape:
    rim = (polar(1, angle) for angle in range(0, 360, 9))
    return polygon([(x + dx * half_width, y + dy * half_height) for dx, dy in rim])


def disc(x: float, y: float, radius: float) -> Shape:
    return oval(x, y, radius, radius)


def hoop(x: float, y: float, radius: float, width: float) -> Shape:
    return disc(x, y, radius + width / 2) - disc(x, y, radius - width / 2)


def box(left: float, top: float, right: float, bottom: float, rounding: float = 1.5) -> Shape:
    left, top, right, bottom = left + rounding, top + rounding, right - rounding, bottom - rounding
    points = []
    for turn, (x, y) in enumerate([(right, top), (right, bottom), (left, bottom), (left, top)]):
        corner = (polar(rounding, turn * 90 + angle) for angle in range(0, 91, 15))
        points += [(x + dx, y + dy) for dx, dy in corner]
    return polygon(points)


def star(x: float, y: float, points: int, *radii: float) -> Shape:
    """A star whose corners take each of `radii` in turn, `points` times over."""
    corners = radii * points
    rim = (polar(radius, 360 * i / len(corners)) for i, radius in enumerate(corners))
    return polygon([(x + dx, y + dy) for dx, dy in rim])


def ribbon(path: str, *widths: float) -> Shape:
    """A round-ended stroke along each run of a path, whose width eases from first to last."""
    return sum((_ribbon(run, list(widths)) for run in trace(path)), Shape([]))


def _ribbon(spine: Polygon, widths: list[float]) -> Shape:
    if len(spine) == 2:
        spine = [_bezier(spine, i / _CURVE_STEPS) for i in range(_CURVE_STEPS + 1)]
    last = len(spine) - 1
    left, right = [], []
    for i, (x, y) in enumerate(spine):
        (x0, y0), (x1, y1) = spine[max(i - 1, 0)], spine[min(i + 1, last)]
        half_width, _ = _bezier([(width / 2, 0) for width in widths], i / last)
        reach = half_width / math.hypot(x1 - x0, y1 - y0)
        left.append((x + (y1 - y0) * reach, y - (x1 - x0) * reach))
        right.append((x - (y1 - y0) * reach, y + (x1 - x0) * reach))
    ends = disc(*spine[0], widths[0] / 2) + disc(*spine[-1], widths[-1] / 2)
    return polygon(left + right[::-1]) + ends


def _bezier(controls: Polygon, t: float) -> Point:
    while len(controls) > 1:
        pairs = zip(controls, controls[1:], strict=False)
        controls = [(x0 + (x1 - x0) * t, y0 + (y1 - y0) * t) for (x0, y0), (x1, y1) in pairs]
    return controls[0]


def _mirrored(points: Polygon) -> Polygon:
    return [(-x, y) for x, y in reversed(points)]
