"""Things to pick up. They are larger and brighter than life, so that they catch the eye."""

import math

from .. import palette
from ..footprint import DECORATIVE, FIRELIGHT, Footprint
from ..model import Model, around, polar, spread
from ..parts import foliage
from ..shapes import blob, curve, hoop, lathe, loft, tube

# Radius, height, and how deeply the leather is gathered there.
POUCH_PROFILE = (
    (0.13, 0, 0),
    (0.2, 0.05, 0.02),
    (0.215, 0.13, 0.03),
    (0.18, 0.22, 0.07),
    (0.1, 0.3, 0.14),
    (0.055, 0.34, 0.14),
    (0.085, 0.39, 0.2),
    (0.125, 0.44, 0.2),
    (0.03, 0.39, 0),
)


def pouch(model: Model) -> Footprint:
    with model.at(roll=-7):
        rings = [
            [polar(angle, radius * (1 + gather * math.sin(angle * 7)), z) for angle in around(42)]
            for radius, z, gather in POUCH_PROFILE
        ]
        loft(model, rings, palette.LEATHER, smooth=True)
        hoop(model, (0, 0, 0.335), 0.07, 0.022, palette.RED_CLOTH)
        for x in (-0.07, 0.06):
            cord = curve((0, -0.08, 0.33), (x, -0.2, 0.28), (x * 1.2, -0.225, 0.17))
            tube(model, cord, 0.014, palette.RED_CLOTH)
            blob(model, cord[-1], 0.024, palette.BRASS)
    for x, y, z in ((0.22, -0.16, 0), (0.23, -0.15, 0.025), (0.1, -0.29, 0), (0.31, -0.27, 0)):
        with model.at(x, y, z + 0.015, tip=14):
            lathe(model, [(0.055, 0), (0.055, 0.018)], palette.BUTTERCUP, sides=8)
    return DECORATIVE


def hand_bell(model: Model) -> Footprint:
    # Tipped back on its rim, so that the clapper shows.
    with model.at(z=0.07, tip=-28, roll=10):
        flare = [(0.19, 0), (0.15, 0.05), (0.12, 0.13), (0.11, 0.21), (0.08, 0.27), (0.03, 0.29)]
        lathe(model, flare, palette.BRASS)
        lathe(model, [(0.17, -0.004), (0.17, 0)], palette.SOOT)
        hoop(model, (0, 0, 0.005), 0.185, 0.018, palette.BRASS.mixed(palette.TALLOW, 0.4))
        hoop(model, (0, 0, 0.17), 0.115, 0.011, palette.VERDIGRIS)
        blob(model, (0.02, -0.13, -0.04), 0.045, palette.BRASS)
        grip = [(0.04, 0.29), (0.026, 0.35), (0.048, 0.48), (0.04, 0.53), (0.01, 0.55)]
        lathe(model, grip, palette.RED_WOOD)
        hoop(model, (0, 0, 0.31), 0.036, 0.014, palette.BRASS)
        glint = curve((-0.09, -0.13, 0.05), (-0.07, -0.1, 0.13), (-0.06, -0.085, 0.23))
        tube(model, glint, 0.013, palette.FLAME, 0.007)
    return DECORATIVE


def herb(model: Model) -> Footprint:
    """Blue-green and magenta, which nothing else that grows is."""
    for count, reach, rise in ((9, 0.36, 0.14), (6, 0.22, 0.28)):
        for angle in around(count):
            heading = polar(angle + model.jitter(0.2), reach, rise)
            normal = polar(angle, -rise, reach)
            paint = palette.HERB_LEAF.shaded(0.5 + rise * 1.6)
            foliage.leaf(model, heading * 0.55, normal, heading, heading.length, paint, 0.5)
    for x, y, z in ((-0.2, -0.04, 0.42), (0.01, 0.04, 0.62), (0.21, -0.06, 0.38)):
        tube(model, curve((0, 0, 0), (x * 0.4, y, z * 0.7), (x, y, z)), 0.016, palette.HERB_LEAF)
        with model.at(x, y - 0.02, z, tip=50, turn=x * 70):
            for angle in around(6):
                with model.at(turn=math.degrees(angle), roll=-14):
                    blob(model, (0.075, 0, 0), (0.062, 0.036, 0.012), palette.HERB_BLOOM)
            blob(model, (0, 0, 0.02), 0.036, palette.FLAME)
    return DECORATIVE


def ember(model: Model) -> Footprint:
    iron = palette.IRON.shaded(0.55)
    for angle in around(3):
        leg = [polar(angle + math.pi / 2, r, z) for r, z in ((0.2, 0), (0.14, 0.1), (0.04, 0.13))]
        tube(model, curve(*leg), 0.02, iron)
        blob(model, leg[0], 0.032, iron)
    for angle in around(6):
        rib = [
            polar(angle, r, z) for r, z in ((0.02, 0.12), (0.17, 0.14), (0.17, 0.3), (0.21, 0.35))
        ]
        tube(model, curve(*rib), 0.017, iron, 0.011)
    hoop(model, (0, 0, 0.2), 0.16, 0.015, iron)
    blob(model, (0, 0, 0.28), 0.135, palette.EMBER, 0.4, smooth=False)
    blob(model, (0, -0.06, 0.32), 0.088, palette.LAMPLIGHT, 0.5, smooth=False)
    blob(model, (-0.01, -0.11, 0.345), 0.048, palette.FLAME, 0.5, smooth=False)
    for angle in (0.2, 1.3, 2.4, 3.3):
        crust = polar(angle, 0.1, 0.34 + model.jitter(0.02))
        blob(model, crust, 0.04, palette.RUST.shaded(0.4), 0.6, smooth=False)
    for z in spread(0.48, 0.62, 3):
        blob(model, (model.jitter(0.1), 0, z), 0.013, palette.LAMPLIGHT)
    blob(model, (0, 0, 0.34), 0.34, palette.HALO)
    return DECORATIVE.lit(1.75, FIRELIGHT)
