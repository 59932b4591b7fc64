"""Weapons and heraldry, for racks, walls and tombs."""

import math

from .. import palette
from ..model import Model, spread
from ..palette import Paint
from ..shapes import beam, blob, lathe, prism, sheet, tube
from . import fittings


def sword(model: Model, blade: Paint = palette.STEEL, hilt: Paint = palette.BRASS) -> None:
    """Point down."""
    outline = [(0, 0, 0), (0.045, 0, 0.1), (0.05, 0, 0.68), (-0.05, 0, 0.68), (-0.045, 0, 0.1)]
    prism(model, outline, (0, 0.025, 0), blade)
    beam(model, (-0.14, 0, 0.69), (0.14, 0, 0.69), 0.045, hilt)
    tube(model, [(0, 0, 0.7), (0, 0, 0.86)], 0.024, hilt.shaded(0.4))
    blob(model, (0, 0, 0.88), 0.04, hilt)


def spear(model: Model, length: float) -> None:
    tube(model, [(0, 0, 0), (0, 0, length)], 0.022, palette.PLANK)
    with model.at(z=length):
        lathe(model, [(0.04, -0.1), (0.025, 0)], palette.RED_CLOTH)
        lathe(model, [(0.02, 0), (0.075, 0.08), (0.002, 0.3)], palette.STEEL, sides=4)


def axe(model: Model) -> None:
    tube(model, [(0, 0, 0), (0, 0, 1.15)], 0.025, palette.PLANK)
    bit = [
        (-0.05, 1.0),
        (0.08, 0.98),
        (0.17, 0.84),
        (0.24, 1.0),
        (0.2, 1.19),
        (0.08, 1.09),
        (-0.05, 1.08),
    ]
    prism(model, [(x, -0.03, z) for x, z in bit], (0, 0.04, 0), palette.STEEL)


def standard(model: Model, length: float) -> None:
    """The keep's swallow-tailed colours, hanging below the origin."""

    def cloth(x: float, down: float) -> tuple[float, float, float]:
        fold = 0.04 * down * math.sin(x * 22 + down * 3)
        return x + 0.02 * math.sin(down * 5), fold, -down * (length - 0.3 + abs(x))

    trim, field = palette.AMBER_CLOTH, palette.RED_CLOTH
    for west, east, paint in ((-0.3, -0.25, trim), (-0.25, 0.25, field), (0.25, 0.3, trim)):
        rows = [[cloth(x, down) for x in spread(west, east, 13)] for down in spread(0, 1, 14)]
        sheet(model, rows, paint)
    tube(model, [(-0.4, 0, 0), (0.4, 0, 0)], 0.03, palette.TIMBER)
    for x in (-0.4, 0.4):
        blob(model, (x, 0, 0), 0.05, palette.BRASS)
    with model.at(y=-0.04, z=-length * 0.36, scale=1.15):
        fittings.crest(model, palette.BUTTERCUP)


def shield(model: Model, field: Paint, trim: Paint) -> None:
    half = [(0, 0), (0.15, 0.12), (0.23, 0.3), (0.24, 0.56)]
    outline = [*((x, 0, z) for x, z in half), *((-x, 0, z) for x, z in half[:0:-1])]
    prism(model, outline, (0, 0.04, 0), field)
    for start, end in zip(outline, outline[1:] + outline[:1], strict=True):
        tube(model, [start, end], 0.02, trim)
    with model.at(y=-0.015, z=0.34, scale=0.8):
        fittings.crest(model, trim)
