"""The buildings a visitor steers by. Each has its own roof colour and outline."""

from .. import palette
from ..footprint import Footprint, rectangle
from ..model import Model
from ..palette import Paint
from ..parts import fittings, foliage, goods, roofs, walls
from ..parts.roofs import Roofline
from ..shapes import beam, blob, box, hoop, lathe, prism, tube


def chandlery(model: Model) -> Footprint:
    with model.at(-0.85, 0.35):
        _shop_front(model)
        with model.at(y=-0.15, z=1.75):
            _shop_loft(model)
    with model.at(1.65, 0.2):
        _dipping_shed(model)
    with model.at(0.35, 1.9, 2.8):
        walls.chimney(model, 1.5)
    with model.at(0.78, 0.05, 2.35), fittings.hanging_sign(model, palette.TEAL_WOOD.shaded(0.4)):
        goods.candle(model, (0, 0, -0.22), 0.26, 0.07)
        box(model, (0, 0, -0.26), (0.3, 0.12, 0.05), palette.BRASS)
    model.settle(lean=-0.018, sag=0.004)
    return rectangle(5.0, 3.5, blocks_sight=True)


def inn(model: Model) -> Footprint:
    with model.at(y=0.45):
        _taproom(model)
    with model.at(y=0.28, z=1.8):
        posts = (-0.2, 1.0, 1.5, 2.7)
        braces = ((1.05, 1.45), (1.45, 1.05), (2.8, 3.2))
        walls.framed_storey(model, (6.6, 3.6, 1.3), palette.LIMEWASH, posts, braces)
        walls.joist_ends(model, 6.6)
        for x in (0.4, 2.1):
            with model.at(x, z=0.38):
                fittings.window(model, 0.5, 0.5, palette.TEAL_WOOD)
                fittings.window_box(model, 0.7, palette.POPPY)
    with model.at(y=2.1, z=3.08):
        roofs.tiled_roof(model, Roofline(2.05, 1.75), 7.0, palette.OLD_TILE)
    with model.at(-1.8, 0.04, 1.8):
        _guest_wing(model)
    with model.at(1.3, 0.62, 3.35):
        _dormer(model, palette.OLD_TILE)
    with model.at(2.65, 1.6, 4.0):
        walls.chimney(model, 1.1)
    with model.at(3.28, 0.2, 2.35), fittings.hanging_sign(model, palette.RED_WOOD):
        _tankard(model)
    model.settle(lean=0.01, sag=0.006)
    return rectangle(6.5, 4.0, blocks_sight=True)


def hall(model: Model) -> Footprint:
    with model.at(-0.8, 0.35):
        _nave(model)
    with model.at(1.95, 0.2):
        _bell_tower(model)
    model.settle(lean=0.004, sag=0)
    return rectangle(5.7, 4.3, blocks_sight=True)


def _shop_front(model: Model) -> None:
    walls.stone_block(model, 3.1, 3.1, 0.6)
    with model.at(y=0.03, z=0.6):
        walls.framed_storey(model, (3.0, 3.0, 1.15), palette.ROSE_WASH)
    with model.at(x=0.88):
        fittings.door(model, palette.RED_WOOD, 0.68, 1.22)
    with model.at(-0.55, 0, 0.62):
        fittings.window(model, 1.4, 0.7)
        box(model, (0, -0.22, -0.1), (1.65, 0.3, 0.06), palette.PLANK)
        for x, height in ((-0.62, 0.2), (-0.48, 0.12), (-0.1, 0.16), (0.3, 0.1), (0.55, 0.22)):
            goods.candle(model, (x, -0.29, -0.04), height, 0.04)
        with model.at(y=-0.26, z=1.24):
            roofs.awning(model, 1.8, 0.42, 0.14, palette.AMBER_CLOTH)
    with model.at(x=-1.5):
        foliage.ivy(model, 1.5, 0.5)
    foliage.weeds(model, -1.6, 0.3)


def _shop_loft(model: Model) -> None:
    roofline = Roofline(1.95, 2.1)
    braces = ((-0.85, -1.5), (0.85, 1.5))
    walls.framed_storey(model, (3.25, 3.2, 0.95), palette.ROSE_WASH, (-0.75, 0.75), braces)
    walls.joist_ends(model, 3.25)
    with model.at(z=0.27):
        fittings.window(model, 0.76, 0.48, palette.TEAL_WOOD)
    with model.at(z=0.86):
        walls.framed_gable(model, roofline, palette.ROSE_WASH)
        roofs.gable_roof(model, roofline, 3.3, palette.GREEN_SHINGLE)
        with model.at(z=0.54):
            fittings.rose_window(model, 0.24)


def _dipping_shed(model: Model) -> None:
    with model.at(y=0.85):
        walls.stone_block(model, 1.7, 2.3, 1.5)
    for x in (-0.8, 0.78):
        beam(model, (x, 0.3, 0), (x, 0.3, 1.5), 0.11, palette.TIMBER)
    with model.at(y=1.7, z=1.45):
        roofs.tiled_roof(model, Roofline(1.42, 1.0), 1.95, palette.GREEN_SHINGLE)
    for x, y, z, width in ((0, 0.22, 1.22, 1.6), (0.38, 0.1, 0.78, 0.85)):
        with model.at(x, y, z):
            goods.dipped_candles(model, width)
    beam(model, (-0.03, 0.1, 0), (-0.03, 0.1, 0.84), 0.06, palette.TIMBER)
    with model.at(-0.45, 0.1):
        goods.cauldron(model)
    with model.at(0.42, 0.05):
        goods.basket(model, palette.TALLOW)
    with model.at(y=0.3):
        foliage.weeds(model, 0.6, 0.95)


