"""What furnishes a room. Pieces that go against a wall have their backs to the north."""

import math

from .. import palette
from ..footprint import FIRELIGHT, FLAT, Footprint, post, rectangle
from ..model import Model, around, polar, spread
from ..parts import fire, goods, household, relics, walls
from ..shapes import beam, blob, box, hoop, lathe, sheet, tube


def table(model: Model) -> Footprint:
    for x in (-0.6, 0.6):
        for y in (0.14, 0.96):
            beam(model, (x * 1.1, y, 0), (x, y, 0.5), 0.1, palette.TIMBER)
    beam(model, (-0.64, 0.14, 0.18), (0.64, 0.14, 0.18), 0.06, palette.TIMBER)
    for y in spread(0.14, 0.96, 4):
        box(model, (model.jitter(0.02), y, 0.47), (1.6, 0.265, 0.08), palette.WAXED_OAK)
    box(model, (0, 0.55, 0.44), (0.5, 1.13, 0.118), palette.LINEN)
    household.supper(model, (-0.5, 0.36, 0.555))
    household.tankard(model, (0.42, 0.28, 0.55))
    household.bottle(model, (0.58, 0.8, 0.55))
    household.tankard(model, (-0.5, 0.9, 0.55))
    with model.at(0.02, 0.55, 0.555, scale=0.8):
        goods.basket(model, palette.POPPY)
    return rectangle(1.6, 1.1)


def stool(model: Model) -> Footprint:
    for angle in around(3):
        tube(
            model, [polar(angle + 0.5, 0.21), polar(angle + 0.5, 0.11, 0.3)], 0.034, palette.TIMBER
        )
    hoop(model, (0, 0, 0.12), 0.15, 0.016, palette.TIMBER)
    lathe(model, [(0.19, 0.27), (0.22, 0.29), (0.22, 0.33), (0.2, 0.345)], palette.WAXED_OAK)
    return post(0.15)


def bed(model: Model) -> Footprint:
    for y, height in ((0.05, 0.42), (1.95, 0.8)):
        for x in (-0.5, 0.5):
            box(model, (x, y, 0), (0.1, 0.1, height), palette.TIMBER)
            blob(model, (x, y, height + 0.04), 0.065, palette.PLANK)
        for x in spread(-0.36, 0.36, 5):
            box(model, (x, y, 0.1), (0.178, 0.05, height - 0.12 - x**2 * 0.7), palette.PLANK)
    box(model, (0, 1, 0.14), (0.98, 1.85, 0.22), palette.LINEN)
    blob(model, (0, 1.66, 0.43), (0.36, 0.22, 0.11), palette.DAISY, 0.2)
    patches = (palette.RED_CLOTH, palette.AMBER_CLOTH, palette.BLUE_CLOTH)
    for row, y in enumerate(spread(0.24, 1.08, 4)):
        for column, x in enumerate(spread(-0.39, 0.39, 4)):
            box(model, (x, y, 0.2), (0.275, 0.295, 0.24 - x**2 * 0.25), patches[(row + column) % 3])
    box(model, (0, 1.28, 0.22), (1.06, 0.2, 0.235), palette.LINEN)
    return rectangle(1.1, 2)


def shelf(model: Model) -> Footprint:
    box(model, (0, 0.38, 0), (1.2, 0.04, 1.4), palette.TIMBER)
    for x in (-0.6, 0.6):
        box(model, (x, 0.2, 0), (0.07, 0.4, 1.4), palette.PLANK)
    for z in (0.04, 0.47, 0.9):
        box(model, (0, 0.2, z), (1.2, 0.38, 0.05), palette.PLANK)
    box(model, (0, 0.22, 1.36), (1.36, 0.42, 0.07), palette.WAXED_OAK)
    household.books(model, (-0.48, 0.12, 0.95), 7)
    household.books(model, (0.2, 0.12, 0.52), 5)
    for x, z, paint in (
        (0.2, 0.95, palette.BOTTLE_GLASS),
        (0.4, 0.95, palette.LUPIN),
        (-0.42, 0.52, palette.POPPY),
        (-0.26, 0.52, palette.BOTTLE_GLASS),
    ):
        household.bottle(model, (x, 0.1, z), paint)
    household.tankard(model, (-0.06, 0.1, 0.52))
    relics.urn(model, (-0.35, 0.13, 0.09), 0.3, palette.CLAY)
    relics.urn(model, (0.35, 0.2, 1.43), 0.3, palette.VERDIGRIS)
    with model.at(0.22, 0.14, 0.09, scale=0.9):
        goods.basket(model, palette.BIRCH_LEAF)
    return rectangle(1.3, 0.45)


