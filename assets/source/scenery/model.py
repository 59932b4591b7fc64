"""A mesh under construction, with a colour at every vertex."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from mathutils import Euler, Matrix, Vector, noise

from .palette import Finish, Paint

Point = Sequence[float]


@dataclass
class Piece:
    points: list[Vector]
    colours: list[Vector]
    faces: Sequence[Sequence[int]]
    finish: Finish
    smooth: bool


class Model:
    def __init__(self, seed: str) -> None:
        self.random = random.Random(seed)
        self.pieces: list[Piece] = []
        self._placement = Matrix.Identity(4)

    @contextmanager
    def at(
        self,
        x: float = 0,
        y: float = 0,
        z: float = 0,
        *,
        turn: float = 0,
        tip: float = 0,
        roll: float = 0,
        scale: float = 1,
    ) -> Iterator[None]:
        """Builds in a local frame. Angles are degrees: tip about x, roll about y, turn about z."""
        outer = self._placement
        rotation = Euler([math.radians(angle) for angle in (tip, roll, turn)])
        self._placement = outer @ Matrix.LocRotScale((x, y, z), rotation, (scale,) * 3)
        try:
            yield
        finally:
            self._placement = outer

    def add(
        self,
        points: Sequence[Point],
        faces: Sequence[Sequence[int]],
        paint: Paint | Sequence[Paint],
        smooth: bool = False,
    ) -> None:
        """Takes one paint for the whole piece, or one for each point."""
        paints = [paint] * len(points) if isinstance(paint, Paint) else paint
        brightness = 1 + self.jitter(paints[0].variation)
        warmth = self.jitter(paints[0].variation * 0.35)
        tint = Vector((1 + warmth, 1, 1 - warmth)) * brightness
        placed = [self._placement @ Vector(point) for point in points]
        colours = [each.colour * tint for each in paints]
        self.pieces.append(Piece(placed, colours, faces, paints[0].finish, smooth))

    def jitter(self, reach: float) -> float:
        return self.random.uniform(-reach, reach)

    def direction(self) -> Vector:
        return Vector([self.random.gauss(0, 1) for _ in range(3)]).normalized()

    def spot(self, radius: float) -> Vector:
        """A random point on a level disc."""
        return polar(self.random.uniform(0, math.tau), radius * math.sqrt(self.random.random()))

    def settle(self, lean: float, sag: float) -> None:
        """Ages a building: it leans east, its ridge dips, and no line stays quite straight.

        Nothing moves north or south, so doors and beams cannot sink into their wall.
        """
        for point in self.points():
            wander = min(point.z, 1) * 0.07
            across = noise.noise(point * 0.55)
            upward = noise.noise(point * 0.55 + Vector((7.3, 0, 0)))
            point.x += lean * point.z + wander * across
            point.z += wander * upward - sag * point.z**2 * math.exp(-(point.x**2) / 3)

    def repeat(self, offsets: Iterable[Point]) -> None:
        """Adds an exact copy of everything built so far at each offset."""
        self.pieces += [
            replace(piece, points=[point + Vector(offset) for point in piece.points])
            for offset in offsets
            for piece in self.pieces
        ]

    def points(self) -> Iterable[Vector]:
        return (point for piece in self.pieces for point in piece.points)


def polar(angle: float, radius: float, z: float = 0) -> Vector:
    return Vector((math.cos(angle) * radius, math.sin(angle) * radius, z))


def spread(first: float, last: float, count: int) -> list[float]:
    """Evenly spaced values, including both ends."""
    return [first + (last - first) * index / (count - 1) for index in range(count)]


def around(count: int) -> list[float]:
    """Evenly spaced angles, in radians."""
    return [math.tau * index / count for index in range(count)]
