"""The last pass over a sculpt: trim what nobody can see, then paint in its light and shade.

The game casts no shadows, so the depth of a figure has to be in its vertex colours.
"""

from collections import defaultdict
from dataclasses import replace
from math import sqrt
from statistics import fmean

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from .mesh import Corner, Mesh, Point, Triangle, facing
from .shapes import GOLDEN_ANGLE, around

_RAYS = 96
_HEIGHTS = [1 - (2 * ray + 1) / _RAYS for ray in range(_RAYS)]
_DIRECTIONS = [around(GOLDEN_ANGLE * i, sqrt(1 - y * y), y) for i, y in enumerate(_HEIGHTS)]

# Shading rays start above any decals, which would otherwise smudge the surface beneath them.
_CLEARANCE = 0.012
_SHADOW_REACH = 0.2
# Painters shade towards a cool colour, since plain black turns everything muddy.
_SHADE = Vector((0.2, 0.17, 0.27))
_HIGHLIGHT = Vector((1.0, 0.95, 0.82))


def finished(sculpt: Mesh, socket: Point) -> Mesh:
    """Trim and shade a sculpt whose origin will be put at `socket`."""
    placed = sculpt.moved(*socket)
    body, headwear = placed.split()
    # Headwear comes off, so it must neither hide nor shade the head.
    mesh = _painted(body, body.ray_target()) + _painted(headwear, placed.ray_target())
    return mesh.moved(*-Vector(socket))


def _painted(part: Mesh, target: BVHTree) -> Mesh:
    mesh = Mesh(tuple(triangle for triangle in part.triangles if _is_seen(triangle, target)))
    # Corners that meet must share one value, or smooth parts would look faceted.
    samples: dict[tuple[float, ...], list[float]] = defaultdict(list)
    for triangle in mesh.triangles:
        for corner in triangle:
            spot = corner.position.lerp(_centre(triangle), 0.35)
            samples[_place(corner)].append(_openness(spot, corner.normal, target))
    return mesh.edited(lambda corner: _shaded(corner, fmean(samples[_place(corner)])))


def _is_seen(triangle: Triangle, target: BVHTree) -> bool:
    """Whether any of it shows from any side. Parts overlap, so much of a sculpt does not."""
    a, b, c = (corner.position for corner in triangle)
    outward, centre = facing(triangle), _centre(triangle)
    rim = (a, b, c, (a + b) / 2, (b + c) / 2, (c + a) / 2)
    return any(
        target.ray_cast(spot + outward * 0.0005, direction)[0] is None
        for spot in (centre, *(point.lerp(centre, 0.03) for point in rim))
        for direction in _DIRECTIONS
        if direction.dot(outward) > 0
    )


def _openness(spot: Vector, normal: Vector, target: BVHTree) -> float:
    """The cosine-weighted share of its surroundings that a spot sees unblocked."""
    start = spot + normal * _CLEARANCE
    rays = [(ray, weight) for ray in _DIRECTIONS if (weight := float(ray.dot(normal))) > 0]
    clear = sum(w for ray, w in rays if target.ray_cast(start, ray, _SHADOW_REACH)[0] is None)
    return clear / sum(weight for _, weight in rays)


def _shaded(corner: Corner, openness: float) -> Corner:
    upward = corner.normal.y
    height = min(1.0, max(0.0, corner.position.y / 0.55))
    light = openness * min(1.0, 0.9 + 0.3 * upward) * (0.72 + 0.28 * height)
    colour = (corner.colour * _SHADE).lerp(corner.colour, light)
    drybrush = max(0.0, upward) * openness**2
    colour = (colour * (1 + 0.15 * drybrush)).lerp(_HIGHLIGHT, 0.025 * drybrush)
    return replace(corner, colour=corner.colour.lerp(colour, corner.wash))


def _centre(triangle: Triangle) -> Vector:
    return sum((corner.position for corner in triangle), Vector()) / 3


def _place(corner: Corner) -> tuple[float, ...]:
    return (*corner.position.to_tuple(4), *corner.normal.to_tuple(2))
