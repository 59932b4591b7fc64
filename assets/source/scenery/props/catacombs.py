"""What holds up, lights and litters the catacombs."""

import math

from .. import palette
from ..footprint import (
    CANDLELIGHT,
    CELL_DEPTH,
    DECORATIVE,
    FIRELIGHT,
    Footprint,
    disc,
    post,
    rectangle,
)
from ..model import Model, around, polar, spread
from ..parts import fire, fittings, relics, walls
from ..shapes import blob, box, curve, hoop, lathe, loft, prism, tube

SHAFT_RADIUS = 0.27


def pillar(model: Model) -> Footprint:
    _pillar_base(model)
    for z in (0.28, 0.78, 1.28):
        with model.at(model.jitter(0.01), z=z):
            _shaft(model, 0.49)
    hoop(model, (0, 0, 1.76), SHAFT_RADIUS, 0.04, palette.TOMB_STONE)
    lathe(model, [(0.26, 1.77), (0.29, 1.9), (0.38, 2.0)], palette.TOMB_STONE)
    box(model, (0, 0, 2.0), (0.78, 0.78, 0.14), palette.CRYPT_STONE)
    box(model, (0, 0, 2.13), (0.62, 0.62, 0.06), palette.PITTED_STONE.shaded(0.7))
    return post(0.33)


def broken_pillar(model: Model) -> Footprint:
    _pillar_base(model)
    with model.at(z=0.28):
        _shaft(model, 0.36)
    with model.at(z=0.65):
        _shaft(model, 0.3, fracture=0.2)
    with model.at(0.5, -0.1, 0.22, roll=90, turn=-38, scale=0.88):
        _shaft(model, 0.45, fracture=0.08)
    _chips(model, 0.7, 12)
    return post(0.33)


def brazier(model: Model) -> Footprint:
    for angle in around(3):
        leg = [
            polar(angle + math.pi / 2, radius, z)
            for radius, z in ((0.34, 0), (0.26, 0.14), (0.06, 0.3), (0.25, 0.58))
        ]
        tube(model, curve(*leg), 0.032, palette.IRON)
        blob(model, leg[0], 0.055, palette.IRON)
    hoop(model, (0, 0, 0.3), 0.12, 0.025, palette.BRASS)
    lathe(model, [(0.08, 0.46), (0.25, 0.54), (0.32, 0.68)], palette.IRON)
    hoop(model, (0, 0, 0.68), 0.32, 0.026, palette.BRASS)
    for angle in around(9):
        tube(model, [polar(angle, 0.3, 0.6), polar(angle, 0.37, 0.82)], 0.024, palette.IRON, 0.008)
    with model.at(z=0.7):
        fire.blaze(model, 0.24, 0.62)
    return post(0.24).lit(3.5, FIRELIGHT)


def candles(model: Model) -> Footprint:
    fire.votives(model, (0, 0, 0.01), 0.34, 8)
    return DECORATIVE.lit(1.75, CANDLELIGHT)


def bones(model: Model) -> Footprint:
    relics.skull(model, (-0.3, -0.05, 0), 18, 1.15)
    with model.at(0.08, 0.12, turn=16):
        tube(model, [(-0.2, 0, 0.03), (0.32, 0, 0.03)], 0.022, palette.BONE)
        for x, size in zip(spread(-0.12, 0.2, 4), (0.15, 0.18, 0.17, 0.13), strict=True):
            for side in (-1, 1):
                rib = curve(
                    (x, 0, 0.02),
                    (x, side * size * 1.3, 0.06),
                    (x + 0.05, side * size * 0.4, size * 1.3),
                )
                tube(model, rib, 0.017, palette.BONE, 0.011)
    for x, y, turn in ((0.2, -0.32, -24), (0.5, -0.05, 50), (-0.45, 0.3, 160)):
        relics.bone(model, (x, y, 0), turn)
    return DECORATIVE


