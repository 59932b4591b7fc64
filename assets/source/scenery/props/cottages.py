"""Villagers' homes."""

import math
from itertools import pairwise

from mathutils import Vector

from .. import palette
from ..footprint import Footprint, rectangle
from ..model import Model, spread
from ..parts import fittings, foliage, goods, roofs, walls
from ..parts.roofs import Roofline
from ..shapes import UP, beam, box, tube

THATCH_RISE = 1.95


def thatched(model: Model) -> Footprint:
    with model.at(y=0.3):
        walls.stone_block(model, 4.3, 3.1, walls.PLINTH_HEIGHT)
        with model.at(y=0.03, z=walls.PLINTH_HEIGHT):
            walls.framed_storey(model, (4.2, 3, 1.5), palette.LIMEWASH, posts=(-0.72, 0.72))
        with model.at(y=0.06, z=1.85):
            walls.gable(model, Roofline(1.1, 0.8), palette.LIMEWASH)
        fittings.door(model, palette.TEAL_WOOD)
        with model.at(y=0.04, z=1.64):
            fittings.window(model, 0.44, 0.3)
        for x, bloom in ((-1.38, palette.POPPY), (1.38, palette.BUTTERCUP)):
            with model.at(x, 0.03, 0.74):
                fittings.window(model, 0.52, 0.5, palette.TEAL_WOOD)
                fittings.window_box(model, 0.7, bloom)
        with model.at(x=-2.0):
            foliage.ivy(model, 1.6, 0.7)
        for x in (0.68, 0.85, 1.95, 2.1):
            paint = model.random.choice((palette.FOXGLOVE, palette.LUPIN))
            foliage.flower_spike(model, (x, -0.22, 0), model.random.uniform(0.6, 0.95), paint)
        with model.at(-1.2, -0.2):
            goods.bench(model, 0.9)
        foliage.weeds(model, -2.2, -0.6)
        foliage.weeds(model, 0.6, 2.2)
    with model.at(y=1.85, z=1.78):
        roofs.thatch(model, _hipped_thatch, 8, 800, palette.THATCH, mossiness=0.8)
        _thatch_ridge(model)
    with model.at(1.15, 1.15, 2.6):
        walls.chimney(model, 1.4)
    model.settle(lean=-0.015, sag=0.012)
    return rectangle(4.4, 3.4, blocks_sight=True)


def tiled(model: Model) -> Footprint:
    with model.at(0.95, 0.55):
        walls.stone_block(model, 2.7, 2.9, walls.PLINTH_HEIGHT)
        with model.at(y=0.03, z=walls.PLINTH_HEIGHT):
            walls.framed_storey(model, (2.6, 2.8, 1.4), palette.OCHRE_WASH, posts=(0.1,))
        with model.at(x=-0.5):
            fittings.door(model, palette.RED_WOOD, 0.68, 1.2)
        with model.at(0.66, 0.03, 0.78):
            fittings.window(model, 0.5, 0.48, palette.RED_WOOD)
        with model.at(0.45, -0.42):
            goods.log_stack(model, 3, 3, 0.36)
        with model.at(1.08, -0.3, scale=0.9):
            goods.barrel(model)
        foliage.weeds(model, 1.1, 1.45)
    with model.at(0.15, 2.0, 1.74):
        roofs.tiled_roof(model, Roofline(1.7, 1.85), 4.6, palette.TERRACOTTA)
    box(model, (-1.2, 2.0, 0), (1.8, 2.9, 1.75), palette.OCHRE_WASH)
    with model.at(-1.2, 0.1):
        _gabled_wing(model)
    with model.at(1.5, 1.45, 2.6):
        walls.chimney(model, 1.35)
    model.settle(lean=0.02, sag=0.014)
    return rectangle(4.6, 3.5, blocks_sight=True)


def _gabled_wing(model: Model) -> None:
    roofline = Roofline(1.38, 1.6)
    walls.stone_block(model, 2.2, 1.5, walls.PLINTH_HEIGHT)
    with model.at(y=0.03, z=walls.PLINTH_HEIGHT):
        braces = ((-0.72, -1.0), (0.72, 1.0))
        walls.framed_storey(model, (2.1, 1.5, 1.35), palette.OCHRE_WASH, (-0.6, 0.6), braces)
    with model.at(y=0.03, z=0.78):
        fittings.window(model, 0.8, 0.58)
        fittings.window_box(model, 0.95, palette.LUPIN)
    with model.at(y=0.03, z=1.7):
        walls.framed_gable(model, roofline, palette.OCHRE_WASH)
        roofs.gable_roof(model, roofline, 1.8, palette.TERRACOTTA)
        with model.at(z=0.22):
            fittings.window(model, 0.4, 0.38)
    with model.at(x=-0.95):
        foliage.ivy(model, 1.7, 0.7)
    foliage.weeds(model, -1.15, 1.1)


def _hipped_thatch(along: float, up: float) -> Vector:
    """A round-cornered hipped roof whose eaves lift in an eyebrow over the door."""
    angle = along * math.tau
    cosine, sine = math.cos(angle), math.sin(angle)
    squareness = (abs(cosine) ** 5 + abs(sine) ** 5) ** -0.2
    inward = up**1.18
    x = cosine * squareness * (2.5 - 1.1 * inward)
    y = sine * squareness * (1.88 - 1.84 * inward)
    eyebrow = 0.56 * math.exp(-((x / 0.66) ** 2)) * (1 - up) ** 2 if y < 0 else 0
    return Vector((x, y, THATCH_RISE * up + eyebrow))


def _thatch_ridge(model: Model) -> None:
    """A cap of fresh straw, pinned down by criss-crossed hazel rods."""

    def cap(along: float, up: float) -> Vector:
        scallop = 0.035 * math.cos(along * math.tau * 20)
        point = _hipped_thatch(along, 0.78 + scallop * (1 - up) + 0.22 * up)
        return point + UP * 0.15

    roofs.thatch(model, cap, 1, 900, palette.HAY, mossiness=0)
    lift = Vector((0, -0.07, 0.07))
    for up in (0.35, 0.8):
        tube(model, [cap(u, up) + lift for u in spread(0.5, 1, 40)], 0.018, palette.TIMBER)
    for west, east in pairwise(spread(0.61, 0.89, 10)):
        for low, high in ((west, east), (east, west)):
            beam(model, cap(low, 0.35) + lift, cap(high, 0.8) + lift, 0.026, palette.TIMBER)
    ridge = [(x, 0, THATCH_RISE + 0.14) for x in spread(-1.45, 1.45, 10)]
    tube(model, ridge, 0.1, palette.THATCH)
