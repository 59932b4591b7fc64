"""What stands in the square and along the lanes."""

from .. import palette
from ..footprint import CANDLELIGHT, Footprint, disc, post, rectangle
from ..model import Model, spread
from ..parts import fittings, foliage, goods, roofs, walls
from ..parts.roofs import Roofline
from ..shapes import beam, blob, box, hoop, lathe, prism, tube


def well(model: Model) -> Footprint:
    lathe(model, [(0.56, 0), (0.56, 0.36)], palette.DEEP_WATER)
    for z in (0, 0.17, 0.34):
        with model.at(z=z):
            walls.stone_ring(model, 0.52, 12, 0.17, palette.STONE)
    with model.at(z=0.5):
        walls.stone_ring(model, 0.56, 11, 0.1, palette.DRESSED_STONE)
    for side in (-1, 1):
        x = side * 0.6
        beam(model, (x, 0, 0.3), (x, 0, 1.85), 0.12, palette.TIMBER)
        beam(model, (x, 0, 1.35), (x * 0.45, 0, 1.75), 0.07, palette.TIMBER)
    tube(model, [(-0.6, 0, 1.15), (0.6, 0, 1.15)], 0.055, palette.PLANK)
    crank = [(0.6, 0, 1.15), (0.8, 0, 1.15), (0.8, -0.08, 0.95), (0.96, -0.08, 0.95)]
    tube(model, crank, 0.022, palette.IRON)
    for x in spread(-0.14, 0.14, 7):
        with model.at(x, z=1.15, roll=90):
            hoop(model, (0, 0, 0), 0.07, 0.022, palette.ROPE)
    tube(model, [(0, -0.07, 1.15), (0, -0.07, 0.35)], 0.016, palette.ROPE)
    with model.at(0.3, -0.48, 0.6):
        goods.bucket(model)
    with model.at(z=1.68):
        roofs.tiled_roof(model, Roofline(0.58, 0.5), 1.6, palette.TERRACOTTA)
    for root in ((-0.6, -0.38, 0), (-0.25, -0.66, 0), (0.62, -0.35, 0)):
        foliage.tuft(model, root, 0.26)
    model.settle(lean=0.025, sag=0.01)
    return disc(0.7)


def barrel(model: Model) -> Footprint:
    goods.barrel(model)
    return post(0.22)


def crates(model: Model) -> Footprint:
    for x, y, z, size, turn in (
        (-0.3, 0.36, 0, 0.56, 18),
        (0.33, 0.42, 0, 0.48, -14),
        (-0.16, 0.4, 0.56, 0.42, -24),
    ):
        with model.at(x, y, z, turn=turn):
            goods.crate(model, size)
    with model.at(0.36, 0.4, 0.48):
        goods.basket(model, palette.POPPY)
    with model.at(0.5, 0.08, roll=8, scale=0.85):
        goods.sack(model)
    return rectangle(1.3, 0.75)


def market_stall(model: Model) -> Footprint:
    for x in (-1.0, 1.0):
        for y, height in ((0.15, 1.64), (1.25, 2.2)):
            beam(model, (x, y, 0), (x, y, height), 0.08, palette.TIMBER)
    tube(model, [(-1.2, 1.3, 2.14), (1.2, 1.3, 2.14)], 0.035, palette.TIMBER)
    with model.at(y=1.35, z=2.14):
        roofs.awning(model, 2.25, 1.3, 0.45, palette.RED_CLOTH)
    for x in spread(-0.9, 0.9, 10):
        box(model, (x, 0.12, 0.03), (0.19, 0.04, 0.48), palette.PLANK)
    for y in (0.1, 0.3, 0.5):
        beam(model, (-1.08, y, 0.53), (1.08, y, 0.53), 0.06, palette.CUT_WOOD.shaded(0.7), 0.195)
    box(model, (0.4, 0.27, 0.3), (0.75, 0.58, 0.275), palette.TEAL_WOOD)
    for x, fruit in ((-0.72, palette.POPPY), (-0.26, palette.BIRCH_LEAF)):
        with model.at(x, 0.25, 0.56, tip=14):
            goods.basket(model, fruit)
    for x, height in ((0.16, 0.14), (0.31, 0.26), (0.47, 0.18), (0.63, 0.11)):
        goods.candle(model, (x, 0.2 + model.jitter(0.1), 0.57), height, 0.042)
    with model.at(0.55, 0.12, 1.38):
        goods.dipped_candles(model, 0.9)
    with model.at(-1.1, 0):
        goods.sack(model)
    with model.at(1.05, -0.02):
        goods.pumpkin(model, 0.19)
    model.settle(lean=-0.02, sag=0)
    return rectangle(2.3, 1.3)


