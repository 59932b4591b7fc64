"""A frame in the making, which knows how far each sample lies from its edge."""

import numpy as np

from icons.palette import Colour
from icons.shapes import Shape

from ..board import FINENESS, cover
from ..raster import Field, Picture, blur, ease, grid, ramp, shifted


class Plate:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.x, self.y = grid(width, height, FINENESS)
        self.from_side = np.minimum(self.x, width - self.x)
        self.from_end = np.minimum(self.y, height - self.y)
        self.picture = Picture.clear(width * FINENESS, height * FINENESS)

    def rounded(self, radius: float) -> Field:
        """The depth within an outline with round corners."""
        across, down = radius - self.from_side, radius - self.from_end
        corner = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
        return radius - corner - np.minimum(np.maximum(across, down), 0)

    def chamfered(self, cut: float, other_cut: float | None = None) -> Field:
        """The depth within cut corners. The top right and bottom left may take another cut."""
        leading = (self.x < self.width / 2) == (self.y < self.height / 2)
        cuts = np.where(leading, cut, cut if other_cut is None else other_cut)
        slant = (self.from_side + self.from_end - cuts) / 2**0.5
        return np.minimum(self.rounded(0), slant)

    def corners(self, shape: Shape) -> Field:
        """A shape in the top left corner, mirrored into all four and about their diagonals."""
        swapped = Shape([[(y, x) for x, y in points[::-1]] for points in shape.polygons])
        mask = cover(shape + swapped, self.width, self.height)
        mask = np.maximum(mask, mask[::-1])
        return np.maximum(mask, mask[:, ::-1])

    def relief(self, height: Field, mask: Field, metal: dict[float, Colour]) -> None:
        """Paint a raised surface, lit from the top left."""
        down, across = np.gradient(height * FINENESS)
        steepness = np.sqrt(across**2 + down**2 + 1)
        self.picture.paint(ramp((across * 0.45 + down * 0.65 + 0.61) / steepness, metal), mask)

    def bead(self, depth: Field, start: float, end: float, metal: dict[float, Colour]) -> None:
        """A half-round moulding between two depths."""
        radius = (end - start) / 2
        height = np.sqrt(np.maximum(radius**2 - (depth - start - radius) ** 2, 0))
        self.relief(height * 0.8, band(depth, start, end), metal)

    def boss(self, shape: Shape, metal: dict[float, Colour], swell: float = 1.6) -> None:
        """A cast ornament in each corner, with the grime and shadow that set it off."""
        mask = self.corners(shape)
        spread = blur(mask, FINENESS)
        self.picture.stain(0x0C0604, shifted(blur(mask, FINENESS * 1.6), 2, 4) * 0.8)
        self.picture.paint(0x1A0E08, ease(spread, 0.06, 0.2))
        self.relief(blur(mask, swell * FINENESS) * swell * 3, mask, metal)

    def finished(self) -> Picture:
        return self.picture.reduced(FINENESS)


def band(depth: Field, start: float, end: float = 999) -> Field:
    return ease(depth, start - 0.25, start + 0.25) * ease(depth, end + 0.25, end - 0.25)
