"""What the game can draw: where each kind of model goes, its frame and its triangle budget."""

from dataclasses import dataclass
from math import hypot

from .bodies import LEFT_HAND, RIGHT_HAND
from .heads import HEAD_HEIGHT
from .mesh import Mesh, Point

_MAX_RADIUS = 0.5


@dataclass(frozen=True)
class Kind:
    max_triangles: int
    # Where the game puts the model's origin. Height and radius are measured with it there.
    socket: Point = (0, 0, 0)
    # The top of the camera's frame, at the back of the widest circle.
    max_height: float = 1.05


FIGURE = Kind(1500, max_height=0.98)
WEAPON = Kind(300, RIGHT_HAND)
SHIELD = Kind(300, LEFT_HAND)
HELMET = Kind(300, (0, HEAD_HEIGHT, 0))
ARMOUR = Kind(450)
EFFECT = Kind(400, (0, 0.5, 0))


def problems(mesh: Mesh, kind: Kind) -> list[str]:
    """Describe every limit that the mesh exceeds."""
    placed = mesh.moved(*kind.socket)
    points = [corner.position for triangle in placed.triangles for corner in triangle]
    measures = (
        ("triangle count", len(mesh.triangles), kind.max_triangles),
        ("height", max(point.y for point in points), kind.max_height),
        ("radius", max(hypot(point.x, point.z) for point in points), _MAX_RADIUS),
    )
    return [
        f"has a {what} of {value:.4g}, over the limit of {limit}"
        for what, value, limit in measures
        if value > limit
    ]