def lamp_post(model: Model) -> Footprint:
    lathe(model, [(0.2, 0), (0.17, 0.2), (0.11, 0.27)], palette.STONE, sides=6)
    beam(model, (0, 0, 0), (0, 0, 1.95), 0.11, palette.TIMBER)
    beam(model, (-0.14, 0, 1.8), (0.56, 0, 1.8), 0.08, palette.TIMBER)
    beam(model, (0, 0, 1.5), (0.26, 0, 1.8), 0.055, palette.TIMBER)
    blob(model, (0, 0, 1.99), 0.06, palette.BRASS)
    with model.at(0.45, z=1.78, scale=1.2):
        fittings.lantern(model)
    foliage.tuft(model, (-0.16, -0.1, 0), 0.26)
    model.settle(lean=-0.02, sag=0)
    return post(0.13).lit(2.6, CANDLELIGHT, x=0.42)


def signpost(model: Model) -> Footprint:
    beam(model, (0, 0, 0), (0.04, 0, 1.42), 0.11, palette.TIMBER)
    arrow = [(-0.2, -0.1), (0.42, -0.1), (0.56, 0), (0.42, 0.1), (-0.2, 0.1), (-0.16, 0)]
    for z, heading, roll in ((1.2, 1, -6), (0.93, -1, -4), (0.66, 1, 9)):
        with model.at(0.03, -0.1, z, roll=roll, turn=model.jitter(12)):
            board = palette.PLANK.mixed(palette.CUT_WOOD, 0.6)
            prism(model, [(x * heading, 0, up) for x, up in arrow], (0, 0.05, 0), board)
            for x in spread(-0.06, 0.36, 7):
                foot = (x * heading + model.jitter(0.02), 0, -0.04)
                head = (x * heading + model.jitter(0.02), 0, model.random.uniform(0.01, 0.06))
                tube(model, [foot, head], 0.011, palette.TIMBER)
    for x, size in ((-0.13, 0.12), (0.14, 0.09)):
        blob(model, (x, -0.06, 0.03), size, palette.STONE, 0.4, smooth=False)
    foliage.tuft(model, (0.08, 0.05, 0), 0.34)
    return post(0.12)


def notice_board(model: Model) -> Footprint:
    for side in (-1, 1):
        beam(model, (side * 0.62, 0.1, 0), (side * 0.62, 0.1, 1.68), 0.11, palette.TIMBER)
        foliage.tuft(model, (side * 0.66, 0, 0), 0.28)
    for z in spread(0.58, 1.46, 6):
        beam(model, (-0.6, 0.1, z), (0.6, 0.1, z), 0.168, palette.PLANK.shaded(0.7), 0.05)
    beam(model, (-0.72, 0.04, 0.48), (0.72, 0.04, 0.48), 0.07, palette.TIMBER, 0.16)
    for x, z, width, height, roll in (
        (-0.35, 1.24, 0.3, 0.46, 5),
        (0.02, 1.28, 0.3, 0.3, -6),
        (0.37, 1.18, 0.27, 0.5, -3),
        (-0.02, 0.9, 0.34, 0.3, 9),
    ):
        with model.at(x, 0.06, z, roll=roll):
            _notice(model, width, height)
    # Shallow eaves, or they would hide and shade the notices.
    with model.at(y=0.14, z=1.62):
        roofs.tiled_roof(model, Roofline(0.26, 0.24), 1.6, palette.GREEN_SHINGLE)
    model.settle(lean=0.02, sag=0.01)
    return rectangle(1.4, 0.4)


def _notice(model: Model, width: float, height: float) -> None:
    """Hangs below the origin from a red pin."""
    box(model, (0, 0, -height), (width, 0.012, height), palette.PARCHMENT)
    blob(model, (0, -0.015, -0.03), 0.026, palette.POPPY)
    for z in spread(-0.11, 0.06 - height, round(height / 0.1)):
        end = width * model.random.uniform(0.05, 0.36)
        tube(model, [(-width * 0.34, -0.005, z), (end, -0.005, z)], 0.009, palette.TIMBER)
