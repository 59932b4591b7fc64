"""Goes over a smooth picture with dabs of a brush."""

import math
import random

import numpy as np

from ..board import pen, read
from ..raster import Picture, blur, ease, noise
from .scene import HEIGHT, WIDTH, X, Y

# The number, length and width of the dabs, from the broadest brush to the finest.
_BRUSHES = ((9000, 60, 13), (12000, 28, 6))


def brush_over(picture: Picture) -> None:
    chance = random.Random(7)
    down, across = np.gradient(blur(picture.colour.mean(-1), 5))
    # Dabs follow contours, and lie nearly level where there are none.
    along = np.arctan2(-2 * across * down, down**2 - across**2 + 1e-7) / 2
    along += noise(X / 160, Y / 90, 9, 2) * 0.35
    layer = pen(WIDTH, HEIGHT, 1)
    for count, length, width in _BRUSHES:
        for _ in range(count):
            x, y = chance.randrange(WIDTH), chance.randrange(HEIGHT)
            angle = along[y, x] + chance.gauss(0, 0.1)
            reach = length * chance.uniform(0.25, 0.65)
            dx, dy = math.cos(angle) * reach, math.sin(angle) * reach
            value, warmth = chance.gauss(1, 0.016), chance.gauss(0, 0.014)
            layer.set_source_rgb(*picture.colour[y, x] * (value + warmth, value, value - warmth))
            side = width * chance.uniform(0.5, 0.9) / reach
            layer.move_to(x - dx, y - dy)
            layer.curve_to(x - dx - dy * side, y - dy + dx * side, x, y + width / 2, x + dx, y + dy)
            layer.curve_to(x + dx + dy * side, y + dy - dx * side, x, y - width / 2, x - dx, y - dy)
            layer.fill()
    dabs = read(layer.get_target())
    # Where a dab strays across an edge, the edge wins.
    error = np.abs(dabs.colour - picture.colour * dabs.opacity[..., None]).max(-1)
    dabs.keep(ease(error, 0.1, 0.045))
    picture.lay(dabs)
