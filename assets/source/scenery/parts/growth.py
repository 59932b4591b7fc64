"""What grows in the damp: ferns, fungi and moss."""

import math

from mathutils import Vector

from .. import palette
from ..model import Model, Point, around, polar, spread
from ..palette import Paint
from ..shapes import UP, blob, curve, lathe, tube
from . import foliage


def fern(model: Model, size: float) -> None:
    for fronds, reach, rise in ((8, size, size * 0.5), (5, size * 0.55, size * 0.9)):
        for angle in around(fronds):
            _frond(model, angle + reach + model.jitter(0.3), reach * (1 + model.jitter(0.15)), rise)


def toadstool(model: Model, base: Point, height: float, cap: Paint = palette.POPPY) -> None:
    with model.at(*base, roll=model.jitter(14), tip=model.jitter(8) - 6, scale=height):
        lathe(model, [(0.18, -0.05), (0.12, 0.4), (0.11, 0.75)], palette.BONE)
        lathe(model, [(0.5, 0.66), (0.48, 0.76), (0.36, 0.92), (0.18, 1.01), (0.02, 1.03)], cap)
        for count, radius, z in ((7, 0.42, 0.82), (3, 0.2, 0.98)):
            for angle in around(count):
                blob(model, polar(angle + model.jitter(0.3), radius, z), 0.055, palette.DAISY)


def brackets(model: Model, base: Point) -> None:
    """Shelf fungi, stepping up from `base`."""
    for x, z, size in ((0, 0, 0.13), (0.09, 0.09, 0.1), (-0.02, 0.17, 0.08)):
        centre = Vector(base) + Vector((x, 0, z))
        blob(model, centre, (size, size, 0.02), palette.TALLOW)
        blob(model, centre + UP * 0.012, (size * 0.85, size * 0.85, 0.03), palette.PUMPKIN)


def moss(model: Model, centre: Point, radius: float) -> None:
    """A level cushion that thins and droops toward its edge."""
    for _ in range(round(1100 * radius**2) + 6):
        spot = model.spot(radius)
        size = model.random.uniform(0.03, 0.065)
        paint = palette.MOSS.mixed(palette.FERN, model.random.random() * 0.2).shaded(0.8)
        position = Vector(centre) + spot - UP * 0.25 * spot.length_squared / radius
        blob(model, position, (size, size, size * 0.55), paint)


def beard(model: Model, top: Point, length: float) -> None:
    """Hanging moss, longest in the middle."""
    for _ in range(16):
        offset = model.spot(0.11)
        start = Vector(top) + offset + UP * model.jitter(0.1)
        fall = length * (1 - offset.length * 5) * model.random.uniform(0.7, 1.1)
        strand = [
            start - (UP + offset * 0.6 / length) * fall * share + model.spot(0.025)
            for share in spread(0, 1, 5)
        ]
        tube(model, curve(*strand), 0.022, palette.BEARD_MOSS, 0.005)


def _frond(model: Model, angle: float, reach: float, rise: float) -> None:
    spine = [
        polar(angle, reach * along, rise * math.sin(along * 2.2)) for along in spread(0, 1, 14)
    ]
    tube(model, spine, 0.008, palette.LEAF)
    for index in range(2, len(spine)):
        along = index / len(spine)
        onward = (spine[index] - spine[index - 1]).normalized()
        length = (reach + rise) * 0.19 * (1.08 - along) ** 0.7
        paint = palette.LEAF_SHADE.mixed(palette.FERN, 0.2 + along)
        for side in (-1, 1):
            across = polar(angle + math.pi / 2, side)
            heading = across + onward * 0.4
            centre = spine[index] + heading * length * 0.45
            foliage.leaf(model, centre, across.cross(onward), heading, length, paint, 0.6)
