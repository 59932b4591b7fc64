"""The monuments of the catacombs."""

import math

from .. import palette
from ..footprint import Footprint, disc, rectangle
from ..model import Model, polar, spread
from ..parts import arms, fire, fittings, relics
from ..shapes import beam, blob, box, hoop, lathe, loft, prism, tube

TOMB_HEIGHT = 0.56


def sarcophagus(model: Model) -> Footprint:
    """Its lid has been pushed askew."""
    _tomb_chest(model)
    box(model, (0, 0.5, TOMB_HEIGHT), (1.62, 0.68, 0.006), palette.DARKNESS)
    with model.at(0.16, 0.64, TOMB_HEIGHT, turn=-15):
        corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        profile = ((0, 0), (0, 0.08), (0.12, 0.17))
        rings = [
            [(a * (0.92 - inset), b * (0.43 - inset), z) for a, b in corners]
            for inset, z in profile
        ]
        loft(model, rings, palette.PITTED_STONE)
        with model.at(0.68, 0, 0.2, tip=-90, turn=90, scale=1.5):
            arms.sword(model, palette.VERDIGRIS, palette.BRASS)
    for x in (-0.68, -0.62, -0.56):
        tube(
            model,
            [(x, 0.24, 0.58), (x - 0.02, 0.06, 0.6), (x - 0.02, 0.03, 0.48)],
            0.018,
            palette.BONE,
        )
    return rectangle(2, 1)


def effigy(model: Model) -> Footprint:
    """A knight, lying with his head to the west."""
    _tomb_chest(model)
    marble = palette.TOMB_STONE.shaded(1.45)
    with model.at(y=0.5, z=TOMB_HEIGHT):
        box(model, (0, 0, 0), (1.92, 0.94, 0.07), palette.PITTED_STONE.shaded(0.4))
        box(model, (-0.68, 0, 0.07), (0.36, 0.52, 0.09), palette.TOMB_STONE)
        blob(model, (-0.64, 0, 0.28), (0.18, 0.16, 0.16), marble)
        blob(model, (-0.6, 0, 0.44), (0.05, 0.028, 0.04), marble)
        with model.at(-0.71, 0, 0.28, roll=90):
            hoop(model, (0, 0, 0), 0.155, 0.026, palette.BRASS)
        blob(model, (-0.18, 0, 0.19), (0.36, 0.25, 0.17), marble)
        for side in (-1, 1):
            blob(model, (-0.38, side * 0.23, 0.2), 0.115, marble)
            arm = [(-0.38, side * 0.25, 0.19), (-0.1, side * 0.27, 0.2), (-0.22, side * 0.03, 0.39)]
            tube(model, arm, 0.07, marble, 0.05)
            tube(model, [(0, side * 0.11, 0.17), (0.72, side * 0.11, 0.14)], 0.115, marble, 0.07)
            blob(model, (0.75, side * 0.11, 0.23), (0.065, 0.07, 0.16), marble)
        with model.at(0.62, 0, 0.27, tip=-84, turn=90):
            arms.sword(model, palette.VERDIGRIS, palette.BRASS)
        with model.at(0.25, -0.42, 0.07, tip=-50, scale=0.7):
            arms.shield(model, palette.TOMB_STONE, marble)
    return rectangle(2, 1)