def rubble(model: Model) -> Footprint:
    blob(model, (0, 0, 0), (0.46, 0.36, 0.2), palette.MORTAR.shaded(0.6), 0.5)
    for _ in range(16):
        spot = model.spot(0.5)
        with model.at(
            spot.x,
            spot.y * 0.8,
            0.3 - spot.length * 0.65,
            turn=model.jitter(90),
            roll=model.jitter(28),
            tip=model.jitter(20),
        ):
            box(
                model,
                (0, 0, 0),
                (model.random.uniform(0.2, 0.38), 0.2, 0.16),
                palette.PITTED_STONE,
            )
    _chips(model, 0.75, 22)
    return disc(0.55)


def urns(model: Model) -> Footprint:
    relics.urn(model, (-0.05, 0.14, 0), 0.75, palette.CLAY)
    relics.urn(model, (0.34, -0.08, 0), 0.48, palette.VERDIGRIS)
    with model.at(-0.2, -0.14, 0.14, roll=-84, turn=35):
        relics.urn(model, (0, 0, 0), 0.4, palette.CLAY.shaded(1.3))
    blob(model, (-0.56, -0.38, 0), (0.15, 0.12, 0.035), palette.GRANITE, 0.4)
    return disc(0.5)


def stairs_up(model: Model) -> Footprint:
    """Fills two cells side by side, with its back on their north edge."""
    steps, rise = 6, 0.13
    tread = (CELL_DEPTH - 0.3) / steps
    for step in range(steps):
        y, height = (step + 0.5) * tread, (step + 1) * rise
        paint = palette.CRYPT_STONE.shaded(0.95 + 0.16 * step)
        box(model, (0, y + 0.04, 0), (1.4, tread, height - 0.04), paint.shaded(0.4))
        joint = model.jitter(0.35)
        for west, east in ((-0.7, joint), (joint, 0.7)):
            box(
                model,
                ((west + east) / 2, y, height - 0.05),
                (east - west, tread + 0.03, 0.05),
                paint,
            )
    for side in (-1, 1):
        for flight in range(3):
            with model.at(side * 0.84, 0.05 + flight * tread * 2):
                height = 0.4 + flight * rise * 2
                walls.stone_block(model, 0.3, tread * 2, height, palette.CRYPT_STONE)
                box(
                    model,
                    (0, tread - 0.03, height),
                    (0.33, tread * 2 + 0.03, 0.07),
                    palette.TOMB_STONE,
                )
    with model.at(y=CELL_DEPTH - 0.2, z=steps * rise):
        outline = fittings.arch_outline(1.3, 1.2)
        prism(model, outline, (0, 0.2, 0), palette.SOOT)
        for step in range(5):
            box(
                model,
                (0, -0.09, step * 0.15),
                (1.2 - 0.035 * step**2, 0.02, 0.11),
                palette.DAYLIGHT.shaded(0.16 + 0.035 * step**2),
            )
        fittings.stone_arch(model, 1.3, 1.2, 0.26, palette.TOMB_STONE)
    return rectangle(2, CELL_DEPTH)


def _pillar_base(model: Model) -> None:
    box(model, (0, 0, 0), (0.76, 0.76, 0.16), palette.CRYPT_STONE)
    hoop(model, (0, 0, 0.21), 0.29, 0.065, palette.TOMB_STONE)
    lathe(model, [(0.29, 0.16), (0.29, 0.28)], palette.TOMB_STONE)


def _shaft(model: Model, height: float, fracture: float = 0) -> None:
    """One fluted drum. Its top is jagged by about `fracture`."""
    section = [
        polar(angle, SHAFT_RADIUS * (0.88 if index % 3 == 0 else 1))
        for index, angle in enumerate(around(36))
    ]
    top = [
        (x, y, height + fracture * (y - x * 2 + 0.3 * math.sin(x * 19 + y * 11)))
        for x, y, _ in section
    ]
    heart = [(x * 0.7, y * 0.7, height + fracture * (y - x * 2) * 0.7) for x, y, _ in section]
    loft(model, [section, top, heart], palette.PITTED_STONE.shaded(0.85))


def _chips(model: Model, radius: float, count: int) -> None:
    for _ in range(count):
        blob(
            model,
            model.spot(radius),
            model.random.uniform(0.035, 0.09),
            palette.PITTED_STONE,
            0.6,
            smooth=False,
        )
