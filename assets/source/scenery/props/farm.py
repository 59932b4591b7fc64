"""Fences, crops and yard work."""

import math

from mathutils import Vector

from stage import FORESHORTENING

from .. import palette
from ..footprint import DECORATIVE, Footprint, disc, rectangle
from ..model import Model, around, polar, spread
from ..parts import foliage, goods, roofs
from ..shapes import UP, beam, blob, box, curve, lathe, tube

RAIL_HEIGHTS = (0.22, 0.48)


def fence(model: Model) -> Footprint:
    """Repeats every 128 map pixels: the end posts of neighbouring runs coincide."""
    for x in (-1, 0, 1):
        _fence_post(model, x, 0, lean=0 if x else 5)
    for z in RAIL_HEIGHTS:
        for side in (-1, 1):
            middle = (0, -0.05, z + model.jitter(0.04))
            beam(model, (side, -0.05, z), middle, 0.095, palette.DRIFTWOOD, 0.05)
    with model.at(y=0.08):
        foliage.weeds(model, -0.9, 0.9)
    return rectangle(2, 0.4, front=-0.2)


def fence_side(model: Model) -> Footprint:
    """Runs north from its origin and repeats every 64 map pixels."""
    length = 1 / FORESHORTENING
    for y in (0, length):
        _fence_post(model, 0, y, lean=0)
    # Seen end on, the rails would hide each other, so they run either side of the posts.
    for x, z in zip((0.1, -0.1), RAIL_HEIGHTS, strict=True):
        beam(model, (x, -0.1, z), (x, length, z), 0.06, palette.DRIFTWOOD, 0.09)
    for y in spread(0.1, length - 0.4, 4):
        foliage.tuft(model, (model.jitter(0.16), y, 0), 0.22, blades=9)
    return rectangle(0.3, length)


def cart(model: Model) -> Footprint:
    with model.at(-0.3, 0.6, 0.42, turn=-16):
        for y in (-0.5, 0.5):
            with model.at(y=y):
                goods.wheel(model, 0.42)
        with model.at(z=0.08, roll=13):
            _cart_bed(model)
            for x, y in ((-0.42, 0.12), (-0.08, 0.18)):
                with model.at(x, y, 0.08, roll=model.jitter(14), scale=1.15):
                    goods.sack(model)
            for x, y, z in ((0.42, 0.12, 0.2), (0.2, -0.16, 0.2), (-0.3, -0.2, 0.16)):
                with model.at(x, y, z):
                    goods.pumpkin(model, 0.19)
    return rectangle(2.1, 1.05)


def woodpile(model: Model) -> Footprint:
    with model.at(-0.3, 0.1, turn=-12):
        goods.log_stack(model, 6, 4, 0.65)
        for x in (-0.68, 0.68):
            beam(model, (x, 0.15, 0), (x * 1.05, 0.15, 0.62), 0.07, palette.DRIFTWOOD)
        foliage.weeds(model, -0.8, -0.4)
    with model.at(0.78, 0.15):
        lathe(model, [(0.25, 0), (0.2, 0.08), (0.19, 0.3)], palette.BARK)
        lathe(model, [(0.17, 0.3), (0.17, 0.305)], palette.CUT_WOOD)
        with model.at(z=0.3, roll=-32):
            box(model, (0, 0, -0.04), (0.13, 0.035, 0.2), palette.SLATE)
            tube(model, [(-0.08, 0, 0.12), (0.48, 0, 0.12)], 0.022, palette.CUT_WOOD)
    return rectangle(2.0, 0.75)


def haystack(model: Model) -> Footprint:
    def dome(along: float, up: float) -> Vector:
        radius = 0.76 * (1 - up**2.1) + 0.1 * math.sin(up * math.pi) * (1 - up) + 0.02
        return polar(along * math.tau, radius, 1.45 * up) + Vector((0.1 * up**2, 0, 0))

    roofs.thatch(model, dome, 6, 380, palette.HAY, mossiness=0)
    tube(model, [(0.08, 0, 1.2), (0.15, 0, 1.85)], 0.035, palette.TIMBER)
    for _ in range(110):
        straw = polar(model.jitter(math.pi), model.random.uniform(0.8, 1.05), 0.015)
        tube(model, [straw, straw + model.spot(0.22)], 0.01, palette.HAY)
    with model.at(-0.6, -0.98, tip=-22, roll=14):
        tube(model, [(0, 0, 0), (0, 0, 1.0)], 0.022, palette.PLANK)
        for x in (-0.09, 0, 0.09):
            tube(model, curve((0, 0, 0.98), (x, 0, 1.02), (x, 0, 1.28)), 0.015, palette.IRON)
    return disc(0.85, blocks_sight=True)


def crop_row(model: Model) -> Footprint:
    """Repeats every 128 map pixels."""
    for x in spread(-0.9, 0.9, 10):
        blob(model, (x, 0.2, 0), (0.24, 0.27, 0.09), palette.SOIL, 0.35)
        for _ in range(14):
            clod = Vector((x, 0.2, 0.04)) + model.spot(0.3)
            blob(model, clod, model.random.uniform(0.025, 0.05), palette.SOIL, 0.5, smooth=False)
    for index, x in enumerate(spread(-0.8, 0.8, 5)):
        with model.at(x, 0.2 + model.jitter(0.04), 0.06, scale=model.random.uniform(0.85, 1.1)):
            if index == 3:
                goods.pumpkin(model, 0.16)
            else:
                _cabbage(model)
    return DECORATIVE


def _fence_post(model: Model, x: float, y: float, lean: float) -> None:
    with model.at(x, y, roll=lean):
        profile = [(0.078, -0.02), (0.07, 0.62), (0.04, 0.68)]
        lathe(model, profile, palette.DRIFTWOOD.shaded(0.7), sides=6)
        lathe(model, [(0.05, 0.67), (0.04, 0.69)], palette.CUT_WOOD, sides=6)


def _cart_bed(model: Model) -> None:
    box(model, (0, 0, 0), (1.4, 0.8, 0.06), palette.PLANK)
    for side in (-1, 1):
        y, x = side * 0.4, side * 0.68
        for z in (0.12, 0.26):
            beam(model, (-0.72, y, z), (0.72, y, z), 0.12, palette.TEAL_WOOD, 0.04)
            box(model, (x, 0, z - 0.06), (0.04, 0.8, 0.12), palette.TEAL_WOOD)
        for stake in (-0.64, 0.64):
            box(model, (stake, y * 1.08, -0.04), (0.06, 0.05, 0.46), palette.TIMBER)
        beam(model, (-0.7, y * 0.85, -0.03), (1.65, y * 0.7, -0.06), 0.065, palette.PLANK)


def _cabbage(model: Model) -> None:
    blob(model, (0, 0, 0.11), 0.095, palette.CABBAGE.mixed(palette.TALLOW, 0.25), 0.15)
    for reach, lift, paint in ((0.13, 0.5, palette.LEAF), (0.1, 1.4, palette.CABBAGE)):
        for angle in (spoke + model.jitter(0.3) for spoke in around(7)):
            centre = polar(angle, reach, 0.04 + lift * 0.04)
            foliage.leaf(model, centre, UP, polar(angle, 1, lift), 0.17, paint, breadth=1.5)
