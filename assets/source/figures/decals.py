"""Freehand detail, such as eyes and heraldry: flat outlines laid onto a curved part.

Vertex colours blur across a triangle, so anything crisp needs triangles of its own.
"""

from math import cos, sin, tau

from mathutils import Vector

from .mesh import Corner, Mesh
from .palette import Colour, linear
from .shapes import Outline

_GAP = 0.002


def decal(
    surface: Mesh, outline: Outline, at: tuple[float, float], colour: Colour, azimuth: float = 0
) -> Mesh:
    """Project an outline onto `surface`, as seen from `azimuth`."""
    target = surface.turned(y=-azimuth).ray_target()

    def land(point: Vector) -> tuple[Vector, Vector]:
        position, normal, _, _ = target.ray_cast((point.x, point.y, 1), (0, 0, -1))
        if position is None:
            raise ValueError(f"the decal at {at} hangs over the edge of its surface")
        # The ray may strike the lining of two-sided cloth, which faces away.
        return position, normal if normal.z > 0 else -normal

    flat = [Vector(at) + Vector(point) for point in outline]
    hits = [land(point) for point in (sum(flat, Vector((0, 0))) / len(flat), *flat)]
    hub, *rim = (position for position, _ in hits)
    fan = [(hub, rim[index - 1], rim[index]) for index in range(len(rim))]
    # A curved surface bulges through flat triangles unless they are lifted clear of it.
    probes = [p for a, b, c in fan for p in (a, (a + b) / 2, (b + c) / 2, (a + b + c) / 3)]
    lift = Vector((0, 0, _GAP + max(land(probe)[0].z - probe.z for probe in probes)))
    facing = sum((normal for _, normal in hits), Vector()).normalized()
    triangles = (
        tuple(Corner(point + lift, facing, linear(colour), wash=0.4) for point in triangle)
        for triangle in fan
    )
    return Mesh(tuple(triangles)).turned(y=azimuth)


def oval(half_width: float, half_height: float, points: int = 8) -> Outline:
    angles = [tau * point / points for point in range(points)]
    return [(-half_width * sin(angle), half_height * cos(angle)) for angle in angles]


def star(radius: float, rays: int = 4) -> Outline:
    circle = oval(radius, radius, rays * 2)
    return [(x * 0.42, y * 0.42) if i % 2 else (x, y) for i, (x, y) in enumerate(circle)]


def flame(size: float) -> Outline:
    """The village's badge."""
    right = [(0.0, -0.9), (0.5, -0.7), (0.7, -0.2), (0.45, 0.35), (0.1, 1.15)]
    left = [(-0.2, 0.3), (-0.55, 0.5), (-0.7, -0.2), (-0.5, -0.7)]
    return [(x * size, y * size) for x, y in right + left]