def _taproom(model: Model) -> None:
    walls.stone_block(model, 6.3, 3.5, 1.8)
    walls.quoins(model, 6.3, 1.8)
    with model.at(x=0.4):
        fittings.door(model, palette.PLANK, 0.95, 1.35)
    for x in (-0.42, 1.22):
        with model.at(x, z=1.42):
            fittings.wall_lantern(model)
    for x, width in ((-1.8, 1.3), (2.2, 0.78)):
        with model.at(x, z=0.62):
            fittings.window(model, width, 0.58, palette.TEAL_WOOD)
    with model.at(-1.8, -0.28):
        goods.bench(model, 1.4)
    for x, scale in ((2.95, 1), (1.45, 0.8)):
        with model.at(x, -0.28, scale=scale):
            goods.barrel(model)
    with model.at(-2.95, -0.05):
        foliage.ivy(model, 1.8, 0.8)
    foliage.weeds(model, -3.2, -0.4)
    foliage.weeds(model, 1.6, 2.8)


def _guest_wing(model: Model) -> None:
    roofline = Roofline(1.8, 1.85)
    braces = ((-0.9, -1.4), (0.9, 1.4))
    walls.framed_storey(model, (3.0, 2.0, 1.35), palette.LIMEWASH, (-0.8, 0.8), braces)
    walls.joist_ends(model, 3.0)
    with model.at(z=0.42):
        fittings.window(model, 1.05, 0.6)
        fittings.window_box(model, 1.2, palette.FOXGLOVE)
    with model.at(z=1.28):
        walls.framed_gable(model, roofline, palette.LIMEWASH)
        roofs.gable_roof(model, roofline, 2.1, palette.OLD_TILE)
        with model.at(z=0.25):
            fittings.window(model, 0.5, 0.45)


def _dormer(model: Model, tile: Paint) -> None:
    roofline = Roofline(0.66, 0.6)
    walls.framed_storey(model, (0.9, 0.9, 0.68), palette.LIMEWASH)
    with model.at(z=0.18):
        fittings.window(model, 0.48, 0.38)
    with model.at(z=0.6):
        walls.gable(model, roofline, palette.LIMEWASH)
        roofs.gable_roof(model, roofline, 1.25, tile)


def _tankard(model: Model) -> None:
    box(model, (-0.04, 0, -0.2), (0.25, 0.1, 0.32), palette.BRASS)
    with model.at(0.1, 0, -0.04, tip=90):
        hoop(model, (0, 0, 0), 0.09, 0.022, palette.BRASS)
    for x in (-0.13, -0.04, 0.05):
        blob(model, (x, -0.02, 0.14 + model.jitter(0.02)), 0.07, palette.DAISY)


def _nave(model: Model) -> None:
    roofline = Roofline(2.2, 2.2)
    walls.stone_block(model, 3.8, 3.9, 2.2)
    with model.at(z=2.2):
        walls.courses(model, lambda z: roofline.half_span_at(z + 0.3), 1.8, palette.STONE)
    with model.at(z=2.05):
        walls.gable(model, roofline, palette.MORTAR)
        roofs.gable_roof(model, roofline, 4.0, palette.SLATE)
        with model.at(z=0.62):
            fittings.rose_window(model, 0.46)
    box(model, (0, -0.2, 0), (2.0, 0.6, 0.1), palette.STONE)
    with model.at(z=0.1):
        fittings.door(model, palette.RED_WOOD, 1.1, 1.55)
    for side in (-1, 1):
        with model.at(side * 1.12, z=2.05):
            fittings.banner(model, 1.2, palette.RED_CLOTH)
        for x, height in ((0.8, 0.2), (0.92, 0.12)):
            goods.candle(model, (side * x, -0.35, 0.1), height)
    with model.at(-1.75, -0.3):
        for setback, height in ((0, 0.9), (0.16, 1.6)):
            with model.at(y=setback):
                walls.stone_block(model, 0.48, 0.3, height, palette.DRESSED_STONE)
                box(model, (0, 0.08, height), (0.56, 0.32, 0.09), palette.DRESSED_STONE)
        foliage.ivy(model, 1.3, 0.6)
    foliage.weeds(model, -2.0, -1.0)
    foliage.weeds(model, 1.0, 1.9)


def _bell_tower(model: Model) -> None:
    walls.stone_block(model, 1.7, 1.7, 4.2)
    walls.quoins(model, 1.7, 4.2)
    for z in (2.6, 4.12):
        box(model, (0, 0.83, z), (1.86, 1.9, 0.12), palette.DRESSED_STONE)
    with model.at(z=1.0):
        fittings.arched_window(model, 0.4, 1.0)
    with model.at(z=2.85):
        fittings.archway(model, 0.72, 0.98)
        with model.at(y=-0.12, z=0.26):
            bell = [(0.25, 0), (0.18, 0.1), (0.14, 0.33), (0.08, 0.42), (0.02, 0.45), (0.02, 0.6)]
            lathe(model, bell, palette.BRASS)
    with model.at(y=0.85, z=4.2):
        roofs.spire(model, Roofline(1.08, 1.6), palette.SLATE)
        tube(model, [(0, 0, 1.5), (0, 0, 2.2)], 0.03, palette.IRON, 0.012)
        blob(model, (0, 0, 1.82), 0.09, palette.BRASS)
        vane = [(0, 0, 2.0), (0.4, 0, 1.97), (0.3, 0, 2.07), (0.4, 0, 2.17), (0, 0, 2.14)]
        prism(model, vane, (0, 0.015, 0), palette.BRASS)
    with model.at(x=0.55, y=-0.03):
        foliage.ivy(model, 2.5, 0.6)
    foliage.weeds(model, -0.9, 0.9)
