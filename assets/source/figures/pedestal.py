"""The round base that the game puts under every figure."""

from . import palette
from .mesh import Mesh
from .shapes import around, lathe

_RADIUS = 0.30
_THICKNESS = 0.06


def pedestal() -> Mesh:
    sides, top_radius = 20, 0.268
    edge = [(-_THICKNESS, _RADIUS), (-0.016, 0.29), (0, top_radius)]
    rim = lathe(edge, palette.CHARCOAL, sides)
    top = lathe([(0, top_radius), (0, 0.19), (0, 0)], palette.EARTH, sides)
    felt = lathe(
        [(-_THICKNESS, 0), (-_THICKNESS, 0.26), (-_THICKNESS, _RADIUS)],
        [palette.FOREST, palette.CHARCOAL],
        sides,
    )
    for azimuth, reach in ((36, 0.15), (90, 0.1), (162, 0.17), (234, 0.12), (306, 0.19)):
        top = top.glazed(palette.MOSS, around(azimuth, 0.23, 0), reach, 1)
    # The game casts no shadows, so a painted one seats the figure on its base.
    return (
        felt.washed(0)
        + rim.glazed(palette.INK, (0, 0, 0), 1, 0.7)
        + top.glazed(palette.INK, (0, 0, 0), 0.27, 1)
    )
