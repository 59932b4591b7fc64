"""The solids that all parts are made of."""

import math
from collections.abc import Sequence
from itertools import pairwise

from mathutils import Vector, noise

from .model import Model, Point, around, polar, spread
from .palette import MOSS, Paint

UP = Vector((0, 0, 1))
NORTH = Vector((0, 1, 0))
# Long pieces get a joint this often, so that they can bend when a building settles.
JOINT_SPACING = 0.4


def sheet(model: Model, rows: Sequence[Sequence[Point]], paint: Paint) -> None:
    width = len(rows[0])
    corners = [row * width + step for row in range(len(rows) - 1) for step in range(width - 1)]
    faces = [(first, first + 1, first + width + 1, first + width) for first in corners]
    model.add([point for row in rows for point in row], faces, paint, smooth=True)


def loft(
    model: Model, rings: Sequence[Sequence[Point]], paint: Paint, smooth: bool = False
) -> None:
    """Skins a stack of rings and caps both ends."""
    sides = len(rings[0])
    points = [point for ring in rings for point in ring]
    faces = _ring_faces(len(points), sides)
    # Caps have their own points, or smooth shading would round them off.
    for cap in (rings[0][::-1], rings[-1]):
        faces.append(range(len(points), len(points) + sides))
        points.extend(cap)
    model.add(points, faces, paint, smooth)


def prism(model: Model, outline: Sequence[Point], depth: Point, paint: Paint) -> None:
    loft(model, [outline, [Vector(point) + Vector(depth) for point in outline]], paint)


def beam(
    model: Model, start: Point, end: Point, width: float, paint: Paint, depth: float | None = None
) -> None:
    """A chamfered bar. `depth` runs as nearly north as the bar allows, and defaults to `width`."""
    depth = depth or width
    along = Vector(end) - Vector(start)
    across, back = _cross_section(along)
    chamfer = min(min(width, depth, along.length) * 0.2, 0.035)

    def ring(distance: float, inset: float) -> list[Vector]:
        centre = Vector(start) + along.normalized() * distance
        x, y = width / 2 - inset, depth / 2 - inset
        half = [(x, chamfer - y), (x, y - chamfer), (x - chamfer, y), (chamfer - x, y)]
        return [centre + (across * a + back * b) * side for side in (1, -1) for a, b in half]

    joints = spread(chamfer, along.length - chamfer, 2 + int(along.length / JOINT_SPACING))
    shaft = [ring(distance, 0) for distance in joints]
    loft(model, [ring(0, chamfer), *shaft, ring(along.length, chamfer)], paint)


def box(model: Model, base: Point, size: Point, paint: Paint) -> None:
    """`base` is the middle of the underside."""
    beam(model, base, Vector(base) + UP * size[2], size[0], paint, size[1])


def tube(
    model: Model, path: Sequence[Point], radius: float, paint: Paint, end: float | None = None
) -> None:
    """A round rod along `path`, tapering to the radius `end`."""
    points = [Vector(point) for point in path]
    radii = spread(radius, radius if end is None else end, len(points))
    across, _ = _cross_section(points[1] - points[0])
    rings = []
    for index, (point, size) in enumerate(zip(points, radii, strict=True)):
        along = points[min(index + 1, len(points) - 1)] - points[max(index - 1, 0)]
        # Carrying the frame along the path keeps the rod from twisting.
        back = along.cross(across).normalized()
        across = back.cross(along).normalized()
        rings.append(
            [point + (across * math.cos(a) + back * math.sin(a)) * size for a in around(8)]
        )
    loft(model, rings, paint, smooth=True)


def hoop(model: Model, centre: Point, radius: float, thickness: float, paint: Paint) -> None:
    path = [Vector(centre) + polar(angle, radius) for angle in spread(0, math.tau, 21)]
    tube(model, path, thickness, paint)


def lathe(
    model: Model, profile: Sequence[tuple[float, float]], paint: Paint, sides: int = 16
) -> None:
    """Spins (radius, height) pairs about z. With few sides, the facets are left sharp."""
    angles = [angle + math.pi / sides for angle in around(sides)]
    rings = [[polar(angle, radius, z) for angle in angles] for radius, z in profile]
    loft(model, rings, paint, smooth=sides > 8)


