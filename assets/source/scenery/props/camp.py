"""A traveller's camp."""

import math

from mathutils import Vector

from .. import palette
from ..footprint import FIRELIGHT, Footprint, disc, rectangle
from ..model import Model, around, polar, spread
from ..palette import Paint
from ..parts import fire, foliage, goods
from ..shapes import blob, lathe, sheet, tube

TENT_HEIGHT = 1.35
TENT_DEPTH = 1.9


def campfire(model: Model) -> Footprint:
    lathe(model, [(0.46, 0), (0.4, 0.025)], palette.SOOT.mixed(palette.MORTAR, 0.4))
    for angle in around(11):
        size = 0.115 + model.jitter(0.025)
        blob(
            model,
            polar(angle, 0.5, 0.05),
            (size, size, size * 0.8),
            palette.STONE,
            0.5,
            smooth=False,
        )
    fire.log_fire(model, 0.26, 0.78)
    for share in spread(0, 1, 5):
        blob(
            model, (0.25 * share**2, 0, 0.9 + share * 0.5), 0.12 + 0.12 * share, palette.SMOKE, 0.25
        )
    return disc(0.55).lit(3.75, FIRELIGHT)


def tent(model: Model) -> Footprint:
    canvas = palette.LINEN.mixed(palette.SACKING, 0.5)
    with model.at(-0.35, 0.3, turn=-24):
        for side in (-1, 1):
            for panel in range(5):
                rows = [
                    [_canvas(side, (panel + along) / 5, down) for along in spread(0, 1, 5)]
                    for down in spread(0, 1, 9)
                ]
                sheet(model, rows, palette.RED_CLOTH if panel % 2 else canvas)
            _flap(model, side, canvas)
            for along in (0, 0.5, 1):
                peg = _canvas(side, along, 1) + Vector((side * 0.25, 0, 0))
                tube(model, [_canvas(side, along, 0.65), peg], 0.011, palette.ROPE)
                tube(model, [peg, peg + Vector((side * 0.04, 0, 0.13))], 0.022, palette.CUT_WOOD)
        inside = [(-0.85, 0.4, 0), (0.85, 0.4, 0), (0, 0.4, TENT_HEIGHT - 0.15)]
        model.add(inside, [range(3)], palette.SOOT)
        tube(model, [(0.05, 0.2, 0.1), (0.5, 0.1, 0.1)], 0.11, palette.BLUE_CLOTH)
        for y in (-0.03, TENT_DEPTH):
            tube(model, [(0, y, 0), (0, y, TENT_HEIGHT + 0.2)], 0.032, palette.PLANK)
        with model.at(y=-0.03, z=TENT_HEIGHT + 0.2):
            blob(model, (0, 0, 0), 0.05, palette.BRASS)
        with model.at(-0.85, -0.22, scale=0.85):
            goods.sack(model)
    foliage.tuft(model, (0.85, 0, 0), 0.28)
    return rectangle(2.3, 1.9)


def _canvas(side: int, along: float, down: float) -> Vector:
    """`along` runs from door to back and `down` from ridge to ground, both from 0 to 1."""
    slack = 0.1 * math.sin(along * math.pi) * (1 - down) + 0.1 * math.sin(down * math.pi)
    ripple = 0.015 * math.sin(along * 30) * math.sin(down * math.pi)
    return Vector((side * down, along * TENT_DEPTH, TENT_HEIGHT * (1 - down) - slack + ripple))


def _flap(model: Model, side: int, paint: Paint) -> None:
    """Half of the door, gathered to one side."""
    rows = []
    for down in spread(0, 1, 10):
        seam = _canvas(side, 0, down)
        hem = Vector((side * 0.62 * down**1.7, -0.04, seam.z))
        rows.append(
            [
                seam.lerp(hem, share) + Vector((0, 0.03 * down * math.sin(share * 14), 0))
                for share in spread(0, 1, 12)
            ]
        )
    sheet(model, rows, paint)
