"""The solids that every part is carved from. Each is a skin over a stack of rings."""

from collections.abc import Callable, Sequence
from math import cos, pi, radians, sin

from mathutils import Vector

from .mesh import Corner, Mesh, Point, Triangle
from .palette import Colour, linear

# One colour, one for each band between rings, or a function of (band, column).
Paint = Colour | Sequence[Colour] | Callable[[int, int], Colour]
# (height, radius) pairs from the bottom up.
Profile = Sequence[tuple[float, float]]
# Anticlockwise (x, y) points, all in sight of their own centre, from which triangles fan.
Outline = Sequence[tuple[float, float]]

# Turning by this each time spreads points evenly round an axis.
GOLDEN_ANGLE = 137.50776

# Bands that meet at a sharper angle than this keep a crisp edge, as on a hem or a brim.
_CREASE = cos(radians(62))
_FOLD_SHADE = 0.5
_NO_AREA = 1e-9


def around(azimuth: float, radius: float, y: float, depth: float = 1) -> Vector:
    """A point on an upright ellipse. Azimuth 0 is the front and 90 is the figure's left."""
    return Vector((radius * sin(radians(azimuth)), y, radius * depth * cos(radians(azimuth))))


def azimuths(sides: int) -> list[float]:
    return [360 * side / sides for side in range(sides)]


def loft(rings: Sequence[Sequence[Vector]], paint: Paint, closed: bool = True) -> Mesh:
    """Skin rings of equal length. Seen from outside, rings go up and their points go right."""
    count = len(rings[0])
    facings = {}
    for band in range(len(rings) - 1):
        for column in range(count if closed else count - 1):
            low, high, beside = rings[band], rings[band + 1], (column + 1) % count
            diagonals = (high[beside] - low[column], high[column] - low[beside])
            facings[band, column] = diagonals[0].cross(diagonals[1]).normalized()

    def facing_at(band: int, point: int) -> Vector:
        touching = ((band, (point - 1) % count), (band, point))
        return sum((facings[key] for key in touching if key in facings), Vector()).normalized()

    def groove(ring: int, point: int, normal: Vector) -> float:
        """How deep in a fold a point lies, from 0 to 1. Smooth normals alone would hide folds."""
        if not closed and point in (0, count - 1):
            return 0
        left, here, right = (rings[ring][(point + step) % count] for step in (-1, 0, 1))
        bend = (left - here).normalized() + (right - here).normalized()
        return min(1.0, max(0.0, float(bend.dot(normal)) * 3))

    def corner(band: int, ring: int, point: int, colour: Vector) -> Corner:
        own = facing_at(band, point)
        neighbour = facing_at(band - 1 if ring == band else band + 1, point)
        if closed and (rings[ring][0] - rings[ring][1]).length < 1e-6:
            pole = sum((facing_at(band, each) for each in range(count)), Vector()) / count
            # A blunt end shares one normal; a sharp tip would turn black if it did.
            own = pole if pole.length > _CREASE else own
        normal = (own + neighbour if own.dot(neighbour) > _CREASE else own).normalized()
        tone = 1 - _FOLD_SHADE * groove(ring, point, normal)
        return Corner(rings[ring][point], normal, colour * tone)

    triangles: list[Triangle] = []
    for band, column in facings:
        colour, beside = linear(_colour_of(paint, band, column)), (column + 1) % count
        a, b = (corner(band, band, point, colour) for point in (column, beside))
        d, c = (corner(band, band + 1, point, colour) for point in (column, beside))
        # Mirroring the diagonal across the centre line keeps faces symmetrical.
        halves = ((a, b, c), (a, c, d)) if column < count // 2 else ((a, b, d), (b, c, d))
        triangles += filter(_has_area, halves)
    return Mesh(tuple(triangles))


def lathe(profile: Profile, paint: Paint, sides: int = 10, depth: float = 1) -> Mesh:
    """Spin a profile about the Y axis."""
    rings = [[around(a, radius, y, depth) for a in azimuths(sides)] for y, radius in profile]
    return loft(rings, paint)


def ball(radius: float, paint: Paint, sides: int = 7, bands: int = 4) -> Mesh:
    angles = [pi * ring / bands for ring in range(bands + 1)]
    return lathe([(-radius * cos(a), radius * sin(a)) for a in angles], paint, sides)


def tube(
    path: Sequence[Point], radii: Sequence[float], paint: Paint, sides: int = 6, depth: float = 1
) -> Mesh:
    """Sweep a ring along a path. An end is open unless its radius is 0.

    `depth` squashes the ring along the axis that starts out nearest to Z.
    """
    points = [Vector(point) for point in path]
    front = Vector((0, 0.001, 1))
    rings = []
    for index, (centre, radius) in enumerate(zip(points, radii, strict=True)):
        along = (points[min(index + 1, len(points) - 1)] - points[max(index - 1, 0)]).normalized()
        side = along.cross(front).normalized()
        front = side.cross(along)
        offsets = [around(azimuth, radius, 0, depth) for azimuth in azimuths(sides)]
        rings.append([centre + side * offset.x + front * offset.z for offset in offsets])
    return loft(rings, paint)


def rod(start: Point, end: Point, radius: float, colour: Colour, sides: int = 5) -> Mesh:
    """A straight stick, closed at both ends."""
    a, b = Vector(start), Vector(end)
    cap = (b - a).normalized() * radius * 0.4
    return tube([a - cap, a, b, b + cap], [0, radius, radius, 0], colour, sides)


def spike(root: Point, tip: Point, radius: float, colour: Colour, sides: int = 4) -> Mesh:
    """A cone that is open at the root, which belongs inside another part."""
    return tube([root, tip], [radius, 0], colour, sides)


def hoop(radius: float, thickness: float, colour: Colour, sides: int = 8) -> Mesh:
    """A ring lying flat, with a triangular section."""
    outer, inner = (0.0, radius + thickness), radius - thickness / 2
    return lathe([outer, (thickness, inner), (-thickness, inner), outer], colour, sides)


def plaque(outline: Outline, layers: Profile, paint: Paint) -> Mesh:
    """An outline facing +Z, given thickness by (z, scale) layers from back to front."""
    rings = [[Vector((x * scale, y * scale, z)) for x, y in outline] for z, scale in layers]
    return loft(rings, paint)


def blade(outline: Outline, thickness: float, face: Colour, edge: Colour) -> Mesh:
    """A plaque ground to an edge all round."""
    half = thickness / 2
    layers = [(-half, 0), (-half, 0.68), (0, 1), (half, 0.68), (half, 0)]
    return plaque(outline, layers, [face, edge, edge, face]).faceted()


def box(width: float, height: float, depth: float, colour: Colour) -> Mesh:
    square = [Vector((x, y, 1)) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    face = loft([square[:2], square[:1:-1]], colour, closed=False)
    walls = face + face.turned(y=90) + face.turned(y=180) + face.turned(y=270)
    cube = walls + face.turned(x=90) + face.turned(x=-90)
    return cube.scaled(width / 2, height / 2, depth / 2)


def _colour_of(paint: Paint, band: int, column: int) -> Colour:
    if isinstance(paint, int):
        return paint
    return paint(band, column) if callable(paint) else paint[band]


def _has_area(triangle: Triangle) -> bool:
    a, b, c = (corner.position for corner in triangle)
    return bool((b - a).cross(c - a).length > _NO_AREA)
