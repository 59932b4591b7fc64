"""What lets wall blocks join: their exact frame, and a shadow that adds up without seams."""

import math

import numpy as np

import stage

from . import pixels
from .footprint import CELL_DEPTH
from .pixels import Image

CELL_PIXELS = stage.MAP_PIXELS_PER_UNIT
FACE_PIXELS = 70
HEIGHT = FACE_PIXELS / stage.MAP_PIXELS_PER_UNIT / math.cos(stage.PITCH)
FRAME = stage.Frame(
    -CELL_PIXELS // 2, -CELL_PIXELS - FACE_PIXELS, CELL_PIXELS, CELL_PIXELS + FACE_PIXELS
)
# Every neighbour that leaves the south face in view.
NEIGHBOURS = ((-1, 0, 0), (1, 0, 0), *((x, CELL_DEPTH, 0) for x in (-1, 0, 1)))


def shadow(density: float) -> tuple[Image, stage.Frame]:
    """Traced shadows would overlap and darken at every joint.

    This one is the cell, blurred and taken as optical depth, which sums evenly along a wall.
    """
    frame = stage.Frame(-CELL_PIXELS * 3 // 2, -CELL_PIXELS * 2, CELL_PIXELS * 3, CELL_PIXELS * 3)
    size = round(CELL_PIXELS * density)
    cell = np.pad(np.ones((size, size)), size)
    contact = pixels.blur(np.roll(cell, size // 12, axis=0), 60)
    cast = pixels.blur(np.roll(cell, size * 3 // 8, axis=1), 24)
    image = np.zeros((*cell.shape, 4))
    image[..., 3] = 1 - np.exp(-0.7 * contact - 0.36 * cast)
    return image, frame