def hearth(model: Model) -> Footprint:
    stone = palette.KEEP_STONE.mixed(palette.SACKING, 0.25)
    for x in (-0.66, 0, 0.66):
        box(model, (x, 0.45, 0), (0.65, 0.9, 0.07), stone)
    box(model, (0, 0.8, 0), (1.4, 0.1, 1.0), palette.SOOT)
    for side in (-1, 1):
        with model.at(side * 0.72, 0.3, 0.06):
            walls.stone_block(model, 0.42, 0.6, 0.9, stone)
    beam(model, (-1.04, 0.55, 1.02), (1.04, 0.55, 1.02), 0.16, palette.TIMBER, 0.7)
    with model.at(y=0.55, z=1.1):
        walls.stone_block(model, 1.4, 0.35, 0.8, stone)
        box(model, (0, 0.16, 0.78), (1.46, 0.42, 0.05), palette.BEAM_TOP)
        with model.at(y=-0.07, z=0.45, tip=90):
            lathe(model, [(0.2, 0), (0.2, 0.03)], palette.BLUE_CLOTH)
            hoop(model, (0, 0, 0.03), 0.2, 0.022, palette.BRASS)
            blob(model, (0, 0, 0.03), 0.06, palette.BRASS)
    with model.at(y=0.36, z=0.07):
        fire.log_fire(model, 0.3, 0.68)
    goods.candle(model, (-0.85, 0.35, 1.1), 0.18)
    household.bottle(model, (0.86, 0.36, 1.1))
    household.tankard(model, (0.5, 0.32, 1.1))
    return rectangle(2, 0.9).lit(3.75, FIRELIGHT, y=-0.2)


def bar_counter(model: Model) -> Footprint:
    for x in spread(-1.35, 1.35, 15):
        box(model, (x, 0.12, 0), (0.188, 0.05, 0.62), palette.TEAL_WOOD)
    for x in spread(-1.42, 1.42, 4):
        box(model, (x, 0.36, 0), (0.12, 0.62, 0.62), palette.TIMBER)
    beam(model, (-1.45, 0.08, 0.05), (1.45, 0.08, 0.05), 0.1, palette.TIMBER)
    tube(model, [(-1.42, 0, 0.17), (1.42, 0, 0.17)], 0.02, palette.BRASS)
    for y in (0.12, 0.37, 0.62):
        box(model, (0, y, 0.6), (3.05, 0.248, 0.08), palette.WAXED_OAK)
    with model.at(1.1, 0.66, 0.92, tip=90, scale=0.85):
        goods.barrel(model)
    tube(model, [(1.1, 0.14, 0.86), (1.1, 0.02, 0.86), (1.1, 0, 0.77)], 0.024, palette.BRASS)
    for x, y in ((0.62, 0.25), (0.4, 0.45), (-0.45, 0.2)):
        household.tankard(model, (x, y, 0.68))
    household.bottle(model, (-1.3, 0.5, 0.68))
    household.supper(model, (-0.95, 0.32, 0.68))
    return rectangle(3, 0.75)


def rug(model: Model) -> Footprint:
    """Centred on the origin."""
    borders = (
        (0, palette.BLUE_CLOTH),
        (0.13, palette.AMBER_CLOTH),
        (0.18, palette.RED_CLOTH.shaded(0.7)),
    )
    for layer, (inset, paint) in enumerate(borders):
        x, y = 1.3 - inset, 1.25 - inset * 1.6
        sheet(model, [[(a, b, 0.02 + layer * 0.002) for a in (-x, x)] for b in (-y, y)], paint)
    for x, size in ((0, 0.8), (-0.78, 0.38), (0.78, 0.38)):
        for layer, paint in enumerate(
            (palette.AMBER_CLOTH, palette.BLUE_CLOTH, palette.LINEN, palette.RED_CLOTH)
        ):
            reach = size * (1, 0.86, 0.45, 0.28)[layer]
            diamond = [
                (x + math.cos(a) * reach * 0.62, math.sin(a) * reach, 0.026 + layer * 0.002)
                for a in around(4)
            ]
            model.add(diamond, [range(4)], paint)
    for side in (-1, 1):
        for x in spread(-1.15, 1.15, 14):
            blob(model, (x, side * 1.145, 0.02), (0.035, 0.05, 0.006), palette.LINEN)
        for y in spread(-1.2, 1.2, 24):
            tube(
                model,
                [(side * 1.29, y, 0.015), (side * 1.42, y + model.jitter(0.04), 0.01)],
                0.016,
                palette.LINEN,
            )
    return FLAT
