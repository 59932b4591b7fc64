"""What the game can draw: the size of a miniature's frame, and its triangle budget."""

from math import hypot

from .mesh import Mesh

MAX_TRIANGLES = 1500
MAX_HEIGHT = 0.98
MAX_RADIUS = 0.36


def problems(mesh: Mesh) -> list[str]:
    """Describe every limit that the mesh exceeds."""
    points = [corner.position for triangle in mesh.triangles for corner in triangle]
    measures = (
        ("triangle count", len(mesh.triangles), MAX_TRIANGLES),
        ("height", max(point.y for point in points), MAX_HEIGHT),
        ("radius", max(hypot(point.x, point.z) for point in points), MAX_RADIUS),
    )
    return [
        f"has a {what} of {value:.4g}, over the limit of {limit}"
        for what, value, limit in measures
        if value > limit
    ]
