"""Small things that stand about in yards, shops and rooms."""

import math
from itertools import pairwise

from mathutils import Vector

from .. import palette
from ..model import Model, Point, around, polar, spread
from ..palette import Paint
from ..shapes import beam, blob, box, hoop, lathe, loft, tube


def barrel(model: Model) -> None:
    height = 0.66

    def girth(z: float) -> float:
        return 0.22 + 0.06 * math.sin(math.pi * z / height)

    for first, last in pairwise(spread(0, math.tau, 15)):
        corners = ((first + 0.015, 0), (last - 0.015, 0), (last, 0.035), (first, 0.035))
        rings = [
            [polar(angle, girth(z) - inset, z) for angle, inset in corners]
            for z in spread(0, height, 7)
        ]
        loft(model, rings, palette.PLANK)
    for z in (0.08, 0.22, 0.44, 0.58):
        lathe(model, [(girth(edge) + 0.008, edge) for edge in (z - 0.02, z + 0.02)], palette.IRON)
    lathe(model, [(0.21, 0.55), (0.21, 0.62)], palette.PLANK.shaded(1.3))
    for y in (-0.07, 0.07):
        tube(model, [(-0.19, y, 0.62), (0.19, y, 0.62)], 0.007, palette.TIMBER)


def crate(model: Model, size: float) -> None:
    half = size / 2
    light = palette.PLANK.mixed(palette.CUT_WOOD, 0.4)
    for x in spread(-half * 0.72, half * 0.72, 4):
        box(model, (x, 0, size - 0.04), (size * 0.23, size * 0.96, 0.04), light)
    for turn in (0, 90, 180, 270):
        with model.at(turn=turn):
            for x in spread(-half * 0.72, half * 0.72, 4):
                box(model, (x, 0.03 - half, 0), (size * 0.235, 0.03, size - 0.02), palette.PLANK)
            for z in (0.04, size - 0.03):
                beam(model, (-half, -half, z), (half, -half, z), 0.07, light, 0.04)
            box(model, (half - 0.02, 0.02 - half, 0), (0.08, 0.08, size), light)
            beam(
                model,
                (0.03 - half, -half, 0.05),
                (half - 0.03, -half, size - 0.05),
                0.06,
                light,
                0.03,
            )


def sack(model: Model) -> None:
    blob(model, (0, 0, 0.17), (0.21, 0.19, 0.23), palette.SACKING, 0.25)
    lathe(model, [(0.1, 0.34), (0.045, 0.42), (0.095, 0.5), (0.02, 0.47)], palette.SACKING)
    hoop(model, (0, 0, 0.415), 0.052, 0.014, palette.TIMBER)


def bucket(model: Model) -> None:
    lathe(model, [(0.1, 0), (0.135, 0.22), (0.115, 0.22), (0.11, 0.16)], palette.PLANK)
    lathe(model, [(0.112, 0.16), (0.112, 0.18)], palette.DEEP_WATER)
    for radius, z in ((0.108, 0.05), (0.128, 0.17)):
        hoop(model, (0, 0, z), radius, 0.012, palette.IRON)
    handle = [(0.13 * math.cos(a), 0, 0.2 + 0.15 * math.sin(a)) for a in spread(0, math.pi, 8)]
    tube(model, handle, 0.011, palette.IRON)


def basket(model: Model, fruit: Paint) -> None:
    for radius, z in zip(spread(0.15, 0.2, 4), spread(0.02, 0.14, 4), strict=True):
        hoop(model, (0, 0, z), radius, 0.024, palette.THATCH)
    for centre in (*(polar(angle, 0.115, 0.15) for angle in around(6)), (0, 0, 0.21)):
        blob(model, centre, 0.064, fruit)


def pumpkin(model: Model, radius: float) -> None:
    for angle in around(8):
        size = (radius * 0.52, radius * 0.52, radius * 0.75)
        blob(model, polar(angle, radius * 0.52, radius * 0.7), size, palette.PUMPKIN)
    tube(model, [(0, 0, radius), (0.03, 0, radius * 1.75)], 0.025, palette.LEAF, 0.016)


def candle(model: Model, base: Point, height: float, radius: float = 0.035) -> None:
    with model.at(*base):
        lathe(model, [(radius, 0), (radius, height)], palette.TALLOW)
        flame = [(0.2, 0.1), (0.7, 0.8), (0.5, 1.6), (0.05, 2.8)]
        lathe(model, [(r * radius, height + z * radius) for r, z in flame], palette.LAMPLIGHT)
        blob(model, (0, 0, height + radius), radius * 3, palette.HALO)


def dipped_candles(model: Model, width: float) -> None:
    """A rod along x, with tapers hung from it by their wicks to harden."""
    tube(model, [(-width / 2, 0, 0), (width / 2, 0, 0)], 0.022, palette.PLANK)
    for x in spread(0.1 - width / 2, width / 2 - 0.1, round(width / 0.11)):
        tube(model, [(x, 0, 0), (x, 0, -0.08)], 0.006, palette.LINEN)
        paint = palette.TALLOW.mixed(palette.BUTTERCUP, model.jitter(0.7))
        tube(model, [(x, 0, -0.07), (x, 0, -0.34 + model.jitter(0.04))], 0.016, paint, 0.031)


def cauldron(model: Model) -> None:
    lathe(model, [(0.14, 0.16), (0.29, 0.26), (0.31, 0.4), (0.25, 0.54)], palette.IRON)
    hoop(model, (0, 0, 0.55), 0.26, 0.03, palette.IRON)
    lathe(model, [(0.24, 0.54), (0.24, 0.555)], palette.TALLOW)
    blob(model, (0, -0.04, 0.08), (0.26, 0.24, 0.13), palette.EMBER, 0.6)
    blob(model, (0, -0.2, 0.12), 0.3, palette.HALO)
    for angle in around(9):
        blob(model, polar(angle, 0.33, 0.03), 0.08, palette.STONE, 0.4, smooth=False)


def log_stack(model: Model, base_count: int, rows: int, length: float) -> None:
    """Cut ends face south."""
    for row in range(rows):
        count = base_count - row
        for index in range(count):
            radius = model.random.uniform(0.085, 0.108)
            x = (index - (count - 1) / 2) * 0.205
            end = Vector((x, model.jitter(0.05), 0.1 + row * 0.172))
            tube(model, [end, end + Vector((model.jitter(0.04), length, 0))], radius, palette.BARK)
            for share, shade in ((0.84, 1), (0.3, 0.65)):
                face = [end, end - Vector((0, 0.012 - share * 0.01, 0))]
                tube(model, face, radius * share, palette.CUT_WOOD.shaded(shade))


def bench(model: Model, length: float) -> None:
    for y in (-0.07, 0.07):
        beam(model, (-length / 2, y, 0.3), (length / 2, y, 0.3), 0.055, palette.PLANK, 0.135)
    for side in (-1, 1):
        box(model, (side * length * 0.36, 0, 0), (0.07, 0.24, 0.28), palette.TIMBER)


def wheel(model: Model, radius: float) -> None:
    """Centred on its hub, with its axle along y."""
    with model.at(tip=90):
        hoop(model, (0, 0, 0), radius - 0.05, 0.045, palette.PLANK)
        hoop(model, (0, 0, 0), radius - 0.015, 0.026, palette.IRON)
        lathe(model, [(0.08, -0.07), (0.08, 0.05), (0.045, 0.1)], palette.TIMBER)
        for angle in around(10):
            tube(model, [(0, 0, 0), polar(angle, radius - 0.05)], 0.021, palette.CUT_WOOD)