def blob(
    model: Model,
    centre: Point,
    radii: Point | float,
    paint: Paint,
    lumpiness: float = 0,
    smooth: bool = True,
) -> None:
    size = Vector((radii,) * 3 if isinstance(radii, float | int) else radii)
    offset = model.direction() * 20
    sides = 14 if max(size) > 0.1 and smooth else 7

    def surface(longitude: float, latitude: float) -> Vector:
        unit = polar(longitude, math.cos(latitude), math.sin(latitude))
        return Vector(centre) + unit * size * (1 + lumpiness * noise.noise(unit * 1.4 + offset))

    latitudes = spread(-1.5, 1.5, sides // 2 + 3)
    loft(model, [[surface(a, b) for a in around(sides)] for b in latitudes], paint, smooth)


def boulder(model: Model, centre: Point, radii: Point, paint: Paint) -> None:
    """A ball with random slices cut off it, pale along its worn edges and dark at its foot."""
    cuts = [(model.direction(), model.random.uniform(0.66, 0.92)) for _ in range(26)]
    sides = 48
    points, paints = [], []
    for latitude in spread(-0.6, math.pi / 2, 22):
        for longitude in around(sides):
            unit = polar(longitude, math.cos(latitude), math.sin(latitude))
            reaches = sorted(depth / max(unit.dot(normal), 0.6) for normal, depth in cuts)
            point = Vector(centre) + unit * Vector(radii) * reaches[0]
            wear = 0.4 * math.exp((reaches[0] - reaches[1]) * 30)
            points.append(point + unit * 0.012 * noise.noise(point * 12))
            weathered = paint.shaded(0.55 + 0.25 * unit.z + wear + 0.2 * noise.noise(point * 16))
            paints.append(weathered.mixed(MOSS, unit.z * 2 - 0.8 + 2 * noise.noise(point * 6)))
    model.add(points, _ring_faces(len(points), sides), paints, smooth=True)


def monolith(model: Model, size: Point, paint: Paint, taper: float = 0.1) -> None:
    """A rough-hewn block standing on the origin, with chipped corners and patches of moss."""
    half = Vector(size) / 2
    chips = [model.direction() for _ in range(22)]
    sides = 64
    points, paints = [], []
    for latitude in spread(-math.pi / 2, math.pi / 2, 44):
        for longitude in around(sides):
            unit = polar(longitude, math.cos(latitude), math.sin(latitude))
            cube = unit / max(map(abs, unit))
            excess = max(cube.dot(chip) / (0.82 * sum(map(abs, chip))) for chip in chips)
            point = cube * half / max(excess, 1)
            point.x *= 1 - taper * (cube.z + 1) / 2
            point.z += half.z * 0.94
            grain = point + chips[0] * 9
            points.append(point + unit * 0.022 * noise.fractal(grain * 4, 0.8, 2, 3))
            weathered = paint.shaded(
                0.72 + 0.14 * cube.z + 0.3 * noise.fractal(grain * 5, 0.5, 2, 3)
            )
            moss = abs(cube.z) ** 3 - 0.5 + 1.6 * noise.fractal(grain * 2.5, 0.7, 2, 3)
            paints.append(weathered.mixed(MOSS.shaded(0.75), moss * 2))
    model.add(points, _ring_faces(len(points), sides), paints)


def curve(*controls: Point) -> list[Vector]:
    """Rounds off a polyline by cutting its corners. The ends stay put."""
    points = [Vector(control) for control in controls]
    for _ in range(2):
        cuts = [a.lerp(b, share) for a, b in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cuts[1:-1], points[-1]]
    return points


def _ring_faces(point_count: int, sides: int) -> list[Sequence[int]]:
    faces: list[Sequence[int]] = []
    for index in range(point_count - sides):
        beside = index - index % sides + (index + 1) % sides
        faces.append((index, beside, beside + sides, index + sides))
    return faces


def _cross_section(along: Vector) -> tuple[Vector, Vector]:
    along = along.normalized()
    across = (NORTH if abs(along.y) < 0.99 else UP).cross(along).normalized()
    return across, along.cross(across)
