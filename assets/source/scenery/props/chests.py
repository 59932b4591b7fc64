"""One chest, shut and open. The two share a footprint, so either can replace the other."""

import math
from itertools import pairwise

from .. import palette
from ..footprint import Footprint, rectangle
from ..model import Model, spread
from ..shapes import blob, box, hoop, lathe, prism

WIDTH, DEPTH, HEIGHT = 0.8, 0.52, 0.34
BANDS = (-0.3, 0.3)
LID_RISE = 0.22


def shut(model: Model) -> Footprint:
    return _chest(model, lid_angle=0)


def opened(model: Model) -> Footprint:
    return _chest(model, lid_angle=108)


def _chest(model: Model, lid_angle: float) -> Footprint:
    # Seen square on, the lid's curve would not show.
    with model.at(-0.1, 0.14, turn=-24):
        _coffer(model)
        with model.at(y=DEPTH, z=HEIGHT + 0.015, tip=-lid_angle):
            _lid(model)
    return rectangle(0.9, 0.75)


def _coffer(model: Model) -> None:
    """Holds one last coin, so that an open chest reads as looted."""
    box(model, (0, DEPTH / 2, 0), (WIDTH - 0.06, DEPTH - 0.06, 0.2), palette.SOOT)
    with model.at(0.1, DEPTH * 0.75, 0.2):
        lathe(model, [(0.045, 0), (0.045, 0.015)], palette.BUTTERCUP)
    for z, rise, paint in (
        (0, 0.05, palette.IRON),
        (0.05, 0.125, palette.RED_WOOD),
        (0.175, 0.125, palette.RED_WOOD),
        (0.3, 0.04, palette.BRASS),
    ):
        for side in (-1, 1):
            box(model, (0, DEPTH / 2 + side * (DEPTH / 2 - 0.02), z), (WIDTH, 0.05, rise), paint)
            box(model, (side * (WIDTH / 2 - 0.02), DEPTH / 2, z), (0.05, DEPTH - 0.05, rise), paint)
    for x in BANDS:
        box(model, (x, -0.005, 0), (0.09, 0.03, HEIGHT - 0.04), palette.IRON)
        for z in (0.08, 0.22):
            blob(model, (x, -0.02, z), 0.018, palette.BRASS)
    box(model, (0, -0.02, 0.14), (0.16, 0.04, 0.19), palette.BRASS)
    box(model, (0, -0.04, 0.18), (0.035, 0.015, 0.08), palette.SOOT)
    with model.at(WIDTH / 2 + 0.02, DEPTH / 2, 0.18, roll=90):
        hoop(model, (0, 0, 0), 0.06, 0.015, palette.BRASS)


def _lid(model: Model) -> None:
    """A hollow vault of staves, hinged on the origin."""
    for first, last in pairwise(spread(0, math.pi, 6)):
        corners = ((first + 0.02, 0), (last - 0.02, 0), (last, -0.04), (first, -0.04))
        stave = [_vault(-WIDTH / 2, angle, swell) for angle, swell in corners]
        prism(model, stave, (WIDTH, 0, 0), palette.RED_WOOD)
        for x in BANDS:
            band = [_vault(x - 0.045, angle, swell + 0.02) for angle, swell in corners]
            prism(model, band, (0.09, 0, 0), palette.IRON)
            blob(model, _vault(x, (first + last) / 2, 0.012), 0.018, palette.BRASS)
    for x in (0.005 - WIDTH / 2, WIDTH / 2 - 0.035):
        end = [_vault(x, angle, -0.01) for angle in spread(0, math.pi, 6)]
        prism(model, end, (0.03, 0, 0), palette.RED_WOOD)
    box(model, (0, -DEPTH, 0), (WIDTH, 0.04, 0.035), palette.BRASS)


def _vault(x: float, angle: float, swell: float) -> tuple[float, float, float]:
    radius = DEPTH / 2
    return x, (radius + swell) * math.cos(angle) - radius, (LID_RISE + swell) * math.sin(angle)
