"""An immutable set of painted triangles. Parts are posed by its methods and joined with `+`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from math import radians

from mathutils import Euler, Matrix, Vector
from mathutils.bvhtree import BVHTree

from .palette import Colour, linear

Point = Sequence[float]


@dataclass(frozen=True)
class Corner:
    position: Vector
    normal: Vector
    colour: Vector
    # How much of the final shading this corner takes: 1 for cloth, 0 for a flame.
    wash: float = 1.0
    headwear: bool = False


Triangle = tuple[Corner, ...]


@dataclass(frozen=True)
class Mesh:
    triangles: tuple[Triangle, ...] = ()

    def __add__(self, other: Mesh) -> Mesh:
        return Mesh(self.triangles + other.triangles)

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        return self._transformed(Matrix.Translation((x, y, z)))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        """Rotate about the origin: around X, then Y, then Z."""
        return self._transformed(Euler((radians(x), radians(y), radians(z))).to_matrix().to_4x4())

    def scaled(self, x: float = 1, y: float = 1, z: float = 1) -> Mesh:
        return self._transformed(Matrix.Diagonal((x, y, z, 1)))

    def paired(self) -> Mesh:
        """Add the left-right mirror image."""
        return self + self.scaled(x=-1)

    def washed(self, wash: float) -> Mesh:
        """Take only this share of the final shading, to keep faces clear and flames bright."""
        return self.edited(lambda corner: replace(corner, wash=wash))

    def as_headwear(self) -> Mesh:
        """Mark hair or a hat as something that the game hides under a helmet."""
        return self.edited(lambda corner: replace(corner, headwear=True))

    def split(self) -> tuple[Mesh, Mesh]:
        """The bare-headed model, and its headwear."""
        body = tuple(triangle for triangle in self.triangles if not triangle[0].headwear)
        headwear = tuple(triangle for triangle in self.triangles if triangle[0].headwear)
        return Mesh(body), Mesh(headwear)

    def faceted(self) -> Mesh:
        """Shade each triangle flat, as on a blade or a crystal."""
        return Mesh(
            tuple(
                tuple(replace(corner, normal=facing(triangle)) for corner in triangle)
                for triangle in self.triangles
            )
        )

    def glazed(self, colour: Colour, centre: Point, reach: float, strength: float) -> Mesh:
        """Brush on a soft spot of colour that fades out `reach` away from `centre`."""

        def glaze(corner: Corner) -> Corner:
            nearness = max(0.0, 1 - (corner.position - Vector(centre)).length / reach)
            return replace(corner, colour=corner.colour.lerp(linear(colour), nearness * strength))

        return self.edited(glaze)

    def edited(self, edit: Callable[[Corner], Corner]) -> Mesh:
        return Mesh(tuple(tuple(map(edit, triangle)) for triangle in self.triangles))

    def ray_target(self) -> BVHTree:
        points = [corner.position for triangle in self.triangles for corner in triangle]
        return BVHTree.FromPolygons(points, [(i, i + 1, i + 2) for i in range(0, len(points), 3)])

    def _transformed(self, matrix: Matrix) -> Mesh:
        normal_matrix = matrix.to_3x3().inverted().transposed()
        mesh = self.edited(
            lambda corner: replace(
                corner,
                position=matrix @ corner.position,
                normal=(normal_matrix @ corner.normal).normalized(),
            )
        )
        # A reflection reverses the winding, and the game culls back faces.
        if matrix.is_negative:
            return Mesh(tuple(triangle[::-1] for triangle in mesh.triangles))
        return mesh


def facing(triangle: Triangle) -> Vector:
    a, b, c = (corner.position for corner in triangle)
    return (b - a).cross(c - a).normalized()


def joined(parts: Iterable[Mesh]) -> Mesh:
    return sum(parts, Mesh())