def altar(model: Model) -> Footprint:
    for inset, z in ((0, 0), (0.3, 0.12)):
        width = (3 - inset * 2) / 4
        for x in spread(-1.5 * width, 1.5 * width, 4):
            box(
                model,
                (x, 0.9 + inset / 2, z),
                (width - 0.008, 1.8 - inset, 0.12),
                palette.CRYPT_STONE,
            )
    with model.at(y=1.6, z=0.24):
        _reredos(model)
    with model.at(y=1.0, z=0.24):
        box(model, (0, 0, 0), (1.4, 0.6, 0.5), palette.CRYPT_STONE.shaded(0.7))
        box(model, (0, 0, 0.5), (1.75, 0.8, 0.12), palette.TOMB_STONE)
        for side in (-1, 1):
            box(model, (side * 0.68, -0.28, 0), (0.17, 0.17, 0.5), palette.TOMB_STONE)
            relics.skull(model, (side * 0.44, -0.36, 0), side * 12)
            fire.votives(model, (side * 0.64, 0, 0.62), 0.17, 3)
        box(model, (0, 0, 0.14), (0.56, 0.83, 0.49), palette.RED_CLOTH)
        box(model, (0, -0.41, 0.11), (0.56, 0.03, 0.05), palette.BRASS)
        with model.at(y=-0.43, z=0.42, scale=0.8):
            fittings.crest(model, palette.BUTTERCUP)
        with model.at(z=0.63):
            lathe(
                model,
                [(0.14, 0), (0.04, 0.06), (0.05, 0.13), (0.19, 0.2), (0.23, 0.3)],
                palette.BRASS,
            )
            lathe(model, [(0.19, 0.3), (0.19, 0.305)], palette.SOOT)
    for side in (-1, 1):
        fire.votives(model, (side * 1.3, 0.22, 0.12), 0.17, 4)
    return rectangle(3, 1.8)


def statue(model: Model) -> Footprint:
    lathe(
        model,
        [(0.56, 0), (0.56, 0.12), (0.46, 0.17), (0.46, 0.36), (0.53, 0.4), (0.53, 0.47)],
        palette.CRYPT_STONE,
        sides=8,
    )
    with model.at(z=0.47, scale=1.2):
        relics.lamp_bearer(model, palette.PITTED_STONE)
        with model.at(y=-0.39, z=0.63):
            fittings.cold_lantern(model)
    return disc(0.56)


def _tomb_chest(model: Model) -> None:
    box(model, (0, 0.5, 0), (2, 1, 0.11), palette.PITTED_STONE.shaded(0.6))
    box(model, (0, 0.5, 0.1), (1.76, 0.78, 0.4), palette.CRYPT_STONE.shaded(0.35))
    box(model, (0, 0.5, TOMB_HEIGHT - 0.08), (1.86, 0.88, 0.08), palette.TOMB_STONE)
    for x in spread(-0.84, 0.84, 5):
        box(model, (x, 0.11, 0.1), (0.09, 0.09, 0.39), palette.TOMB_STONE)
    for x in spread(-0.63, 0.63, 4):
        with model.at(x, 0.095, 0.29, scale=0.62):
            fittings.crest(model, palette.TOMB_STONE)


def _reredos(model: Model) -> None:
    """The screen behind the altar: a flame in a sunburst, between two pinnacles."""
    prism(model, fittings.arch_outline(1.5, 2.0), (0, 0.2, 0), palette.BLUE_CLOTH.shaded(0.4))
    with model.at(y=-0.06):
        fittings.stone_arch(model, 1.45, 1.98, 0.2, palette.TOMB_STONE)
    with model.at(y=-0.1, z=1.3):
        with model.at(tip=90):
            hoop(model, (0, 0, 0), 0.32, 0.025, palette.BRASS)
            for index, angle in enumerate(spread(0, math.tau, 17)[:-1]):
                tube(
                    model,
                    [polar(angle, 0.36), polar(angle, 0.5 if index % 2 else 0.6)],
                    0.03,
                    palette.BRASS,
                    0.004,
                )
        with model.at(z=0.02, scale=1.05):
            fittings.crest(model, palette.BUTTERCUP)
    for side in (-1, 1):
        beam(model, (side * 1.06, 0, 0), (side * 1.06, 0, 1.35), 0.26, palette.CRYPT_STONE)
        with model.at(side * 1.06, z=1.35):
            lathe(
                model,
                [(0.25, 0), (0.25, 0.08), (0.16, 0.1), (0.01, 0.6)],
                palette.TOMB_STONE,
                sides=4,
            )
