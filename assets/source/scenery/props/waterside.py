"""Props for the water's edge. The waterline is z = 0."""

import math
from itertools import pairwise

from mathutils import Vector

from .. import palette
from ..footprint import DECORATIVE, FLAT, Footprint, post, rectangle
from ..model import Model, around, polar, spread
from ..parts import foliage, goods
from ..shapes import UP, beam, blob, box, curve, hoop, lathe, prism, sheet, tube


def reeds(model: Model) -> Footprint:
    for x, y, height in ((-0.3, 0.05, 0.8), (0, 0.15, 1.1), (0.3, 0, 0.75), (0.02, -0.1, 0.55)):
        foliage.tuft(model, (x, y, 0), height, palette.RUSH, blades=17)
    for x in spread(-0.32, 0.32, 6):
        root = Vector((x, model.jitter(0.15), 0))
        tip = root * 1.5 + model.spot(0.1) + UP * model.random.uniform(0.9, 1.35)
        tube(model, [root, tip], 0.014, palette.RUSH, 0.007)
        tube(model, [root.lerp(tip, 0.76), root.lerp(tip, 0.93)], 0.034, palette.RUSSET_LEAF)
    return DECORATIVE


def rowboat(model: Model) -> Footprint:
    stations = spread(0, 1, 16)
    with model.at(y=0.45, turn=14):
        for side in (-1, 1):
            strakes = (palette.PLANK, palette.PLANK, palette.TEAL_WOOD)
            for (low, high), paint in zip(pairwise(spread(0, 1, 4)), strakes, strict=True):
                lap = Vector((0, side * 0.02, -0.015))
                lower = [_hull(along, low, side) + lap for along in stations]
                sheet(model, [lower, [_hull(along, high, side) for along in stations]], paint)
            tube(model, [_hull(along, 1, side) for along in stations], 0.032, palette.CUT_WOOD)
            for along in spread(0.1, 0.8, 6):
                tube(
                    model, [_hull(along, up, side) for up in spread(0, 1, 4)], 0.022, palette.TIMBER
                )
        floor = [[_hull(along, 0.08, side) for along in stations] for side in (-1, 1)]
        sheet(model, floor, palette.PLANK.shaded(0.7))
        transom = [[_hull(0, up, side) for up in spread(0, 1, 4)] for side in (-1, 1)]
        sheet(model, transom, palette.PLANK)
        for along in (0.1, 0.42, 0.72):
            seat = _hull(along, 0.75, 1)
            box(model, (seat.x, 0, seat.z), (0.2, seat.y * 2, 0.04), palette.CUT_WOOD.shaded(0.7))
        tube(model, [_hull(1, 0, 1), _hull(1, 1.25, 1)], 0.04, palette.TIMBER)
        tube(model, [(0.45, 0.2, 0.37), (-0.6, -0.55, 0.33)], 0.022, palette.CUT_WOOD)
        beam(model, (-0.55, -0.51, 0.33), (-0.88, -0.75, 0.31), 0.11, palette.CUT_WOOD, 0.05)
        with model.at(-0.5, 0.08, 0.04):
            goods.bucket(model)
    return rectangle(2.1, 0.9)


def jetty_post(model: Model) -> Footprint:
    with model.at(roll=3):
        lathe(model, [(0.125, -0.05), (0.115, 0.66), (0.095, 0.7)], palette.DRIFTWOOD, sides=8)
        lathe(model, [(0.132, -0.05), (0.126, 0.15)], palette.MOSS.shaded(0.6), sides=8)
        lathe(model, [(0.085, 0.7), (0.085, 0.705)], palette.CUT_WOOD)
        for z in (0.42, 0.465, 0.51):
            hoop(model, (0, 0, z), 0.125, 0.023, palette.ROPE)
        loose_end = curve((0.06, -0.13, 0.45), (0.2, -0.14, 0.3), (0.16, -0.14, 0.08))
        tube(model, loose_end, 0.02, palette.ROPE)
    return post(0.12)


def bridge(model: Model) -> Footprint:
    """Centred on the origin. Only the north side has a rail, since walkers are drawn over it."""
    for x in spread(-1.38, 1.38, 14):
        with model.at(x, model.jitter(0.05), 0.05, turn=model.jitter(1.2)):
            paint = palette.PLANK.mixed(palette.DRIFTWOOD, model.random.random())
            box(model, (0, 0, 0), (0.2, 2.4, 0.06), paint)
            for y in (-0.9, 0.9):
                blob(model, (0, y, 0.06), 0.016, palette.IRON)
    for y, height in ((-1.16, 0.26), (1.16, 0.62)):
        tube(model, [(-1.5, y, 0.14), (1.5, y, 0.14)], 0.055, palette.TIMBER)
        for x in (-1.36, 0, 1.36):
            with model.at(x, y * 1.06, roll=model.jitter(4)):
                lathe(model, [(0.085, -0.05), (0.075, height)], palette.BARK)
                lathe(model, [(0.06, height), (0.06, height + 0.005)], palette.CUT_WOOD)
                hoop(model, (0, 0, height - 0.1), 0.08, 0.02, palette.ROPE)
    for side in (-1, 1):
        rail = curve((0, 1.2, 0.52), (side * 0.68, 1.2, 0.34), (side * 1.36, 1.2, 0.52))
        tube(model, rail, 0.024, palette.ROPE)
    return FLAT


def lily_pads(model: Model) -> Footprint:
    pads = (
        (0, 0, 0.24),
        (-0.44, 0.2, 0.19),
        (0.42, 0.3, 0.2),
        (0.3, -0.4, 0.16),
        (-0.3, -0.4, 0.13),
        (0, 0.55, 0.14),
        (0.7, -0.15, 0.1),
        (-0.72, -0.15, 0.09),
    )
    for x, y, radius in pads:
        with model.at(x, y, 0.005, turn=model.jitter(180)):
            paint = palette.LEAF.mixed(palette.CABBAGE, model.random.random() * 0.8)
            rim = [polar(angle, radius) for angle in spread(0.3, math.tau - 0.3, 16)]
            prism(model, [(0, 0, 0), *rim], (0, 0, 0.018), paint)
            for edge in rim[1::3]:
                tube(model, [UP * 0.016, edge * 0.8 + UP * 0.016], 0.005, paint.shaded(1.5))
    for x, y, paint in ((-0.08, 0.05, palette.FOXGLOVE), (0.42, 0.3, palette.DAISY)):
        with model.at(x, y, 0.04):
            for rise in (0.4, 1.3):
                for angle in around(7):
                    heading = polar(angle + rise, 1, rise).normalized()
                    foliage.leaf(
                        model, heading * 0.065, polar(angle + rise, -rise, 1), heading, 0.13, paint
                    )
            blob(model, (0, 0, 0.05), 0.028, palette.BUTTERCUP)
    return FLAT


def _hull(along: float, up: float, side: int) -> Vector:
    """`along` runs from stern to bow and `up` from keel to gunwale, both from 0 to 1."""
    half_beam = 0.45 * math.sin(math.pi * (0.2 + 0.8 * along)) ** 0.7 if along < 1 else 0
    sheer = 0.29 + 0.5 * (along - 0.4) ** 2
    x = (along - 0.5) * (1.85 + 0.3 * up)
    return Vector((x, side * half_beam * (0.6 + 0.4 * up**0.7), sheer * up))
