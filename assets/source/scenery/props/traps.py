"""Traps, as they look once sprung."""

from .. import palette
from ..footprint import FLAT, Footprint
from ..model import Model, spread
from ..shapes import beam, blob, box, lathe


def spikes(model: Model) -> Footprint:
    """The points are short, because a flat prop is drawn under whoever stands on it."""
    box(model, (0, 0, 0), (0.94, 1.44, 0.025), palette.IRON.mixed(palette.MORTAR, 0.5))
    for side in (-1, 1):
        x, y = side * 0.46, side * 0.71
        beam(model, (x, -0.74, 0.025), (x, 0.74, 0.025), 0.07, palette.RUST, 0.05)
        beam(model, (-0.49, y, 0.03), (0.49, y, 0.03), 0.05, palette.RUST, 0.09)
        for corner in (-0.45, 0.45):
            blob(model, (corner, y, 0.055), 0.028, palette.STEEL)
    for row, y in enumerate(spread(-0.5, 0.48, 3)):
        reach = 0.2 if row % 2 else 0.3
        for x in spread(-reach, reach, 4 - row % 2):
            with model.at(x, y, 0.025):
                lathe(model, [(0.075, 0), (0.075, 0.004)], palette.SOOT)
            with model.at(x, y, 0.02, roll=model.jitter(6), turn=30):
                point = [(0.058, 0), (0.003, 0.28 + model.jitter(0.03))]
                lathe(model, point, palette.STEEL.shaded(1.2), sides=4)
    return FLAT
